/* A card has one tilt, which its foils share with the effect that turns it.
 * That effect has the key `liven:turns-card`. */
#pragma once

#include "chain.h"

gboolean liven_step_has_tilt (const LivenStep *step);
gboolean liven_step_turns_card (const LivenStep *step);

/* Whether all the effects on a card agree on the property. */
gboolean liven_is_part_of_tilt (GParamSpec *property);

/* Keys count too. With no `other`, the defaults are compared. */
gboolean liven_steps_tilt_alike (const LivenStep *step, const LivenStep *other);
void     liven_step_copy_tilt (LivenStep *step, const LivenStep *model);

/* Where the chain does not give an effect a part of its tilt, it takes that
 * from the next effect that turns the card, or else from the card's foils. */
void liven_chain_settle_tilt (LivenChain *chain);
