#include "config.h"

#include <json-glib/json-glib.h>
#include <math.h>

#include "limit.h"
#include "sheet.h"
#include "lib/chain/text/values.h"

gboolean
liven_sheet_init (LivenSheet *sheet, int count, int cell_width, int cell_height,
                  int columns, int padding, GError **error)
{
  if (!liven_check_frame_count (count, error)
      || !liven_check_size (cell_width, cell_height, error)
      || !liven_check_range ("columns", columns, 0, LIVEN_MAX_FRAMES, error)
      || !liven_check_range ("padding", padding, 0, LIVEN_MAX_SIDE, error))
    return FALSE;

  columns = columns ? MIN (columns, count) : ceil (sqrt (count));

  int    rows = (count + columns - 1) / columns;
  gint64 width = (gint64) columns * (cell_width + padding) - padding;
  gint64 height = (gint64) rows * (cell_height + padding) - padding;

  if (!liven_check_size (width, height, error))
    return FALSE;
  *sheet = (LivenSheet) { count,       columns, rows,  cell_width,
                          cell_height, padding, width, height };
  return TRUE;
}

GeglRectangle
liven_sheet_get_cell (const LivenSheet *sheet, int frame)
{
  return (GeglRectangle) {
    frame % sheet->columns * (sheet->cell_width + sheet->padding),
    frame / sheet->columns * (sheet->cell_height + sheet->padding),
    sheet->cell_width, sheet->cell_height
  };
}

static JsonObject *
add_object (JsonObject *parent, const char *name)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, name, object);
  return object;
}

static JsonArray *
add_array (JsonObject *parent, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, name, array);
  return array;
}

static JsonObject *
add_element (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

static JsonObject *
set_point (JsonObject *object, int x, int y)
{
  json_object_set_int_member (object, "x", x);
  json_object_set_int_member (object, "y", y);
  return object;
}

static void
set_size (JsonObject *object, int width, int height)
{
  json_object_set_int_member (object, "w", width);
  json_object_set_int_member (object, "h", height);
}

static void
add_cell (JsonObject *parent, const char *name, const LivenSheet *sheet,
          int frame)
{
  GeglRectangle cell = liven_sheet_get_cell (sheet, frame);

  set_size (set_point (add_object (parent, name), cell.x, cell.y), cell.width,
            cell.height);
}

/* The pivot as PixiJS and Phaser read it: in shares of the cell. */
static void
add_anchor (JsonObject *frame, const LivenSheet *sheet,
            const LivenAnimation *animation)
{
  JsonObject *anchor = add_object (frame, "anchor");

  json_object_set_double_member (
      anchor, "x", animation->pivot_x / (double) sheet->cell_width);
  json_object_set_double_member (
      anchor, "y", animation->pivot_y / (double) sheet->cell_height);
}

/* Importers make an animation from each tag. PixiJS reads no tags, and wants
 * the frames' names. */
static void
add_tag (JsonArray *tags, JsonObject *lists, const LivenTag *given, int first)
{
  JsonObject *tag = add_element (tags);
  JsonArray  *names = add_array (lists, given->name);

  json_object_set_string_member (tag, "name", given->name);
  json_object_set_int_member (tag, "from", first);
  json_object_set_int_member (tag, "to", first + given->count - 1);
  json_object_set_string_member (tag, "direction", "forward");
  for (int i = first; i < first + given->count; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i);

      json_array_add_string_element (names, name);
    }
}

/* Returns the array for the tags. */
static JsonArray *
add_meta (JsonObject *root, const LivenSheet *sheet,
          const LivenAnimation *animation, const char *image)
{
  JsonObject *meta = add_object (root, "meta");

  json_object_set_string_member (meta, "app", "Liven");
  json_object_set_string_member (meta, "version", LIVEN_VERSION);
  json_object_set_string_member (meta, "image", image);
  json_object_set_string_member (meta, "format", "RGBA8888");
  set_size (add_object (meta, "size"), sheet->width, sheet->height);
  json_object_set_string_member (meta, "scale", "1");

  JsonArray *tags = add_array (meta, "frameTags");
  add_array (meta, "layers");

  JsonObject *slice = add_element (add_array (meta, "slices"));
  json_object_set_string_member (slice, "name", "pivot");
  json_object_set_string_member (slice, "color", "#0000ffff");

  JsonObject *key = add_element (add_array (slice, "keys"));
  json_object_set_int_member (key, "frame", 0);
  add_cell (key, "bounds", sheet, 0);
  set_point (add_object (key, "pivot"), animation->pivot_x, animation->pivot_y);
  return tags;
}

char *
liven_sheet_describe (const LivenSheet *sheet, const LivenAnimation *animation,
                      const char *image, const LivenTag *tags, int tag_count)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (JsonNode)   document =
      json_node_init_object (json_node_alloc (), root);
  JsonArray  *frames = add_array (root, "frames");
  JsonObject *lists = add_object (root, "animations");

  /* Phaser looks for a tag's frames under their numbers, so those must be the
   * names. */
  for (int i = 0; i < sheet->count; i++)
    {
      JsonObject      *frame = add_element (frames);
      g_autofree char *name = g_strdup_printf ("%d", i);

      json_object_set_string_member (frame, "filename", name);
      add_cell (frame, "frame", sheet, i);
      json_object_set_boolean_member (frame, "rotated", FALSE);
      json_object_set_boolean_member (frame, "trimmed", FALSE);
      add_cell (frame, "spriteSourceSize", sheet, 0);
      set_size (add_object (frame, "sourceSize"), sheet->cell_width,
                sheet->cell_height);
      json_object_set_int_member (
          frame, "duration",
          liven_schedule_get_delay (animation->schedule, i, 1));
      add_anchor (frame, sheet, animation);
    }

  JsonArray *all = add_meta (root, sheet, animation, image);

  for (int i = 0, first = 0; i < tag_count; first += tags[i++].count)
    add_tag (all, lists, &tags[i], first);
  return json_to_string (document, TRUE);
}
