/* Two bands of light lie across the art, which keeps its alpha:
 *
 *   color' = screen (color, light * strength * band (place - relief * luma))
 *
 * What is paler catches the light a little sooner, as a raised part would. */

#include "kernel.h"

#include "shading/light.h"

LIVEN_INLINE float
band (float way, float half, float edge)
{
  return ease (saturate (0.5f + (half - fabsf (way)) / edge));
}

/* A strong channel fills first, so gold turns yellow and not grey on its way to
 * white. Dark lines stay darker, and the drawing can be read all the while. */
LIVEN_INLINE float
brightened (float channel, float color, float pale, float light)
{
  float k = saturate (light * (0.2f + 0.8f * pale + 0.9f * saturate (channel)));

  return channel + k * color * greater (1 - channel, 0);
}

void
LIVEN_KERNEL (liven_shine_bands) (const LivenShine *restrict shine,
                                  LivenPatch *restrict patch)
{
  bool       crisp = shine->layer.pixel_art;
  float      relief = crisp ? 0 : 0.5f * shine->wide;
  float      sheen = crisp ? 0 : 0.22f;
  LivenColor color = shine->color;

  for (int j = 0; j < patch->height; j++)
    for (int i = 0, width = patch->width; i < width; i++)
      {
        LivenColor c = liven_row_get (&patch->rows[j], i);
        float      pale = saturate (luma (c));
        float      place = patch->at_x[i] * shine->along_x
                      + patch->at_y[j] * shine->along_y
                      - relief * (pale - 0.5f);
        float light = greater (
            band (place - shine->wide_at, shine->wide, shine->edge),
            band (place - shine->thin_at, shine->thin, 0.5f * shine->edge));

        light = crisp ? light > 0.5f : light;
        light =
            mix (light, 1,
                 sheen * bell ((place - shine->wide_at) / (3 * shine->wide)));
        light *= shine->strength * color.a * (c.a > 0);

        patch->rows[j].r[i] = brightened (c.r, color.r, pale, light);
        patch->rows[j].g[i] = brightened (c.g, color.g, pale, light);
        patch->rows[j].b[i] = brightened (c.b, color.b, pale, light);
      }
}

/* A ray that tapers from the middle to nothing. It is never finer than a pixel,
 * but fainter instead. */
LIVEN_INLINE float
ray (float along, float across, float radius)
{
  float left = saturate (1 - fabsf (along) / radius);
  float half = radius * left * (0.03f + 0.14f * square (square (left)));

  return saturate (0.5f + half - fabsf (across)) * saturate (2 * half);
}

/* A cross, with a square in the middle once it is large enough. */
LIVEN_INLINE float
pixel_star (float x, float y, float radius)
{
  float near = lesser (fabsf (x), fabsf (y)),
        far = greater (fabsf (x), fabsf (y));

  return ((near < 0.5f) & (far < radius - 0.3f))
         | ((near + far < 2.5f) & (radius > 3.3f));
}

void
LIVEN_KERNEL (liven_shine_star) (const LivenShine *restrict shine,
                                 LivenPatch *restrict patch)
{
  float radius = shine->star, per_block = 1 / (float) shine->layer.block;
  float c = cosine (shine->star_turn), s = sine (shine->star_turn);
  float opacity = saturate (3 * shine->strength);
  bool  crisp = shine->layer.pixel_art;

  for (int j = 0; j < patch->height; j++)
    for (int i = 0, width = patch->width; i < width; i++)
      {
        float x = patch->at_x[i] - shine->star_x;
        float y = patch->at_y[j] - shine->star_y;
        float u = c * x + s * y, v = c * y - s * x;
        float rays = greater (
            greater (ray (u, v, radius), ray (v, u, radius)),
            0.8f
                * greater (
                    ray (0.7f * (u + v), 0.7f * (u - v), 0.42f * radius),
                    ray (0.7f * (u - v), 0.7f * (u + v), 0.42f * radius)));
        float cover =
            crisp
                ? pixel_star (x * per_block, y * per_block, radius * per_block)
                : mix (rays, 1, 0.75f * square (dome (x, y, 0.6f * radius)));

        liven_row_set (&patch->rows[j], i,
                       painted_where_any (liven_row_get (&patch->rows[j], i),
                                          shine->color, opacity * cover));
      }
}
