/* The choices that several effects share. XCF stores them as numbers, so a
 * value is only ever added at the end. */
#pragma once

#include <glib-object.h>

#include "dissolve/kernel.h"
#include "shading/finish.h"

typedef enum
{
  LIVEN_PIXEL_ART_AUTO,
  LIVEN_PIXEL_ART_ON,
  LIVEN_PIXEL_ART_OFF
} LivenPixelArt;

typedef enum
{
  LIVEN_FIT_CONTENT,
  LIVEN_FIT_LAYER,
  LIVEN_FIT_BOX
} LivenFit;

typedef enum
{
  LIVEN_MOTION_ORBIT,
  LIVEN_MOTION_ROCK,
  LIVEN_MOTION_FLICK,
  LIVEN_MOTION_STILL,
  LIVEN_MOTION_FLIP
} LivenMotion;

typedef enum
{
  LIVEN_PLAYBACK_VANISH,
  LIVEN_PLAYBACK_APPEAR,
  LIVEN_PLAYBACK_THERE_AND_BACK
} LivenPlayback;

typedef enum
{
  LIVEN_EASING_LINEAR,
  LIVEN_EASING_SMOOTH,
  LIVEN_EASING_FOLLOW
} LivenEasing;

GType liven_pixel_art_get_type (void);
GType liven_fit_get_type (void);
GType liven_motion_get_type (void);
GType liven_area_get_type (void);
GType liven_apply_to_get_type (void);
GType liven_blend_get_type (void);
GType liven_playback_get_type (void);
GType liven_easing_get_type (void);
GType liven_shape_get_type (void);
GType liven_pattern_get_type (void);
