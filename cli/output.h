/* Every file is written under a temporary name, and all take their real names
 * together once the whole job has worked. Until then nothing is replaced. */
#pragma once

#include <gio/gio.h>

typedef struct Output Output;

/* Has Ctrl-C and its like remove the temporary files. */
void outputs_init (void);

/* The result lives until outputs_commit() or outputs_discard(). */
Output *output_open (const char *path, GError **error);

/* A failure is kept, and output_close() reports it. */
gboolean output_write (Output *output, gconstpointer data, gsize size);
gboolean output_close (Output *output, GError **error);

/* For a program that writes the file: its name, and the program to stop
 * before the file is removed. */
const char *output_get_temporary_path (const Output *output);
void        output_set_writer (Output *output, GSubprocess *writer);

gboolean outputs_commit (GError **error);
void     outputs_discard (void);

/* Sets the error for a file that cannot be written, and is FALSE. */
gboolean fail_to_write (const char *path, const char *reason, GError **error);
