#include "config.h"

#include <glib/gi18n.h>
#include <libgimp/gimp.h>
#include <string.h>
#include <webp/decode.h>

#include "file-facts.h"
#include "lib/job/jpeg-damage.h"
#include "lib/job/limit.h"

typedef struct
{
  const guint8 *data;
  gsize         size;
} Bytes;

typedef struct
{
  int loops, frames;
} Motion;

static GBytes *
map_file (GFile *file, Bytes *bytes, GError **error)
{
  g_autoptr (GMappedFile) mapped =
      g_mapped_file_new (g_file_peek_path (file), FALSE, error);
  GBytes *contents = mapped ? g_mapped_file_get_bytes (mapped) : NULL;

  if (contents)
    bytes->data = g_bytes_get_data (contents, &bytes->size);
  return contents;
}

static gboolean
has_at (const Bytes *file, guint64 place, const char *text)
{
  return place + strlen (text) <= file->size
         && memcmp (file->data + place, text, strlen (text)) == 0;
}

/* Zero beyond the end. */
static guint
byte_at (const Bytes *file, guint64 place)
{
  return place < file->size ? file->data[place] : 0;
}

static guint
short_at (const Bytes *file, guint64 place)
{
  return byte_at (file, place) | byte_at (file, place + 1) << 8;
}

static guint32
png_number_at (const Bytes *file, guint64 place)
{
  return GUINT32_SWAP_LE_BE (short_at (file, place)
                             | short_at (file, place + 2) << 16);
}

static gboolean
png_is_whole (const Bytes *file)
{
  guint64 place = 8;

  while (place + 8 <= file->size && !has_at (file, place + 4, "IEND"))
    place += 12 + (guint64) png_number_at (file, place);
  return place <= file->size && place > 8;
}

static int
color_table_size (guint flags)
{
  return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/* Returns whether it ends between blocks. With no loop block it plays once. */
static gboolean
walk_gif (const Bytes *file, Motion *motion)
{
  guint64 place = 13 + color_table_size (byte_at (file, 10));

  motion->loops = 1;
  while (place < file->size && !has_at (file, place, ";"))
    {
      if (has_at (file, place, "!\xff\x0bNETSCAPE2.0"))
        motion->loops =
            short_at (file, place + 16) ? short_at (file, place + 16) + 1 : 0;

      motion->frames += has_at (file, place, ",");
      if (has_at (file, place, "!"))
        place += 2;
      else if (has_at (file, place, ","))
        place += 11 + color_table_size (byte_at (file, place + 9));
      while (byte_at (file, place) > 0)
        place += byte_at (file, place) + 1;
      place++;
    }
  return place <= file->size;
}

gboolean
liven_check_file_is_whole (GFile *file, GError **error)
{
  Bytes              bytes = { 0 };
  g_autoptr (GBytes) contents = map_file (file, &bytes, error);
  g_autofree char   *damage = NULL;
  Motion             motion = { 0 };

  if (!contents)
    return FALSE;
  if (has_at (&bytes, 0, "\xff\xd8\xff"))
    damage = liven_find_jpeg_damage (contents);
  if (damage || (has_at (&bytes, 0, "\x89PNG") && !png_is_whole (&bytes))
      || (has_at (&bytes, 0, "GIF8") && !walk_gif (&bytes, &motion)))
    return liven_fail (error, _ ("'%s' is damaged or cut off"),
                       gimp_file_get_utf8_name (file));
  return TRUE;
}

static Motion
read_motion (GFile *file)
{
  Bytes              bytes = { 0 };
  g_autoptr (GBytes) contents =
      g_file_is_native (file) ? map_file (file, &bytes, NULL) : NULL;
  Motion motion = { 0 };

  if (contents && has_at (&bytes, 0, "GIF8"))
    walk_gif (&bytes, &motion);

  for (guint64 place = 12; has_at (&bytes, 8, "WEBP") && place < bytes.size;)
    {
      guint64 size =
          short_at (&bytes, place + 4) | short_at (&bytes, place + 6) << 16;

      if (has_at (&bytes, place, "ANIM"))
        motion.loops = short_at (&bytes, place + 12);
      motion.frames += has_at (&bytes, place, "ANMF");
      place += 8 + size + size % 2;
    }
  return motion;
}

int
liven_read_file_loops (GFile *file)
{
  int loops = read_motion (file).loops;

  return MIN (loops, G_MAXUINT16);
}

int
liven_count_file_frames (GFile *file)
{
  return read_motion (file).frames;
}

gboolean
liven_read_file_size (GFile *file, int *width, int *height)
{
  Bytes              bytes = { 0 };
  g_autoptr (GBytes) contents = map_file (file, &bytes, NULL);
  gboolean           is_png = has_at (&bytes, 0, "\x89PNG");

  if (!is_png && !has_at (&bytes, 0, "GIF8"))
    return contents && WebPGetInfo (bytes.data, bytes.size, width, height);
  *width = is_png ? png_number_at (&bytes, 16) : short_at (&bytes, 6);
  *height = is_png ? png_number_at (&bytes, 20) : short_at (&bytes, 8);
  return TRUE;
}
