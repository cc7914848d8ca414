/* A puppet's `pins`, such as "0.5,0.95; 0.5,0.3 move 0.02,0; 0.2,0.4 spring
 * 0.6". See docs/formats.md. Several are a GArray of LivenPins. */
#pragma once

#include "easing.h"
#include "lines.h"

#define LIVEN_MOST_PINS 64

/* In one pin's limb, in its path, and in its keys. */
#define LIVEN_MOST_PIN_POINTS 32

typedef struct
{
  int        count;
  LivenPoint points[LIVEN_MOST_PIN_POINTS];
} LivenPinLine;

typedef struct
{
  double     time;
  LivenPoint move;
  LivenEase  ease;
} LivenPinKey;

/* Points and moves are in shares of the layer. */
typedef struct
{
  LivenPoint at, move;
  double     turn; /* degrees, clockwise first */
  double     breathe, spring;
  double     width, speed, delay;
  int        order; /* 1 in front, -1 behind, or 0 */

  LivenPinLine limb, path; /* each goes on from the pin */
  int          key_count;
  LivenPinKey  keys[LIVEN_MOST_PIN_POINTS];
} LivenPin;

/* One that holds still. */
LivenPin liven_pin_at (LivenPoint point);

/* Whether it is moved or turned, and does not merely hold, breathe or trail. */
gboolean liven_pin_is_driven (const LivenPin *pin);

/* How often it swings in a loop that has room for so many natural cycles. */
double liven_pin_count_swings (const LivenPin *pin, double cycles);

/* Its keys' moves across or down, as a new track. After the last key it goes
 * back to the first, so that the loop closes. It must have a key. */
GArray *liven_pin_get_track (const LivenPin *pin, gboolean down);

/* Empty text gives no pins. Bad text gives NULL and a message for the user. */
GArray *liven_pins_parse (const char *text, GError **error);
char   *liven_pins_format (const GArray *pins);

/* Whether two texts give the same pins. */
gboolean liven_pins_are_equal (const char *a, const char *b);

void liven_pin_transform (LivenPin *pin, const LivenAffine *affine);
