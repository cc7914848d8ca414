#include <glib.h>
#include <stdio.h>

#ifdef G_OS_WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "progress.h"

#define BAR "########################################"

enum
{
  BAR_WIDTH = sizeof BAR - 1,
  LINE_WIDTH = BAR_WIDTH + sizeof "[] 100%" - 1
};

static int shown_percent = -1;

static gboolean
on_terminal (void)
{
  return isatty (2);
}

void
progress_show (int done, int total)
{
  int percent = 100 * MIN (done, total) / total;

  if (percent == g_atomic_int_get (&shown_percent) || !on_terminal ())
    return;
  g_atomic_int_set (&shown_percent, percent);
  fprintf (stderr, "\r[%-*.*s] %3d%%", BAR_WIDTH, percent * BAR_WIDTH / 100,
           BAR, percent);
}

void
progress_clear (void)
{
  if (g_atomic_int_exchange (&shown_percent, -1) >= 0)
    fprintf (stderr, "\r%*s\r", LINE_WIDTH, "");
}

void
progress_note (const char *line)
{
  progress_clear ();
  if (on_terminal ())
    fprintf (stderr, "%s\n", line);
}
