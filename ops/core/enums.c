#include "config.h"

#include "enums.h"

#include <glib/gi18n-lib.h>

/* GIMP shows a value's name as it is, so it is translated here. */
static GType
register_enum (const gchar *name, GEnumValue *values)
{
  for (GEnumValue *value = values; value->value_name; value++)
    value->value_name = _ (value->value_name);

  return g_enum_register_static (name, values);
}

#define DEFINE_ENUM(Type, prefix, ...)                                         \
  GType prefix##_get_type (void)                                               \
  {                                                                            \
    static GEnumValue values[] = { __VA_ARGS__, { 0 } };                       \
    GType             type = g_type_from_name (#Type);                         \
                                                                               \
    return type ? type : register_enum (#Type, values);                        \
  }

/* clang-format off */
DEFINE_ENUM (LivenPixelArt, liven_pixel_art,
  { LIVEN_PIXEL_ART_AUTO, N_("Automatic"), "auto" },
  { LIVEN_PIXEL_ART_ON,   N_("On"),        "on" },
  { LIVEN_PIXEL_ART_OFF,  N_("Off"),       "off" })

DEFINE_ENUM (LivenFit, liven_fit,
  { LIVEN_FIT_CONTENT, N_("Visible pixels"), "content" },
  { LIVEN_FIT_LAYER,   N_("Whole layer"),    "layer" },
  { LIVEN_FIT_BOX,     N_("A box"),          "box" })

DEFINE_ENUM (LivenMotion, liven_motion,
  { LIVEN_MOTION_ORBIT, N_("Orbit"), "orbit" },
  { LIVEN_MOTION_ROCK,  N_("Rock"),  "rock" },
  { LIVEN_MOTION_FLICK, N_("Flick"), "flick" },
  { LIVEN_MOTION_STILL, N_("Still"), "still" },
  { LIVEN_MOTION_FLIP,  N_("Flip"),  "flip" })

DEFINE_ENUM (LivenArea, liven_area,
  { LIVEN_AREA_EVERYTHING, N_("Everything"),             "everything" },
  { LIVEN_AREA_INSIDE,     N_("Inside the art window"),  "inside" },
  { LIVEN_AREA_OUTSIDE,    N_("Outside the art window"), "outside" })

DEFINE_ENUM (LivenApplyTo, liven_apply_to,
  { LIVEN_APPLY_TO_EVERYTHING, N_("Everything"),   "everything" },
  { LIVEN_APPLY_TO_LIGHTS,     N_("Light colors"), "lights" },
  { LIVEN_APPLY_TO_DARKS,      N_("Dark colors"),  "darks" })

DEFINE_ENUM (LivenBlend, liven_blend,
  { LIVEN_BLEND_NORMAL,      N_("Normal"),      "normal" },
  { LIVEN_BLEND_OVERLAY,     N_("Overlay"),     "overlay" },
  { LIVEN_BLEND_SCREEN,      N_("Screen"),      "screen" },
  { LIVEN_BLEND_ADD,         N_("Addition"),    "add" },
  { LIVEN_BLEND_COLOR_DODGE, N_("Color dodge"), "color-dodge" },
  { LIVEN_BLEND_SHEEN,       N_("Sheen"),       "sheen" })

DEFINE_ENUM (LivenPlayback, liven_playback,
  { LIVEN_PLAYBACK_VANISH,         N_("Vanish"),         "vanish" },
  { LIVEN_PLAYBACK_APPEAR,         N_("Appear"),         "appear" },
  { LIVEN_PLAYBACK_THERE_AND_BACK, N_("There and back"), "there-and-back" })

DEFINE_ENUM (LivenEasing, liven_easing,
  { LIVEN_EASING_LINEAR, N_("Linear"),              "linear" },
  { LIVEN_EASING_SMOOTH, N_("Smooth"),              "smooth" },
  { LIVEN_EASING_FOLLOW, N_("Fast, then settling"), "follow" })

DEFINE_ENUM (LivenShape, liven_shape,
  { LIVEN_SHAPE_ALL_OVER, N_("All over"), "all-over" },
  { LIVEN_SHAPE_RADIAL,   N_("Radial"),   "radial" },
  { LIVEN_SHAPE_WIPE,     N_("Wipe"),     "wipe" },
  { LIVEN_SHAPE_HOLE,     N_("Hole"),     "hole" })

DEFINE_ENUM (LivenPattern, liven_pattern,
  { LIVEN_PATTERN_CLOUDS, N_("Clouds"), "clouds" },
  { LIVEN_PATTERN_CELLS,  N_("Cells"),  "cells" },
  { LIVEN_PATTERN_BLOCKS, N_("Blocks"), "blocks" },
  { LIVEN_PATTERN_DITHER, N_("Dither"), "dither" })
/* clang-format on */
