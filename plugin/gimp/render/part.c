#include "config.h"

#include "lib/job/limit.h"
#include "part.h"

typedef struct
{
  LivenPart   part;
  GeglBuffer *pixels;
  LivenPart  *shared; /* what gives a stand-in its pixels for each frame */
} Still;

typedef struct
{
  LivenPart  part;
  Still     *stand_in;
  LivenPart *whole;
} Binding;

typedef struct
{
  LivenPart     part;
  LivenPart    *whole;
  GeglRectangle box;
} Crop;

gpointer
liven_part_new (gsize size, const LivenPartClass *kind, const Babl *format,
                gboolean moves)
{
  LivenPart *part = g_rc_box_alloc0 (size);

  *part = (LivenPart) { kind, format, moves };
  return part;
}

LivenPart *
liven_part_ref (LivenPart *part)
{
  return g_rc_box_acquire (part);
}

static void
clear_part (gpointer part)
{
  ((LivenPart *) part)->kind->clear (part);
}

void
liven_part_unref (LivenPart *part)
{
  g_rc_box_release_full (part, clear_part);
}

void
liven_part_measure (LivenPart *part)
{
  if (part->kind->measure)
    part->kind->measure (part);
}

GeglBuffer *
liven_part_render (LivenPart *part, const GeglRectangle *area,
                   const LivenMoment *moment, GError **error)
{
  g_autoptr (GeglBuffer) pixels = NULL;
  GeglBuffer            *exact;
  GeglRectangle          inside;

  if (!gegl_rectangle_intersect (&inside, area, &part->bounds))
    return gegl_buffer_new (area, part->format);
  if (!liven_check_size (inside.width, inside.height, error))
    return NULL;

  pixels = part->kind->render (part, &inside, moment, error);
  if (!pixels || gegl_rectangle_equal (gegl_buffer_get_extent (pixels), area))
    return g_steal_pointer (&pixels);

  /* Whole tiles are shared, not copied. */
  exact = gegl_buffer_new (area, part->format);
  gegl_buffer_copy (pixels, &inside, GEGL_ABYSS_NONE, exact, &inside);
  return exact;
}

static GeglBuffer *
render_still (LivenPart *part, const GeglRectangle *area,
              const LivenMoment *moment, GError **error)
{
  return g_object_ref (((Still *) part)->pixels);
}

static void
clear_still (LivenPart *part)
{
  Still *still = (Still *) part;

  g_clear_object (&still->pixels);
  g_clear_pointer (&still->shared, liven_part_unref);
}

static const LivenPartClass still_class = { NULL, render_still, clear_still };

LivenPart *
liven_still_part_new (GeglBuffer *pixels)
{
  Still *still = liven_part_new (sizeof *still, &still_class,
                                 gegl_buffer_get_format (pixels), FALSE);

  still->part.bounds = *gegl_buffer_get_extent (pixels);
  still->pixels = pixels;
  return &still->part;
}

LivenPart *
liven_part_settle (LivenPart *part, GError **error)
{
  GeglBuffer *pixels;

  if (part->moves)
    return part;
  liven_part_measure (part);
  pixels = liven_part_render (part, &part->bounds, NULL, error);
  liven_part_unref (part);
  return pixels ? liven_still_part_new (pixels) : NULL;
}

static void
measure_crop (LivenPart *part)
{
  Crop *self = (Crop *) part;

  liven_part_measure (self->whole);
  gegl_rectangle_intersect (&part->bounds, &self->whole->bounds, &self->box);
}

static GeglBuffer *
render_crop (LivenPart *part, const GeglRectangle *area,
             const LivenMoment *moment, GError **error)
{
  return liven_part_render (((Crop *) part)->whole, area, moment, error);
}

static void
clear_crop (LivenPart *part)
{
  liven_part_unref (((Crop *) part)->whole);
}

LivenPart *
liven_part_crop (LivenPart *part, const GeglRectangle *box)
{
  static const LivenPartClass kind = { measure_crop, render_crop, clear_crop };
  Crop *self = liven_part_new (sizeof *self, &kind, part->format, part->moves);

  self->whole = part;
  self->box = *box;
  return &self->part;
}

LivenPart *
liven_part_share (LivenPart *part)
{
  Still *stand_in;

  if (!part->moves)
    return part;
  stand_in =
      liven_part_new (sizeof *stand_in, &still_class, part->format, TRUE);
  stand_in->shared = part;
  return &stand_in->part;
}

static void
measure_binding (LivenPart *part)
{
  Binding *self = (Binding *) part;

  liven_part_measure (self->stand_in->shared);
  self->stand_in->part.bounds = self->stand_in->shared->bounds;
  liven_part_measure (self->whole);
  part->bounds = self->whole->bounds;
}

static GeglBuffer *
render_binding (LivenPart *part, const GeglRectangle *area,
                const LivenMoment *moment, GError **error)
{
  Binding    *self = (Binding *) part;
  Still      *stand_in = self->stand_in;
  GeglBuffer *pixels;

  stand_in->pixels = liven_part_render (stand_in->shared,
                                        &stand_in->part.bounds, moment, error);
  if (!stand_in->pixels)
    return NULL;
  pixels = liven_part_render (self->whole, area, moment, error);
  g_clear_object (&stand_in->pixels);
  return pixels;
}

static void
clear_binding (LivenPart *part)
{
  Binding *self = (Binding *) part;

  liven_part_unref (&self->stand_in->part);
  liven_part_unref (self->whole);
}

LivenPart *
liven_part_bind (LivenPart *stand_in, LivenPart *whole)
{
  static const LivenPartClass kind = { measure_binding, render_binding,
                                       clear_binding };
  Binding                    *self;

  if (!stand_in->moves)
    {
      liven_part_unref (stand_in);
      return whole;
    }
  self = liven_part_new (sizeof *self, &kind, whole->format, TRUE);
  self->stand_in = (Still *) stand_in;
  self->whole = whole;
  return &self->part;
}
