#include "stored-picture.h"

#include <math.h>

#include "common/values/rgba.h"

#define KNOWN_GOOD "liven-picture"

static gdouble
place_edge (gint edge, gint own_length, gint start, gint length, gint block)
{
  return start + block * round ((gdouble) edge * length / own_length / block);
}

GeglRectangle
liven_stored_picture_place (const gchar *text, const LivenLayer *layer)
{
  LivenRgbaHead head = liven_rgba_read_head (text);
  LivenRect     art = layer->art;
  gint          block = layer->block;

  if (head.layer_width == 0)
    return (GeglRectangle) { 0 };

  /* It may hang over the layer, but not so far that it would fill the memory.
   */
  GeglRectangle box = liven_rect_covering (
      place_edge (head.box.x, head.layer_width, art.x, art.width, block),
      place_edge (head.box.y, head.layer_height, art.y, art.height, block),
      place_edge (head.box.x + head.box.width, head.layer_width, art.x,
                  art.width, block),
      place_edge (head.box.y + head.box.height, head.layer_height, art.y,
                  art.height, block));

  return (gdouble) box.width * box.height
                 <= MAX (4.0 * art.width * art.height, LIVEN_RGBA_MOST_PIXELS)
             ? box
             : (GeglRectangle) { 0 };
}

LivenPad
liven_stored_picture_load (const gchar *text, const LivenLayer *layer,
                           const LivenPad *input)
{
  GeglRectangle box = liven_stored_picture_place (text, layer);
  gint          block = layer->block;

  if (gegl_rectangle_is_empty (&box))
    return (LivenPad) { 0 };

  g_autoptr (LivenRgba) stored = liven_rgba_decode (text, NULL);

  if (!stored)
    return (LivenPad) { 0 };

  g_autoptr (LivenRgba) blocks =
      liven_rgba_scaled (stored, MAX (box.width / block, 1),
                         MAX (box.height / block, 1), layer->pixel_art);
  g_autoptr (LivenRgba) enlarged =
      block > 1 ? liven_rgba_scaled (blocks, box.width, box.height, TRUE)
                : NULL;
  GeglBuffer *buffer = gegl_buffer_new (&box, input->format);

  gegl_buffer_set (buffer, &box, 0, babl_format (LIVEN_RGBA_FORMAT),
                   (enlarged ? enlarged : blocks)->pixels, GEGL_AUTO_ROWSTRIDE);
  return (LivenPad) { buffer, 0, 0, box, input->format };
}

gboolean
liven_stored_picture_check (GeglOperation *operation, const gchar *text,
                            GError **error)
{
  if (!text || !*text
      || !g_strcmp0 (text,
                     g_object_get_data (G_OBJECT (operation), KNOWN_GOOD)))
    return TRUE;

  g_autoptr (LivenRgba) picture = liven_rgba_decode (text, error);

  /* Every change of a value is checked, so the verdict is kept. */
  if (picture)
    g_object_set_data_full (G_OBJECT (operation), KNOWN_GOOD, g_strdup (text),
                            g_free);
  return picture != NULL;
}
