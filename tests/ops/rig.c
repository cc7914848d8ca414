#include "rig.h"

#include "lib/chain/condition.h"

#include "common/values/picture.h"

void
start_tests (gint *argc, gchar ***argv)
{
  g_test_init (argc, argv, NULL);
  gegl_init (NULL, NULL);
}

gint
run_tests (void)
{
  gint status = g_test_run ();

  gegl_exit ();
  return status;
}

GStrv
list_effects (void)
{
  guint                    count;
  g_autofree gchar       **all = gegl_list_operations (&count);
  g_autoptr (GStrvBuilder) effects = g_strv_builder_new ();

  for (guint i = 0; i < count; i++)
    if (g_str_has_prefix (all[i], "liven:"))
      g_strv_builder_add (effects, all[i]);

  GStrv names = g_strv_builder_end (effects);

  if (!names[0])
    g_error ("GEGL did not load Liven's module: set GEGL_PATH");
  return names;
}

void
add_for_each_effect (const gchar *path, GTestDataFunc test)
{
  g_auto (GStrv) effects = list_effects ();

  for (gchar **name = effects; *name; name++)
    {
      g_autofree gchar *full = g_strconcat (path, "/", *name, NULL);

      g_test_add_data_func (full, g_intern_string (*name), test);
    }
}

/* Some effects do nothing until they are drawn on. */
static void
set_examples (Rig *rig)
{
  guint                   count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    {
      const gchar *example =
          gegl_param_spec_get_property_key (specs[i], "liven:example");

      if (example)
        rig_set (rig, "%s='%s'", specs[i]->name, example);
    }
}

Rig *
rig_new (const gchar *operation, GeglBuffer *buffer)
{
  Rig *rig = g_new0 (Rig, 1);

  rig->graph = gegl_node_new ();
  rig->effect = gegl_node_new_child (rig->graph, "operation", operation, NULL);
  set_examples (rig);
  if (rig_key (rig, "liven:sample-keys"))
    gegl_node_set (rig->effect, "keys", rig_key (rig, "liven:sample-keys"),
                   NULL);
  if (buffer)
    {
      rig->buffer = g_object_ref (buffer);
      rig->source =
          gegl_node_new_child (rig->graph, "operation", "gegl:buffer-source",
                               "buffer", buffer, NULL);
      gegl_node_link (rig->source, rig->effect);
    }
  return rig;
}

Rig *
rig_new_painted (const gchar *operation, gint width, gint height,
                 Painter painter, const gchar *settings)
{
  g_autoptr (GeglBuffer) buffer =
      painted_buffer ((GeglRectangle) { 0, 0, width, height },
                      babl_format ("R'G'B'A float"), painter);
  Rig *rig = rig_new (operation, buffer);

  rig_set (rig, "%s", settings);
  return rig;
}

void
rig_set_frame (Rig *rig, LivenFrame frame)
{
  g_autofree gchar *text = liven_frame_format (&frame);

  gegl_node_set (rig->effect, "frame", text, NULL);
}

GParamSpec **
rig_list_properties (const Rig *rig, guint *count)
{
  return gegl_operation_list_properties (gegl_node_get_operation (rig->effect),
                                         count);
}

Rig *
rig_copy (const Rig *rig, GeglBuffer *buffer)
{
  Rig  *copy = rig_new (gegl_node_get_operation (rig->effect), buffer);
  guint count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_value_init (&value, specs[i]->value_type);
      gegl_node_get_property (rig->effect, specs[i]->name, &value);
      gegl_node_set_property (copy->effect, specs[i]->name, &value);
    }
  if (rig->aux)
    rig_set_aux (copy, rig->aux);
  return copy;
}

void
rig_free (Rig *rig)
{
  g_object_unref (rig->graph);
  g_clear_object (&rig->buffer);
  g_clear_object (&rig->aux);
  g_free (rig);
}

static void
set_from_text (GeglNode *node, const gchar *name, const gchar *text)
{
  GParamSpec *spec = gegl_node_find_property (node, name);

  if (!spec)
    g_error ("no property “%s”", name);
  else if (G_IS_PARAM_SPEC_DOUBLE (spec))
    gegl_node_set (node, name, g_ascii_strtod (text, NULL), NULL);
  else if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    gegl_node_set (node, name, g_str_equal (text, "true"), NULL);
  else if (G_IS_PARAM_SPEC_STRING (spec))
    gegl_node_set (node, name, text, NULL);
  else if (G_IS_PARAM_SPEC_ENUM (spec))
    gegl_node_set (
        node, name,
        g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (spec)->enum_class, text)
            ->value,
        NULL);
  else if (spec->value_type == GEGL_TYPE_COLOR)
    {
      g_autoptr (GeglColor) color = gegl_color_new (text);

      gegl_node_set (node, name, color, NULL);
    }
  else
    gegl_node_set (node, name, (gint) g_ascii_strtoll (text, NULL, 10), NULL);
}

