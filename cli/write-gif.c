/* The frames are rendered twice, first for the palette, so none is kept. */
#include "config.h"

#include <cgif.h>
#include <glib/gi18n.h>

#include "quantizer.h"
#include "write.h"

#define DELAY_UNIT     10
#define SHORTEST_DELAY 20

static gboolean
choose_colors (Film *film, ColorTable *table, GError **error)
{
  g_autofree Histogram *histogram = histogram_new ();

  for (int i = 0; i < film->count; i++)
    {
      const guint8 *pixels = film_render (film, i, error);

      if (!pixels)
        return FALSE;
      histogram_add (histogram, pixels, (gsize) film->width * film->height);
    }
  return histogram_choose (histogram, table, error);
}

static int
pass_on (void *output, const uint8_t *data, const size_t size)
{
  return output_write (output, data, size) ? 0 : -1;
}

static CGIF *
start_gif (const Film *film, ColorTable *table, Output *output)
{
  CGIF_Config config = {
    .pGlobalPalette = table->colors[0],
    .numGlobalPaletteEntries = table->count,
    .width = film->width,
    .height = film->height,
    .attrFlags = CGIF_ATTR_IS_ANIMATED
                 | (table->transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0)
                 | (film->options->play_once ? CGIF_ATTR_NO_LOOP : 0),
    .pWriteFn = pass_on,
    .pContext = output,
  };

#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
  config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
#endif
  return cgif_newgif (&config);
}

/* FALSE for a frame that cannot be made. cgif_close() tells of the rest. */
static gboolean
add_frames (Film *film, const ColorTable *table, CGIF *gif, GError **error)
{
  g_autofree Quantizer *quantizer =
      quantizer_new (table, film->options->dither);
  g_autofree guint8 *indices =
      allocate_pixels (film->width, film->height, error);

  for (int i = 0; indices && i < film->count; i++)
    {
      const guint8    *pixels = film_render (film, i, error);
      CGIF_FrameConfig frame = {
        .pImageData = indices,
        .delay = liven_schedule_get_delay (film->schedule, i, DELAY_UNIT)
                 / DELAY_UNIT,
        .genFlags =
            CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
      };

      if (!pixels)
        return FALSE;
      quantizer_map (quantizer, pixels, film->width, film->height, indices);
      if (cgif_addframe (gif, &frame) != CGIF_OK)
        break;
    }
  return indices != NULL;
}

gboolean
write_gif (Film *film, GError **error)
{
  const char *path = film->options->output;
  ColorTable  table;
  Output     *output;

  film->passes = 2;
  if (!film_check_delays (film, DELAY_UNIT, SHORTEST_DELAY, error)
      || !(output = output_open (path, error))
      || !choose_colors (film, &table, error))
    return FALSE;

  CGIF    *gif = start_gif (film, &table, output);
  gboolean rendered = !gif || add_frames (film, &table, gif, error);
  gboolean encoded = gif && cgif_close (gif) == CGIF_OK;

  return rendered && output_close (output, error)
         && (encoded
             || fail_to_write (path, _("The GIF encoder failed"), error));
}
