/* Puts pins on a figure, and bends it by them. */
#pragma once

#include "plugin/dialog/tools/tool.h"

extern const LivenTool liven_pin_tool;
