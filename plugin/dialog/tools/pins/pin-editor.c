#include "config.h"

#include <gegl-plugin.h>
#include <math.h>
#include <string.h>

#include "common/values/track.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"
#include "pin-editor.h"
#include "plugin/model/edits.h"
#include "plugin/model/playhead.h"

/* These are distances on the screen. */
#define REACH        9  /* from the pointer to what it can take hold of */
#define CLICK        4  /* that a hand may slip */
#define LEAST_LENGTH 10 /* of a limb or a path */
#define BREATH       24 /* from a chest to its handle, for `breathe 1` */

/* Few enough to smooth a hand's wobble away. */
#define LIMB_POINTS 4
#define PATH_POINTS 12

#define PIN(editor, index)   (&g_array_index ((editor)->pins, LivenPin, index))
#define TRAIL(editor, index) g_array_index ((editor)->trail, LivenPoint, index)

static double
get_distance (LivenPoint a, LivenPoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

static const LivenStep *
get_step (const LivenPinEditor *editor)
{
  return liven_draft_find_step (editor->draft, editor->entry.id);
}

/* A class key that goes with the gesture that the effect is set to. */
static const char *
get_gesture_key (const LivenPinEditor *editor, const char *prefix)
{
  const LivenStep *step = get_step (editor);
  GParamSpec      *choice = liven_step_find_property (
      step,
      gegl_param_spec_get_property_key (editor->property, "liven:gesture"));
  g_autofree char *gesture =
      liven_format_value (choice, liven_step_peek_value (step, choice));
  g_autofree char *key = g_strconcat (prefix, gesture, NULL);

  return gegl_operation_get_key (step->name, key);
}

static void
follow_text (LivenPinEditor *editor)
{
  const char *text =
      liven_step_get_text (get_step (editor), editor->property->name);

  if (g_strcmp0 (text, editor->text) == 0)
    return;
  g_free (editor->text);
  editor->text = g_strdup (text);
  g_clear_pointer (&editor->pins, g_array_unref);
  editor->pins = liven_pins_parse (text, NULL);
  if (!editor->pins)
    editor->pins = liven_pins_parse ("", NULL);
  if (editor->selected >= (int) editor->pins->len)
    editor->selected = -1;
  editor->drag = LIVEN_PIN_RESTS;
}

gboolean
liven_pin_editor_sync (LivenPinEditor *editor)
{
  const char *before = editor->gesture;

  follow_text (editor);
  editor->gesture = get_gesture_key (editor, "liven:gesture:");
  if (editor->gesture == before)
    return FALSE;
  editor->selected = -1;
  return before && editor->pins->len > 0;
}

LivenPinEditor *
liven_pin_editor_new (LivenDraft *draft, LivenEntry entry)
{
  GParamSpec *property =
      liven_find_role (liven_draft_find_step (draft, entry.id)->name, "pins");

  if (!property)
    return NULL;

  LivenPinEditor *editor = g_new (LivenPinEditor, 1);

  *editor = (LivenPinEditor) { draft, entry, property, .selected = -1,
                               .trail = g_array_new (FALSE, FALSE,
                                                     sizeof (LivenPoint)) };
  liven_pin_editor_sync (editor);
  return editor;
}

void
liven_pin_editor_free (LivenPinEditor *editor)
{
  liven_draft_let_go (editor->draft);
  g_array_unref (editor->pins);
  g_array_unref (editor->trail);
  g_free (editor->text);
  g_free (editor);
}

void
liven_pin_editor_write (LivenPinEditor *editor)
{
  g_autofree char *text = liven_pins_format (editor->pins);
  GValue           value = G_VALUE_INIT;

  if (g_str_equal (text, editor->text))
    return;
  g_free (editor->text);
  editor->text = g_strdup (text);
  editor->has_written = TRUE;
  g_value_set_static_string (g_value_init (&value, G_TYPE_STRING), text);
  liven_draft_set_value (editor->draft, editor->entry, editor->property, &value,
                         TRUE);
}

LivenPin *
liven_pin_editor_get_selected (const LivenPinEditor *editor)
{
  return editor->selected < 0 ? NULL : PIN (editor, editor->selected);
}

const char *
liven_pin_editor_get_hint (const LivenPinEditor *editor)
{
  return get_gesture_key (editor, "liven:gesture-hint:");
}

static LivenPin
get_template (const LivenPinEditor *editor)
{
  g_autoptr (GArray) pins = liven_pins_parse (editor->gesture, NULL);

  return g_array_index (pins, LivenPin, pins->len - 1);
}

static gboolean
is_chest (const LivenPin *pin)
{
  return pin->breathe != 0 && pin->limb.count == 0;
}

static LivenPoint
get_tip (const LivenPin *pin, const cairo_rectangle_t *box)
{
  return liven_point_from_shares (box, pin->limb.points[pin->limb.count - 1]);
}

LivenPoint
liven_pin_editor_get_handle (const LivenPinEditor *editor, const LivenPin *pin,
                             const cairo_rectangle_t *box)
{
  LivenPoint at = liven_point_from_shares (box, pin->at), move = pin->move;

  if (pin->limb.count > 0)
    {
      LivenPoint tip = get_tip (pin, box);
      double     angle =
          atan2 (tip.y - at.y, tip.x - at.x) + pin->turn * G_PI / 180;

      return (LivenPoint) { at.x + get_distance (at, tip) * cos (angle),
                            at.y + get_distance (at, tip) * sin (angle) };
    }
  if (is_chest (pin))
    return (LivenPoint) { at.x, at.y - BREATH * pin->breathe };
  if (pin->key_count > 0)
    {
      g_autoptr (GArray) across = liven_pin_get_track (pin, FALSE);
      g_autoptr (GArray) down = liven_pin_get_track (pin, TRUE);
      double             phase = liven_draft_get_phase (editor->draft);

      move = (LivenPoint) { liven_track_get_number (across, phase, 1),
                            liven_track_get_number (down, phase, 1) };
    }
  return (LivenPoint) { at.x + move.x * box->width,
                        at.y + move.y * box->height };
}

int
liven_pin_editor_find (const LivenPinEditor    *editor,
                       const cairo_rectangle_t *box, LivenPoint point,
                       gboolean *is_handle)
{
  double least = REACH;
  int    found = -1;

  for (guint i = 0; i < editor->pins->len; i++)
    {
      const LivenPin *pin = PIN (editor, i);
      double          to_pin =
          get_distance (point, liven_point_from_shares (box, pin->at));
      double to_handle =
          get_distance (point, liven_pin_editor_get_handle (editor, pin, box));

      if (MIN (to_pin, to_handle) >= least)
        continue;
      least = MIN (to_pin, to_handle);
      found = i;
      *is_handle =
          to_handle <= to_pin && (pin->limb.count > 0 || pin->path.count == 0);
    }
  return found;
}

static void
add_pin (LivenPinEditor *editor, const LivenPin *pin)
{
  editor->selected = editor->pins->len;
  g_array_append_vals (editor->pins, pin, 1);
  liven_pin_editor_write (editor);
}

gboolean
liven_pin_editor_press (LivenPinEditor *editor, const cairo_rectangle_t *box,
                        LivenPoint point, gboolean carries)
{
  gboolean  is_handle = FALSE;
  LivenPin *pin = &editor->grabbed;

  editor->has_moved = editor->has_written = FALSE;
  g_array_set_size (editor->trail, 0);
  g_array_append_val (editor->trail, point);
  editor->selected = liven_pin_editor_find (editor, box, point, &is_handle);
  if (editor->selected >= 0)
    {
      *pin = *PIN (editor, editor->selected);
      editor->drag =
          is_handle && !carries ? LIVEN_PIN_IS_PULLED : LIVEN_PIN_IS_CARRIED;
      return TRUE;
    }
  if (editor->pins->len >= LIVEN_MOST_PINS)
    return FALSE;

  *pin = get_template (editor);
  pin->at = liven_point_to_shares (box, point);
  pin->move = (LivenPoint) { 0 };
  pin->key_count = MIN (pin->key_count, 1);
  if (pin->limb.count + pin->path.count > 0)
    {
      /* Pins lie on the figure at rest, and it is nearest to that there. */
      liven_draft_hold_at (editor->draft, 0);
      editor->drag = LIVEN_PIN_IS_DRAWN;
    }
  else
    {
      editor->drag =
          is_chest (pin) ? LIVEN_PIN_IS_CARRIED : LIVEN_PIN_IS_PULLED;
      add_pin (editor, pin);
    }
  return TRUE;
}

/* In place of a key at that phase, or of the nearest if there is no room. */
static void
set_key (LivenPin *pin, double phase, LivenPoint move)
{
  LivenPinKey *keys = pin->keys;
  int          place = 0;

  while (place < pin->key_count && keys[place].time < phase - 2e-4)
    place++;
  if (pin->key_count == LIVEN_MOST_PIN_POINTS)
    place = MIN (place, pin->key_count - 1);
  else if (place == pin->key_count || keys[place].time > phase + 2e-4)
    {
      memmove (keys + place + 1, keys + place,
               (pin->key_count++ - place) * sizeof *keys);
      keys[place] = (LivenPinKey) { phase, .ease = LIVEN_EASE_SMOOTH };
    }
  keys[place].move = move;
}

static void
pull (const LivenPinEditor *editor, LivenPin *pin, const cairo_rectangle_t *box,
      LivenPoint handle)
{
  LivenPoint at = liven_point_from_shares (box, pin->at);
  LivenPoint move = { (handle.x - at.x) / box->width,
                      (handle.y - at.y) / box->height };

  if (get_distance (at, handle) < CLICK)
    move = (LivenPoint) { 0 };
  if (pin->limb.count > 0)
    {
      LivenPoint tip = get_tip (pin, box);
      double     angle = atan2 (handle.y - at.y, handle.x - at.x)
                     - atan2 (tip.y - at.y, tip.x - at.x);

      pin->turn = round (remainder (angle * 180 / G_PI, 360) * 2) / 2;
    }
  else if (is_chest (pin))
    pin->breathe =
        CLAMP (round ((at.y - handle.y) / BREATH * 20) / 20, 0.2, 10);
  else if (pin->key_count > 0)
    set_key (pin, liven_draft_get_phase (editor->draft), move);
  else
    pin->move = move;
}

/* Shows the frame in which the pin is at its handle. */
static void
show_farthest (const LivenPinEditor *editor, const LivenPin *pin)
{
  const LivenStep *step = get_step (editor);
  double           cycles = MAX (liven_step_get_number (step, "cycles"), 1);
  double           seconds = liven_draft_get_loop_length (editor->draft);
  double           swings = cycles * liven_pin_count_swings (pin, 1);

  if (seconds > 0)
    {
      cycles *= seconds
                / g_ascii_strtod (
                    gegl_operation_get_key (step->name, "liven:cycle"), NULL);
      swings = liven_pin_count_swings (pin, cycles);
    }

  double phase =
      ((is_chest (pin) ? 0.5 : 0.25) + pin->delay) / swings
      - liven_step_get_number (step, "phase-offset") / MAX (round (cycles), 1);

  if (pin->key_count > 0 && pin->limb.count == 0)
    liven_draft_seek (editor->draft, liven_draft_get_phase (editor->draft));
  else
    liven_draft_hold_at (editor->draft, phase - floor (phase));
}

void
liven_pin_editor_drag_to (LivenPinEditor *editor, const cairo_rectangle_t *box,
                          LivenPoint point)
{
  if (editor->drag == LIVEN_PIN_RESTS)
    return;

  LivenPoint start = TRAIL (editor, 0);
  LivenPin   pin = editor->grabbed;

  g_array_append_val (editor->trail, point);
  if (editor->drag == LIVEN_PIN_IS_DRAWN
      || (!editor->has_moved && get_distance (start, point) < CLICK))
    return;
  if (!editor->has_moved && editor->drag == LIVEN_PIN_IS_PULLED)
    show_farthest (editor, &pin);
  editor->has_moved = TRUE;

  LivenPoint handle = liven_pin_editor_get_handle (editor, &pin, box);
  LivenPoint way = { point.x - start.x, point.y - start.y };

  if (editor->drag == LIVEN_PIN_IS_PULLED)
    pull (editor, &pin, box,
          (LivenPoint) { handle.x + way.x, handle.y + way.y });
  else
    liven_pin_transform (&pin, &(LivenAffine) { 1, 0, 0, 1, way.x / box->width,
                                                way.y / box->height });
  *PIN (editor, editor->selected) = pin;
  liven_pin_editor_write (editor);
}

/* Spaces points evenly along the trail, after its start. FALSE if it is short.
 */
static gboolean
space_trail (const LivenPinEditor *editor, const cairo_rectangle_t *box,
             int count, LivenPinLine *line)
{
  double total = 0, gone = 0;

  for (guint i = 1; i < editor->trail->len; i++)
    total += get_distance (TRAIL (editor, i - 1), TRAIL (editor, i));
  line->count = 0;
  for (guint i = 1; i < editor->trail->len && total >= LEAST_LENGTH; i++)
    {
      LivenPoint from = TRAIL (editor, i - 1), to = TRAIL (editor, i);
      double     piece = get_distance (from, to);

      while (line->count < count && piece > 0
             && total * (line->count + 1) / count <= gone + piece + 1e-6)
        {
          double share = (total * (line->count + 1) / count - gone) / piece;

          line->points[line->count++] = liven_point_to_shares (
              box, (LivenPoint) { from.x + share * (to.x - from.x),
                                  from.y + share * (to.y - from.y) });
        }
      gone += piece;
    }
  return line->count > 0;
}

/* A click, where a line was wanted, holds that place still. */
static void
add_drawn_pin (LivenPinEditor *editor, const cairo_rectangle_t *box)
{
  LivenPin pin = editor->grabbed;
  gboolean is_limb = pin.limb.count > 0;

  if (!space_trail (editor, box, is_limb ? LIMB_POINTS : PATH_POINTS,
                    is_limb ? &pin.limb : &pin.path))
    pin = liven_pin_at (pin.at);

  /* A hand that comes back to the start would put a kink in the path. */
  if (pin.path.count > 0
      && get_distance (TRAIL (editor, 0),
                       TRAIL (editor, editor->trail->len - 1))
             < 2 * REACH)
    pin.path.count--;
  add_pin (editor, &pin);
}

void
liven_pin_editor_end_drag (LivenPinEditor *editor, const cairo_rectangle_t *box)
{
  LivenPinDrag drag = editor->drag;

  editor->drag = LIVEN_PIN_RESTS;
  if (drag == LIVEN_PIN_IS_DRAWN)
    add_drawn_pin (editor, box);
  liven_draft_let_go (editor->draft);
}

void
liven_pin_editor_cancel_drag (LivenPinEditor *editor)
{
  gboolean takes_back = editor->drag != LIVEN_PIN_RESTS && editor->has_written;

  editor->drag = LIVEN_PIN_RESTS;
  if (takes_back)
    liven_draft_cancel_edit (editor->draft);
  liven_draft_let_go (editor->draft);
}

void
liven_pin_editor_delete (LivenPinEditor *editor, int index)
{
  if (index < 0 || editor->drag != LIVEN_PIN_RESTS)
    return;
  g_array_remove_index (editor->pins, index);
  editor->selected = -1;
  liven_draft_seal (editor->draft);
  liven_pin_editor_write (editor);
  liven_draft_seal (editor->draft);
}
