#include "eye.h"

#include "outline.h"

#define COARSE                                                                 \
  48 /* the side of the view that the lid's color is worked out in */
#define CHEEK 1.55f

/* An eye is convex, though its white may be lost in pale skin. */
static void
wrap_outline (LivenEye *eye, const LivenPoint *points)
{
  for (gint i = 0; i < LIVEN_OUTLINE_POINTS; i++)
    {
      eye->left = lesser (eye->left, points[i].x);
      eye->right = greater (eye->right, points[i].x);
    }
  for (gint column = 0; column < LIVEN_EYE_COLUMNS; column++)
    {
      gfloat u =
          mix (eye->left, eye->right, (column + 0.5f) / LIVEN_EYE_COLUMNS);
      gfloat upper = LIVEN_VIEW_REACH, lower = -LIVEN_VIEW_REACH;

      for (gint a = 0; a < LIVEN_OUTLINE_POINTS; a++)
        for (gint b = 0; points[a].x <= u && b < LIVEN_OUTLINE_POINTS; b++)
          if (points[b].x > u)
            {
              gfloat v = mix (points[a].y, points[b].y,
                              (u - points[a].x) / (points[b].x - points[a].x));

              upper = lesser (upper, v);
              lower = greater (lower, v);
            }
      eye->upper[column] = upper;
      eye->lower[column] = lower * 1.08f; /* a cheek hides the excess */
    }
}

/* The lashes are the first dark band under the upper edge. Over the iris it
 * seems thicker, so the thinner columns are believed. */
static void
measure_lashes (LivenEye *eye, const LivenView *view, LivenColor skin)
{
  enum
  {
    COUNT = 24,
    STEPS = 20
  };
  const gfloat step = 0.02f;
  LivenColor   darkest[COUNT];
  gfloat       widths[COUNT], lightness[COUNT];

  for (gint i = 0; i < COUNT; i++)
    {
      gfloat u = mix (eye->left, eye->right, 0.12f + 0.76f * i / (COUNT - 1));
      gfloat top = liven_eye_edge (eye, eye->upper, u);
      gint   j;

      darkest[i] = liven_view_at (view, u, top);
      for (j = 1; j < STEPS; j++)
        {
          LivenColor color = liven_view_at (view, u, top + j * step);
          gfloat     least = liven_lightness (darkest[i]);

          if (j < STEPS / 2 && liven_lightness (color) < least)
            darkest[i] = color;
          else if (j > 3
                   && liven_lightness (color)
                          > mix (least, liven_lightness (skin), 0.3f))
            break;
        }
      widths[i] = j * step;
      lightness[i] = liven_lightness (darkest[i]);
    }

  gfloat dark = liven_quantile (lightness, COUNT, 0.15f);

  for (gint i = 0; i < COUNT; i++)
    if (liven_lightness (darkest[i]) == dark)
      eye->lash = darkest[i];
  eye->lash_width = clamp (liven_quantile (widths, COUNT, 0.3f),
                           0.1f + lesser (0.8f * eye->pixel, 0.1f), 0.22f);
}

/* The colours round the eye flow into it, each by the inverse of a power of its
 * distance. Hair and the rims of glasses count for little. */
