/* Works out the still fire, from what it burns. */
#pragma once

#include "core/hooks.h"
#include "kernel.h"

typedef enum
{
  LIVEN_FUEL_ART,
  LIVEN_FUEL_POINT,
  LIVEN_FUEL_BOTTOM
} LivenFuel;

typedef struct
{
  LivenFuel fuel;
  gdouble   height, width, wind;
  gdouble   x, y; /* the point, as shares of the subject */
  gboolean  glows;
} LivenHearth;

/* All that the fire and its glow can reach, for any subject within a box. */
GeglRectangle liven_hearth_get_reach (LivenHearth hearth, GeglRectangle box);

/* Needs the whole input. */
LivenHeat liven_heat_find (LivenHearth hearth, const LivenStage *stage);
void      liven_heat_clear (LivenHeat *heat);
