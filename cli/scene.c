/* For setsid() and kill(). */
#define _XOPEN_SOURCE 700

#include "config.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <string.h>

#ifdef G_OS_UNIX
#include <unistd.h>
#endif

#include "lib/job/limit.h"
#include "lib/job/notation.h"
#include "lib/scene-protocol.h"
#include "messages.h"
#include "scene.h"

/* Of GIMP's data, which is slow to load, only patterns can show in a scene. */
#define SCRIPT                                                                 \
  "(gimp-patterns-refresh)"                                                    \
  "(if (defined? '" LIVEN_SERVE_COMMAND ") (" LIVEN_SERVE_COMMAND ")"          \
  " (gimp-message \"" LIVEN_REPLY_MARK "M\"))"

typedef struct
{
  GSubprocess      *process;
  GDataInputStream *output;
  LivenReply        stage; /* loading, started, done, or else 0 */
  char             *failure;
  char             *last_line; /* of GIMP's own */
} Gimp;

static void
add_option (GVariantBuilder *all, const char *name, const char *text)
{
  if (text)
    g_variant_builder_add (all, "{s^ay}", name, text);
}

/* Only what was given is sent, so that the scene's own settings hold for the
 * rest. */
static GVariant *
list_options (const Options *options)
{
  GVariantBuilder all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{say}"));
  GHashTableIter  given;
  gpointer        name, text;

  g_hash_table_iter_init (&given, options->given);
  while (g_hash_table_iter_next (&given, &name, &text))
    {
      /* GIMP knows a choice only in lower case. */
      g_autofree char *lower = g_ascii_strdown (text, -1);

      add_option (&all, (char *) name + strlen ("--"), lower);
    }
  add_option (&all, "file", options->output);
  add_option (&all, "json-file", options->json);
  add_option (&all, "tag", options->tag);
  add_option (&all, "animation", options->animation);
  add_option (&all, "output", options->file.sheet ? "sheet" : NULL);
  add_option (&all, "dither", options->file.dither ? "true" : NULL);
  add_option (&all, "keep-palette", options->job.keep_palette ? "true" : NULL);
  return g_variant_builder_end (&all);
}

static char *
make_request (const Options *options)
{
  guint32 flags = (options->ignore_stored ? LIVEN_SCENE_IGNORE_STORED : 0)
                  | (options->trust ? LIVEN_SCENE_TRUST : 0)
                  | (options->file.in_place ? LIVEN_SCENE_IN_PLACE : 0);
  g_autoptr (GVariant) request = g_variant_ref_sink (
      g_variant_new (LIVEN_REQUEST_FORMAT, options->input, flags,
                     options->chain, list_options (options)));
  g_autofree char *text = g_variant_print (request, FALSE);

  return g_strconcat (text, "\n", NULL);
}

#ifdef G_OS_UNIX
/* Ctrl-C must not reach the plug-in, which would die with files half made. */
static void
leave_terminal (gpointer unused)
{
  setsid ();
}
#endif

static GSubprocess *
start_gimp (const Options *options, GError **error)
{
  const char                     *program = g_getenv ("LIVEN_GIMP");
  g_autoptr (GError)              fault = NULL;
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
      | G_SUBPROCESS_FLAGS_STDERR_MERGE);

  if (!program || !*program)
    program = "gimp-console";
#ifdef G_OS_UNIX
  g_subprocess_launcher_set_child_setup (launcher, leave_terminal, NULL, NULL);
#endif

  GSubprocess *process = g_subprocess_launcher_spawn (
      launcher, &fault, program, "--new-instance", "--no-interface",
      "--no-fonts", "--no-data", "--console-messages", "--batch-interpreter",
      "plug-in-script-fu-eval", "--batch", SCRIPT, "--quit", NULL);
  if (!process)
    g_set_error (error, LIVEN_ERROR, LIVEN_ERROR_INVALID,
                 _ ("Cannot read the %s file '%s' without GIMP 3: %s"),
                 options->gimp_format, options->input, fault->message);
  return process;
}

