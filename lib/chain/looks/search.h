/* How well what a user has typed fits a look. More is better, and 0 is not at
 * all. Case and accents do not count, and English is found in any language. */
#pragma once

#include "lib/chain/chain.h"

/* `look` is NULL for an effect that has none. */
int liven_rate_look (const char *query, const char *operation,
                     const char *look);

/* For one that the user has saved. */
int liven_rate_saved_look (const char *query, const char *name,
                           const LivenChain *chain);
