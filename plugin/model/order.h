/* An effect with the key `liven:goes-first` is drawn on the picture as it lies
 * still, and must be carried along by whatever moves that. */
#pragma once

#include "state.h"

/* For one that has just been added to the state: puts it beneath the effects
 * that move its pixels. A foil likewise goes beneath what turns its card. */
void liven_state_settle_order (LivenState *state, const LivenScene *scene,
                               LivenFilter *effect);

/* For a lift that has just been added: takes such effects from its group to
 * the moving part, if their lines lie on that. */
void liven_scene_carry_along (LivenScene *scene, const LivenLift *lift);
