/* Finds what belongs to a limb, from the line that was drawn along it. */
#pragma once

#include "mesh.h"
#include "parts.h"

/* For each vertex: how much it belongs, from 0 to 1, and if at all, its place
 * along the limb, in bones. */
void liven_weigh_limb (const LivenMesh *mesh, const LivenPart *limb,
                       gfloat *weights, gfloat *along);
