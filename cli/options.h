/* The command line, checked. */
#pragma once

#include "lib/job/job.h"
#include "lib/write/file-sink.h"
#include "read/input.h"

typedef struct
{
  gboolean version;
  gboolean list;
  char    *describe;
  char    *encode_mask;
  char    *estimate_depth;
  gboolean get_models;

  char       *input;
  const char *gimp_format; /* its name, if only GIMP can read the input */
  LivenCut    cut;
  char       *animation;
  char       *look; /* a file, whose effects the chain starts with */
  char      **chain;

  int              frames; /* 0 if it was not given, and likewise the next */
  int              repeat;
  gboolean         ignore_stored;
  gboolean         trust; /* a scene may name files on this computer */
  LivenJobSettings job;

  char             *output, *json, *tag;
  LivenFormat       format;
  LivenFileSettings file; /* its strings are the three above */

  GHashTable *given; /* the text of each value, by a name such as "--fps" */
} Options;

/* Reads `arguments`, which start with the program's name, into the zeroed
 * `options`. For --help it prints that and exits. */
gboolean options_parse (Options *options, char **arguments, GError **error);
void     options_clear (Options *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* What was typed for a number, a size, a choice or a colour, or NULL. */
const char *options_get_text (const Options *options, const char *name);

/* The words after "--", parsed. */
LivenChain *options_parse_chain (const Options *options, GError **error);
