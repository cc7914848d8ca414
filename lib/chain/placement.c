#include <gegl-plugin.h>
#include <math.h>

#include "condition.h"
#include "common/values/frame.h"
#include "lib/job/limit.h"
#include "placement.h"
#include "registry.h"
#include "lib/chain/text/values.h"

/* x' = xx x + xy y + x0, and y' likewise. */
typedef struct
{
  double xx, xy, x0;
  double yx, yy, y0;
} Affine;

/* An endless plane stays this large when it is moved or blurred. */
static gboolean
is_endless (GeglRectangle box)
{
  return MAX (box.width, box.height) > G_MAXINT / 4;
}

static double
middle_x (GeglRectangle box)
{
  return box.x + box.width / 2.0;
}

static double
middle_y (GeglRectangle box)
{
  return box.y + box.height / 2.0;
}

static gboolean
is_transform (const LivenGraphNode *node)
{
  const char *categories =
      gegl_operation_get_key (node->step->name, "categories");

  return g_strcmp0 (categories, "transform") == 0;
}

/* Where a step of one pixel leads, from what two far pixels would repaint. */
static void
measure_direction (GeglNode *node, int x, int y, double *to_x, double *to_y)
{
  const int      far = 1 << 14;
  GeglOperation *operation = gegl_node_get_gegl_operation (node);
  GeglRectangle  ahead = gegl_operation_get_invalidated_by_change (
      operation, "input", GEGL_RECTANGLE (far * x, far * y, 1, 1));
  GeglRectangle behind = gegl_operation_get_invalidated_by_change (
      operation, "input", GEGL_RECTANGLE (-far * x, -far * y, 1, 1));

  *to_x = (middle_x (ahead) - middle_x (behind)) / (2 * far);
  *to_y = (middle_y (ahead) - middle_y (behind)) / (2 * far);
}

/* GEGL keeps a transform's matrix to itself. It takes the middle of the input
 * to the middle of the output, which leaves only the directions to find. */
static Affine
measure_transform (GeglNode *node, GeglRectangle from, GeglRectangle to)
{
  Affine map;

  measure_direction (node, 1, 0, &map.xx, &map.yx);
  measure_direction (node, 0, 1, &map.xy, &map.yy);
  map.x0 = middle_x (to) - map.xx * middle_x (from) - map.xy * middle_y (from);
  map.y0 = middle_y (to) - map.yx * middle_x (from) - map.yy * middle_y (from);
  return map;
}

static void
map_point (const Affine *map, double *x, double *y)
{
  double new_x = map->xx * *x + map->xy * *y + map->x0;

  *y = map->yx * *x + map->yy * *y + map->y0;
  *x = new_x;
}

static GeglRectangle
map_box (const Affine *map, GeglRectangle box)
{
  double x = middle_x (box), y = middle_y (box);
  double width = fabs (map->xx) * box.width + fabs (map->xy) * box.height;
  double height = fabs (map->yx) * box.width + fabs (map->yy) * box.height;

  map_point (map, &x, &y);
  return (GeglRectangle) { lround (x - width / 2), lround (y - height / 2),
                           lround (width), lround (height) };
}

/* Pixel art stays so while its blocks stay hard, upright and square. */
static int
follow_pixel_size (GeglNode *node, const Affine *map, int pixel_size)
{
  g_autofree char *sampler = liven_format_property (node, "sampler");
  double           across = fabs (map->xx) + fabs (map->xy);
  double           down = fabs (map->yx) + fabs (map->yy);
  double           size = pixel_size * across;
  gboolean         is_upright =
      fabs (map->xx * map->xy) < 1e-3 && fabs (map->yx * map->yy) < 1e-3;

  if (pixel_size <= 0
      || (is_upright && fabs (across - 1) < 1e-3 && fabs (down - 1) < 1e-3))
    return pixel_size;
  if (g_strcmp0 (sampler, "nearest") != 0)
    return LIVEN_PIXELS_SMOOTH;
  return is_upright && fabs (across - down) < 1e-3
                 && fabs (size - round (size)) < 0.01
             ? liven_scale_pixel_size (pixel_size, across)
             : 1;
}

static void
follow_transform (LivenGraphNode *node, GeglRectangle from)
{
  LivenPlacement *place = &node->placement;
  Affine          map = measure_transform (node->node, from, place->bounds);

  place->pixel_size = follow_pixel_size (node->node, &map, place->pixel_size);
  place->art = map_box (&map, place->art);
  place->picture = map_box (&map, place->picture);
  map_point (&map, &place->foot_x, &place->foot_y);
  map_point (&map, &place->pivot_x, &place->pivot_y);
  /* A move by part of a pixel changes the bounds too, but not the size. */
  place->resized |= fabs (fabs (map.xx) - 1) > 1e-3
                    || fabs (fabs (map.yy) - 1) > 1e-3 || fabs (map.xy) > 1e-3
                    || fabs (map.yx) > 1e-3;
}

