/* Colour stops as in a CSS gradient: "#f0c, teal 40%, #ffd700". */
#pragma once

#include <glib.h>

#include "shading/kernel.h"

#define LIVEN_MOST_STOPS 256

typedef struct
{
  LivenColor color;    /* sRGB */
  double     position; /* from 0 to 1, never less than the one before */
} LivenStop;

/* An array of at least one LivenStop, or NULL and a message for the user. */
GArray *liven_stops_parse (const gchar *text, GError **error);
