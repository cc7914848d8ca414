/* What moves a part before any spring has its say. */
#pragma once

#include "parts.h"
#include "shading/clock.h"

typedef struct
{
  gdouble    phase, phase_offset;
  gint       cycles;
  LivenClock clock;
} LivenNow;

typedef struct
{
  LivenPoint move;
  gdouble    turn;   /* in radians */
  gdouble    swing;  /* from -1 to 1, and 0 as the loop begins */
  gdouble    breath; /* from 0 to 1, likewise */
} LivenDrive;

/* In both, `ago` is in cycles before now. */
LivenDrive liven_drive_part (const LivenPart *part, const LivenForces *forces,
                             const LivenNow *now, gdouble ago);

/* From about -1 to 1 at full strength, in full wind. */
gdouble liven_drive_wind (const LivenForces *forces, const LivenNow *now,
                          gdouble ago);
