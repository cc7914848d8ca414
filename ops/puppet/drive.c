#include "drive.h"

#include "common/values/track.h"
#include "shading/shader.h"
#include "vector.h"

static gdouble
wrapped (gdouble time)
{
  return time - floor (time);
}

static LivenClock
turn_back (const LivenNow *now, gdouble ago)
{
  LivenClock clock = now->clock;

  clock.t -= now->cycles > 0 ? ago : 0;
  return clock;
}

/* Paths and keys span the loop, however many cycles it has. */
static gdouble
get_phase (const LivenNow *now, gdouble ago)
{
  gint cycles = now->clock.span > 1 ? now->clock.span : MAX (now->cycles, 1);

  return wrapped (now->phase) - ago / cycles;
}

static LivenPoint
follow_path (const LivenPart *part, gdouble time)
{
  gdouble place = wrapped (time) * LIVEN_PATH_STEPS;
  gint    step = MIN ((gint) place, LIVEN_PATH_STEPS - 1);

  return minus (between (part->path[step], part->path[step + 1], place - step),
                part->pin.at);
}

LivenDrive
liven_drive_part (const LivenPart *part, const LivenForces *forces,
                  const LivenNow *now, gdouble ago)
{
  const LivenPin *pin = &part->pin;
  LivenClock      clock = turn_back (now, ago);
  gdouble         phase = get_phase (now, ago);
  gdouble         angle =
      LIVEN_TAU
      * wrapped (liven_pin_count_swings (pin, clock.span * clock.pace)
                     * liven_clock_slow (clock)
                 - pin->delay);
  /* Breathing in is quicker than breathing out. */
  LivenDrive drive = {
    .swing = sin (angle),
    .breath = 0.5 - 0.5 * cos (angle + 0.2 * (1 - cos (angle))),
  };

  drive.move = times (pin->move, drive.swing);
  drive.turn = forces->strength * pin->turn * G_PI / 180 * drive.swing;
  if (pin->path.count > 0)
    drive.move = plus (drive.move, follow_path (part, now->cycles * phase
                                                          + now->phase_offset
                                                          - pin->delay));
  if (pin->key_count > 0)
    {
      drive.move.x +=
          liven_track_get_number (part->tracks[0], wrapped (phase), 1);
      drive.move.y +=
          liven_track_get_number (part->tracks[1], wrapped (phase), 1);
    }
  drive.move = times (drive.move, forces->strength);
  return drive;
}

gdouble
liven_drive_wind (const LivenForces *forces, const LivenNow *now, gdouble ago)
{
  LivenClock clock = turn_back (now, ago);

  return forces->strength * forces->wind
         * (0.55 * sin (LIVEN_TAU * liven_clock_wave (clock, 1, 0))
            + 0.35 * sin (LIVEN_TAU * liven_clock_wave (clock, 1, -2) + 0.5)
            + 0.12 * sin (LIVEN_TAU * liven_clock_wave (clock, 2, 1) + 1));
}
