/* Runs either procedure. */
#pragma once

#include <libgimp/gimp.h>

GimpValueArray *liven_run (GimpProcedure *procedure, GimpRunMode run_mode,
                           GimpImage *image, GimpDrawable **drawables,
                           GimpProcedureConfig *config, gpointer data);
