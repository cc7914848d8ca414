/* Chains in the syntax of the gegl command. GEGL's own parser lets most
 * mistakes pass and misreads some values, so it is not used. */
#pragma once

#include "lib/chain/chain.h"

/* `text` is split into words as a shell would split it. On a Liven effect,
 * "look=NAME" sets that look's values, and values that are given win. */
LivenChain *liven_chain_parse (const char *text, GError **error);
LivenChain *liven_chain_parse_words (const char *const *words, GError **error);

/* The text that parses back to the same chain. */
char *liven_chain_to_text (const LivenChain *chain);

/* The same with every value of Liven's effects, so that it keeps its meaning
 * when a default changes. */
char *liven_chain_to_full_text (const LivenChain *chain);

/* Splits text as a shell would. Free the words with g_strfreev(). */
char **liven_split_words (const char *text, GError **error);
