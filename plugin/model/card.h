/* Keeps one tilt for all the effects on a card. A card is a layer or group with
 * an effect that turns it, and all that is in it. Where nothing turns, each
 * layer is a card of its own. */
#pragma once

#include "draft.h"

/* For the end of an edit, once the entries are listed. A change of the edited
 * effect's tilt goes to the others, and a new foil takes theirs. */
void liven_draft_share_tilt (LivenDraft *draft, const LivenState *before,
                             const LivenEdit *edit);
