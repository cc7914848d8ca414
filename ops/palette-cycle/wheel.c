#include "config.h"

#include "wheel.h"

#include <glib/gi18n-lib.h>

#include "core/cards/stops.h"
#include "core/input/swatches.h"
#include "shading/shader.h"

/* A painting's colours are stood for by this many. */
#define PAINTED_COLORS 6

/* In Oklab. What is greyer or darker is a line or a shadow, and has no hue. */
#define LEAST_CHROMA    0.04f
#define LEAST_LIGHTNESS 0.35f

/* In turns, round Oklab's circle. */
typedef struct
{
  gfloat middle, half;
} Hues;

static const Hues families[] = {
  [LIVEN_FAMILY_WARM] = { 0.17f, 0.145f },
  [LIVEN_FAMILY_BLUE] = { 0.65f, 0.14f },
  [LIVEN_FAMILY_GREEN] = { 0.41f, 0.1f },
};

static gfloat
chroma_of (const LivenSwatch *swatch)
{
  return length (swatch->lab[1], swatch->lab[2]);
}

static gboolean
is_among (const LivenSwatch *swatch, Hues hues)
{
  return chroma_of (swatch) > LEAST_CHROMA && swatch->lab[0] > LEAST_LIGHTNESS
         && wrapped_distance (angle_of (swatch->lab[1], swatch->lab[2])
                              - hues.middle)
                < hues.half;
}

/* The family that most catches the eye, if any has a ramp. */
static LivenFamily
choose_family (const GArray *swatches)
{
  LivenFamily best = LIVEN_FAMILY_ALL;
  gdouble     most = 0;

  for (LivenFamily family = LIVEN_FAMILY_WARM; family < LIVEN_FAMILY_ALL;
       family++)
    {
      gdouble vividness = 0;
      gint    count = 0;

      for (guint i = 0; i < swatches->len; i++)
        {
          const LivenSwatch *swatch = &g_array_index (swatches, LivenSwatch, i);

          if (is_among (swatch, families[family]))
            {
              vividness += swatch->count * square (chroma_of (swatch));
              count++;
            }
        }
      if (count > 1 && vividness > most)
        {
          most = vividness;
          best = family;
        }
    }
  return best;
}

static void
keep_family (GArray *swatches, Hues hues)
{
  guint kept = 0;

  for (guint i = 0; i < swatches->len; i++)
    if (is_among (&g_array_index (swatches, LivenSwatch, i), hues))
      g_array_index (swatches, LivenSwatch, kept++) =
          g_array_index (swatches, LivenSwatch, i);
  g_array_set_size (swatches, kept);
}

static gint
compare_lightness (gconstpointer a, gconstpointer b)
{
  gfloat first = ((const LivenSwatch *) a)->lab[0];
  gfloat second = ((const LivenSwatch *) b)->lab[0];

  return (first > second) - (first < second);
}

/* The mean colour of each equal share of the pixels, from dark to light. */
static void
summarize (LivenWheel *wheel, const GArray *swatches)
{
  gdouble total = 0, seen = 0;

  for (guint i = 0; i < swatches->len; i++)
    total += g_array_index (swatches, LivenSwatch, i).count;

  for (guint i = 0, share = 0, weight = 0; i < swatches->len; i++)
    {
      LivenSwatch swatch = g_array_index (swatches, LivenSwatch, i);
      guint       own = (guint) (PAINTED_COLORS * seen / total);

      if (i == 0 || own != share)
        {
          wheel->colors[wheel->count++] = swatch.color;
          weight = 0;
        }
      share = own;
      seen += swatch.count;
      weight += swatch.count;
      wheel->colors[wheel->count - 1] =
          tinted (wheel->colors[wheel->count - 1], swatch.color,
                  (gfloat) swatch.count / weight);
    }
}

void
liven_wheel_find (LivenWheel *wheel, LivenFamily family,
                  const LivenStage *stage)
{
  g_autoptr (GArray) swatches = liven_find_swatches (stage, stage->mask);

  if (family == LIVEN_FAMILY_AUTO)
    family = stage->mask ? LIVEN_FAMILY_ALL : choose_family (swatches);
  if (family != LIVEN_FAMILY_ALL)
    keep_family (swatches, families[family]);
  if (stage->layer.pixel_art)
    g_array_set_size (swatches, MIN (swatches->len, LIVEN_WHEEL_MOST_COLORS));
  g_array_sort (swatches, compare_lightness);

  if (!stage->layer.pixel_art && swatches->len > PAINTED_COLORS)
    summarize (wheel, swatches);
  else
    for (guint i = 0; i < swatches->len; i++)
      wheel->colors[wheel->count++] =
          g_array_index (swatches, LivenSwatch, i).color;
}

gboolean
liven_wheel_parse (LivenWheel *wheel, const gchar *text, GError **error)
{
  g_autoptr (GArray) stops = liven_stops_parse (text, error);

  if (!stops)
    return FALSE;
  if (stops->len > LIVEN_WHEEL_MOST_COLORS)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("There are too many colors: the limit is %d."),
                   LIVEN_WHEEL_MOST_COLORS);
      return FALSE;
    }

  for (guint i = 0; i < stops->len; i++)
    wheel->colors[wheel->count++] = g_array_index (stops, LivenStop, i).color;
  return TRUE;
}
