/* Closes painted eyes, each of which the user marks with a stroke. */

#include "config.h"

#include <glib/gi18n-lib.h>

#ifdef GEGL_PROPERTIES
/* clang-format off */

#include "core/properties/phase.h"

property_double (strength, _("Strength"), 1.0)
  description (_("How far the eyes close"))
  value_range (0.0, 1.0)

property_string (eyes, _("Eyes"), "")
  description (_("A line across each eye, from corner to corner, such as "
                 "0.3,0.4 0.4,0.4; 0.6,0.4 0.7,0.4"))
  ui_meta ("liven:role", "eyes")
  ui_meta ("liven:example", "0.12,0.4 0.42,0.38; 0.58,0.38 0.88,0.4")

property_string (closed, _("Closed eyes"), "")
  description (_("A drawing of the closed eyes, to show in place of the lids "
                 "that Blink makes"))
  ui_meta ("liven:role", "picture")
  ui_meta ("visible", "0")

property_double (interval, _("Interval"), 3.5)
  description (_("The usual seconds between blinks. Every loop has at least "
                 "one"))
  value_range (0.3, 60.0)
  ui_range (0.5, 10.0)

property_double (duration, _("Duration"), 0.27)
  description (_("The seconds that a blink takes"))
  value_range (0.05, 10.0)
  ui_range (0.1, 1.5)
  ui_meta ("liven:example", "1.2")

property_double (doubles, _("Double blinks"), 0.15)
  description (_("The share of blinks that come in pairs"))
  value_range (0.0, 1.0)

property_double (droop, _("Droop"), 0.0)
  description (_("How far the eyes stay closed between blinks"))
  value_range (0.0, 1.0)
  ui_meta ("liven:example", "0.4")

property_double (eye_height, _("Eye height"), 0.0)
  description (_("As a share of the eye's width. At 0 it is found in the "
                 "picture"))
  value_range (0.0, 1.2)

#include "core/properties/pixel-art.h"
#define LIVEN_DEFAULT_MASK_FEATHER 0.0
#include "core/properties/more.h"
#include "core/properties/seed.h"

/* clang-format on */
#else

#define GEGL_OP_NAME   liven_blink
#define GEGL_OP_C_FILE "blink/blink.c"

#include <gio/gio.h>

#include "core/clock.h"
#include "core/effect.h"
#include "core/stored-picture.h"
#include "lids.h"
#include "looks.h"
#include "pixel-eye.h"
#include "rhythm.h"

#include <gegl-op.h>

#define MOST_EYES  64

/* From this closure on, the drawing of the closed eyes shows. */
#define DRAWN_SHUT 0.6f

typedef struct
{
  gint        count;
  LivenStroke strokes[MOST_EYES];
} Strokes;

typedef struct
{
  Strokes        strokes;
  LivenEye      *eyes[MOST_EYES];
  LivenPixelEye *pixel_eyes[MOST_EYES];
  LivenPad       closed;
} Setup;

static GeglRectangle
get_surroundings (LivenStroke stroke, const LivenLayer *layer)
{
  gdouble reach =
      LIVEN_VIEW_REACH * (fabs (stroke.along.x) + fabs (stroke.along.y)) + 2;

  if (layer->pixel_art)
    return liven_pixel_eye_reach (stroke, layer->block);
  return liven_rect_covering (stroke.center.x - reach, stroke.center.y - reach,
                              stroke.center.x + reach, stroke.center.y + reach);
}

/* Only a line's ends count, so it may follow either lid or neither. */
static Strokes
read_strokes (const GeglProperties *o, const LivenLayer *layer)
{
  g_autoptr (GPtrArray) lines = liven_layer_lines (layer, o->eyes, FALSE);
  Strokes               found = { 0 };

  for (guint i = 0; i < lines->len && found.count < MOST_EYES; i++)
    {
      GArray     *line = lines->pdata[i];
      LivenPoint  a = g_array_index (line, LivenPoint, 0);
      LivenPoint  b = g_array_index (line, LivenPoint, line->len - 1);
      gdouble     half = b.x < a.x ? -0.5 : 0.5;
      LivenStroke stroke = { { (a.x + b.x) / 2, (a.y + b.y) / 2 },
                             { (b.x - a.x) * half, (b.y - a.y) * half } };
      gdouble     size = hypot (b.x - a.x, b.y - a.y);

      if ((layer->pixel_art || size >= 2)
          && size <= 2 * MAX (layer->art.width, layer->art.height))
        found.strokes[found.count++] = stroke;
    }
  return found;
}

static gboolean
check (GeglOperation *operation, GError **error)
{
  g_autoptr (GPtrArray) lines =
      liven_lines_parse (GEGL_PROPERTIES (operation)->eyes, NULL);

  if (!lines || lines->len <= MOST_EYES)
    return liven_stored_picture_check (
        operation, GEGL_PROPERTIES (operation)->closed, error);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("One Blink closes at most %d eyes"), MOST_EYES);
  return FALSE;
}