/* Ends GIMP and its plug-ins at once. */
static void
end_gimp (GSubprocess *process)
{
#ifdef G_OS_UNIX
  const char *id = g_subprocess_get_identifier (process);

  if (id)
    kill (-(pid_t) g_ascii_strtoll (id, NULL, 10), SIGKILL);
#endif
  g_subprocess_force_exit (process);
}

static void
take_reply (Gimp *gimp, LivenReply kind, const char *text)
{
  int width, height;

  switch (kind)
    {
    case LIVEN_REPLY_MISSING:
      gimp->failure = g_strdup (_ (
          "GIMP does not have Liven's plug-in, or has a version before 1.1"));
      break;
    case LIVEN_REPLY_LOADING:
    case LIVEN_REPLY_STARTED:
    case LIVEN_REPLY_DONE:
      gimp->stage = kind;
      break;
    case LIVEN_REPLY_PROGRESS:
      show_progress (g_ascii_strtod (text, NULL) / 100, NULL);
      break;
    case LIVEN_REPLY_WARNING:
      show_warning ("%s", text);
      break;
    case LIVEN_REPLY_CELL:
      if (liven_parse_size ("", text, &width, &height, NULL))
        show_note (_ ("Each cell is %dx%d"), width, height);
      break;
    case LIVEN_REPLY_FAILED:
      gimp->failure = g_strdup (text);
      break;
    }
}

/* Reads until the job is over, GIMP has gone, or the reading is cancelled. */
static void
read_replies (Gimp *gimp, GCancellable *cancellable)
{
  while (gimp->stage != LIVEN_REPLY_DONE && !gimp->failure)
    {
      g_autofree char *line =
          g_data_input_stream_read_line (gimp->output, NULL, cancellable, NULL);
      const char *reply = line ? strstr (line, LIVEN_REPLY_MARK) : NULL;

      if (!line)
        return;
      if (reply && *(reply += strlen (LIVEN_REPLY_MARK)))
        {
          g_autofree char *text = g_strcompress (reply + 1);

          take_reply (gimp, *reply, text);
        }
      else if (*g_strstrip (line))
        {
          /* GIMP loads what it can of a damaged scene, and only says so.
           * GLib's lines for programmers start with "(name:number)". */
          if (gimp->stage == LIVEN_REPLY_LOADING && *line != '(')
            show_warning ("%s", line);
          g_free (gimp->last_line);
          gimp->last_line = g_steal_pointer (&line);
        }
    }
}

static void
run_request (Gimp *gimp, const char *request, GCancellable *cancellable)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (gimp->process);

  /* If GIMP does not take it, what it prints will say why. */
  g_output_stream_write_all (input, request, strlen (request), NULL,
                             cancellable, NULL);
  read_replies (gimp, cancellable);

  /* This cancels a job that is running, which then removes its files. */
  g_output_stream_close (input, NULL, NULL);
  if (gimp->stage == LIVEN_REPLY_STARTED)
    read_replies (gimp, NULL);

  /* GIMP may not be kept waiting on a full pipe while it quits. */
  g_input_stream_close (G_INPUT_STREAM (gimp->output), NULL, NULL);
  if (!g_subprocess_wait (gimp->process, cancellable, NULL))
    {
      end_gimp (gimp->process);
      g_subprocess_wait (gimp->process, NULL, NULL);
    }
}

gboolean
animate_scene (const Options *options, GCancellable *cancellable,
               GError **error)
{
  /* A mistake in the chain is found before GIMP is started. */
  g_autoptr (LivenChain)  chain = options_parse_chain (options, error);
  g_autoptr (GSubprocess) process = chain ? start_gimp (options, error) : NULL;
  g_autofree char        *request = make_request (options);

  if (!process)
    return FALSE;

  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  Gimp gimp = { process, output };

  run_request (&gimp, request, cancellable);

  g_autofree char *failure = gimp.failure;
  g_autofree char *last_line = gimp.last_line;
  if (failure)
    return liven_fail (error, "%s", failure);
  return gimp.stage == LIVEN_REPLY_DONE
         || liven_fail (
             error,
             _ ("GIMP stopped before '%s' was animated (GIMP 3 is needed): %s"),
             options->input, last_line ? last_line : "");
}
