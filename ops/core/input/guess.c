#include "guess.h"

#include <math.h>

#include "core/hooks.h"

/* A group that seems to have grown by less than this has only gained room. */
#define MOST_ROOM 1.25

/* A blank layer up to this size is judged again at each stroke. */
#define QUICKLY_JUDGED 256

/* In pixels. A larger picture is not rendered just to be judged. */
#define MOST_RENDERED (4096 * 4096)
#define MOST_JUDGED   (8192 * 8192)

static GeglNode *
upstream (GeglNode *node)
{
  GeglOperation *operation = gegl_node_get_gegl_operation (node);

  return operation && gegl_node_has_pad (node, "input")
             ? gegl_operation_get_source_node (operation, "input")
             : NULL;
}

static gboolean
is_named (GeglNode *node, const gchar *prefix)
{
  const gchar *name = node ? gegl_node_get_operation (node) : NULL;

  return name && g_str_has_prefix (name, prefix);
}

/* The nearest node upstream that does something. */
static GeglNode *
before (GeglNode *node)
{
  do
    node = upstream (node);
  while (is_named (node, "gegl:nop"));
  return node;
}

/* GIMP's node that holds the drawable's pixels, or failing that any of its. */
static GeglNode *
find_gimp_node (GeglNode *node)
{
  GeglNode *found = NULL;

  for (; node; node = upstream (node))
    if (is_named (node, "gimp:"))
      found = node;
  return found;
}

/* GIMP paints a group's buffer on demand, through a handler kept on it. */
static gboolean
holds_group (GeglNode *node)
{
  g_autoptr (GeglBuffer) buffer = NULL;

  gegl_node_get (node, "buffer", &buffer, NULL);
  return buffer
         && g_object_get_data (G_OBJECT (buffer), "gimp-tile-handler-validate");
}

/* A stroke does not change the verdict on a painting, or the effect would
 * change its manner under the brush. GEGL reports a new buffer as an empty
 * change or as a whole one. */
static void
source_changed (GeglNode *source, const GeglRectangle *rect, LivenGuess *guess)
{
  gboolean is_new_sprite =
      guess->pixel_size == LIVEN_PIXELS_UNKNOWN
      && MAX (guess->box.width, guess->box.height) <= QUICKLY_JUDGED;

  if (is_new_sprite || gegl_rectangle_is_empty (rect)
      || (rect->width >= guess->box.width && rect->height >= guess->box.height))
    {
      guess->is_judged = FALSE;
      guess->searched = (GeglRectangle) { 0 };
    }
}

void
liven_guess_init (LivenGuess *guess)
{
  guess->source = g_signal_group_new (GEGL_TYPE_NODE);
  g_signal_group_connect (guess->source, "invalidated",
                          G_CALLBACK (source_changed), guess);
}

void
liven_guess_clear (LivenGuess *guess)
{
  g_object_unref (guess->source);
}

static void
set_source (LivenGuess *guess, GeglNode *node)
{
  g_autoptr (GeglNode) known = g_signal_group_dup_target (guess->source);

  /* A node that is being freed still invalidates those that follow it. */
  if (node == known || (node && G_OBJECT (node)->ref_count == 0))
    return;
  g_signal_group_set_target (guess->source, node);
  guess->is_judged = FALSE;
}

/* GIMP moves a filter's input so that a selection's corner is at 0, 0, and may
 * then crop it: to the selection, or else to the drawable. */
static void
find_in_gimp (LivenGuess *guess, GeglNode *crop, GeglNode *translate,
              GeglNode *first)
{
  gboolean has_pixels = is_named (first, "gimp:buffer-source");
  gdouble  x, y;

  set_source (guess, has_pixels ? first : NULL);
  /* A pass-through group's input is all that lies below it, moved once more. */
  for (GeglNode *node = upstream (translate); node; node = upstream (node))
    if (is_named (node, "gegl:translate"))
      has_pixels = FALSE;
  guess->kind = !has_pixels           ? LIVEN_FRAME_WHOLE
                : holds_group (first) ? LIVEN_FRAME_GROUP
                                      : LIVEN_FRAME_LAYER;

  gegl_node_get (translate, "x", &x, "y", &y, NULL);

  gboolean is_cropped =
      crop && x == 0 && y == 0 && guess->kind != LIVEN_FRAME_LAYER;
  GeglRectangle all =
      gegl_node_get_bounding_box (is_cropped   ? crop
                                  : has_pixels ? first
                                               : upstream (translate));

  guess->box = (GeglRectangle) { x, y, all.x + all.width, all.y + all.height };
  guess->is_exact = is_cropped || guess->kind == LIVEN_FRAME_LAYER;
}

void
liven_guess_find_drawable (LivenGuess *guess, GeglOperation *operation)
{
  GeglNode *node = before (operation->node);
  GeglNode *crop = is_named (node, "gegl:crop") ? node : NULL;
  GeglNode *translate = crop ? before (crop) : node;
  GeglNode *first = find_gimp_node (node);

  guess->in_gimp = first && is_named (translate, "gegl:translate");
  if (guess->in_gimp)
    {
      find_in_gimp (guess, crop, translate, first);
      return;
    }

  /* Elsewhere the art is what came before Liven's own effects made room. */
  while (is_named (node, "liven:"))
    node = before (node);
  guess->kind = LIVEN_FRAME_LAYER;
  guess->box = node ? gegl_node_get_bounding_box (node) : (GeglRectangle) { 0 };
  guess->is_exact = TRUE;
  set_source (guess, node);
}

