/* The controls of the selected pin. */
#pragma once

#include "plugin/dialog/tools/bench.h"

GtkWidget *liven_pin_options_new (LivenBench *bench);
