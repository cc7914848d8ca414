/* A pixel in the ring is read from nearer the centre:
 *
 *   way = push * bell ((distance - radius) / half)
 *
 * The ring's light has a sharp front and a long tail. Each speed line has a
 * slice of the circle, and its own place and length in it. */

#include "kernel.h"

#include "shading/light.h"

LIVEN_INLINE void
map_row (const LivenShockwave *restrict wave, float block, int j,
         LivenPatch *restrict patch)
{
  LivenRect art = wave->layer.art;
  float     at_y = patch->at_y[j], y = at_y - wave->y;
  float     per_half = 1 / wave->half, per_rim = 1 / wave->rim;
  float     keep_y = saturate (
      per_rim
      * lesser (at_y - (float) art.y, (float) (art.y + art.height) - at_y));

  for (int i = 0, left = patch->x, width = patch->width; i < width; i++)
    {
      float at_x = patch->at_x[i], x = at_x - wave->x;
      float distance = length (x, y);
      float share =
          lesser (wave->push * bell ((distance - wave->radius) * per_half)
                      / greater (distance, 1e-3f),
                  0.6f);
      /* Nothing is pushed off the art, where it would be cut. */
      float keep_x = saturate (
          per_rim
          * lesser (at_x - (float) art.x, (float) (art.x + art.width) - at_x));

      patch->map[j].x[i] =
          moved_within ((float) (left + i) + 0.5f, -x * share * keep_x, block,
                        art.x, art.width);
      patch->map[j].y[i] =
          moved_within ((float) (patch->y + j) + 0.5f, -y * share * keep_y,
                        block, art.y, art.height);
    }
}

void
LIVEN_KERNEL (liven_shockwave_map) (const LivenShockwave *restrict wave,
                                    LivenPatch *restrict patch)
{
  /* Constant arguments give each case a loop of its own. */
  for (int j = 0; j < patch->height; j++)
    if (wave->layer.pixel_art)
      map_row (wave, greater (wave->layer.block, 1), j, patch);
    else
      map_row (wave, 0, j, patch);
}

void
LIVEN_KERNEL (liven_shockwave_keep) (LivenPatch *patch)
{
  for (int j = 0; j < patch->height; j++)
    for (int i = 0, left = patch->x, width = patch->width; i < width; i++)
      {
        bool stays = (patch->map[j].x[i] == (float) (left + i) + 0.5f)
                     & (patch->map[j].y[i] == (float) (patch->y + j) + 0.5f);

        liven_row_set (&patch->rows[j], i,
                       either (stays, liven_row_get (&patch->other[j], i),
                               liven_row_get (&patch->rows[j], i)));
      }
}

static void
add_lines (const LivenShockwave *restrict wave,
           const LivenPatch *restrict patch, int j, float *restrict light)
{
  float count = (float) wave->line_count, y = patch->at_y[j] - wave->y;
  float span = greater (wave->line_end - wave->line_start, 1e-3f);
  float block = (float) wave->layer.block;

  for (int i = 0, width = patch->width; i < width; i++)
    {
      float    distance = length (patch->at_x[i] - wave->x, y);
      float    place = (angle_of (patch->at_x[i] - wave->x, y) + 0.5f) * count;
      uint32_t bits = hash (floor_int (place), 0, wave->seed);
      float    slice = (float) LIVEN_TAU * distance / count;
      float    aside =
          fabsf (fraction (place) - 0.3f - 0.4f * unit_byte (bits, 0)) * slice;
      float size = 0.35f + 0.3f * unit_byte (bits, 1);
      float along = ((distance - wave->line_start) / span
                     - (1 - size) * unit_byte (bits, 2))
                    / size;
      float half = 0.1f * slice * (0.4f + unit_byte (bits, 3))
                   * greater (4 * along * (1 - along), 0);

      light[i] = greater (light[i],
                          wave->lines * saturate (0.5f + (half - aside) / block)
                              * saturate (4 * half / block));
    }
}

void
LIVEN_KERNEL (liven_shockwave_light) (const LivenShockwave *restrict wave,
                                      LivenPatch *restrict patch)
{
  LivenColor color = wave->color;
  float      light[LIVEN_PATCH_WIDTH];
  float      front = wave->radius + 0.35f * wave->half;
  float      per_tail = 1 / (1.3f * wave->half);
  float      per_nose = 1 / (0.1f * wave->half + 1);
  bool       crisp = wave->layer.pixel_art;
  /* A ring of pixel art thins instead of fading. */
  float solid = 0.5f * wave->light * wave->half;

  solid = solid < 0.1f * (float) wave->layer.block
              ? 0
              : greater (solid, (float) wave->layer.block);

  for (int j = 0, width = patch->width; j < patch->height; j++)
    {
      LivenRow *row = &patch->rows[j];

      for (int i = 0; i < width; i++)
        {
          float behind =
              front
              - length (patch->at_x[i] - wave->x, patch->at_y[j] - wave->y);
          float tail = saturate (1 - behind * per_tail);

          light[i] = crisp ? (behind >= 0) & (behind < solid)
                           : wave->light * tail * square (tail)
                                 * ease (saturate (1 + behind * per_nose));
        }
      if (wave->lines > 0)
        add_lines (wave, patch, j, light);
      for (int i = 0; wave->layer.masked && i < width; i++)
        light[i] *= patch->mask[j][i];

      for (int i = 0; crisp && i < width; i++)
        light[i] = light[i] > 0.3f;
      for (int i = 0; i < width; i++)
        liven_row_set (
            row, i,
            painted_where_any (liven_row_get (row, i), color, light[i]));
    }
}
