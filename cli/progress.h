/* A progress bar on standard error, when that is a terminal. */
#pragma once

void progress_show (int done, int total);
void progress_clear (void);

/* Prints a line in the bar's place; in a pipe, nothing. */
void progress_note (const char *line);
