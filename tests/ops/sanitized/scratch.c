/* GEGL reuses scratch blocks, which would hide an overrun from the sanitizer.
 * Inside the sanitized module these stand in for its allocator. */

#include <gegl.h>

gpointer
gegl_scratch_alloc (gsize size)
{
  return g_malloc (size);
}

gpointer
gegl_scratch_alloc0 (gsize size)
{
  return g_malloc0 (size);
}

void
gegl_scratch_free (gpointer memory)
{
  g_free (memory);
}