void
rig_set (Rig *rig, const gchar *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree gchar *settings = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* As in a chain, quotes hold a value with spaces together. */
  g_autoptr (GRegex) setting =
      g_regex_new ("([^ =]+)=(?|'([^']*)'|\"([^\"]*)\"|([^ ]*))", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (setting, settings, 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree gchar *name = g_match_info_fetch (match, 1);
      g_autofree gchar *value = g_match_info_fetch (match, 2);

      set_from_text (rig->effect, name, value);
    }
}

void
rig_connect (Rig *rig, GeglNode *source, const gchar *pad)
{
  /* The oldest GEGL has only this name, and the newest deprecates it. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gegl_node_connect_to (source, "output", rig->effect, pad);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

void
rig_set_aux (Rig *rig, GeglBuffer *buffer)
{
  g_set_object (&rig->aux, buffer);
  rig_connect (rig,
               gegl_node_new_child (rig->graph, "operation",
                                    "gegl:buffer-source", "buffer", buffer,
                                    NULL),
               "aux");
}

void
rig_add_texture (Rig *rig)
{
  if (!gegl_node_has_pad (rig->effect, "aux"))
    return;

  g_autoptr (GeglBuffer) texture =
      painted_buffer ((GeglRectangle) { 3, -2, 61, 47 },
                      babl_format ("R'G'B'A u8"), paint_sprite);

  rig_set_aux (rig, texture);
}

gboolean
rig_set_look (Rig *rig, guint number)
{
  const gchar   *looks = rig_key (rig, "liven:looks");
  g_auto (GStrv) names = g_strsplit (looks ? looks : "", " ", -1);

  if (number >= g_strv_length (names))
    return FALSE;

  g_autofree gchar *key = g_strconcat ("liven:look:", names[number], NULL);

  rig_set (rig, "%s", rig_key (rig, key));
  return TRUE;
}

gchar *
mask_text (gint width, gint height, GeglRectangle rect, guint8 level)
{
  g_autoptr (LivenMask) mask = liven_mask_new (width, height);

  FOR_EACH_PIXEL (rect, x, y)
    mask->pixels[y * mask->width + x] = level;
  return liven_mask_encode (mask);
}

void
rig_set_mask (Rig *rig, GeglRectangle rect, guint8 level)
{
  g_autofree gchar *text =
      mask_text (gegl_buffer_get_width (rig->buffer),
                 gegl_buffer_get_height (rig->buffer), rect, level);

  gegl_node_set (rig->effect, "mask", text, NULL);
}

gboolean
rig_has (const Rig *rig, const gchar *property)
{
  return gegl_node_find_property (rig->effect, property) != NULL;
}

const gchar *
rig_key (const Rig *rig, const gchar *key)
{
  return gegl_operation_get_key (gegl_node_get_operation (rig->effect), key);
}

LivenKeys *
rig_get_keys (const Rig *rig)
{
  g_autofree gchar *text = NULL;

  gegl_node_get (rig->effect, "keys", &text, NULL);
  return liven_keys_parse (gegl_node_get_operation (rig->effect), text, NULL);
}

static gboolean
has_open_keys (const Rig *rig)
{
  g_autoptr (LivenKeys) keys = rig_get_keys (rig);

  for (guint i = 0; i < keys->len; i++)
    {
      const GArray *track = ((LivenKeyed *) keys->pdata[i])->track;

      if (liven_track_get_number (track, 0, 0)
          != liven_track_get_number (track, 1, 0))
        return TRUE;
    }
  return FALSE;
}

gboolean
rig_is_one_way (const Rig *rig)
{
  g_autoptr (LivenStep) step =
      liven_step_new (gegl_node_get_operation (rig->effect));
  guint                   count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      gegl_node_get_property (rig->effect, specs[i]->name, &value);
      liven_step_set (step, specs[i], &value);
    }
  return liven_step_is_one_way (step) || has_open_keys (rig);
}

gchar *
rig_describe (const Rig *rig)
{
  GString *text = g_string_new (gegl_node_get_operation (rig->effect));
  guint    count;
  g_autofree GParamSpec **specs = rig_list_properties (rig, &count);

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_value_init (&value, specs[i]->value_type);
      gegl_node_get_property (rig->effect, specs[i]->name, &value);
      if (!G_VALUE_HOLDS_OBJECT (&value)
          && !g_param_value_defaults (specs[i], &value))
        {
          g_autofree gchar *shown = g_strdup_value_contents (&value);

          g_string_append_printf (text, " %s=%s", specs[i]->name, shown);
        }
    }
  return g_string_free (text, FALSE);
}

Picture *
rig_render (Rig *rig)
{
  Picture *picture = picture_new (gegl_node_get_bounding_box (rig->effect));

  picture_blit (picture, rig->effect, picture->rect);
  return picture;
}

Picture *
rig_render_at (Rig *rig, gdouble phase)
{
  gegl_node_set (rig->effect, "phase", phase, NULL);
  return rig_render (rig);
}
