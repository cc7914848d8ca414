#include "config.h"

#include <glib/gi18n.h>

#include "common/values/picture.h"
#include "lib/job/limit.h"
#include "lift.h"

void
liven_layer_picture_clear (LivenLayerPicture *picture)
{
  g_clear_object (&picture->pixels);
}

static int
new_layer_id (void)
{
  static int last_id;

  return g_atomic_int_add (&last_id, -1) - 1;
}

LivenLift *
liven_lift_new (int source, LivenLiftKind kind, LivenRaster *matte)
{
  LivenLift *lift = g_atomic_rc_box_new0 (LivenLift);

  *lift = (LivenLift) { source, kind, matte, NULL,
                        g_array_new (FALSE, FALSE, sizeof (LivenDab)) };
  for (int i = 0; i < LIVEN_MOST_LIFTED; i++)
    lift->parts[i].id = new_layer_id ();
  return lift;
}

LivenLift *
liven_lift_ref (LivenLift *lift)
{
  return g_atomic_rc_box_acquire (lift);
}

static void
clear_lift (gpointer data)
{
  LivenLift *lift = data;

  g_clear_pointer (&lift->matte, liven_raster_free);
  g_array_unref (lift->dabs);
  g_free (lift->checksum);
  g_free (lift->matte_text);
  for (int i = 0; i < lift->count; i++)
    g_object_unref (lift->parts[i].pixels);
}

void
liven_lift_unref (LivenLift *lift)
{
  g_atomic_rc_box_release_full (lift, clear_lift);
}

static char *
sum_up (GeglBuffer *pixels)
{
  g_autoptr (LivenRaster) bytes =
      liven_raster_read (pixels, gegl_buffer_get_extent (pixels));

  return g_compute_checksum_for_data (G_CHECKSUM_MD5, bytes->pixels,
                                      4 * liven_raster_count (bytes));
}

gboolean
liven_lift_work_out (LivenLift *lift, const LivenLayerPicture *picture,
                     const LivenEffort *effort, GError **error)
{
  const GeglRectangle    *box = gegl_buffer_get_extent (picture->pixels);
  g_autoptr (LivenRaster) matte =
      liven_raster_scale (lift->matte, box->width, box->height);
  GeglBuffer *layers[LIVEN_MOST_LIFTED];

  if (picture->is_covered)
    return liven_fail (error,
                       _ ("The layer has one of GIMP's filters over one of "
                          "Liven's. Hide it or move it down, and lift again."));
  lift->matte_text = liven_mask_encode (&(LivenMask) {
      box->width, box->height, box->width, box->height, matte->pixels });
  lift->box = *box;
  lift->pixel_size = picture->pixel_size;
  lift->checksum = sum_up (picture->pixels);
  lift->count = liven_lift (picture->pixels, matte, lift->kind,
                            picture->pixel_size, effort, layers, error);
  for (int i = 0; i < lift->count; i++)
    lift->parts[i].pixels = layers[i];
  if (picture->blends)
    liven_lift_add_group (lift);
  return lift->count > 0;
}

void
liven_lift_add_group (LivenLift *lift)
{
  if (!lift->group.id)
    lift->group.id = new_layer_id ();
}

gboolean
liven_lift_is_of (const LivenLift *lift, GeglBuffer *pixels)
{
  g_autofree char *checksum = sum_up (pixels);

  return gegl_rectangle_equal (&lift->box, gegl_buffer_get_extent (pixels))
         && g_str_equal (checksum, lift->checksum);
}

void
liven_lift_swap_pixels (LivenLift *a, LivenLift *b)
{
  LivenLift old = *a;

  a->box = b->box;
  a->checksum = b->checksum;
  b->box = old.box;
  b->checksum = old.checksum;
  for (int i = 0; i < a->count; i++)
    {
      a->parts[i].pixels = b->parts[i].pixels;
      b->parts[i].pixels = old.parts[i].pixels;
    }
}

void
liven_lift_take_ids (LivenLift *lift, const LivenLift *older)
{
  lift->group.id = older->group.id;
  for (int i = 0; i < LIVEN_MOST_LIFTED; i++)
    lift->parts[i].id = older->parts[i].id;
}

LivenMadeLayer *
liven_lift_find_layer (LivenLift *lift, int id)
{
  for (int i = 0; i < lift->count; i++)
    if (lift->parts[i].id == id)
      return &lift->parts[i];
  return id && lift->group.id == id ? &lift->group : NULL;
}

GPtrArray *
liven_lifts_new (const GPtrArray *model)
{
  GPtrArray *lifts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) liven_lift_unref);

  for (guint i = 0; model && i < model->len; i++)
    g_ptr_array_add (lifts, liven_lift_ref (model->pdata[i]));
  return lifts;
}

gboolean
liven_lifts_are_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (a->pdata[i] != b->pdata[i])
      return FALSE;
  return a->len == b->len;
}

LivenLift *
liven_lifts_find (const GPtrArray *lifts, int layer)
{
  for (guint i = 0; i < lifts->len; i++)
    if (liven_lift_find_layer (lifts->pdata[i], layer))
      return lifts->pdata[i];
  return NULL;
}
