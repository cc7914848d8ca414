/* Keeps what the user has placed on the same part of a picture that has moved.
 * Each value goes by its role. */
#pragma once

#include "mapping.h"

/* The GParamSpecs of the step's values that tell a place or a direction. */
GPtrArray *liven_step_list_placed (const LivenStep *step);

/* Whether it has a mask or lines; and whether it has those, a point, or a
 * direction that the user has chosen. */
gboolean liven_step_has_drawing (const LivenStep *step);
gboolean liven_step_is_placed (const LivenStep *step);

/* FALSE if a level line, such as a waterline, would have to stand upright. It
 * stays where it is then, and all else moves. */
gboolean liven_step_follow (LivenStep *step, const LivenMapping *mapping);

/* The chain's effects up to the first operation that moves or crops the frame.
 * The chain keeps them. */
GPtrArray *liven_list_steps_on_canvas (const LivenChain *chain);

/* Moves those of them that are placed. */
void liven_chain_follow (LivenChain *chain, const LivenMapping *mapping);

/* A line for the user about the effects whose place is lost, or NULL if none
 * is. `chain` says whether that of the whole frame is. */
char *liven_describe_lost (const LivenScene *scene, gboolean chain);
