#include "config.h"

#include <math.h>
#include <stdlib.h>

#include "lib/chain/condition.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-keys.h"
#include "lib/chain/step-values.h"
#include "rest.h"

#define SIDE   32
#define PHASES 20
#define BYTES  (4 * SIDE * SIDE)

static gboolean
may_leave_art_broken (const LivenStep *step)
{
  return *liven_step_get_text (step, "keys") || liven_step_is_one_way (step)
         || gegl_operation_get_key (step->name, "liven:removes")
         || gegl_operation_get_key (step->name, "liven:sudden");
}

/* Even steps, and the keys, at which a value may only just arrive. */
static GArray *
list_phases (const LivenStep *step)
{
  g_autoptr (LivenKeys) keys = liven_step_get_keys (step);
  GArray               *phases = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i <= PHASES; i++)
    g_array_append_vals (phases, &(double) { (double) i / PHASES }, 1);
  for (guint i = 0; i < keys->len; i++)
    {
      const GArray *track = ((LivenKeyed *) keys->pdata[i])->track;

      for (guint j = 0; j < MIN (track->len, PHASES); j++)
        g_array_append_val (phases,
                            g_array_index (track, LivenKeyframe, j).time);
    }
  return phases;
}

static GeglNode *
new_trial_node (const LivenStep *step)
{
  static const char *const placed[] = { "mask", "frame" };
  g_autoptr (LivenStep)    bare = liven_step_copy (step);

  for (gsize i = 0; i < G_N_ELEMENTS (placed); i++)
    {
      GParamSpec *property = liven_find_role (step->name, placed[i]);

      if (property)
        g_ptr_array_remove (bare->settings,
                            liven_step_find (bare, property->name));
    }
  return liven_step_new_node (bare);
}

/* The effect is tried on a small picture, and what it leaves most alike wins.
 */
static double
find_whole_phase (const LivenStep *step)
{
  const Babl          *format = babl_format ("R'aG'aB'aA u8");
  const GeglRectangle  box = { 0, 0, SIDE, SIDE };
  guint8               art[BYTES], seen[BYTES];
  g_autoptr (GArray)   phases = list_phases (step);
  g_autoptr (GeglNode) source = gegl_node_new ();
  g_autoptr (GeglNode) effect = new_trial_node (step);
  double               best = 0, least = INFINITY;

  for (int i = 0; i < BYTES; i++)
    art[i] = i % 4 == 3 ? 255 : i * 37 % 251;

  g_autoptr (GeglBuffer) picture =
      gegl_buffer_new (&box, babl_format ("R'G'B'A u8"));

  gegl_buffer_set (picture, &box, 0, format, art, GEGL_AUTO_ROWSTRIDE);
  gegl_node_set (source, "operation", "gegl:buffer-source", "buffer", picture,
                 NULL);
  gegl_node_link (source, effect);
  for (guint i = 0; i < phases->len; i++)
    {
      double phase = g_array_index (phases, double, i), difference = 0;

      gegl_node_set (effect, "phase", phase, NULL);
      gegl_node_blit (effect, 1, &box, format, seen, GEGL_AUTO_ROWSTRIDE,
                      GEGL_BLIT_DEFAULT);
      for (int j = 0; j < BYTES; j++)
        difference += abs (seen[j] - art[j]);
      if (difference < least)
        {
          least = difference;
          best = phase;
        }
    }
  return best;
}

void
liven_draft_rest_filters (LivenDraft *draft)
{
  liven_draft_begin_edit (draft);

  /* A group's poses are not among the entries, and must stay in step. */
  for (guint i = 0; i < draft->entries->len; i++)
    {
      LivenFilter *filter = liven_scene_find_filter (
          draft->scene, g_array_index (draft->entries, LivenEntry, i).id);

      if (filter && liven_filter_has_changes (filter)
          && may_leave_art_broken (filter->step))
        liven_step_set_number (filter->step, "phase",
                               find_whole_phase (filter->step));
    }
  liven_draft_end_edit (draft, NULL);
}
