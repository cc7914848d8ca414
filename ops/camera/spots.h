/* Packs a relief for the rays that are cast at it. */
#pragma once

#include "relief.h"

/* Makes its spots and blocks, which take the place of its heights. */
void liven_pack_spots (LivenRelief *relief);
