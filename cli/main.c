/* The liven command: from a picture and a GEGL chain to an animation. */
#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <vips/vips.h>

#include "describe.h"
#include "progress.h"
#include "write.h"

static void
ignore_message (const char *domain, GLogLevelFlags level, const char *message,
                gpointer data)
{
}

static gboolean
start_vips (GError **error)
{
  /* Its warnings are about harmless oddities in files; faults are errors. */
  g_log_set_handler ("VIPS", G_LOG_LEVEL_WARNING, ignore_message, NULL);
  if (VIPS_INIT ("liven") != 0)
    return liven_fail (error, "%s", vips_error_buffer ());

  /* Frames pass through once, and in order. */
  vips_cache_set_max (0);
  vips_concurrency_set (1);
  return TRUE;
}

static gboolean
write_film (const Options *options, GError **error)
{
  g_autoptr (Film) film = film_new (options, error);

  if (!film)
    return FALSE;
  if (options->sheet)
    return write_sheet (film, error);

  switch (options->format)
    {
    case FORMAT_GIF:
      return write_gif (film, error);
    case FORMAT_WEBP:
      return write_webp (film, error);
    case FORMAT_PNG:
      return write_pngs (film, error);
    default:
      return write_with_ffmpeg (film, error);
    }
}

static gboolean
animate (const Options *options, GError **error)
{
  outputs_init ();

  gboolean done = start_vips (error) && write_film (options, error)
                  && outputs_commit (error);

  outputs_discard ();
  progress_clear ();
  return done;
}

static gboolean
run (char **arguments, GError **error)
{
  g_auto (Options) options = { 0 };

  if (!options_parse (&options, arguments, error))
    return FALSE;
  if (options.version)
    return printf ("liven %s\n", LIVEN_VERSION) != 0;
  if (options.list)
    return list_effects (error);
  if (options.describe)
    return describe_operation (options.describe, error);
  return animate (&options, error);
}

/* One line, whatever is in the names that it quotes. */
static void
report (GError *error)
{
  fprintf (stderr, "liven: %s\n",
           g_strdelimit (error->message, "\n\r\033", ' '));
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
#ifdef G_OS_WIN32
  g_auto (GStrv) arguments = g_win32_get_command_line ();
#else
  g_auto (GStrv) arguments = g_strdupv (argv);
#endif

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LIVEN_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("liven");

  g_object_set (gegl_config (), "application-license", "GPL3", NULL);
  gegl_init (NULL, NULL);
  /* Some stock operations read numbers in the locale's way. */
  setlocale (LC_NUMERIC, "C");

  if (run (arguments, &error) && fflush (stdout) != 0)
    fail_to_write (_("standard output"), g_strerror (errno), &error);
  if (error)
    report (error);

  gegl_exit ();
  return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
