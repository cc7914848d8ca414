/* Finds the separate lights in a picture, and casts their glow. */
#pragma once

#include "core/effect.h"
#include "kernel.h"

/* The light of one timing that falls on a node of the glow's grid. */
typedef struct
{
  gint   node, timing;
  gfloat r, g, b;
} LivenLightSpot;

typedef struct
{
  gint            x, y; /* the corner of both grids */
  gint            cell, columns;
  LivenLightCell *cells;
  gfloat          unlit; /* the mean brightness of all that is not a light */

  gint    glow_cell, glow_width, glow_height;
  gfloat  radius; /* of the glow, in pixels */
  GArray *spots;  /* of LivenLightSpot */
} LivenLights;

/* A light that covers more than the share `largest` of the layer takes less
 * part, so that a sky does not flicker like a candle. With `only_brightest`, no
 * more than a small part of the picture or of the mask is a light, however pale
 * it is. */
LivenLights *liven_lights_find (const LivenStage *stage, gfloat threshold,
                                gboolean only_brightest, gfloat largest,
                                gfloat radius, guint32 seed);
void         liven_lights_free (gpointer lights);

/* The glow when the lights of each timing shine so brightly. Free it with
 * g_free. */
LivenGlow *liven_lights_glow (const LivenLights *lights,
                              const gfloat       power[LIVEN_FLICKER_TIMINGS]);
