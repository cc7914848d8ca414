#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n.h>

#include "edits.h"
#include "lib/chain/condition.h"
#include "lib/chain/looks/looks.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-values.h"
#include "lifting.h"
#include "order.h"
#include "plugin/model/places/placing.h"
#include "plugin/model/scene/lifts.h"

/* Clouds go once round in a loop, which takes time to look like weather. */
#define LEAST_SKY_SECONDS 10

gboolean
liven_scene_is_flat (const LivenScene *scene, int id)
{
  for (guint i = 0; i < scene->layers->len; i++)
    {
      const LivenSceneLayer *layer = scene->layers->pdata[i];

      if ((!id || layer->id == id) && layer->opaque && layer->shows
          && gegl_rectangle_contains (&layer->box, &scene->canvas))
        return TRUE;
    }
  return FALSE;
}

gboolean
liven_step_can_lift (const LivenStep *step, LivenLiftKind *kind)
{
  const char *lifts = gegl_operation_get_key (step->name, "liven:lifts");

  *kind = g_strcmp0 (lifts, "sky") == 0 ? LIVEN_LIFT_SKY : LIVEN_LIFT_THING;
  return lifts != NULL;
}

/* An effect that follows a path has no look, and moves far. */
static gboolean
moves_far (const LivenStep *step)
{
  GParamSpec *path = liven_find_role (step->name, "path");

  return liven_get_look_key (step->name, "lifts", liven_step_find_look (step))
         || (path && liven_step_uses (step, path)
             && *liven_step_get_text (step, path->name));
}

gboolean
liven_draft_needs_lift (const LivenDraft *draft, LivenEntry entry)
{
  const LivenSceneLayer *source = liven_draft_find_lift_source (draft, entry);
  const LivenFilter *filter = liven_scene_find_filter (draft->scene, entry.id);
  const LivenStep   *step = liven_draft_find_step (draft, entry.id);
  LivenLiftKind      kind;

  return step && source && liven_scene_is_flat (draft->scene, source->id)
         && !(filter
                  ? filter->saved != NULL
                  : liven_filters_find (draft->kept->effects, entry.id) != NULL)
         && liven_step_can_lift (step, &kind)
         && !*liven_step_get_text (step, "mask") && moves_far (step);
}

LivenLift *
liven_draft_find_lift (const LivenDraft *draft, LivenEntry entry)
{
  LivenLift *lift = liven_lifts_find (draft->scene->lifts, entry.layer);

  return lift && lift->parts[LIVEN_MOVING_PART].id == entry.layer ? lift : NULL;
}

const LivenSceneLayer *
liven_draft_find_lift_source (const LivenDraft *draft, LivenEntry entry)
{
  const LivenScene      *scene = draft->scene;
  const LivenLift       *lift = liven_draft_find_lift (draft, entry);
  const LivenSceneLayer *layer =
      liven_scene_find_layer (scene, lift ? lift->source : entry.layer);

  if (draft->layers_are_frames || !entry.id)
    return NULL;
  if (layer)
    return lift || (layer->shows && !layer->is_group) ? layer : NULL;
  for (guint i = 0; i < scene->layers->len; i++)
    {
      layer = scene->layers->pdata[i];
      if (layer->shows && !layer->is_group)
        return layer->opaque ? layer : NULL;
    }
  return NULL;
}

/* Only where no other effect has been timed for the loop as it is. */
static void
make_time_for_clouds (LivenDraft *draft)
{
  const char *fps = g_hash_table_lookup (draft->settings, "fps");
  const char *frames = g_hash_table_lookup (draft->settings, "frames");
  const char *length = g_hash_table_lookup (draft->settings, "length");

  if (!fps || !frames || !length || draft->entries->len > 1)
    return;

  double seconds = g_ascii_strtod (length, NULL);

  if (seconds == 0)
    seconds = g_ascii_strtod (frames, NULL) / g_ascii_strtod (fps, NULL);
  if (seconds < LEAST_SKY_SECONDS)
    liven_settings_set (draft->settings, "length",
                        G_STRINGIFY (LEAST_SKY_SECONDS));
}

static LivenEntry
add_lift (LivenDraft *draft, LivenEntry entry, LivenLift *lift)
{
  LivenStep  *step = liven_step_copy (liven_draft_find_step (draft, entry.id));
  GParamSpec *mask = liven_find_role (step->name, "mask");
  int         part = lift->parts[LIVEN_MOVING_PART].id;

  if (mask)
    g_ptr_array_remove (step->settings, liven_step_find (step, mask->name));
  if (lift->kind == LIVEN_LIFT_SKY)
    make_time_for_clouds (draft);
  liven_draft_remove (draft, entry);
  liven_scene_add_lift (draft->scene, lift);
  liven_scene_carry_along (draft->scene, lift);
  liven_step_change_layer (step, draft->scene, entry.layer, part);
  return (LivenEntry) { part,
                        liven_scene_add_filter (draft->scene, part, step)->id };
}

void
liven_draft_lift (LivenDraft *draft, LivenEntry entry, LivenLift *lift)
{
  const LivenSceneLayer *source = liven_draft_find_lift_source (draft, entry);
  LivenLift             *old = liven_draft_find_lift (draft, entry);

  /* The image may have changed while it was worked out. */
  if (!source || source->id != lift->source
      || source->box.width != lift->box.width
      || source->box.height != lift->box.height
      || !liven_draft_find_step (draft, entry.id))
    return;

  liven_draft_begin_edit (draft);
  if (old)
    liven_scene_replace_lift (draft->scene, old, lift);
  else
    liven_draft_select (draft, add_lift (draft, entry, lift));
  liven_draft_end_edit (draft, &(LivenEdit) { _ ("Lift to Layer"), entry });
}
