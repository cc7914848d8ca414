/* Finds the canvas in a group, for a filter that was told no frame. Most scenes
 * have an opaque backdrop that fills it. */
#pragma once

#include "fetch.h"

/* The opaque rectangle that fills most of the pad, or else the whole pad. Only
 * the first `rows` are looked at, since a lake may be erased below them. An
 * empty band at the bottom that is `shallowest_lake` rows deep or more is a
 * lake that was left unpainted, and belongs to the rectangle. */
GeglRectangle liven_find_backdrop (const LivenPad *pad, gint rows,
                                   gint shallowest_lake);
