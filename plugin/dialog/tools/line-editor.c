#include "config.h"

#include <math.h>

#include "brush.h"
#include "lib/chain/condition.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "line-editor.h"
#include "plugin/model/edits.h"

/* These are distances on the screen. */
#define REACH        8  /* from the pointer to what it can take hold of */
#define WOBBLE       5  /* that is taken for the hand's, and smoothed away */
#define LEAST_LENGTH 10 /* anything shorter is a click */

#define CURVE_STEPS 12

#define POINT(line, index) g_array_index ((GArray *) (line), LivenPoint, index)

static void
read_text (LivenLineEditor *editor)
{
  g_clear_pointer (&editor->lines, g_ptr_array_unref);
  editor->lines = liven_lines_parse (editor->text, NULL);
  if (!editor->lines)
    editor->lines = liven_lines_new ();
  editor->selected = -1;
  editor->is_dragging = editor->is_drawing = FALSE;
}

static const LivenStep *
get_step (const LivenLineEditor *editor)
{
  return liven_draft_find_step (editor->draft, editor->entry.id);
}

void
liven_line_editor_sync (LivenLineEditor *editor)
{
  const char *text =
      liven_step_get_text (get_step (editor), editor->property->name);

  if (g_strcmp0 (text, editor->text) == 0)
    return;
  g_free (editor->text);
  editor->text = g_strdup (text);
  read_text (editor);
}

gboolean
liven_line_editor_is_closed (const LivenLineEditor *editor)
{
  return gegl_param_spec_get_property_key (editor->property, "liven:closed")
         && liven_step_meets (get_step (editor), editor->property,
                              "liven:closed");
}

LivenLineEditor *
liven_line_editor_new (LivenDraft *draft, LivenEntry entry)
{
  const char      *operation = liven_draft_find_step (draft, entry.id)->name;
  GParamSpec      *property = liven_find_lines (operation);
  LivenLineEditor *editor;

  if (!property)
    return NULL;
  editor = g_new0 (LivenLineEditor, 1);
  editor->draft = draft;
  editor->entry = entry;
  editor->property = property;
  editor->is_path = liven_has_meta (property, "liven:role", "path");
  editor->is_eyes = liven_has_meta (property, "liven:role", "eyes");
  liven_line_editor_sync (editor);
  return editor;
}

void
liven_line_editor_free (LivenLineEditor *editor)
{
  g_ptr_array_unref (editor->lines);
  g_free (editor->text);
  g_free (editor);
}

/* What the effect would refuse, such as too many points, is not written. */
static void
write_lines (LivenLineEditor *editor)
{
  g_autofree char      *text = liven_lines_format (editor->lines);
  g_autoptr (GPtrArray) checked = liven_lines_parse (text, NULL);

  if (!checked)
    read_text (editor);
  if (!checked || g_str_equal (text, editor->text))
    return;

  g_free (editor->text);
  editor->text = g_strdup (text);
  liven_draft_set_text (editor->draft, editor->entry, editor->property, text);
}

static GArray *
to_screen (const GArray *line, const cairo_rectangle_t *box)
{
  GArray *points = g_array_copy ((GArray *) line);

  for (guint i = 0; i < points->len; i++)
    POINT (points, i) = liven_point_from_shares (box, POINT (line, i));
  return points;
}

GArray *
liven_line_editor_get_curve (const LivenLineEditor *editor, int line,
                             const cairo_rectangle_t *box)
{
  g_autoptr (GArray) points = to_screen (editor->lines->pdata[line], box);

  return liven_line_smooth (
      points, !editor->is_drawing && liven_line_editor_is_closed (editor),
      CURVE_STEPS);
}

static double
get_distance (LivenPoint point, LivenPoint from, LivenPoint to)
{
  return liven_distance_to_segment (point.x, point.y, from.x, from.y, to.x,
                                    to.y);
}

int
liven_line_editor_find (const LivenLineEditor   *editor,
                        const cairo_rectangle_t *box, LivenPoint point)
{
  double least = REACH;
  int    found = -1;

  for (guint line = 0; line < editor->lines->len; line++)
    {
      g_autoptr (GArray) curve =
          liven_line_editor_get_curve (editor, line, box);

      for (guint i = 0; i < curve->len; i++)
        {
          double distance = get_distance (point, POINT (curve, i ? i - 1 : 0),
                                          POINT (curve, i));

          if (distance < least)
            {
              least = distance;
              found = line;
            }
        }
    }
  return found;
}

