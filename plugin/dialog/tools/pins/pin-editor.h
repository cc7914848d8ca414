/* Places, pulls and deletes the pins of an effect in the draft. A drag is
 * written as it goes, and is one step of the history. It knows no widget: `box`
 * is where the layer is on the screen, and points are on the screen too. */
#pragma once

#include "common/values/pins.h"
#include "plugin/dialog/preview/viewport.h"
#include "plugin/model/draft.h"

typedef enum
{
  LIVEN_PIN_RESTS,
  LIVEN_PIN_IS_DRAWN,  /* a new one's limb or path */
  LIVEN_PIN_IS_PULLED, /* by its handle, which sets how far it goes */
  LIVEN_PIN_IS_CARRIED /* to another place on the figure */
} LivenPinDrag;

typedef struct
{
  LivenDraft *draft;
  LivenEntry  entry;
  GParamSpec *property;
  char       *text; /* the step's, when it was last read or written */
  GArray     *pins;
  const char *gesture;  /* the effect's sample of the next pin */
  int         selected; /* or -1 */

  LivenPinDrag drag;
  GArray      *trail;     /* of the pointer, since it was pressed */
  LivenPin     grabbed;   /* as it was then */
  gboolean     has_moved; /* farther than a click does */
  gboolean     has_written;
} LivenPinEditor;

/* NULL if the effect has no pins. */
LivenPinEditor *liven_pin_editor_new (LivenDraft *draft, LivenEntry entry);
void            liven_pin_editor_free (LivenPinEditor *editor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenPinEditor, liven_pin_editor_free)

/* Follows the draft, which must still have the effect. Returns whether the
 * user has asked for another kind of pin, to add to those that there are. */
gboolean liven_pin_editor_sync (LivenPinEditor *editor);

/* The effect's line on how to make the next pin. */
const char *liven_pin_editor_get_hint (const LivenPinEditor *editor);

/* Where a pin's handle is: at the end of its swing, or at its keys' place now.
 */
LivenPoint liven_pin_editor_get_handle (const LivenPinEditor    *editor,
                                        const LivenPin          *pin,
                                        const cairo_rectangle_t *box);

/* The pin that is under a point, or whose handle is; or -1. */
int liven_pin_editor_find (const LivenPinEditor    *editor,
                           const cairo_rectangle_t *box, LivenPoint point,
                           gboolean *is_handle);

/* Takes hold of a pin, or begins a new one. With `carries`, a handle moves the
 * whole pin. FALSE if there is no room for another. */
gboolean liven_pin_editor_press (LivenPinEditor          *editor,
                                 const cairo_rectangle_t *box, LivenPoint point,
                                 gboolean carries);
void     liven_pin_editor_drag_to (LivenPinEditor          *editor,
                                   const cairo_rectangle_t *box, LivenPoint point);
void     liven_pin_editor_end_drag (LivenPinEditor          *editor,
                                    const cairo_rectangle_t *box);
void     liven_pin_editor_cancel_drag (LivenPinEditor *editor);

/* NULL if none is. After a change to it, call the next function. Changes join
 * into one edit until the draft is sealed. */
LivenPin *liven_pin_editor_get_selected (const LivenPinEditor *editor);
void      liven_pin_editor_write (LivenPinEditor *editor);

void liven_pin_editor_delete (LivenPinEditor *editor, int index);
