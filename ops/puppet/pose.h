/* The pose of each part at one phase, springs included. */
#pragma once

#include "bend.h"
#include "drive.h"

/* One for each of the skin's parts. Free them with g_free. */
LivenPose *liven_pose_parts (const LivenSkin *skin, const LivenForces *forces,
                             const LivenNow *now);
