/* What --animation means for each kind of input and output. */
#pragma once

#include "options.h"

/* Checks it, and fills in the options that it implies. */
gboolean take_animation (Options *options, GError **error);
