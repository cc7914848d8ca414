/* What GIMP passes to a procedure in its menu, and how every call begins. */
#pragma once

#include "plugin/gimp/export.h"

typedef struct
{
  GimpRunMode          mode;
  GimpImage           *image;
  GimpDrawable       **drawables; /* they end in NULL */
  GimpProcedureConfig *config;
} LivenCall;

/* Starts GEGL, and takes GIMP's errors over. Fails without Liven's module, and
 * sets no error if the user has been asked to install it. */
gboolean liven_start_call (GimpRunMode mode, GError **error);

#define liven_start_procedure(error)                                           \
  liven_start_call (GIMP_RUN_NONINTERACTIVE, error)
