#include "card-tilt/kernel.h"

#include "shading/shader.h"

void
LIVEN_KERNEL (liven_card_tilt_map) (const LivenCardTilt *restrict card,
                                    float aside, LivenPatch *restrict patch)
{
  float     block = card->layer.block, margin = 2 * block;
  LivenRect all = card->layer.bounds;
  float     left = (float) all.x - margin, top = (float) all.y - margin;
  float     right = (float) (all.x + all.width) + margin;
  float     bottom = (float) (all.y + all.height) + margin;
  int       width = patch->width;

  for (int j = 0; j < patch->height; j++)
    {
      LivenMapRow *map = &patch->map[j];

      /* All that is off the card is alike, so only its fringe is read. */
      for (int i = 0; i < width; i++)
        {
          LivenVector on_card =
              liven_project (&card->to_card, &card->layer,
                             patch->at_x[i] + aside, patch->at_y[j]);

          map->x[i] = clamp (on_card.x, left, right);
          map->y[i] = clamp (on_card.y, top, bottom);
        }

      if (card->layer.block > 1)
        for (int i = 0; i < width; i++)
          {
            map->x[i] = same_place_in_block (patch->x + i, patch->at_x[i],
                                             map->x[i], block);
            map->y[i] = same_place_in_block (patch->y + j, patch->at_y[j],
                                             map->y[i], block);
          }
    }
}

void
LIVEN_KERNEL (liven_card_tilt_mirror) (LivenRect box, LivenPatch *patch)
{
  float ends = (float) (2 * box.x + box.width);

  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      patch->map[j].x[i] = ends - patch->map[j].x[i];
}

void
LIVEN_KERNEL (liven_card_tilt_cover) (const LivenCardTilt *restrict card,
                                      LivenPatch *restrict patch)
{
  /* A back's own soft edge must not let a rim of the front through. */
  float boost = card->layer.pixel_art ? 1e6f : 8;

  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        LivenColor front = liven_row_get (&patch->rows[j], i);
        LivenColor back = liven_row_get (&patch->other[j], i);

        back.a = saturate (boost * back.a);
        back = painted ((LivenColor) { front.r, front.g, front.b, 1 }, back, 1);
        back.a = front.a;
        liven_row_set (&patch->rows[j], i, back);
      }
}

void
LIVEN_KERNEL (liven_card_tilt_gather) (const LivenPatch *restrict patch,
                                       LivenRow *restrict sums)
{
  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        LivenColor c = liven_row_get (&patch->rows[j], i);

        sums[j].r[i] += c.r * c.a;
        sums[j].g[i] += c.g * c.a;
        sums[j].b[i] += c.b * c.a;
        sums[j].a[i] += c.a;
      }
}

void
LIVEN_KERNEL (liven_card_tilt_light) (const LivenCardTilt *restrict card,
                                      const LivenRow *restrict sums,
                                      LivenPatch *restrict patch)
{
  for (int j = 0; j < patch->height; j++)
    for (int i = 0; i < patch->width; i++)
      {
        LivenColor c = liven_row_get (&sums[j], i);
        float      scale = card->light / greater (c.a, 1e-20f);

        liven_row_set (&patch->rows[j], i,
                       (LivenColor) { c.r * scale, c.g * scale, c.b * scale,
                                      c.a / (float) card->taps });
      }
}

LIVEN_INLINE float
outline_at (const LivenCardTilt *card, LivenVector at)
{
  float per_cell = 1 / (float) card->cell, first = LIVEN_OUTLINE_START - 0.5f;
  float x = clamp (at.x * per_cell + first, 0, LIVEN_OUTLINE_SIDE - 1.001f);
  float y = clamp (at.y * per_cell + first, 0, LIVEN_OUTLINE_SIDE - 1.001f);
  int   above = (int) y * LIVEN_OUTLINE_SIDE + (int) x;
  int   below = above + LIVEN_OUTLINE_SIDE;
  float across = x - (float) (int) x;

  return mix (mix (card->outline[above], card->outline[above + 1], across),
              mix (card->outline[below], card->outline[below + 1], across),
              y - (float) (int) y);
}

LIVEN_INLINE bool
is_opaque (const LivenRow *row, int width)
{
  int gaps = 0;

  for (int i = 0; i < width; i++)
    gaps += row->a[i] < 1;
  return gaps == 0;
}

void
LIVEN_KERNEL (liven_card_tilt_shadow) (const LivenCardTilt *restrict card,
                                       LivenPatch *restrict patch)
{
  float sharpness = card->layer.pixel_art ? 1e30f : 1;
  int   width = patch->width;

  for (int j = 0; j < patch->height; j++)
    {
      LivenRow *row = &patch->rows[j];
      float     y = patch->at_y[j] - card->shadow_offset.y;

      if (is_opaque (row, width))
        continue;

      for (int i = 0; i < width; i++)
        {
          float x = patch->at_x[i] - card->shadow_offset.x;
          float soft = outline_at (
              card, liven_project (&card->to_card, &card->layer, x, y));
          float      cover = saturate (soft + (soft - 0.49f) * (sharpness - 1));
          LivenColor shadow = { 0, 0, 0, card->shadow * cover };

          liven_row_set (row, i, painted (shadow, liven_row_get (row, i), 1));
        }
    }
}

void
LIVEN_KERNEL (liven_card_tilt_trace) (LivenCardTilt *restrict card,
                                      const LivenPatch *restrict patch)
{
  float columns[LIVEN_PATCH_WIDTH] = { 0 };
  float share = 1 / square (card->cell);

  for (int j = 0; j < patch->height; j++)
    {
      int y = patch->y + j;

      for (int i = 0; i < patch->width; i++)
        columns[i] += patch->rows[j].a[i];
      if ((y + 1) % card->cell != 0 && j + 1 < patch->height)
        continue;

      float *cells =
          card->outline + LIVEN_OUTLINE_START
          + (liven_floor_divide (y, card->cell) + LIVEN_OUTLINE_START)
                * LIVEN_OUTLINE_SIDE;

      for (int i = 0; i < patch->width; i++)
        {
          cells[liven_floor_divide (patch->x + i, card->cell)] +=
              share * columns[i];
          columns[i] = 0;
        }
    }
}