/* What an effect adds on purpose lies below the picture, and ends it. */
static void
follow_growth (LivenPlacement *place)
{
  place->picture.height =
      MAX (place->bounds.y + place->bounds.height - place->picture.y, 1);
  place->resized = TRUE;
}

/* Effects and scales need to know where their input ends. */
static void
limit_input (LivenGraph *graph, LivenGraphNode *node)
{
  GeglRectangle box = node->input->placement.bounds;

  if (!node->limiter)
    {
      if (!is_endless (gegl_node_get_bounding_box (node->input->node))
          || !(liven_graph_node_is_effect (node)
               || g_str_has_prefix (node->step->name, "gegl:scale-")))
        return;
      node->limiter =
          gegl_node_new_child (graph->root, "operation", "gegl:crop", NULL);
      gegl_node_link_many (node->input->node, node->limiter, node->node, NULL);
    }
  gegl_node_set (node->limiter, "x", (double) box.x, "y", (double) box.y,
                 "width", (double) box.width, "height", (double) box.height,
                 NULL);
}

static void
place_source (LivenGraph *graph, LivenGraphNode *node)
{
  GeglRectangle box = gegl_node_get_bounding_box (node->node);

  node->placement = graph->frame->placement;
  if (is_endless (box))
    return;
  node->placement.bounds = node->placement.picture = node->placement.art = box;
  node->placement.pixel_size = LIVEN_PIXELS_UNKNOWN;
}

/* Setting the same text again would throw away what GEGL has cached. */
static void
tell_frame (GeglNode *effect, const LivenPlacement *input)
{
  LivenFrame       frame = { LIVEN_FRAME_PICTURE, input->art, input->picture,
                             input->pixel_size };
  g_autofree char *text = liven_frame_format (&frame);
  g_autofree char *told = NULL;

  gegl_node_get (effect, "frame", &told, NULL);
  if (g_strcmp0 (text, told) != 0)
    gegl_node_set (effect, "frame", text, NULL);
}

static void
place_filter (LivenGraph *graph, LivenGraphNode *node)
{
  LivenPlacement *place = &node->placement;
  GeglRectangle   from = node->input->placement.bounds;

  *place = node->input->placement;
  limit_input (graph, node);
  if (liven_graph_node_is_effect (node))
    tell_frame (node->node, place);
  place->bounds = gegl_node_get_bounding_box (node->node);

  /* An endless layer takes the size of what it is joined to. */
  if (is_endless (place->bounds))
    {
      place->bounds = from;
      if (node->aux && node->aux->placement.resized && !place->resized)
        *place = node->aux->placement;
      else if (node->aux && node->aux->input)
        gegl_rectangle_bounding_box (&place->bounds, &from,
                                     &node->aux->placement.bounds);
    }
  else if (gegl_rectangle_is_empty (&place->bounds)
           || gegl_rectangle_is_empty (&from))
    place->resized = TRUE;
  else if (is_transform (node))
    follow_transform (node, from);
  else if (liven_step_resizes (node->step))
    follow_growth (place);
  else if (g_str_equal (node->step->name, "gegl:crop")
           && !gegl_rectangle_equal (&place->bounds, &from))
    {
      place->picture = place->bounds;
      place->resized = TRUE;
    }
}

/* An operation fills in its error property when it is prepared. */
static gboolean
check_reported_error (GeglNode *node, GError **error)
{
  const char      *operation = gegl_node_get_operation (node);
  g_autofree char *message = liven_format_property (node, "error");

  if (!message || !*message || !liven_is_error_property (operation, "error"))
    return TRUE;
  return liven_fail (error, "%s: %s", operation, message);
}

/* A picture in the middle of a chain may be of any size if a crop is all that
 * looks at it, since GEGL then renders only what the crop keeps. */
static gboolean
check_sizes (const LivenGraphNode *node, gboolean cropped, GHashTable *checked,
             GError **error)
{
  if (!node || (!cropped && !g_hash_table_add (checked, (gpointer) node)))
    return TRUE;

  const GeglRectangle *box = &node->placement.bounds;

  if (!cropped && !gegl_rectangle_is_empty (box)
      && !liven_check_size (box->width, box->height, error))
    return FALSE;
  if (node->step && g_str_equal (node->step->name, "gegl:crop"))
    cropped = TRUE;
  else if (node->step
           && (is_transform (node) || liven_graph_node_is_effect (node)))
    cropped = FALSE;
  return check_sizes (node->input, cropped, checked, error)
         && check_sizes (node->aux, FALSE, checked, error);
}

gboolean
liven_graph_place (LivenGraph *graph, const LivenPlacement *frame,
                   GError **error)
{
  g_autoptr (GHashTable) checked = g_hash_table_new (NULL, NULL);

  graph->frame->placement = *frame;
  for (guint i = 0; i < graph->nodes->len; i++)
    {
      LivenGraphNode *node = graph->nodes->pdata[i];

      if (node->input)
        place_filter (graph, node);
      else if (node != graph->frame)
        place_source (graph, node);
      if (!check_reported_error (node->node, error))
        return FALSE;
    }
  return check_sizes (graph->result, FALSE, checked, error);
}
