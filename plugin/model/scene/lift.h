/* A layer that has been taken apart into new ones, which are only in the scene
 * until it is committed. */
#pragma once

#include "lib/picture/lift.h"
#include "lib/picture/seeds.h"

/* A layer's pixels as they show, without Liven's filters. */
typedef struct
{
  GeglBuffer *pixels; /* on the canvas */
  int         pixel_size;
  gboolean    blends;     /* it has an opacity or a mode */
  gboolean    is_covered; /* one of GIMP's filters runs after one of Liven's */
} LivenLayerPicture;

void liven_layer_picture_clear (LivenLayerPicture *picture);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LivenLayerPicture, liven_layer_picture_clear)

typedef struct
{
  int         id;      /* negative, or 0 for a group that is not needed */
  int         gimp_id; /* once it has been committed */
  GeglBuffer *pixels;  /* NULL for the group */
} LivenMadeLayer;

/* Scenes and states share it, so only a commit changes it once it is in one. */
typedef struct
{
  int           source; /* the layer that it stands in for, which is hidden */
  LivenLiftKind kind;
  LivenRaster  *matte;
  char         *matte_text; /* as a mask, once it has been worked out */
  GArray       *dabs;       /* the LivenDabs that made the matte, or none */

  GeglRectangle  box; /* these three are of the source, as it was lifted */
  int            pixel_size;
  char          *checksum;
  int            count;
  LivenMadeLayer parts[LIVEN_MOST_LIFTED]; /* bottom one first */
  LivenMadeLayer group; /* holds them, if the source has a mode or effects */
} LivenLift;

/* Takes the matte, which has the source's size. It has yet to be worked out. */
LivenLift *liven_lift_new (int source, LivenLiftKind kind, LivenRaster *matte);
LivenLift *liven_lift_ref (LivenLift *lift);
void       liven_lift_unref (LivenLift *lift);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LivenLift, liven_lift_unref)

/* The slow part. */
gboolean liven_lift_work_out (LivenLift *lift, const LivenLayerPicture *picture,
                              const LivenEffort *effort, GError **error);

void liven_lift_add_group (LivenLift *lift);

/* Whether it was worked out from these very pixels. */
gboolean liven_lift_is_of (const LivenLift *lift, GeglBuffer *pixels);

/* Exchanges what has been worked out of two lifts of one kind. */
void liven_lift_swap_pixels (LivenLift *a, LivenLift *b);

/* Makes it stand for the same layers as `older`. */
void liven_lift_take_ids (LivenLift *lift, const LivenLift *older);

/* Its part or its group with that id, or NULL. */
LivenMadeLayer *liven_lift_find_layer (LivenLift *lift, int id);

/* An array that holds references. It copies `model`, unless that is NULL. */
GPtrArray *liven_lifts_new (const GPtrArray *model);
gboolean   liven_lifts_are_equal (const GPtrArray *a, const GPtrArray *b);

/* The one that makes the layer, or NULL. */
LivenLift *liven_lifts_find (const GPtrArray *lifts, int layer);
