/* The base of every effect. It deals with GEGL: formats, origins, missing and
 * endless input, threads, and what may be kept between requests. An effect
 * fills in the functions of hooks.h. */
#pragma once

#include "describe.h"
#include "enums.h"
#include "hooks.h"

#define LIVEN_TYPE_EFFECT (liven_effect_get_type ())
#define LIVEN_EFFECT_CLASS(klass)                                              \
  G_TYPE_CHECK_CLASS_CAST (klass, LIVEN_TYPE_EFFECT, LivenEffectClass)

/* For gegl-op.h. */
#define GEGL_OP_Parent LivenEffect
#define GEGL_OP_PARENT LIVEN_TYPE_EFFECT

/* GEGL 0.4.42 names a type after its file. A folder's slash is not allowed
 * there, and without the folder GEGL's own ripple.c would have ours. */
#define g_type_module_register_type(module, parent, name, info, flags)         \
  g_type_module_register_type (module, parent, G_STRINGIFY (GEGL_OP_NAME),     \
                               info, flags)

typedef struct
{
  GeglOperationFilter parent_instance;
} LivenEffect;

GType liven_effect_get_type (void);

/* For a hook that asks whether, and whose answer no value changes. */
gboolean liven_always (GeglOperation *operation);
