/* The base of every effect. It deals with GEGL: formats, origins, missing and
 * endless input, threads, and what may be kept between requests. An effect
 * says where it reaches, plans a frame and renders a patch.
 *
 * All rectangles here count from the layer's top left corner.
 */
#pragma once

#include "content-box.h"
#include "enums.h"
#include "render.h"

#define LIVEN_TYPE_EFFECT (liven_effect_get_type ())
#define LIVEN_EFFECT_CLASS(klass)                                              \
  G_TYPE_CHECK_CLASS_CAST (klass, LIVEN_TYPE_EFFECT, LivenEffectClass)

/* For gegl-op.h. */
#define GEGL_OP_Parent LivenEffect
#define GEGL_OP_PARENT LIVEN_TYPE_EFFECT

typedef struct
{
  GeglOperationFilter parent_instance;
} LivenEffect;

/* What a plan is made from. */
typedef struct
{
  LivenLayer         layer;
  GeglRectangle      box;   /* what `fit` chooses, if the effect has that */
  const LivenSource *input; /* whole only if plan_reads_input says so */
  gboolean           has_aux;
} LivenStage;

typedef GeglRectangle (*LivenAreaFunc) (GeglOperation    *operation,
                                        const LivenLayer *layer);
typedef GeglRectangle (*LivenReachFunc) (GeglOperation    *operation,
                                         const LivenLayer *layer,
                                         GeglRectangle     rect);

typedef struct
{
  GeglOperationFilterClass parent_class;

  /* The output's extent, the same at every phase. By default the layer's. */
  LivenAreaFunc get_extent;
  /* Outside this the input passes through. It is empty at zero strength. */
  LivenAreaFunc get_touched;
  /* The input that some touched output needs, and the output that depends on
   * some input. By default the same rectangle. */
  LivenReachFunc get_sources;
  LivenReachFunc get_dependents;

  /* Fills a zeroed plan with all that is the same for every pixel. */
  void (*plan) (GeglOperation *operation, const LivenStage *stage,
                gpointer plan);
  gsize plan_size;
  gboolean (*plan_reads_input) (GeglOperation *operation);

  LivenRenderFunc render;
} LivenEffectClass;

GType liven_effect_get_type (void);

/* Sets the class keys that every effect has. Neutral is the settings
 * at which the effect does nothing. */
void liven_effect_class_describe (gpointer klass, const gchar *name,
                                  const gchar *title, const gchar *menu_label,
                                  const gchar *description,
                                  const gchar *neutral);
