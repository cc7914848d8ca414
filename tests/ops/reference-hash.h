/* The random values behind the patterns. Saved work depends on them, so they
 * are written out again here, where a change to the kernels cannot follow. */
#pragma once

#include <glib.h>

static inline guint32
reference_mix (guint32 bits)
{
  bits ^= bits >> 16;
  bits *= 0x7feb352dU;
  bits ^= bits >> 15;
  bits *= 0x846ca68bU;
  return bits ^ bits >> 16;
}

static inline guint32
reference_hash (guint32 x, guint32 y, guint32 seed)
{
  return reference_mix (x * 0x9e3779b1U + y * 0x85ebca77U
                        + reference_mix (seed + 0x68bc21ebU));
}