static LivenView *
spread_skin (const LivenEye *eye, const LivenView *view,
             const LivenOutline *outline)
{
  LivenView *lid = liven_view_new (COARSE);
  LivenPoint at[LIVEN_OUTLINE_POINTS];
  LivenColor colors[LIVEN_OUTLINE_POINTS];
  gfloat     trust[LIVEN_OUTLINE_POINTS], out = 2 * liven_eye_margin (eye);

  for (gint i = 0; i < LIVEN_OUTLINE_POINTS; i++)
    {
      gfloat turns = (gfloat) i / LIVEN_OUTLINE_POINTS;
      gfloat u = mix (eye->left, eye->right, 0.5f + 0.5f * cosine (turns));
      gfloat v =
          liven_eye_edge (eye, turns < 0.5f ? eye->lower : eye->upper, u);

      at[i] = (LivenPoint) { u + out * cosine (turns), v + out * sine (turns) };
      colors[i] = liven_view_at (view, at[i].x, at[i].y);
      trust[i] = liven_color_distance (colors[i], outline->skin);
    }

  gfloat usual = liven_quantile (trust, LIVEN_OUTLINE_POINTS, 0.4f);

  for (gint i = 0; i < LIVEN_OUTLINE_POINTS; i++)
    trust[i] = 1
               / (1
                  + powf (liven_color_distance (colors[i], outline->skin)
                              / (0.13f + 1.6f * usual),
                          6));

  for (gint cell = 0; cell < COARSE * COARSE; cell++)
    {
      gfloat u = liven_view_place (lid, cell % COARSE);
      gfloat v = liven_view_place (lid, cell / COARSE), sum = 1e-6f;

      lid->pixels[cell] = outline->skin;
      for (gint i = 0; i < LIVEN_OUTLINE_POINTS; i++)
        {
          gfloat weight =
              trust[i]
              / square (square (u - at[i].x) + square (v - at[i].y) + 0.02f);

          sum += weight;
          lid->pixels[cell] =
              liven_color_mix (lid->pixels[cell], colors[i], weight / sum);
        }
    }
  return lid;
}

/* What is finer than the cheek's shading. The cheek is mirrored to fill the
 * view. */
static gfloat
grain_at (const LivenView *view, gfloat u, gfloat v)
{
  const gfloat span = 0.6f, apart = 0.12f;
  gfloat row = CHEEK + span * (2 * wrapped_distance (v / (2 * span)) - 0.5f);
  gfloat around = 0;

  for (gint i = 0; i < 4; i++)
    around += luma (liven_view_at (view, u + (i & 1 ? apart : -apart),
                                   row + (i & 2 ? apart : -apart)));
  return luma (liven_view_at (view, u, row)) - around / 4;
}

/* Skin and fur have a grain everywhere. A drawn cheek has a few lines, which
 * are cut down to its usual grain: none. */
static void
make_lid (LivenEye *eye, const LivenView *view, const LivenOutline *outline)
{
  g_autofree LivenView *smooth = spread_skin (eye, view, outline);
  gfloat                grains[15 * 15];

  for (guint i = 0; i < G_N_ELEMENTS (grains); i++)
    grains[i] =
        fabsf (grain_at (view, i % 15 / 7.0f - 1, (gint) (i / 15) * 0.04f));

  gfloat most = 4 * liven_quantile (grains, G_N_ELEMENTS (grains), 0.2f);

  eye->lash_blur = lesser (1.5f * most, 0.06f);
  eye->lid = liven_view_new (view->side);
  for (gint cell = 0; cell < view->side * view->side; cell++)
    {
      gfloat     u = liven_view_place (view, cell % view->side);
      gfloat     v = liven_view_place (view, cell / view->side);
      LivenColor c = liven_view_at (smooth, u, v);
      gfloat grain = 0.7f * c.a * clamp (grain_at (view, u, v), -most, most);

      eye->lid->pixels[cell] =
          (LivenColor) { c.r + grain, c.g + grain, c.b + grain, c.a };
    }
}

LivenEye *
liven_eye_new (const LivenPad *pad, LivenStroke stroke, gdouble height)
{
  gdouble half = hypot (stroke.along.x, stroke.along.y);
  gint    side = CLAMP (2 * LIVEN_VIEW_REACH * half, 96, 384);

  g_autofree LivenView *view = liven_view_read (pad, stroke, side);
  LivenOutline          outline = liven_find_outline (view, height);
  LivenEye             *eye = g_new0 (LivenEye, 1);

  eye->stroke = stroke;
  eye->pixel = 1 / half;
  wrap_outline (eye, outline.points);
  measure_lashes (eye, view, outline.skin);
  make_lid (eye, view, &outline);

  /* A narrow eye shuts on its lower lid. In a tall one that lid rises too. */
  gfloat top = eye->upper[LIVEN_EYE_COLUMNS / 2];
  gfloat bottom = eye->lower[LIVEN_EYE_COLUMNS / 2];
  gfloat meeting = bottom - 0.14f * square (bottom - top);

  eye->sag = clamp (meeting, 0.12f, 0.27f);
  eye->corner = meeting - eye->sag;
  return eye;
}

void
liven_eye_free (LivenEye *eye)
{
  g_free (eye->lid);
  g_free (eye);
}
