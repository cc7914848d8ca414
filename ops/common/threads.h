/* Runs one piece of work on several threads at once. */
#pragma once

#include <gegl.h>

/* The work must divide itself among however many threads call it, which is at
 * most `shares` and may be one. Returns when all have finished. */
void liven_run_shared (gint64 shares, GeglParallelDistributeFunc work,
                       gpointer data);
