/* The lids cover the eye, which keeps its shape. The painted lashes ride down
 * on the upper lid, and give way to a clean line of their color, since the
 * sides of a round eye would be sheared into smears. */

#include "lids.h"

/* What the lids do at one place. */
typedef struct
{
  gfloat u, v;
  gfloat drop;               /* how far the lashes have come down */
  gfloat skin, lashes, line; /* how much of each shows, in this order */
} Cover;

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

  /* The margin lies beside the eye's steep ends, too. */
  for (gint i = -4; i <= 4; i++)
    {
      gfloat at = clamp (u + i * margin / 2, eye->left, eye->right);
      gfloat out = greater (liven_eye_edge (eye, eye->upper, at) - v,
                            v - liven_eye_edge (eye, eye->lower, at));

      most = greater (most, -length (at - u, greater (out, 0)));
    }
  return smoothstep (-2.2f * margin, -0.8f * margin, most);
}

static Cover
cover_at (const LivenEye *eye, gfloat closure, gfloat x, gfloat y)
{
  LivenPoint along = eye->stroke.along;
  gfloat     dx = x - eye->stroke.center.x, dy = y - eye->stroke.center.y;
  gfloat     u = (dx * along.x + dy * along.y) * square (eye->pixel);
  gfloat     v = (dy * along.x - dx * along.y) * square (eye->pixel);
  gfloat     margin = liven_eye_margin (eye);
  gfloat     side = (2 * u - eye->left - eye->right) / (eye->right - eye->left);

  if (fabsf (side) > 1.7f || fabsf (v) > LIVEN_VIEW_REACH)
    return (Cover) { 0 };

  gfloat middle = greater (1 - square (side), 0);
  gfloat meeting = eye->corner + eye->sag * middle;
  gfloat top = liven_eye_edge (eye, eye->upper, u) + eye->lash_width;
  gfloat upper = mix (top, meeting, closure);
  gfloat lower = mix (liven_eye_edge (eye, eye->lower, u) + 2.2f * margin,
                      meeting, closure * square (closure));
  gfloat blur = 0.7f * eye->pixel + eye->lash_blur;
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
  Cover *covers = gegl_scratch_new (Cover, patch->width * patch->height);
  Cover *cover = covers;

  for (gint j = 0; j < patch->height; j++)
    for (gint i = 0; i < patch->width; i++, cover++)
      {
        *cover = cover_at (eye, closure, patch->at_x[i], patch->at_y[j]);

        gfloat drop = cover->lashes > 0 ? cover->drop : 0;

        patch->map[j].x[i] = patch->at_x[i] + drop * eye->stroke.along.y;
        patch->map[j].y[i] = patch->at_y[j] - drop * eye->stroke.along.x;
      }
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
