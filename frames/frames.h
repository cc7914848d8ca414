/* What the plug-in and the command share. Call gegl_init() first.
 * Every GError is a translated line that can be shown as it is. */
#pragma once

#include "canvas.h"
#include "chain.h"
#include "limit.h"
#include "names.h"
#include "palette.h"
#include "registry.h"
#include "schedule.h"
#include "sheet.h"
#include "values.h"
