/* Turns the stroker's strokes into the mask of the bench's effect. */
#pragma once

#include "bench.h"

/* Has the stroker read what the effect's mask lies on. */
void liven_prepare_to_mask (LivenBench *bench);

/* Strokes count together for as long as nothing else changes the mask. After
 * that they start again, and add to it or take from it. Returns whether they go
 * on. */
gboolean liven_resume_masking (LivenBench *bench);

/* One step of the history. The mask is rough at first, and is soon refined. */
void liven_mask_strokes (LivenBench *bench);

/* A tool's `finish`. */
gboolean liven_finish_masking (LivenBench *bench);
