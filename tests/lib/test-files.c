/* The file sinks by themselves, as the plug-in uses them on every system.
 * tests/cli/test_outputs.py reads each format back with other programs. */
#include <glib/gstdio.h>
#include <string.h>
#include <webp/decode.h>

#include "fake-ends.h"
#include "lib/chain/text/chain-text.h"
#include "lib/write/estimate.h"
#include "picture.h"

#define OLD_TEXT "precious"

/* A folder with one old file. Each test is given that file's name. */
typedef struct
{
  char         *folder;
  char         *path;
  GCancellable *cancellable;
  double        cancel_at;
} Fixture;

static void
set_up (Fixture *self, gconstpointer name)
{
  self->folder = g_dir_make_tmp ("liven é 絵 XXXXXX", NULL);
  self->path = g_build_filename (self->folder, name, NULL);
  self->cancellable = g_cancellable_new ();
  self->cancel_at = G_MAXDOUBLE;
  g_assert_true (g_file_set_contents (self->path, OLD_TEXT, -1, NULL));
}

/* The folder can be removed only if no other file was left in it. */
static void
tear_down (Fixture *self, gconstpointer name)
{
  g_assert_no_errno (g_unlink (self->path));
  g_assert_no_errno (g_rmdir (self->folder));
  g_object_unref (self->cancellable);
  g_free (self->path);
  g_free (self->folder);
}

static void
follow_progress (double fraction, gpointer data)
{
  Fixture *self = data;

  if (fraction >= self->cancel_at)
    g_cancellable_cancel (self->cancellable);
}

/* Returns the size that the sink reports, or 0 after a failure. */
static goffset
write_file (Fixture *self, const LivenFileSettings *file, int frames,
            GError **error)
{
  FakeSource source = fake_source (64, 48, (GeglRectangle) { 10, 10, 20, 30 });
  LivenJobSettings settings = LIVEN_JOB_SETTINGS_INIT;

  settings.plays = frames;

  g_autoptr (LivenChain) chain = liven_chain_parse ("liven:sway", NULL);
  g_autoptr (LivenJob)   job =
      liven_job_new (&source.source, chain, &settings, NULL, NULL);
  g_autoptr (LivenSink) sink = liven_file_sink_new (file, error);

  if (!sink
      || !liven_job_run (job, sink, follow_progress, self, self->cancellable,
                         error))
    return 0;
  return liven_file_sink_get_size (sink);
}

static void
assert_old_file_is_whole (const Fixture *self)
{
  g_autofree char *text = NULL;

  g_file_get_contents (self->path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, OLD_TEXT);
}

static void
test_replace (Fixture *self, gconstpointer name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char   *data = NULL;
  gsize              length;
  goffset            size =
      write_file (self, &(LivenFileSettings) { self->path }, 6, &error);

  g_assert_no_error (error);
  g_assert_true (g_file_get_contents (self->path, &data, &length, NULL));
  g_assert_cmpint (size, ==, length);

  /* A file that Windows opened as text would have other bytes here. */
  if (g_str_has_suffix (name, ".apng"))
    g_assert_cmpmem (data, 8, "\x89PNG\r\n\x1a\n", 8);
  else if (g_str_has_suffix (name, ".gif"))
    g_assert_cmpmem (data, 6, "GIF89a", 6);
  else
    {
      WebPBitstreamFeatures features = { 0 };

      WebPGetFeatures ((guint8 *) data, length, &features);
      g_assert_true (features.has_animation && features.has_alpha);
      g_assert_cmpint (features.height, ==, 48);
    }
}

static void
test_cancel (Fixture *self, gconstpointer name)
{
  g_autofree char  *numbered = g_build_filename (self->folder, "%d.png", NULL);
  g_autofree char  *json = g_build_filename (self->folder, "a.json", NULL);
  LivenFileSettings file = { g_str_equal (name, "0.png") ? numbered
                                                         : self->path,
                             .sheet = g_str_equal (name, "sheet.png"),
                             .json = json };

  for (int quarter = 0; quarter <= 4; quarter++)
    {
      g_autoptr (GError) error = NULL;

      self->cancel_at = quarter / 4.0;
      g_cancellable_reset (self->cancellable);
      write_file (self, &file, 12, &error);
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      assert_old_file_is_whole (self);
    }
}

static void
assert_refused (Fixture *self, LivenFileSettings file, const char *words)
{
  g_autoptr (GError)    error = NULL;
  g_autoptr (LivenSink) sink = liven_file_sink_new (&file, &error);

  g_assert_null (sink);
  if (!error || !strstr (error->message, words))
    g_test_fail_printf ("'%s' was not refused with '%s'", file.path, words);
  assert_old_file_is_whole (self);
}

static void
test_refusals (Fixture *self, gconstpointer name)
{
  const char      *path = self->path;
  g_autofree char *unknown = g_strconcat (path, ".bmp", NULL);
  g_autofree char *lost = g_build_filename (self->folder, "no", "a.gif", NULL);
  g_autofree char *sheet = g_build_filename (self->folder, "new.png", NULL);
  g_autofree char *capitals = g_build_filename (self->folder, "NEW.png", NULL);
  g_autofree char *alias = g_build_filename (self->folder, ".", name, NULL);

  assert_refused (self, (LivenFileSettings) { unknown }, "must end in");
  assert_refused (self, (LivenFileSettings) { lost }, lost);
  assert_refused (
      self,
      (LivenFileSettings) { alias, .inputs = (const char *[]) { path, NULL } },
      "one of the input files");
  assert_refused (
      self,
      (LivenFileSettings) { sheet, TRUE, .json = alias,
                            .sources = (const char *[]) { path, NULL },
                            .in_place = TRUE },
      "one of the input files");
  assert_refused (self, (LivenFileSettings) { sheet, TRUE, .json = capitals },
                  "same name");
}

static void
test_estimate (Fixture *self, gconstpointer name)
{
  FakeSource source = fake_source (64, 48, (GeglRectangle) { 10, 10, 20, 30 });
  LivenJobSettings       settings = LIVEN_JOB_SETTINGS_INIT;
  LivenFileSettings      file = { self->path };
  g_autoptr (LivenChain) chain = liven_chain_parse ("liven:sway", NULL);

  settings.plays = 40;

  g_autoptr (LivenJob) job =
      liven_job_new (&source.source, chain, &settings, NULL, NULL);
  double estimate = liven_estimate_bytes (job, &file, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (estimate / write_file (self, &file, 40, NULL),
                                  1, 0.3);
}

static void
add (const char *kind, const char *name,
     void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/files/%s/%s", kind, name);

  g_test_add (path, Fixture, name, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  static const char *const animations[] = { "a.gif", "a.webp", "a.apng" };

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (guint i = 0; i < G_N_ELEMENTS (animations); i++)
    {
      add ("replace", animations[i], test_replace);
      add ("estimate", animations[i], test_estimate);
      add ("cancel", animations[i], test_cancel);
    }
  add ("cancel", "0.png", test_cancel);
  add ("cancel", "sheet.png", test_cancel);
  add ("refusals", "a.png", test_refusals);
  return run_with_gegl ();
}
