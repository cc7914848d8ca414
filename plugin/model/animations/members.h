/* Which animation a filter is in. Its own `animation` property says so, and so
 * that stays true whatever is done to the filter or to its layer in GIMP:
 *
 *   "shown:NAME"            it is in the animation that shows
 *   "on:NAME", "off:NAME"   it is parked: hidden until NAME shows, and then
 *                           switched on or off
 *
 * With any other text it is in whichever animation shows. */
#pragma once

#include "set.h"

gboolean liven_step_is_parked (const LivenStep *step);

/* Whether any of the LivenFilters names an animation as the image has it. */
gboolean liven_filters_name_animations (const GPtrArray *filters);

/* Puts the LivenFilters on layers that are not parked into that animation. */
void liven_filters_join (GPtrArray *filters, const char *name);

/* Parks the LivenFilters of the animations that do not show, and brings back
 * those of the one that does. A parked filter may come from another image, so
 * its animation is added to the set if need be, timed as in `settings`. */
void liven_filters_settle (GPtrArray *filters, LivenAnimationSet *set,
                           GHashTable *settings);

/* For a step that goes to the whole frame, or to another image. */
void liven_step_leave_animation (LivenStep *step);
