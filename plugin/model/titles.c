#include "config.h"

#include <glib/gi18n.h>

#include "lib/chain/looks/looks.h"
#include "titles.h"

const char *
liven_get_title (const char *operation)
{
  const char *title = gegl_operation_get_key (operation, "title");

  return title ? title : operation;
}

char *
liven_step_get_title (const LivenStep *step)
{
  const char *title = liven_get_title (step->name);
  const char *look = step->label ? NULL : liven_step_find_look (step);
  const char *look_title =
      look ? liven_get_look_title (step->name, look) : title;

  if (!g_str_equal (look_title, title))
    return g_strdup_printf ("%s · %s", title, look_title);
  return g_strdup (step->label ? step->label : title);
}

char *
liven_draft_name_place (const LivenDraft *draft, int id)
{
  const LivenSceneLayer *layer = liven_scene_find_layer (draft->scene, id);

  if (layer && !layer->shows)
    return g_strdup_printf (_ ("%s (hidden)"), layer->name);
  return g_strdup (layer ? layer->name : _ ("whole frame"));
}

GArray *
liven_draft_list_places (const LivenDraft *draft)
{
  GArray          *places = g_array_new (FALSE, TRUE, sizeof (int));
  const GPtrArray *layers = draft->scene->layers;

  for (guint i = 0; !draft->layers_are_frames && i < layers->len; i++)
    if (((LivenSceneLayer *) layers->pdata[i])->shows)
      g_array_append_val (places, ((LivenSceneLayer *) layers->pdata[i])->id);
  return g_array_set_size (places, places->len + 1);
}