gboolean
liven_line_editor_grab (LivenLineEditor *editor, const cairo_rectangle_t *box,
                        LivenPoint point)
{
  g_autoptr (GArray) points = NULL;

  editor->selected = liven_line_editor_find (editor, box, point);
  if (editor->selected < 0)
    return FALSE;

  points = to_screen (editor->lines->pdata[editor->selected], box);
  editor->held_point = -1;
  for (guint i = 0; i < points->len; i++)
    if (get_distance (point, POINT (points, i), POINT (points, i)) < REACH)
      editor->held_point = i;
  editor->last_pointer = liven_point_to_shares (box, point);
  editor->is_dragging = TRUE;
  return TRUE;
}

void
liven_line_editor_begin_line (LivenLineEditor         *editor,
                              const cairo_rectangle_t *box, LivenPoint point)
{
  if (editor->is_path)
    g_ptr_array_set_size (editor->lines, 0);
  editor->selected = editor->lines->len;
  editor->is_dragging = editor->is_drawing = TRUE;
  liven_lines_add (editor->lines);
  liven_line_editor_drag_to (editor, box, point);
}

void
liven_line_editor_drag_to (LivenLineEditor         *editor,
                           const cairo_rectangle_t *box, LivenPoint point)
{
  LivenPoint shares = liven_point_to_shares (box, point);
  GArray    *line;

  if (!editor->is_dragging)
    return;

  line = editor->lines->pdata[editor->selected];
  if (editor->is_drawing)
    g_array_append_val (line, shares);
  else
    for (int i = 0; i < (int) line->len; i++)
      if (editor->held_point < 0 || editor->held_point == i)
        {
          POINT (line, i).x += shares.x - editor->last_pointer.x;
          POINT (line, i).y += shares.y - editor->last_pointer.y;
        }
  editor->last_pointer = shares;
}

/* Appends the few points after `first` that keep the shape up to `last`, by
 * Douglas and Peucker's method. */
static void
simplify (GArray *kept, const GArray *points, guint first, guint last)
{
  double most = WOBBLE;
  guint  farthest = 0;

  for (guint i = first + 1; i < last; i++)
    {
      double distance = get_distance (POINT (points, i), POINT (points, first),
                                      POINT (points, last));

      if (distance > most)
        {
          most = distance;
          farthest = i;
        }
    }

  if (farthest == 0)
    g_array_append_val (kept, POINT (points, last));
  else
    {
      simplify (kept, points, first, farthest);
      simplify (kept, points, farthest, last);
    }
}

/* Returns whether the pointer's trail was long enough to be a line. */
static gboolean
tidy_new_line (LivenLineEditor *editor, const cairo_rectangle_t *box)
{
  GArray            *line = editor->lines->pdata[editor->selected];
  g_autoptr (GArray) points = to_screen (line, box);
  LivenPoint         start = POINT (points, 0);
  double             reach = 0;

  g_array_set_size (line, 0);
  g_array_append_val (line, start);
  if (editor->is_eyes)
    g_array_append_val (line, POINT (points, points->len - 1));
  else
    simplify (line, points, 0, points->len - 1);

  /* A hand that comes back to the start would put a kink in a closed path. */
  if (line->len > 3 && liven_line_editor_is_closed (editor)
      && get_distance (POINT (line, line->len - 1), start, start) < 3 * REACH)
    g_array_set_size (line, line->len - 1);
  for (guint i = 0; i < line->len; i++)
    {
      reach = MAX (reach, get_distance (POINT (line, i), start, start));
      POINT (line, i) = liven_point_to_shares (box, POINT (line, i));
    }
  return reach >= LEAST_LENGTH;
}

void
liven_line_editor_end_drag (LivenLineEditor         *editor,
                            const cairo_rectangle_t *box)
{
  if (editor->is_drawing && !tidy_new_line (editor, box))
    read_text (editor);
  if (!editor->is_dragging)
    return;
  editor->is_dragging = editor->is_drawing = FALSE;
  write_lines (editor);
}

void
liven_line_editor_cancel_drag (LivenLineEditor *editor)
{
  if (editor->is_dragging)
    read_text (editor);
}

void
liven_line_editor_delete (LivenLineEditor *editor, int line)
{
  if (line < 0 || editor->is_dragging)
    return;
  g_ptr_array_remove_index (editor->lines, line);
  editor->selected = -1;
  write_lines (editor);
}
