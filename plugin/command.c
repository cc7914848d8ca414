#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "call.h"
#include "command-request.h"
#include "command.h"
#include "plugin/gimp/export.h"
#include "plugin/gimp/duplicate.h"
#include "plugin/gimp/pixels.h"

static void
reply (LivenReply kind, const char *text)
{
  g_autofree char *escaped = g_strescape (text, NULL);

  printf (LIVEN_REPLY_MARK "%c%s\n", kind, escaped);
  (void) fflush (stdout);
}

static void
report_progress (double fraction, gpointer unused)
{
  g_autofree char *percent = g_strdup_printf ("%d", (int) (100 * fraction));

  reply (LIVEN_REPLY_PROGRESS, percent);
}

static gpointer
cancel_at_end_of_input (gpointer cancellable)
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (0);
  char                   byte;

  g_io_channel_read_chars (input, &byte, 1, NULL, NULL);
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
  return NULL;
}

static GVariant *
read_request (GError **error)
{
  g_autoptr (GIOChannel) input = g_io_channel_unix_new (0);
  g_autofree char       *line = NULL;

  g_io_channel_read_line (input, &line, NULL, NULL, NULL);
  return g_variant_parse (G_VARIANT_TYPE (LIVEN_REQUEST_TYPE), line ? line : "",
                          NULL, NULL, error);
}

static GimpImage *
load_scene (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  reply (LIVEN_REPLY_LOADING, "");

  GimpImage *image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);

  if (!liven_check_call (image != NULL, error))
    return NULL;
  liven_mark_image_as_own (image);
  return image;
}

static gboolean
export_scene (GimpImage *image, LivenRequest *request, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_thread_unref (g_thread_new ("command", cancel_at_end_of_input,
                                g_object_ref (cancellable)));
  reply (LIVEN_REPLY_STARTED, "");

  g_autoptr (LivenResult) result =
      liven_export (image, request, report_progress, NULL, cancellable, error);

  if (!result)
    return FALSE;
  if (request->warning)
    reply (LIVEN_REPLY_WARNING, request->warning);
  for (char **line = result->warnings; *line; line++)
    reply (LIVEN_REPLY_WARNING, *line);
  if (request->file.sheet)
    {
      g_autofree char *size =
          g_strdup_printf ("%dx%d", result->cell_width, result->cell_height);

      reply (LIVEN_REPLY_CELL, size);
    }
  return TRUE;
}

static gboolean
serve (GVariant *request, GError **error)
{
  g_autofree char     *path = NULL;
  g_auto (GStrv)       words = NULL;
  g_autoptr (GVariant) options = NULL;
  guint32              flags;

  g_variant_get (request, LIVEN_REQUEST_FORMAT, &path, &flags, &words,
                 &options);

  GimpImage *image = load_scene (path, error);

  if (!image)
    return FALSE;

  const char *const        sources[] = { path, NULL };
  g_autoptr (LivenRequest) made =
      liven_make_command_request (image, flags, words, options, error);

  if (made)
    made->file.sources = sources;

  gboolean done = made && export_scene (image, made, error);

  gimp_image_delete (image);
  return done;
}

/* A failure is the command's to report, so the procedure itself succeeds. */
static GimpValueArray *
run (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer data)
{
  g_autoptr (GError)   error = NULL;
  g_autoptr (GVariant) request =
      liven_start_procedure (&error) ? read_request (&error) : NULL;

  if (request && serve (request, &error))
    reply (LIVEN_REPLY_DONE, "");
  else
    reply (LIVEN_REPLY_FAILED, error->message);
  return gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
}

GimpProcedure *
liven_create_serve_command (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure = gimp_procedure_new (
      plug_in, LIVEN_SERVE_COMMAND, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);

  gimp_procedure_set_documentation (
      procedure, _ ("Animate a saved scene for the liven command"),
      _ ("Only for the command's own use. It reads its request from GIMP's "
         "standard input."),
      NULL);
  return procedure;
}