static GeglRectangle
get_touched (GeglOperation *operation, const LivenLayer *layer)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  Strokes         found = read_strokes (o, layer);
  GeglRectangle   all = liven_stored_picture_place (o->closed, layer);

  if (o->strength == 0)
    return (GeglRectangle) { 0 };
  for (gint i = 0; i < found.count; i++)
    all = liven_rect_around (all, get_surroundings (found.strokes[i], layer));
  return liven_rect_overlap (all, liven_input_rect (layer));
}

static GeglRectangle
get_reach (GeglOperation *operation, const LivenLayer *layer,
           GeglRectangle rect)
{
  return liven_rect_around (rect, get_touched (operation, layer));
}

static gpointer
make_setup (GeglOperation *operation, const LivenStage *stage)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  Setup          *setup = g_new0 (Setup, 1);

  setup->closed =
      liven_stored_picture_load (o->closed, &stage->layer, stage->input);
  setup->strokes = read_strokes (o, &stage->layer);
  for (gint i = 0; i < setup->strokes.count; i++)
    if (stage->layer.pixel_art)
      setup->pixel_eyes[i] =
          liven_pixel_eye_new (stage->input, setup->strokes.strokes[i],
                               o->eye_height, stage->layer.block);
    else
      setup->eyes[i] = liven_eye_new (stage->input, setup->strokes.strokes[i],
                                      o->eye_height);
  return setup;
}

static void
free_setup (gpointer data)
{
  Setup *setup = data;

  for (gint i = 0; i < setup->strokes.count; i++)
    {
      g_clear_pointer (&setup->eyes[i], liven_eye_free);
      g_free (setup->pixel_eyes[i]);
    }
  g_clear_object (&setup->closed.buffer);
  g_free (setup);
}

/* A blink in slow motion looks ill, so it goes by the playing time too. */
static void
plan (GeglOperation *operation, const LivenStage *stage, gpointer closure)
{
  GeglProperties *o = GEGL_PROPERTIES (operation);
  gdouble         seconds = o->loop_length > 0   ? o->loop_length
                            : o->play_length > 0 ? o->play_length
                                                 : LIVEN_NATURAL_CYCLE;
  LivenRhythm     rhythm = { MAX (seconds, 0.01),
                             o->loop_frames,
                             MIN (o->interval, MAX (seconds, 0.01))
                                 / MAX (o->cycles, 1),
                             o->duration,
                             o->doubles,
                             o->seed };
  gdouble t = liven_time (o->phase, MIN (o->cycles, 1), o->phase_offset);

  *(gfloat *) closure =
      o->strength * mix (o->droop, 1, liven_rhythm_closure (&rhythm, t));
}

static void
paint_closed (const LivenPad *closed, LivenPatch *patch)
{
  liven_read (closed, patch, patch->other);
  for (gint j = 0; j < patch->height; j++)
    for (gint i = 0; i < patch->width; i++)
      if (patch->other[j].a[i] > 0)
        liven_row_set (&patch->rows[j], i,
                       painted (liven_row_get (&patch->rows[j], i),
                                liven_row_get (&patch->other[j], i), 1));
}

static void
render_patch (gconstpointer data, const LivenInputs *inputs, LivenPatch *patch)
{
  const Setup  *setup = inputs->setup;
  gfloat        closure = *(const gfloat *) data;
  GeglRectangle here = { patch->x, patch->y, patch->width, patch->height };

  liven_read (&inputs->input, patch, patch->rows);
  if (setup->closed.buffer && closure >= DRAWN_SHUT)
    {
      paint_closed (&setup->closed, patch);
      return;
    }
  for (gint i = 0; closure > 0 && i < setup->strokes.count; i++)
    {
      GeglRectangle around =
          get_surroundings (setup->strokes.strokes[i], &inputs->layer);

      if (!gegl_rectangle_intersect (NULL, &around, &here))
        continue;
      if (setup->eyes[i])
        liven_draw_lids (setup->eyes[i], closure, &inputs->input, patch);
      else
        liven_pixel_eye_draw (setup->pixel_eyes[i], closure, patch);
    }
}

/* clang-format off */
static const LivenEffectInfo info = {
  .name = "liven:blink",
  .title = N_("Blink"),
  .menu_label = N_("_Blink..."),
  .description = N_("Closes the eyes of a drawn or photographed face"),
  .group = LIVEN_GROUP_MOTION,
  .neutral = "strength=0",
  .looks = looks,
  .words = N_("eyes, eyelids, wink, face, portrait"),
  .setup_reads = "eye-height",
  .slowest = "droop=0.2",
  .paced = TRUE,
  .removes = TRUE,
  .sudden = TRUE,
  .reads_whole_input = TRUE,
};
/* clang-format on */

static void
gegl_op_class_init (GeglOpClass *klass)
{
  LivenEffectClass *effect = LIVEN_EFFECT_CLASS (klass);

  effect->get_touched = get_touched;
  effect->get_required = get_reach;
  effect->get_dependents = get_reach;
  effect->make_setup = make_setup;
  effect->free_setup = free_setup;
  effect->setup_reads_input = liven_always;
  effect->plan = plan;
  effect->plan_size = sizeof (gfloat);
  effect->render_patch = render_patch;
  effect->check = check;

  liven_effect_class_describe (klass, &info);
  gegl_operation_class_set_key (GEGL_OPERATION_CLASS (klass),
                                "liven:goes-first", "true");
}

#endif
