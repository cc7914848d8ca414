#pragma once

#include "core/layer.h"

/* From 0xRRGGBB in sRGB to the perceptual space of a format. */
static inline LivenColor
liven_hex_color (guint32 rgb, const Babl *format)
{
  return liven_convert_color ((LivenColor) { (rgb >> 16) / 255.0f,
                                             (rgb >> 8 & 255) / 255.0f,
                                             (rgb & 255) / 255.0f, 1 },
                              "R'G'B'A float", format);
}