/* A node that holds a buffer need not be rendered. */
static GeglBuffer *
get_pixels (GeglNode *node)
{
  GeglRectangle box = gegl_node_get_bounding_box (node);
  GeglBuffer   *buffer = NULL;

  if (is_named (node, "gimp:buffer-source")
      || is_named (node, "gegl:buffer-source"))
    gegl_node_get (node, "buffer", &buffer, NULL);
  else if (liven_rect_is_usable (&box)
           && (gint64) box.width * box.height <= MOST_RENDERED)
    {
      buffer = gegl_buffer_new (&box, babl_format ("R'G'B'A u8"));
      gegl_node_blit_buffer (node, buffer, &box, 0, GEGL_ABYSS_NONE);
    }
  return buffer;
}

void
liven_guess_judge_pixels (LivenGuess *guess)
{
  if (guess->is_judged)
    return;

  g_autoptr (GeglNode)   source = g_signal_group_dup_target (guess->source);
  g_autoptr (GeglBuffer) pixels = source ? get_pixels (source) : NULL;

  guess->is_judged = TRUE;
  guess->pixel_size = LIVEN_PIXELS_UNKNOWN;
  if (!pixels)
    return;

  GeglRectangle area = *gegl_buffer_get_extent (pixels);

  /* A group's grid starts at its own corner, and not at that of its room. */
  if (guess->in_gimp)
    area =
        liven_rect_covering (0, 0, area.x + area.width, area.y + area.height);
  if (liven_rect_is_usable (&area)
      && (gint64) area.width * area.height <= MOST_JUDGED)
    guess->pixel_size = liven_find_pixel_size (
        pixels, &area,
        babl_format_is_palette (gegl_buffer_get_format (pixels)));
}

void
liven_guess_find_canvas (LivenGuess *guess, GeglOperation *operation)
{
  GeglRectangle box = guess->box;

  if (guess->kind != LIVEN_FRAME_GROUP || !liven_rect_is_usable (&box))
    {
      guess->canvas = guess->searched = (GeglRectangle) { 0 };
      return;
    }
  if (gegl_rectangle_equal (&box, &guess->searched))
    return;

  g_autoptr (GeglNode)   source = g_signal_group_dup_target (guess->source);
  g_autoptr (GeglBuffer) pixels = get_pixels (source);
  LivenPad               group = {
    pixels, 0, 0, { 0, 0, box.width, box.height }, babl_format ("R'G'B'A u8")
  };

  guess->canvas = liven_rect_moved (
      liven_hooks_of (operation)->guess_canvas (operation, &group), box.x,
      box.y);
  guess->searched = box;
}

static gboolean
has_same_shape (GeglRectangle box, gint width, gint height)
{
  return fabs ((gdouble) box.width / width - (gdouble) box.height / height)
         <= 1.0 / MIN (width, height);
}

/* Room makes a group seem larger, but hardly ever in proportion. */
static gboolean
may_have_size (const LivenGuess *guess, gint width, gint height)
{
  GeglRectangle box = guess->box;

  if (box.width == width && box.height == height)
    return TRUE;
  if (guess->is_exact || box.width < width || box.height < height)
    return FALSE;
  return guess->kind == LIVEN_FRAME_WHOLE || box.width < MOST_ROOM * width
         || !has_same_shape (box, width, height);
}

gboolean
liven_guess_accept (const LivenGuess *guess, const GeglRectangle *extent,
                    LivenFrame *frame)
{
  if (guess->in_gimp)
    {
      if ((frame->kind == LIVEN_FRAME_LAYER)
              != (guess->kind == LIVEN_FRAME_LAYER)
          || !may_have_size (guess, frame->art.width, frame->art.height))
        return FALSE;
      *frame = liven_frame_moved (frame, guess->box.x - frame->art.x,
                                  guess->box.y - frame->art.y);
    }

  GeglRectangle all = liven_rect_around (
      liven_rect_around (frame->art, frame->canvas), *extent);

  return liven_rect_is_usable (&all);
}

/* A group's own box, given the size that it once had. */
static GeglRectangle
find_group_box (const LivenGuess *guess, gint width, gint height)
{
  GeglRectangle box = guess->box;
  gdouble       across = (gdouble) box.width / width;
  gdouble       down = (gdouble) box.height / height;
  gdouble       scale = MIN (across, down);

  /* A group with one side as it was has gained or lost a child. */
  gboolean children_changed = across == 1 || down == 1;

  if (guess->is_exact && !children_changed)
    return box;
  if (children_changed || guess->kind == LIVEN_FRAME_WHOLE
      || (scale > 1 && scale < MOST_ROOM
          && !has_same_shape (box, width, height)))
    scale = 1;

  return (GeglRectangle) { box.x, box.y, MAX (round (width * scale), 1),
                           MAX (round (height * scale), 1) };
}

LivenFrame
liven_guess_frame (const LivenGuess *guess, const GeglRectangle *extent,
                   const LivenMask *mask)
{
  GeglRectangle art =
      mask && guess->kind != LIVEN_FRAME_LAYER
          ? find_group_box (guess, mask->layer_width, mask->layer_height)
          : guess->box;

  if (!liven_rect_is_usable (&art))
    art = *extent;

  GeglRectangle canvas = guess->kind == LIVEN_FRAME_WHOLE        ? *extent
                         : liven_rect_is_usable (&guess->canvas) ? guess->canvas
                                                                 : art;

  return (LivenFrame) { guess->kind, art, canvas, guess->pixel_size };
}
