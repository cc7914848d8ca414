/* Chooses the colours that take turns. */
#pragma once

#include "core/hooks.h"
#include "kernel.h"

typedef enum
{
  LIVEN_FAMILY_AUTO,
  LIVEN_FAMILY_WARM,
  LIVEN_FAMILY_BLUE,
  LIVEN_FAMILY_GREEN,
  LIVEN_FAMILY_ALL
} LivenFamily;

/* The layer's colours of that family, from dark to light. Needs the whole
 * input. */
void liven_wheel_find (LivenWheel *wheel, LivenFamily family,
                       const LivenStage *stage);

/* The colours that a text lists, in sRGB. */
gboolean liven_wheel_parse (LivenWheel *wheel, const gchar *text,
                            GError **error);
