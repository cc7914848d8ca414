/* Moves and stretches an effect's mask and lines, once Liven has lost their
 * place on the picture. */
#pragma once

#include "tool.h"

extern const LivenTool liven_place_tool;
