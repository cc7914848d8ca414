/* A tool for drawing on the preview. Each is one file, and one line in the list
 * in toolbox.c. A tool keeps what it must remember as data on the bench, and
 * changes an effect only through the draft, so all that it does can be undone.
 */
#pragma once

#include "bench.h"

typedef struct
{
  const char *icon;
  const char *tip; /* marked with N_() */
  /* It has no button, not even a grey one, while it does not suit. */
  gboolean is_rare;

  const char *(*get_label) (LivenBench *bench);
  /* Whether the selected effect has a use for it. */
  gboolean (*suits) (LivenBench *bench);
  /* The line that says what to do. */
  const char *(*get_hint) (LivenBench *bench);
  const char *(*get_cursor) (LivenBench *bench, const LivenPlaces *places);

  /* Returns whether a drag has begun, which ends with one of the last two. */
  gboolean (*press) (LivenBench *bench, const LivenPlaces *places,
                     gboolean is_right_button);
  void (*motion) (LivenBench *bench, const LivenPlaces *places);
  void (*release) (LivenBench *bench, const LivenPlaces *places);
  void (*cancel) (LivenBench *bench);

  /* Returns whether it has used the key. */
  gboolean (*key) (LivenBench *bench, guint key);
  void (*draw) (LivenBench *bench, const LivenPlaces *places, cairo_t *cr);

  /* The rest may be NULL. */

  /* Whether this is the tool that shows the property. */
  gboolean (*shows) (GParamSpec *property);
  /* Whether the effect does nothing until the tool has been used. */
  gboolean (*is_needed) (LivenBench *bench);
  /* Waits until all that was drawn is in the draft. FALSE if the user will not.
   */
  gboolean (*finish) (LivenBench *bench);
  /* Its controls. Tools that have the same function share them. */
  GtkWidget *(*new_options) (LivenBench *bench);
} LivenTool;
