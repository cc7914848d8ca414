#include "depth-strokes.h"

#include <math.h>

#include "depth-joins.h"
#include "region/ribbon.h"

/* The horizon is a step before the sky. */
#define HORIZON_DEPTH  0.15
#define USUAL_HORIZON  0.4
#define LOWEST_HORIZON 0.85

/* The ground's nearest edge leaves room for what stands before it. */
#define NEAREST_GROUND 0.88

#define STEPS_BETWEEN_DABS 32

static const double kind_depths[] = { [LIVEN_STROKE_FAR] = 0,
                                      [LIVEN_STROKE_MIDDLE] = 0.45,
                                      [LIVEN_STROKE_NEAR] = 0.9 };

/* As shares of the height. */
static const double highest_feet[] = {
  [LIVEN_STROKE_MIDDLE] = 0.15, [LIVEN_STROKE_NEAR] = 0.45
};

/* A mean over so many pixels to each side, which leaves the result turned. */
static LivenRaster *
blur_and_turn (const LivenRaster *matte, int reach)
{
  LivenRaster *turned = liven_raster_new (matte->height, matte->width, 1);
  int          last = matte->width - 1;

  for (int y = 0; y < matte->height; y++)
    {
      const guint8 *row = liven_raster_at (matte, 0, y);
      int           sum = 0;

      for (int x = -reach; x <= reach; x++)
        sum += row[CLAMP (x, 0, last)];
      for (int x = 0; x <= last; x++)
        {
          *liven_raster_at (turned, y, x) = sum / (2 * reach + 1);
          sum += row[MIN (x + reach + 1, last)] - row[MAX (x - reach, 0)];
        }
    }
  return turned;
}

/* A matte's wisps would be depths of their own, and its notches would scramble
 * what is mirrored into the gap behind it. */
static LivenRaster *
smooth_outline (const LivenRaster *matte)
{
  int reach = MAX (MAX (matte->width, matte->height) / 400, 1);
  g_autoptr (LivenRaster) turned = blur_and_turn (matte, reach);
  LivenRaster            *smooth = blur_and_turn (turned, reach);

  for (gsize i = 0; i < liven_raster_count (smooth); i++)
    smooth->pixels[i] =
        CLAMP (128 + (smooth->pixels[i] - 128) * (2 * reach + 1), 0, 255);
  return smooth;
}

/* Leaves that hide some of a trunk go with it. */
static LivenRaster *
select_whole_things (const LivenSelector *selector, const LivenStrokes *strokes)
{
  const LivenRaster      *photo = liven_selector_get_photo (selector);
  g_autoptr (GArray)      dabs = liven_follow_ribbons (photo, strokes);
  g_autoptr (LivenRaster) ribbons =
      liven_draw_seeds (&(LivenStrokes) { (LivenDab *) dabs->data, dabs->len },
                        1, photo->width, photo->height);

  g_array_append_vals (dabs, strokes->dabs, strokes->count);

  g_autoptr (LivenRaster) region = liven_select (
      selector, &(LivenStrokes) { (LivenDab *) dabs->data, dabs->len });

  for (gsize i = 0; i < liven_raster_count (region); i++)
    if (ribbons->pixels[i])
      region->pixels[i] = 255;
  return smooth_outline (region);
}

/* At the depth's size, or NULL if there is no such stroke. */
static LivenRaster *
find_region (const LivenSelector *selector, const GArray *dabs,
             LivenStrokeKind kind, const LivenDepth *depth)
{
  g_autofree LivenDab *sides = g_new (LivenDab, dabs->len);
  gboolean             has_any = FALSE;

  for (guint i = 0; i < dabs->len; i++)
    {
      sides[i] = g_array_index (dabs, LivenDepthDab, i).dab;
      sides[i].removes = g_array_index (dabs, LivenDepthDab, i).kind != kind;
      has_any = has_any || !sides[i].removes;
    }
  if (!has_any)
    return NULL;

  LivenStrokes            strokes = { sides, dabs->len };
  g_autoptr (LivenRaster) region =
      liven_selector_get_photo (selector)
          ? select_whole_things (selector, &strokes)
          : liven_select (selector, &strokes);

  return liven_raster_scale (region, depth->width, depth->height);
}

/* As a share of the height: the last row of which the region has so much. */
static double
find_foot (const LivenRaster *region, double share)
{
  for (int y = region ? region->height : 0; y-- > 0;)
    {
      int count = 0;

      for (int x = 0; x < region->width; x++)
        count += *liven_raster_at (region, x, y) > 127;
      if (count > region->width * share)
        return (y + 1.0) / region->height;
    }
  return 0;
}

/* The ground begins under the sky, and so low that what is in the middle
 * distance stands on it. */
