#include "order.h"

#include "common/values/lines.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-tilt.h"
#include "lib/chain/step-values.h"
#include "plugin/model/places/placing.h"

static gboolean
has_key (const LivenStep *step, const char *key)
{
  return step->kind == LIVEN_STEP_OPERATION
         && gegl_operation_get_key (step->name, key);
}

/* A lift leaves what is behind a figure selected, and the face is not there. */
static int
find_figure (const LivenState *state, const LivenScene *scene, int layer)
{
  const LivenLift *lift = liven_lifts_find (scene->lifts, layer);

  for (guint i = 0; lift && i < state->effects->len; i++)
    {
      const LivenFilter *other = state->effects->pdata[i];

      if (other->layer == lift->parts[LIVEN_MOVING_PART].id
          && liven_find_role (other->step->name, "pins"))
        return other->layer;
    }
  return layer;
}

/* Foils lie on a card's face, over art that is sunk into it. */
static gboolean
belongs_beneath (const LivenStep *step, const LivenStep *other)
{
  if (has_key (step, "liven:goes-first"))
    return liven_step_has_tilt (other)
           || (!liven_step_has_tilt (step)
               && has_key (other, "liven:moves-pixels"));
  return liven_step_has_tilt (step) && !liven_step_turns_card (step)
         && liven_step_turns_card (other);
}

void
liven_state_settle_order (LivenState *state, const LivenScene *scene,
                          LivenFilter *effect)
{
  guint place, first;

  if (!g_ptr_array_find (state->effects, effect, &place))
    return;

  if (liven_find_role (effect->step->name, "eyes"))
    effect->layer = find_figure (state, scene, effect->layer);
  first = place;
  for (guint i = place; i-- > 0;)
    {
      const LivenFilter *other = state->effects->pdata[i];
      const LivenFilter *filter = liven_scene_find_filter (scene, other->id);

      if (other->layer != effect->layer)
        continue;
      /* Passing a step that is no operation would change what a ref means. */
      if ((filter && filter->covered)
          || other->step->kind != LIVEN_STEP_OPERATION)
        break;
      if (belongs_beneath (effect->step, other->step))
        first = i;
    }
  g_ptr_array_insert (state->effects, (int) first,
                      g_ptr_array_steal_index (state->effects, place));
}

static gboolean
lies_on (const LivenStep *step, GeglRectangle box, const LivenSceneLayer *part)
{
  GParamSpec           *property = liven_find_lines (step->name);
  g_autoptr (GPtrArray) lines = liven_lines_parse (
      property ? liven_step_get_text (step, property->name) : "", NULL);

  if (!lines || lines->len == 0)
    return FALSE;

  const GeglRectangle *own = gegl_buffer_get_extent (part->pixels);
  LivenPoint start = g_array_index ((GArray *) lines->pdata[0], LivenPoint, 0);
  guint8     pixel[4];

  gegl_buffer_get (
      part->pixels,
      GEGL_RECTANGLE (box.x + start.x * box.width + own->x - part->box.x,
                      box.y + start.y * box.height + own->y - part->box.y, 1,
                      1),
      1, babl_format ("R'G'B'A u8"), pixel, GEGL_AUTO_ROWSTRIDE,
      GEGL_ABYSS_NONE);
  return pixel[3] > 127;
}

void
liven_scene_carry_along (LivenScene *scene, const LivenLift *lift)
{
  const LivenSceneLayer *group = liven_scene_find_layer (scene, lift->group.id);
  const LivenSceneLayer *part =
      liven_scene_find_layer (scene, lift->parts[LIVEN_MOVING_PART].id);

  for (guint i = 0; group && part && i < scene->filters->len; i++)
    {
      LivenFilter *filter = scene->filters->pdata[i];

      if (filter->layer == group->id
          && has_key (filter->step, "liven:goes-first")
          && lies_on (filter->step, group->box, part))
        {
          liven_step_change_layer (filter->step, scene, group->id, part->id);
          filter->layer = part->id;
        }
    }
  liven_scene_sort_filters (scene);
}
