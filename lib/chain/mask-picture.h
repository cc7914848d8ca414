/* A picture as the text of a mask. */
#pragma once

#include "lib/job/source.h"

/* From the source's first frame. White is the full effect, and black or
 * transparent is none. */
char *liven_encode_mask_picture (LivenSource *source, GError **error);

/* The same, but in color if the property holds such a picture. */
char *liven_encode_picture_for (GParamSpec *property, LivenSource *source,
                                GError **error);
