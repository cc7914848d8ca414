/* Requests for an image's named animations. Nothing here calls GIMP. */
#pragma once

#include "plugin/model/draft.h"
#include "request.h"

/* `config` is a copy with one animation's settings, and may be changed. The
 * scene and the chain are that animation's. */
typedef LivenRequest *(*LivenRequestMaker) (GimpProcedureConfig *config,
                                            const LivenScene    *scene,
                                            const LivenChain    *chain,
                                            gpointer data, GError **error);

/* For the animation that the "animation" argument names, for all of them, or
 * with no name for the one that is shown. `config` and `chain` are those of the
 * one that is shown. A `chain` of NULL stands for the "effects" argument, and a
 * `make` of NULL for liven_request_new(). */
LivenRequest *liven_request_animations (GimpProcedureConfig     *config,
                                        const LivenScene        *scene,
                                        const LivenChain        *chain,
                                        const LivenAnimationSet *set,
                                        LivenRequestMaker make, gpointer data,
                                        GError **error);
