/* Bends the mesh for a frame, and draws the figure on it. */
#pragma once

#include "bend.h"
#include "kernel.h"

/* No vertex moves farther than `farthest` along either axis. */
void liven_bent_mesh_init (LivenBentMesh *bent, const LivenSkin *skin,
                           const LivenPose *poses, gdouble farthest,
                           gint block);
void liven_bent_mesh_clear (gpointer bent);

/* The plan is a LivenBentMesh, and the setup its LivenSkin. */
void liven_draw_figure (gconstpointer plan, const LivenInputs *inputs,
                        LivenPatch *patch);
