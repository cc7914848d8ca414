/* The phase at which GIMP's canvas shows an effect. */
#pragma once

#include "draft.h"

/* Gives each changed filter that fades, flashes, hides or carries off its layer
 * the phase at which the art is most whole, so that the user can go on painting
 * it. This is no step of the history. */
void liven_draft_rest_filters (LivenDraft *draft);
