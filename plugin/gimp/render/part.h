/* A piece of a scene that can be rendered: still pixels, a filter on another
 * part, or a stack of them. All are in the canvas's coordinates. Parts are
 * counted, and a function that makes one takes over those that it is given. */
#pragma once

#include <gegl.h>

#include "lib/job/schedule.h"

typedef struct LivenPart LivenPart;

typedef struct
{
  /* Optional: measures the parts that it is made of, and sets its bounds. */
  void (*measure) (LivenPart *part);

  /* The area is within the bounds, and not empty. */
  GeglBuffer *(*render) (LivenPart *part, const GeglRectangle *area,
                         const LivenMoment *moment, GError **error);

  void (*clear) (LivenPart *part);
} LivenPartClass;

/* Each kind of part starts with this. */
struct LivenPart
{
  const LivenPartClass *kind;
  const Babl           *format;
  gboolean              moves;
  GeglRectangle         bounds; /* the same at every moment */
};

/* For each kind's constructor. The rest is zero, and it is yet to be measured.
 */
gpointer liven_part_new (gsize size, const LivenPartClass *kind,
                         const Babl *format, gboolean moves);

LivenPart *liven_part_ref (LivenPart *part);
void       liven_part_unref (LivenPart *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenPart, liven_part_unref)

/* Brings the bounds up to date, after an effect in it has changed. */
void liven_part_measure (LivenPart *part);

/* A buffer whose extent is the area, and which nobody writes to. With no
 * `moment`, each effect stays at its own phase. */
GeglBuffer *liven_part_render (LivenPart *part, const GeglRectangle *area,
                               const LivenMoment *moment, GError **error);

/* It takes the buffer, whose extent is its bounds. */
LivenPart *liven_still_part_new (GeglBuffer *pixels);

/* Renders a part that does not move, once and for all. One that moves is
 * returned as it is. */
LivenPart *liven_part_settle (LivenPart *part, GError **error);

/* The part as far as it lies in the box. */
LivenPart *liven_part_crop (LivenPart *part, const GeglRectangle *box);

/* These let a part be used in several places, and yet be rendered once. Build
 * `whole` on references to the stand-in, and then bind the two. */
LivenPart *liven_part_share (LivenPart *part);
LivenPart *liven_part_bind (LivenPart *stand_in, LivenPart *whole);
