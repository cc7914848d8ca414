/* All that an effect works out for itself, from the nodes upstream, when nobody
 * has told it its frame: from GIMP's own menu, or in the `gegl` command. */
#pragma once

#include "common/values/frame.h"
#include "common/values/picture.h"
#include "core/layer.h"

typedef struct
{
  LivenFrameKind kind;
  /* The drawable, in the input's coordinates. Its corner is always right.
   * Unless `is_exact`, its size includes room that a group's layers take up. */
  GeglRectangle box;
  gboolean      is_exact, in_gimp;

  GSignalGroup
          *source; /* of the node that gives its pixels, before any effect */
  gboolean is_judged;
  int      pixel_size;

  /* A group's canvas, or empty, and the box that it was looked for in. */
  GeglRectangle canvas, searched;
} LivenGuess;

void liven_guess_init (LivenGuess *guess);
void liven_guess_clear (LivenGuess *guess);

/* These three are for `prepare`, when the nodes upstream know their extents.
 * The verdict on the pixels is kept until the source gives others. */
void liven_guess_find_drawable (LivenGuess *guess, GeglOperation *operation);
void liven_guess_judge_pixels (LivenGuess *guess);
void liven_guess_find_canvas (LivenGuess *guess, GeglOperation *operation);

/* Lays a frame that the effect was told on its input. FALSE if it was made for
 * another layer, or before this one was resized. */
gboolean liven_guess_accept (const LivenGuess    *guess,
                             const GeglRectangle *extent, LivenFrame *frame);

/* A mask, which may be NULL, tells the size that a group once had. */
LivenFrame liven_guess_frame (const LivenGuess    *guess,
                              const GeglRectangle *extent,
                              const LivenMask     *mask);