static double
find_horizon (const LivenRaster *sky, const LivenRaster *middle)
{
  double depth = kind_depths[LIVEN_STROKE_MIDDLE],
         foot = find_foot (middle, 0.05);
  double behind_middle =
      foot - (1 - foot) * (depth - HORIZON_DEPTH) / (NEAREST_GROUND - depth);
  double horizon = fmax (find_foot (sky, 0.2), fmin (behind_middle, 0.6));

  return CLAMP (horizon, USUAL_HORIZON, LOWEST_HORIZON);
}

static double
ground_depth (double horizon, double down)
{
  return HORIZON_DEPTH
         + (NEAREST_GROUND - HORIZON_DEPTH) * fmax (down - horizon, 0)
               / (1 - horizon);
}

/* Nothing that stands on the ground is farther than the ground behind it. */
static void
lay_region (LivenDepth *depth, const LivenRaster *region, LivenStrokeKind kind,
            gboolean has_ground)
{
  gboolean stands = has_ground && kind != LIVEN_STROKE_FAR;

  for (gsize i = 0; i < liven_raster_count (region); i++)
    {
      double way = kind_depths[kind] * LIVEN_DEPTH_NEAREST - depth->pixels[i];

      if (region->pixels[i] && (way > 0 || !stands))
        depth->pixels[i] =
            lrint (depth->pixels[i] + way * region->pixels[i] / 255);
    }
}

static void
lay_regions (LivenDepth *depth, const LivenRaster *photo,
             LivenRaster *const *of_kind, gboolean has_ground)
{
  g_autoptr (LivenRaster) picture =
      photo ? liven_raster_scale (photo, depth->width, depth->height) : NULL;

  for (int kind = LIVEN_STROKE_MIDDLE; kind <= LIVEN_STROKE_NEAR; kind++)
    if (of_kind[kind] && photo && has_ground)
      liven_join_feet (depth, of_kind[kind], kind_depths[kind],
                       fmax (highest_feet[kind],
                             find_foot (of_kind[LIVEN_STROKE_FAR], 0.5)));
  for (int kind = LIVEN_STROKE_FAR; kind <= LIVEN_STROKE_NEAR; kind++)
    {
      if (of_kind[kind] && photo)
        liven_join_vague_borders (depth, picture, of_kind[kind],
                                  kind_depths[kind], kind != LIVEN_STROKE_FAR);
      if (of_kind[kind])
        lay_region (depth, of_kind[kind], kind, has_ground);
    }
}

void
liven_depth_regions_clear (LivenDepthRegions *regions)
{
  for (int kind = LIVEN_STROKE_FAR; kind <= LIVEN_STROKE_NEAR; kind++)
    g_clear_pointer (&regions->of_kind[kind], liven_raster_free);
  regions->count = 0;
}

/* Whether a new dab adds to the region, or says that it took too much. */
static gboolean
is_outdated (const LivenDepthRegions *regions, LivenStrokeKind kind,
             const GArray *dabs, double scale)
{
  const LivenRaster *region = regions->of_kind[kind];

  for (guint i = regions->count; i < dabs->len; i++)
    {
      const LivenDepthDab *dab = &g_array_index (dabs, LivenDepthDab, i);
      LivenDab from = dab->dab.starts || i == 0 ? dab->dab : dab[-1].dab;

      if (dab->kind == kind)
        return TRUE;
      for (int step = 0; region && step <= STEPS_BETWEEN_DABS; step++)
        {
          double along = (double) step / STEPS_BETWEEN_DABS;
          double x = scale * (from.x + (dab->dab.x - from.x) * along);
          double y = scale * (from.y + (dab->dab.y - from.y) * along);

          if (*liven_raster_at (region, (int) CLAMP (x, 0, region->width - 1),
                                (int) CLAMP (y, 0, region->height - 1)))
            return TRUE;
        }
    }
  return FALSE;
}

LivenDepth *
liven_depth_from_strokes (const LivenSelector *selector, int width, int height,
                          const LivenDepth *before, LivenDepthRegions *regions,
                          const GArray *dabs)
{
  LivenDepth   *depth = liven_depth_new (width, height);
  LivenRaster **of_kind = regions->of_kind;

  for (int kind = LIVEN_STROKE_FAR; kind <= LIVEN_STROKE_NEAR; kind++)
    if (is_outdated (regions, kind, dabs, (double) depth->width / width))
      {
        g_clear_pointer (&of_kind[kind], liven_raster_free);
        of_kind[kind] = find_region (selector, dabs, kind, depth);
      }
  regions->count = dabs->len;

  double horizon =
      find_horizon (of_kind[LIVEN_STROKE_FAR], of_kind[LIVEN_STROKE_MIDDLE]);

  for (int y = 0, i = 0; y < depth->height; y++)
    for (int x = 0; x < depth->width; x++, i++)
      {
        double down = (y + 0.5) / depth->height;

        depth->pixels[i] = lrint (
            LIVEN_DEPTH_NEAREST
            * (before ? liven_depth_at (before, (x + 0.5) / depth->width, down)
                      : ground_depth (horizon, down)));
      }

  lay_regions (depth, liven_selector_get_photo (selector), of_kind, !before);
  return depth;
}
