/* A painted eye and the lids that are made for it. */
#pragma once

#include "view.h"

enum
{
  LIVEN_EYE_COLUMNS = 64
};

typedef struct
{
  LivenStroke stroke;
  gfloat      pixel; /* its size, in the view's units */

  /* The eye's edges, in even steps from its left end to its right. */
  gfloat left, right;
  gfloat upper[LIVEN_EYE_COLUMNS], lower[LIVEN_EYE_COLUMNS];

  gfloat     corner, sag; /* the curve where the lids meet */
  gfloat     lash_width, lash_blur;
  LivenColor lash;
  LivenView *lid;
} LivenEye;

LivenEye *liven_eye_new (const LivenPad *pad, LivenStroke stroke,
                         gdouble height);
void      liven_eye_free (LivenEye *eye);

/* How far outside its edges an eye is covered, and over what width that fades.
 */
static inline gfloat
liven_eye_margin (const LivenEye *eye)
{
  return lesser (0.05f + 0.6f * eye->pixel, 0.2f);
}

/* One of the edges at any u. */
static inline gfloat
liven_eye_edge (const LivenEye *eye, const gfloat *edge, gfloat u)
{
  gfloat x = saturate ((u - eye->left) / (eye->right - eye->left))
             * (LIVEN_EYE_COLUMNS - 1);
  gint i = lesser (x, LIVEN_EYE_COLUMNS - 2);

  return mix (edge[i], edge[i + 1], x - i);
}
