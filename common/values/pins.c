#include "config.h"

#include "pins.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "track.h"

#define SPACES " \t\r\n"
#define ENDS   SPACES ";"

#define refuse(error, ...)                                                     \
  (g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, __VA_ARGS__), FALSE)

/* The words that take one number. */
typedef struct
{
  const char *word;
  gsize       offset;
  double      usual, least, most;
} Amount;

static const Amount amounts[] = {
  { "turn", offsetof (LivenPin, turn), 0, -180, 180 },
  { "breathe", offsetof (LivenPin, breathe), 0, -10, 10 },
  { "spring", offsetof (LivenPin, spring), 0, 0, 1 },
  { "width", offsetof (LivenPin, width), 1, 0.1, 10 },
  { "speed", offsetof (LivenPin, speed), 1, 0.1, 8 },
  { "delay", offsetof (LivenPin, delay), 0, -1, 1 },
};

#define AMOUNT(pin, amount) G_STRUCT_MEMBER (double, pin, (amount)->offset)

LivenPin
liven_pin_at (LivenPoint point)
{
  return (LivenPin) { .at = point, .width = 1, .speed = 1 };
}

gboolean
liven_pin_is_driven (const LivenPin *pin)
{
  return pin->move.x != 0 || pin->move.y != 0 || pin->turn != 0
         || pin->path.count > 0 || pin->key_count > 0;
}

double
liven_pin_count_swings (const LivenPin *pin, double cycles)
{
  return MAX (round (pin->speed * cycles), 1);
}

GArray *
liven_pin_get_track (const LivenPin *pin, gboolean down)
{
  GArray *track = g_array_new (FALSE, FALSE, sizeof (LivenKeyframe));
  int     count = pin->key_count;

  for (int i = 0; i < count + (pin->keys[count - 1].time < 1); i++)
    {
      const LivenPinKey *key = &pin->keys[i % count];
      LivenKeyframe      frame = { .time = i < count ? key->time : 1,
                                   .value = down ? key->move.y : key->move.x,
                                   .ease = key->ease };

      g_array_append_val (track, frame);
    }
  return track;
}

/* As much of the text as an error quotes. */
static char *
copy_word (const char *text)
{
  return g_utf8_make_valid (text, MIN (strcspn (text, ENDS), 40));
}

/* Skips spaces, and says whether the pin goes on. */
static gboolean
find_word (const char **text)
{
  *text += strspn (*text, SPACES);
  return **text && **text != ';';
}

static gboolean
find_number (const char **text)
{
  return find_word (text) && !g_ascii_isalpha (**text);
}

static gboolean
take_word (const char **text, const char *word)
{
  gsize length = strlen (word);

  if (g_ascii_strncasecmp (*text, word, length) != 0
      || !strchr (ENDS, (*text)[length]))
    return FALSE;
  *text += length;
  return TRUE;
}

static gboolean
take_sign (const char **text, const char *sign)
{
  if (!g_str_has_prefix (*text, sign))
    return FALSE;
  *text += strlen (sign);
  return TRUE;
}

static gboolean
take_number (const char **text, double least, double most, double *number)
{
  const char *start = *text;
  char       *end;

  *number = g_ascii_strtod (start, &end);
  *text = end;
  return end != start && *number >= least && *number <= most;
}

static gboolean
take_point (const char **text, LivenPoint *point)
{
  double far = LIVEN_FARTHEST_POINT;

  return take_number (text, -far, far, &point->x) && take_sign (text, ",")
         && take_number (text, -far, far, &point->y);
}

static gboolean
read_point (const char **text, LivenPoint *point, GError **error)
{
  find_word (text);

  g_autofree char *word = copy_word (*text);

  return (take_point (text, point) && strchr (ENDS, **text))
         || refuse (error,
                    _ ("“%s” is not a point in shares of the layer, such as "
                       "0.5,0.25."),
                    word);
}

static gboolean
has_room (int count, GError **error)
{
  return count < LIVEN_MOST_PIN_POINTS
         || refuse (error, _ ("There are too many points: the limit is %d."),
                    LIVEN_MOST_PIN_POINTS);
}

static gboolean
read_line (const char **text, LivenPinLine *line, GError **error)
{
  do
    {
      if (!has_room (line->count, error)
          || !read_point (text, &line->points[line->count], error))
        return FALSE;
      line->count++;
    }
  while (find_number (text));
  return TRUE;
}

static gboolean
take_ease (const char **text, LivenEase *ease)
{
  if (!take_sign (text, ":"))
    return strchr (ENDS, **text) != NULL;
  for (int i = 0; i < LIVEN_EASES; i++)
    if (take_word (text, liven_ease_names[i]))
      {
        *ease = i;
        return TRUE;
      }
  return FALSE;
}

static double
rounded (double number)
{
  /* Adding zero turns -0 into 0. */
  return round (number * 1e4) / 1e4 + 0.0;
}

static gboolean
read_keys (const char **text, LivenPin *pin, GError **error)
{
  find_word (text);
  do
    {
      g_autofree char *word = copy_word (*text);
      LivenPinKey      key = { 0 };

      if (!has_room (pin->key_count, error))
        return FALSE;
      if (!take_number (text, 0, 1, &key.time) || !take_sign (text, "=")
          || !take_point (text, &key.move) || !take_ease (text, &key.ease)
          || (pin->key_count > 0
              && rounded (key.time)
                     <= rounded (pin->keys[pin->key_count - 1].time)))
        return refuse (error,
                       _ ("“%s” is not a key such as 0.5=0.1,0:smooth, with a "
                          "later phase than the last."),
                       word);
      pin->keys[pin->key_count++] = key;
    }
  while (find_number (text));
  return TRUE;
}

