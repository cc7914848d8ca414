/* One camera on a scene of layers. It is a step of the chain, whose `distances`
 * has a number for each plane, from the bottom one up. See docs/depth.md. */
#pragma once

#include "plugin/model/scene/scene.h"

/* The LivenSceneLayers that move apart, bottom one first: those at the top
 * level, but in place of a group that only holds the scene, its layers. */
GPtrArray *liven_scene_list_planes (const LivenScene *scene);

/* Whether it has distances, and no depth to take their place. */
gboolean liven_step_moves_planes (const LivenStep *step);

/* So many doubles. A list of another length is stretched to fit. */
double *liven_step_get_distances (const LivenStep *step, guint count);
void    liven_step_set_distances (LivenStep *step, const double *distances,
                                  guint count);

/* Takes each such camera out of the chain, and puts it on every plane. */
void liven_spread_cameras (LivenScene *scene, LivenChain *chain);
