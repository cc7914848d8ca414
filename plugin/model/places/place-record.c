#include "config.h"

#include <string.h>

#include "follow.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"
#include "lib/picture/likeness.h"
#include "place-record.h"

#define GROUP         "place-1"
#define DIGEST_LENGTH 16

#define MOST_REMEMBERED 128

/* XCF keeps a number as a 32-bit float. */
static char *
digest_value (const LivenStep *step, GParamSpec *property)
{
  const GValue    *value = liven_step_peek_value (step, property);
  g_autofree char *text =
      G_VALUE_HOLDS_DOUBLE (value)
          ? liven_format_number ((float) g_value_get_double (value))
          : liven_format_value (property, value);
  g_autofree char *fact =
      g_strdup_printf ("%s %s=%s", step->name, property->name, text);
  char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, fact, -1);

  digest[DIGEST_LENGTH] = '\0';
  return digest;
}

static void
put_likeness (GKeyFile *keys, const char *key, GBytes *likeness)
{
  g_autofree char *text = liven_likeness_format (likeness);

  g_key_file_set_string (keys, GROUP, key, text);
}

char *
liven_place_record_format (const LivenSight *sight, const GPtrArray *steps)
{
  g_autoptr (GKeyFile)  keys = g_key_file_new ();
  g_autoptr (GPtrArray) digests = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < steps->len; i++)
    {
      g_autoptr (GPtrArray) placed = liven_step_list_placed (steps->pdata[i]);
      gboolean              is_placed = liven_step_is_placed (steps->pdata[i]);

      for (guint j = 0; is_placed && j < placed->len; j++)
        g_ptr_array_add (digests,
                         digest_value (steps->pdata[i], placed->pdata[j]));
    }
  if (digests->len == 0)
    return NULL;

  g_key_file_set_string_list (keys, GROUP, "values",
                              (const char *const *) digests->pdata,
                              digests->len);
  g_key_file_set_integer (keys, GROUP, "x", sight->x);
  g_key_file_set_integer (keys, GROUP, "y", sight->y);
  put_likeness (keys, "canvas", sight->canvas);
  if (!g_bytes_equal (sight->picture, sight->canvas))
    put_likeness (keys, "picture", sight->picture);
  return g_key_file_to_data (keys, NULL, NULL);
}

static GKeyFile *
parse (const char *record)
{
  GKeyFile *keys = g_key_file_new ();

  if (record)
    g_key_file_load_from_data (keys, record, strlen (record), G_KEY_FILE_NONE,
                               NULL);
  return keys;
}

/* Adds the digest of each to `digests`, unless that is NULL. */
static GPtrArray *
list_recorded (GKeyFile *keys, const LivenStep *step, GString *digests)
{
  g_auto (GStrv) known =
      g_key_file_get_string_list (keys, GROUP, "values", NULL, NULL);
  GPtrArray *placed = liven_step_list_placed (step);

  for (guint i = placed->len; i-- > 0;)
    {
      g_autofree char *digest = digest_value (step, placed->pdata[i]);

      if (digests)
        g_string_append (digests, digest);
      if (!known || !g_strv_contains ((const char *const *) known, digest))
        g_ptr_array_remove_index (placed, i);
    }
  return placed;
}

gboolean
liven_place_record_knows (const char *record, const LivenStep *step)
{
  g_autoptr (GKeyFile)  keys = parse (record);
  g_autoptr (GPtrArray) recorded = list_recorded (keys, step, NULL);

  return recorded->len > 0;
}

static GBytes *
get_likeness (GKeyFile *keys, const char *key)
{
  g_autofree char *text = g_key_file_get_string (keys, GROUP, key, NULL);

  return liven_likeness_parse (text);
}

static int
get_offset (GKeyFile *keys, const char *key)
{
  int offset = g_key_file_get_integer (keys, GROUP, key, NULL);

  return CLAMP (offset, -(1 << 24), 1 << 24);
}

static gboolean
find_mapping (GKeyFile *keys, const LivenScene *scene, int layer,
              LivenMapping *mapping)
{
  g_autoptr (GBytes) canvas = get_likeness (keys, "canvas");
  g_autoptr (GBytes) picture = get_likeness (keys, "picture");
  LivenSight         sight = { get_offset (keys, "x"), get_offset (keys, "y"),
                       picture ? picture : canvas, canvas };

  return liven_find_mapping (&sight, scene, layer, mapping);
}

typedef struct
{
  LivenStep *step;
  gboolean   all_found;
} Moved;

static void
moved_free (gpointer moved)
{
  liven_step_free (((Moved *) moved)->step);
  g_free (moved);
}

/* A large mask takes a while to move, and the dialog reads the image every
 * second. Only the thread that calls GIMP comes here. */
static const Moved *
move (const LivenStep *step, const GString *digests,
      const LivenMapping *mapping)
{
  static GHashTable *known;
  g_autofree char   *way = g_compute_checksum_for_data (
      G_CHECKSUM_MD5, (const guchar *) mapping, sizeof *mapping);
  g_autofree char *name =
      g_strconcat (digests->str, way, liven_step_get_text (step, "fit"), NULL);
  Moved *moved;

  if (!known)
    known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, moved_free);
  if (g_hash_table_size (known) > MOST_REMEMBERED)
    g_hash_table_remove_all (known);

  moved = g_hash_table_lookup (known, name);
  if (!moved)
    {
      moved = g_new (Moved, 1);
      moved->step = liven_step_copy (step);
      moved->all_found = liven_step_follow (moved->step, mapping);
      g_hash_table_insert (known, g_steal_pointer (&name), moved);
    }
  return moved;
}

LivenFollowed
liven_place_record_follow (const char *record, LivenStep *step,
                           const LivenScene *scene, int layer)
{
  g_autoptr (GKeyFile)  keys = parse (record);
  g_autoptr (GString)   digests = g_string_new (NULL);
  g_autoptr (GPtrArray) recorded = list_recorded (keys, step, digests);
  LivenMapping          mapping;

  if (recorded->len == 0)
    return 0;
  if (!find_mapping (keys, scene, layer, &mapping))
    return LIVEN_FOLLOWED_LOST;
  if (liven_mapping_is_still (&mapping))
    return 0;

  const Moved  *moved = move (step, digests, &mapping);
  LivenFollowed outcome = moved->all_found ? 0 : LIVEN_FOLLOWED_LOST;

  for (guint i = 0; i < recorded->len; i++)
    if (!liven_steps_agree_on (step, moved->step, recorded->pdata[i]))
      {
        liven_step_set (
            step, recorded->pdata[i],
            liven_step_peek_value (moved->step, recorded->pdata[i]));
        outcome |= LIVEN_FOLLOWED_MOVED;
      }
  return outcome;
}
