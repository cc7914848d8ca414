#include "fuzz.h"
#include "lib/chain/text/chain-text.h"
#include "lib/chain/registry.h"
#include "lib/job/job.h"
#include "lib/job/limit.h"

/* Other operations do real work as soon as they are given a value. */
static gboolean
is_cheap_to_build (const LivenChain *chain)
{
  static const char *const cheap[] = { "gegl:nop",     "gegl:over",
                                       "gegl:opacity", "gegl:color",
                                       "gegl:invert",  NULL };
  g_autoptr (GPtrArray)    steps = liven_chain_list_operations (chain);

  for (guint i = 0; i < steps->len; i++)
    {
      const char *name = ((LivenStep *) steps->pdata[i])->name;

      if (!g_strv_contains (cheap, name) && !liven_is_effect (name))
        return FALSE;
    }
  return TRUE;
}

static LivenSource *
refuse_file (const char *path, gpointer data, GError **error)
{
  g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID, "no files here");
  return NULL;
}

static GeglBuffer *
read_blank (LivenSource *source, const LivenMoment *moment,
            GCancellable *cancellable, GError **error)
{
  return gegl_buffer_new (&source->canvas, source->format);
}

/* What parses must be written as text that parses too, and must either plan a
 * job or say why not. */
static void
check_accepted (const LivenChain *chain)
{
  g_autoptr (GError)     error = NULL;
  g_autofree char       *written = liven_chain_to_text (chain);
  g_autoptr (LivenChain) twin = liven_chain_parse (written, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (twin->len, ==, chain->len);

  LivenSource source = {
    { 0, 0, 4, 4 }, 1, .format = babl_format ("R'G'B'A u8"), .read = read_blank
  };
  LivenJobSettings settings = LIVEN_JOB_SETTINGS_INIT;

  settings.open_file = refuse_file;

  g_autoptr (LivenJob) job =
      liven_job_new (&source, chain, &settings, NULL, &error);

  g_assert_true (!job != !error);
}

static void
fuzz (const char *text)
{
  static gboolean started;

  if (!started)
    gegl_init (NULL, NULL);
  started = TRUE;

  g_autoptr (GError)     error = NULL;
  g_autoptr (LivenChain) chain = liven_chain_parse (text, &error);

  g_assert_true (!chain != !error);
  if (chain && is_cheap_to_build (chain))
    check_accepted (chain);
}
