#pragma once

#include <string.h>
#include <vips/vips.h>

/* libvips gathers a line from each layer that an error passes through; the
 * first is the cause. */
static inline char *
take_vips_error (void)
{
  const char *lines = vips_error_buffer ();
  char       *cause = g_strndup (lines, strcspn (lines, "\n"));

  vips_error_clear ();
  return cause;
}