static gboolean
read_amount (const char **text, const Amount *amount, LivenPin *pin,
             GError **error)
{
  if (take_number (text, amount->least, amount->most, &AMOUNT (pin, amount)))
    {
      if (g_str_equal (amount->word, "turn"))
        take_sign (text, "°");
      if (strchr (ENDS, **text))
        return TRUE;
    }

  char least[G_ASCII_DTOSTR_BUF_SIZE], most[G_ASCII_DTOSTR_BUF_SIZE];

  return refuse (error, _ ("“%s” needs a number from %s to %s."), amount->word,
                 g_ascii_formatd (least, sizeof least, "%g", amount->least),
                 g_ascii_formatd (most, sizeof most, "%g", amount->most));
}

static gboolean
read_motion (const char **text, LivenPin *pin, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (amounts); i++)
    if (take_word (text, amounts[i].word))
      return read_amount (text, &amounts[i], pin, error);
  if (take_word (text, "move"))
    return read_point (text, &pin->move, error);
  if (take_word (text, "to"))
    return read_line (text, &pin->limb, error);
  if (take_word (text, "path"))
    return read_line (text, &pin->path, error);
  if (take_word (text, "keys"))
    return read_keys (text, pin, error);

  int order = take_word (text, "front") ? 1 : -take_word (text, "behind");

  if (order != 0)
    {
      pin->order = order;
      return TRUE;
    }

  g_autofree char *word = copy_word (*text);

  return refuse (error,
                 _ ("“%s” is none of %s. Pins have a semicolon between them."),
                 word,
                 "move, turn, path, keys, spring, breathe, to, width, speed, "
                 "delay, front, behind");
}

static gboolean
read_pin (const char **text, GArray *pins, GError **error)
{
  LivenPin pin = liven_pin_at ((LivenPoint) { 0 });
  gboolean good = read_point (text, &pin.at, error);

  while (good && find_word (text))
    good = read_motion (text, &pin, error);
  if (!good)
    {
      g_prefix_error (error, _ ("Pin %u: "), pins->len + 1);
      return FALSE;
    }
  g_array_append_val (pins, pin);
  return pins->len <= LIVEN_MOST_PINS
         || refuse (error, _ ("There are too many pins: the limit is %d."),
                    LIVEN_MOST_PINS);
}

GArray *
liven_pins_parse (const char *text, GError **error)
{
  g_autoptr (GArray) pins = g_array_new (FALSE, FALSE, sizeof (LivenPin));

  while (text && *(text += strspn (text, ENDS)))
    if (!read_pin (&text, pins, error))
      return NULL;
  return g_steal_pointer (&pins);
}

static void
append_number (GString *text, const char *before, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.7g", rounded (number));
  g_string_append (g_string_append (text, before), digits);
}

static void
append_point (GString *text, const char *before, LivenPoint point)
{
  double far = LIVEN_FARTHEST_POINT;

  append_number (text, before, CLAMP (point.x, -far, far));
  append_number (text, ",", CLAMP (point.y, -far, far));
}

static void
append_line (GString *text, const char *word, const LivenPinLine *line)
{
  for (int i = 0; i < line->count; i++)
    append_point (text, i == 0 ? word : " ", line->points[i]);
}

static void
append_pin (GString *text, const LivenPin *pin)
{
  append_point (text, text->len ? "; " : "", pin->at);
  append_line (text, " to ", &pin->limb);
  if (rounded (pin->move.x) != 0 || rounded (pin->move.y) != 0)
    append_point (text, " move ", pin->move);
  append_line (text, " path ", &pin->path);
  for (int i = 0; i < pin->key_count; i++)
    {
      const LivenPinKey *key = &pin->keys[i];

      append_number (text, i == 0 ? " keys " : " ", key->time);
      append_point (text, "=", key->move);
      if (key->ease != LIVEN_EASE_LINEAR)
        g_string_append_printf (text, ":%s", liven_ease_names[key->ease]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (amounts); i++)
    if (rounded (AMOUNT (pin, &amounts[i])) != amounts[i].usual)
      {
        g_string_append_printf (text, " %s", amounts[i].word);
        append_number (text, " ", AMOUNT (pin, &amounts[i]));
      }
  if (pin->order != 0)
    g_string_append (text, pin->order > 0 ? " front" : " behind");
}

char *
liven_pins_format (const GArray *pins)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pins->len; i++)
    append_pin (text, &g_array_index (pins, LivenPin, i));
  return g_string_free (text, FALSE);
}

/* Text that cannot be read stays as it is. */
static char *
tidy (const char *text)
{
  g_autoptr (GArray) pins = liven_pins_parse (text, NULL);

  return pins ? liven_pins_format (pins) : g_strdup (text);
}

gboolean
liven_pins_are_equal (const char *a, const char *b)
{
  g_autofree char *one = tidy (a), *other = tidy (b);

  return g_str_equal (one, other);
}

void
liven_pin_transform (LivenPin *pin, const LivenAffine *affine)
{
  LivenAffine unmoved = { affine->xx, affine->yx, affine->xy, affine->yy };

  pin->at = liven_point_transform (pin->at, affine);
  pin->move = liven_point_transform (pin->move, &unmoved);
  for (int i = 0; i < pin->limb.count; i++)
    pin->limb.points[i] = liven_point_transform (pin->limb.points[i], affine);
  for (int i = 0; i < pin->path.count; i++)
    pin->path.points[i] = liven_point_transform (pin->path.points[i], affine);
  for (int i = 0; i < pin->key_count; i++)
    pin->keys[i].move = liven_point_transform (pin->keys[i].move, &unmoved);

  /* In a mirror, clockwise is the other way. */
  if (affine->xx * affine->yy < affine->xy * affine->yx)
    pin->turn = -pin->turn;
}
