#include "common/content-box.h"
#include "content-fit.h"
#include "lib/chain/text/values.h"

typedef struct
{
  LivenGraphNode *effect;
  GeglRectangle   picture;
  GeglRectangle   visible;
} Entry;

struct LivenContentFit
{
  guint count;
  Entry entries[];
};

/* With a mask it is the mask that is measured, and that does not move. */
static gboolean
fits_content (const LivenGraphNode *node)
{
  if (!liven_graph_node_is_effect (node) || !node->input)
    return FALSE;

  g_autofree char *fit = liven_format_property (node->node, "fit");
  g_autofree char *mask = liven_format_property (node->node, "mask");

  return g_strcmp0 (fit, "content") == 0 && !(mask && *mask);
}

LivenContentFit *
liven_content_fit_new (LivenGraph *graph)
{
  LivenContentFit *fit =
      g_malloc0 (sizeof *fit + graph->nodes->len * sizeof (Entry));

  for (guint i = 0; i < graph->nodes->len; i++)
    if (fits_content (graph->nodes->pdata[i]))
      fit->entries[fit->count++].effect = graph->nodes->pdata[i];
  if (!fit->count)
    g_clear_pointer (&fit, g_free);
  return fit;
}

void
liven_content_fit_add (LivenContentFit *fit, const Babl *format)
{
  for (Entry *entry = fit->entries; entry < fit->entries + fit->count; entry++)
    {
      const LivenGraphNode *input = entry->effect->input;
      const GeglRectangle  *extent = &input->placement.bounds;

      if (gegl_rectangle_is_empty (extent))
        continue;

      g_autoptr (GeglBuffer) seen = gegl_buffer_new (extent, format);

      gegl_node_blit_buffer (input->node, seen, extent, 0, GEGL_ABYSS_NONE);

      GeglRectangle visible = liven_content_measure (seen, extent).box;

      gegl_rectangle_bounding_box (&entry->picture, &entry->picture,
                                   &input->placement.picture);
      gegl_rectangle_bounding_box (&entry->visible, &entry->visible, &visible);
    }
}

static void
set_edge (GeglNode *effect, const char *name, int edge, int start, int length)
{
  GParamSpecDouble *range =
      G_PARAM_SPEC_DOUBLE (gegl_node_find_property (effect, name));
  double share = (double) (edge - start) / length;

  gegl_node_set (effect, name, CLAMP (share, range->minimum, range->maximum),
                 NULL);
}

void
liven_content_fit_apply (LivenContentFit *fit)
{
  for (Entry *entry = fit->entries; entry < fit->entries + fit->count; entry++)
    {
      GeglNode     *effect = entry->effect->node;
      GeglRectangle picture = entry->picture, box = entry->visible;

      if (gegl_rectangle_is_empty (&box) || gegl_rectangle_is_empty (&picture))
        continue;
      liven_set_from_text (effect, "fit", "box");
      set_edge (effect, "box-left", box.x, picture.x, picture.width);
      set_edge (effect, "box-top", box.y, picture.y, picture.height);
      set_edge (effect, "box-right", box.x + box.width, picture.x,
                picture.width);
      set_edge (effect, "box-bottom", box.y + box.height, picture.y,
                picture.height);
    }
}
