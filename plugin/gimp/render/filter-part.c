#include "config.h"

#include <gegl-plugin.h>

#include "filter-part.h"
#include "lib/chain/graph.h"
#include "lib/chain/text/values.h"
#include "lib/chain/step-values.h"

typedef struct
{
  LivenPart  part;
  LivenPart *input;
  LivenStep *step;
  gboolean   follows_moment;
  GeglNode  *graph, *source, *operation, *output;
} Filter;

void
liven_step_round_as_saved (LivenStep *step)
{
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (step->name, &count);

  for (guint i = 0; i < count; i++)
    if (G_IS_PARAM_SPEC_DOUBLE (properties[i]))
      liven_step_set_number (
          step, properties[i]->name,
          (float) liven_step_get_number (step, properties[i]->name));
}

/* Setting the same buffer again would make an effect study it anew. */
static void
feed (Filter *self, GeglBuffer *pixels)
{
  g_autoptr (GeglBuffer) previous = NULL;

  gegl_node_get (self->source, "buffer", &previous, NULL);
  if (previous != pixels)
    gegl_node_set (self->source, "buffer", pixels, NULL);
}

/* Between frames it holds no pixels that move, or a long row of filters would
 * hold a picture each. */
static void
rest (Filter *self)
{
  LivenPart             *input = self->input;
  g_autoptr (GeglBuffer) pixels =
      input->moves ? NULL
                   : liven_part_render (input, &input->bounds, NULL, NULL);

  if (!pixels)
    pixels = gegl_buffer_new (&input->bounds, input->format);
  feed (self, pixels);
}

static void
measure (LivenPart *part)
{
  Filter *self = (Filter *) part;

  liven_part_measure (self->input);
  rest (self);
  part->bounds = gegl_node_get_bounding_box (self->output);

  /* An endless plane stays this large when it is moved. */
  if (MAX (part->bounds.width, part->bounds.height) > G_MAXINT / 4)
    part->bounds = self->input->bounds;
}

static GeglBuffer *
render (LivenPart *part, const GeglRectangle *area, const LivenMoment *moment,
        GError **error)
{
  Filter                *self = (Filter *) part;
  g_autoptr (GeglBuffer) input =
      liven_part_render (self->input, &self->input->bounds, moment, error);
  GeglBuffer *output;

  if (!input)
    return NULL;
  feed (self, input);
  if (self->follows_moment)
    liven_effect_set_moment (self->operation, moment);

  output = gegl_buffer_new (area, part->format);
  gegl_node_blit_buffer (self->output, output, area, 0, GEGL_ABYSS_NONE);
  rest (self);
  return output;
}

static void
clear (LivenPart *part)
{
  Filter *self = (Filter *) part;

  g_object_unref (self->graph);
  liven_step_free (self->step);
  liven_part_unref (self->input);
}

static GeglNode *
add_shift (Filter *self, GeglNode *after, int x, int y)
{
  GeglNode *shift;

  if (x == 0 && y == 0)
    return after;
  shift = gegl_node_new_child (self->graph, "operation", "gegl:translate", "x",
                               (double) x, "y", (double) y, NULL);
  gegl_node_link (after, shift);
  return shift;
}

static Filter *
filter_new (LivenPart *input, const LivenStep *step, const Babl *format,
            const GeglRectangle *origin, gboolean moves)
{
  static const LivenPartClass kind = { measure, render, clear };
  Filter                     *self =
      liven_part_new (sizeof *self, &kind, format, moves || input->moves);
  g_autoptr (GeglNode) operation = liven_step_new_node (step);

  self->input = input;
  self->step = liven_step_copy (step);
  self->follows_moment = moves;
  self->graph = gegl_node_new ();
  self->source = gegl_node_new_child (self->graph, "operation",
                                      "gegl:buffer-source", NULL);
  self->operation = gegl_node_add_child (self->graph, operation);
  gegl_node_link (add_shift (self, self->source, -origin->x, -origin->y),
                  operation);
  self->output = add_shift (self, operation, origin->x, origin->y);
  return self;
}

LivenPart *
liven_effect_part_new (LivenPart *input, const LivenStep *step, gboolean moves)
{
  const Babl *bytes = babl_format_with_space ("R'G'B'A u8", input->format);
  const Babl *floats = babl_format_with_space ("R'G'B'A float", input->format);

  return &filter_new (input, step, input->format == bytes ? bytes : floats,
                      &(GeglRectangle) { 0 }, moves)
              ->part;
}

LivenPart *
liven_filter_part_new (LivenPart *input, const LivenStep *step,
                       const GeglRectangle *layer)
{
  return &filter_new (input, step,
                      babl_format_with_space ("RGBA float", input->format),
                      layer, FALSE)
              ->part;
}

void
liven_filter_part_set_step (LivenPart *part, const LivenStep *step)
{
  Filter                 *self = (Filter *) part;
  guint                   count;
  g_autofree GParamSpec **properties =
      gegl_operation_list_properties (step->name, &count);

  for (guint i = 0; i < count; i++)
    {
      const GValue *value = liven_step_peek_value (step, properties[i]);

      if (!liven_values_are_equal (
              properties[i], value,
              liven_step_peek_value (self->step, properties[i])))
        gegl_node_set_property (self->operation, properties[i]->name, value);
    }
  liven_step_free (self->step);
  self->step = liven_step_copy (step);
}
