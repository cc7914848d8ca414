/* Turns pixels into indices of a colour table. An index depends only on the
 * pixel's colour and place, so what stands still cannot flicker. */
#pragma once

#include "histogram.h"

typedef struct Quantizer Quantizer;

/* Free with g_free(). */
Quantizer *quantizer_new (const ColorTable *table, gboolean dither);

void quantizer_map (Quantizer *quantizer, const guint8 *pixels, int width,
                    int height, guint8 *indices);
