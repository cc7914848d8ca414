/* The lids cover the eye, which keeps its shape. The painted lashes ride down
 * on the upper lid, and give way to a clean line of their color, since the
 * sides of a round eye would be sheared into smears. */

#include "lids.h"

/* The lids have faded out at this many margins from the eye. */
#define FADE_MARGINS 2.2f

/* What the lids do at one place. */
typedef struct
{
  gfloat u, v;
  gfloat drop;               /* how far the lashes have come down */
  gfloat skin, lashes, line; /* how much of each shows, in this order */
} Cover;

/* In the view's units, the part of it that the lids can change. */
typedef struct
{
  gfloat left, top, right, bottom;
} Extent;

static gfloat
get_blur (const LivenEye *eye)
{
  return 0.7f * eye->pixel + eye->lash_blur;
}

/* Beside an eye of only a few pixels the fade would outgrow it, so it is cut.
 */
static Extent
find_extent (const LivenEye *eye)
{
  gfloat top = lesser (eye->corner, eye->corner + eye->sag);
  gfloat bottom = greater (eye->corner, eye->corner + eye->sag);
  gfloat fade = FADE_MARGINS * liven_eye_margin (eye);
  gfloat beside = lesser (fade, 0.35f * (eye->right - eye->left));
  gfloat beyond = greater (fade, 1.2f * eye->lash_width + get_blur (eye));

  for (gint i = 0; i < LIVEN_EYE_COLUMNS; i++)
    {
      top = lesser (top, eye->upper[i]);
      bottom = greater (bottom, greater (eye->upper[i], eye->lower[i]));
    }
  return (Extent) { eye->left - beside,
                    greater (top - beyond, -LIVEN_VIEW_REACH),
                    eye->right + beside,
                    lesser (bottom + beyond, LIVEN_VIEW_REACH) };
}

/* From 0 to 1 as x passes 0. */
static gfloat
past (gfloat x, gfloat blur)
{
  return smoothstep (-blur, blur, x);
}

static gfloat
inside_eye (const LivenEye *eye, gfloat u, gfloat v)
{
  gfloat margin = liven_eye_margin (eye), most = -G_MAXFLOAT;

  if (u >= eye->left && u <= eye->right
      && v >= liven_eye_edge (eye, eye->upper, u)
      && v <= liven_eye_edge (eye, eye->lower, u))
    return 1;

  /* The margin lies beside the eye's steep ends, too. */
  for (gint i = -4; i <= 4; i++)
    {
      gfloat at = clamp (u + i * margin / 2, eye->left, eye->right);
      gfloat out = greater (liven_eye_edge (eye, eye->upper, at) - v,
                            v - liven_eye_edge (eye, eye->lower, at));

      most = greater (most, -length (at - u, greater (out, 0)));
    }
  return smoothstep (-FADE_MARGINS * margin, -0.8f * margin, most);
}

static Cover
cover_at (const LivenEye *eye, const Extent *extent, gfloat closure, gfloat x,
          gfloat y)
{
  LivenPoint along = eye->stroke.along;
  gfloat     dx = x - eye->stroke.center.x, dy = y - eye->stroke.center.y;
  gfloat     u = (dx * along.x + dy * along.y) * square (eye->pixel);
  gfloat     v = (dy * along.x - dx * along.y) * square (eye->pixel);

  if (u < extent->left || u > extent->right || v < extent->top
      || v > extent->bottom)
    return (Cover) { 0 };

  gfloat margin = liven_eye_margin (eye);
  gfloat side = (2 * u - eye->left - eye->right) / (eye->right - eye->left);
  gfloat middle = greater (1 - square (side), 0);
  gfloat meeting = eye->corner + eye->sag * middle;
  gfloat top = liven_eye_edge (eye, eye->upper, u) + eye->lash_width;
  gfloat upper = mix (top, meeting, closure);
  gfloat lower =
      mix (liven_eye_edge (eye, eye->lower, u) + FADE_MARGINS * margin, meeting,
           closure * square (closure));
  gfloat blur = get_blur (eye);
  gfloat open = greater (past (v - upper, blur) - past (v - lower, blur), 0);
  gfloat inside = inside_eye (eye, u, v);
  gfloat clean = smoothstep (0.05f, 0.25f, closure);
  gfloat above = upper - v;
  gfloat width = mix (1, 0.8f, closure) * eye->lash_width * sqrtf (middle);

  return (Cover) { u,
                   v,
                   upper - top,
                   inside * (1 - open) * smoothstep (0, 0.1f, closure),
                   inside * (1 - smoothstep (0.2f, 0.4f, closure))
                       * past (above, blur)
                       * past (eye->lash_width + margin - above, blur),
                   clean
                       * (past (above + 0.2f * width, blur)
                          - past (above - 0.9f * width, blur)) };
}

void
liven_draw_lids (const LivenEye *eye, gfloat closure, const LivenPad *pad,
                 LivenPatch *patch)
{
  Cover   *covers = gegl_scratch_new (Cover, patch->width * patch->height);
  Cover   *cover = covers;
  Extent   extent = find_extent (eye);
  gboolean has_lashes = FALSE;

  for (gint j = 0; j < patch->height; j++)
    for (gint i = 0; i < patch->width; i++, cover++)
      {
        *cover =
            cover_at (eye, &extent, closure, patch->at_x[i], patch->at_y[j]);

        gfloat drop = cover->lashes > 0 ? cover->drop : 0;

        has_lashes |= cover->lashes > 0;
        patch->map[j].x[i] = patch->at_x[i] + drop * eye->stroke.along.y;
        patch->map[j].y[i] = patch->at_y[j] - drop * eye->stroke.along.x;
      }
  if (has_lashes)
    liven_read_mapped (pad, patch, LIVEN_SAMPLE_CLAMP, patch->other);

  cover = covers;
  for (gint j = 0; j < patch->height; j++)
    for (gint i = 0; i < patch->width; i++, cover++)
      if (cover->skin + cover->lashes + cover->line > 0)
        {
          LivenColor c =
              liven_premultiplied (liven_row_get (&patch->rows[j], i));

          c = liven_color_mix (c, liven_view_at (eye->lid, cover->u, cover->v),
                               cover->skin);
          if (cover->lashes > 0)
            c = liven_color_mix (
                c, liven_premultiplied (liven_row_get (&patch->other[j], i)),
                cover->lashes);
          c = liven_color_mix (c, eye->lash, cover->line);

          gfloat scale = 1 / greater (c.a, 1e-6f);

          liven_row_set (&patch->rows[j], i,
                         (LivenColor) { c.r * scale, c.g * scale, c.b * scale,
                                        saturate (c.a) });
        }
  gegl_scratch_free (covers);
}
