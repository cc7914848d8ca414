#include "config.h"

#include <gegl-plugin.h>
#include <glib/gi18n.h>
#include <string.h>

#include "follow.h"
#include "lib/chain/condition.h"
#include "lib/chain/registry.h"
#include "lib/chain/roles.h"
#include "lib/chain/step-keys.h"
#include "lib/chain/step-values.h"
#include "lib/chain/text/values.h"
#include "lib/picture/affine.h"
#include "placing.h"

#define FEATHER "mask-feather"

/* The nicks of a choice of side or way, clockwise from the right. */
static const char *const sides[][4] = { { "right", "bottom", "left", "top" },
                                        { "right", "down", "left", "up" } };

static gboolean
is_drawing (const LivenStep *step, GParamSpec *property)
{
  return (liven_has_meta (property, "liven:role", "mask")
          || liven_has_meta (property, "liven:role", "depth")
          || liven_has_meta (property, "liven:role", "pins")
          || liven_has_meta (property, "liven:role", "picture")
          || liven_holds_lines (property))
         && *liven_step_get_text (step, property->name);
}

static gboolean
is_coordinate (GParamSpec *property)
{
  return liven_has_meta (property, "unit", "relative-coordinate");
}

static gboolean
is_angle (GParamSpec *property)
{
  return liven_has_meta (property, "direction", "cw");
}

static gboolean
has_nick (GParamSpec *property, const char *nick)
{
  return G_IS_PARAM_SPEC_ENUM (property)
         && g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (property)->enum_class,
                                      nick);
}

static gboolean
is_side (GParamSpec *property)
{
  return has_nick (property, "left") && has_nick (property, "right");
}

static gboolean
is_chosen (const LivenStep *step, GParamSpec *property)
{
  return !liven_is_default (property, liven_step_peek_value (step, property));
}

static gboolean
has_keyframes (const LivenStep *step, GParamSpec *property)
{
  const LivenSetting *setting = liven_step_find (step, property->name);

  return setting && setting->keyframes;
}

static gboolean
is_any_keyed (const LivenStep *step, const GPtrArray *properties)
{
  g_autoptr (LivenKeys) keys = liven_step_get_keys (step);

  for (guint i = 0; i < properties->len; i++)
    if (liven_keys_find (keys, properties->pdata[i]))
      return TRUE;
  return FALSE;
}

GPtrArray *
liven_step_list_placed (const LivenStep *step)
{
  GPtrArray              *placed = g_ptr_array_new ();
  GParamSpec             *mask = liven_find_role (step->name, "mask");
  guint                   count;
  g_autofree GParamSpec **all =
      gegl_operation_list_properties (step->name, &count);

  for (guint i = 0; i < count; i++)
    if (!has_keyframes (step, all[i])
        && (is_drawing (step, all[i])
            || (g_str_equal (all[i]->name, FEATHER) && is_drawing (step, mask))
            || ((is_coordinate (all[i]) || is_angle (all[i])
                 || is_side (all[i]))
                && liven_step_uses (step, all[i]))))
      g_ptr_array_add (placed, all[i]);
  if (is_any_keyed (step, placed))
    g_ptr_array_add (placed, liven_find_role (step->name, "keys"));
  return placed;
}

gboolean
liven_step_has_drawing (const LivenStep *step)
{
  g_autoptr (GPtrArray) placed = liven_step_list_placed (step);

  for (guint i = 0; i < placed->len; i++)
    if (is_drawing (step, placed->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
liven_step_is_placed (const LivenStep *step)
{
  g_autoptr (GPtrArray) placed = liven_step_list_placed (step);

  for (guint i = 0; i < placed->len; i++)
    if (is_coordinate (placed->pdata[i]) || is_chosen (step, placed->pdata[i]))
      return TRUE;
  return FALSE;
}

/* From shares to pixels. `fit` and its box are properties that effects share.
 */
static LivenAffine
get_measure (const LivenStep *step, GParamSpec *property,
             const LivenBoxes *boxes)
{
  const char *fit = liven_has_meta (property, "liven:share-of", "subject")
                        ? liven_step_get_text (step, "fit")
                        : "";

  if (liven_has_meta (property, "liven:share-of", "scene"))
    return liven_affine_of_box (&boxes->scene);
  if (!g_str_equal (fit, "box"))
    return liven_affine_of_box (g_str_equal (fit, "content") ? &boxes->content
                                                             : &boxes->layer);

  double left = liven_step_get_number (step, "box-left");
  double right = liven_step_get_number (step, "box-right");
  double top = liven_step_get_number (step, "box-top");
  double bottom = liven_step_get_number (step, "box-bottom");

  return liven_affine_then ((LivenAffine) { MAX (fabs (right - left), 1e-3), 0,
                                            0, MAX (fabs (bottom - top), 1e-3),
                                            MIN (left, right),
                                            MIN (top, bottom) },
                            liven_affine_of_box (&boxes->layer));
}

typedef struct
{
  const LivenStep    *old;
  LivenStep          *step;
  const LivenMapping *mapping;
} Follower;

static LivenAffine
get_move (const Follower *follower, GParamSpec *property)
{
  const LivenMapping *mapping = follower->mapping;

  return liven_affine_then (
      liven_affine_then (
          get_measure (follower->old, property, &mapping->before),
          mapping->way),
      liven_affine_invert (
          get_measure (follower->step, property, &mapping->after)));
}

/* Makes the value and its keys `factor` times themselves, plus `offset`. */
static void
transform (LivenStep *step, GParamSpec *property, double factor, double offset)
{
  double number =
      liven_step_get_number (step, property->name) * factor + offset;

  liven_step_set_number (step, property->name, round (number * 1e5) / 1e5);
  liven_step_transform_keys (step, property, factor, offset);
}

static void
swap (LivenStep *step, GParamSpec *one, GParamSpec *other)
{
  double  number = liven_step_get_number (step, one->name);
  GArray *first = liven_step_get_track (step, one);
  GArray *second = liven_step_get_track (step, other);

  liven_step_set_number (step, one->name,
                         liven_step_get_number (step, other->name));
  liven_step_set_number (step, other->name, number);
  if (first || second)
    {
      liven_step_set_track (step, one, second);
      liven_step_set_track (step, other, first);
    }
}

/* Each axis has keys of its own, so at an odd angle they follow only roughly.
 */
static void
follow_point (const Follower *follower, GParamSpec *x, GParamSpec *y)
{
  LivenAffine move = get_move (follower, x);
  double      old_x = liven_step_get_number (follower->old, x->name);
  double      old_y = liven_step_get_number (follower->old, y->name);

  if (liven_affine_get_pose (move) & 4)
    {
      swap (follower->step, x, y);
      transform (follower->step, x, move.xy, move.x0 + move.xx * old_x);
      transform (follower->step, y, move.yx, move.y0 + move.yy * old_y);
    }
  else
    {
      transform (follower->step, x, move.xx, move.x0 + move.xy * old_y);
      transform (follower->step, y, move.yy, move.y0 + move.yx * old_x);
    }
}

/* The other end of a band or a box, as "area-bottom" is for "area-top". */
static GParamSpec *
find_opposite (const LivenStep *step, GParamSpec *property)
{
  for (int i = 0; i < 4; i++)
    if (g_str_has_suffix (property->name, sides[0][i]))
      {
        g_autofree char *name = g_strdup_printf (
            "%.*s%s", (int) (strlen (property->name) - strlen (sides[0][i])),
            property->name, sides[0][(i + 2) % 4]);

        return liven_step_find_property (step, name);
      }
  return NULL;
}

/* A line of its own that lies on the picture's edge means that edge. */
static gboolean
follow_line (const Follower *follower, GParamSpec *property)
{
  LivenAffine move = get_move (follower, property);
  gboolean    is_level = liven_has_meta (property, "axis", "y");
  double      share = liven_step_get_number (follower->old, property->name);

  if ((share == 0 || share == 1) && !find_opposite (follower->old, property))
    return TRUE;
  if (liven_affine_get_pose (move) & 4)
    return FALSE;

  /* Where it crosses the middle of the new picture. */
  LivenAffine back = liven_affine_invert (move);

  if (is_level)
    transform (follower->step, property, 1 / back.yy,
               -(back.y0 + back.yx / 2) / back.yy);
  else
    transform (follower->step, property, 1 / back.xx,
               -(back.x0 + back.xy / 2) / back.xx);
  return TRUE;
}

static void
put_ends_in_order (const Follower *follower, GParamSpec *one)
{
  GParamSpec *other = find_opposite (follower->step, one);

  if (!other)
    return;

  double first = liven_step_get_number (follower->step, one->name);
  double second = liven_step_get_number (follower->step, other->name);

  if ((first - second)
          * (liven_step_get_number (follower->old, one->name)
             - liven_step_get_number (follower->old, other->name))
      < 0)
    swap (follower->step, one, other);
}

/* Those that are shares of the subject, or else all the others. */
static gboolean
follow_coordinates (const Follower *follower, const GPtrArray *placed,
                    gboolean of_subject)
{
  GParamSpec **all = (GParamSpec **) placed->pdata;
  gboolean     all_found = TRUE;

  for (guint i = 0; i < placed->len; i++)
    {
      if (!is_coordinate (all[i])
          || liven_has_meta (all[i], "liven:share-of", "subject") != of_subject)
        continue;
      if (liven_has_meta (all[i], "axis", "x") && i + 1 < placed->len
          && liven_has_meta (all[i + 1], "axis", "y"))
        {
          follow_point (follower, all[i], all[i + 1]);
          i++;
        }
      else
        all_found &= follow_line (follower, all[i]);
    }
  for (guint i = 0; i < placed->len; i++)
    if (is_coordinate (all[i]))
      put_ends_in_order (follower, all[i]);
  return all_found;
}

/* From 0 to 360. */
static double
turn (const LivenAffine *way, double degrees)
{
  double x = cos (degrees * G_PI / 180), y = sin (degrees * G_PI / 180);
  double turned = atan2 (way->yx * x + way->yy * y, way->xx * x + way->xy * y);

  return fmod (round (turned * 18000 / G_PI) / 100 + 360, 360);
}

static void
follow_angle (LivenStep *step, GParamSpec *property, const LivenAffine *way)
{
  double angle = liven_step_get_number (step, property->name);
  double turned = turn (way, angle);
  double sense = liven_affine_get_determinant (*way) < 0 ? -1 : 1;

  if (fabs (remainder (turned - angle, 360)) < 0.02)
    turned = angle;
  else if (turned > 180)
    turned -= 360;
  transform (step, property, sense, turned - sense * angle);
}

static void
follow_side (LivenStep *step, GParamSpec *property, const LivenAffine *way)
{
  const char *nick = liven_step_get_text (step, property->name);

  for (gsize i = 0; i < G_N_ELEMENTS (sides) * 4; i++)
    {
      const char *const *names = sides[i / 4];
      const char *turned = names[lround (turn (way, 90.0 * (i % 4)) / 90) % 4];

      if (g_str_equal (nick, names[i % 4]) && has_nick (property, turned))
        {
          liven_step_set_text (step, property->name, turned);
          return;
        }
    }
}

static int
get_longer_side (const GeglRectangle *box)
{
  return MAX (box->width, box->height);
}

/* A direction, or the feather, which is a share of the longer side. */
static void
follow_other (LivenStep *step, GParamSpec *property,
              const LivenMapping *mapping)
{
  const char *name = property->name;

  if (is_side (property))
    follow_side (step, property, &mapping->way);
  else if (is_angle (property))
    follow_angle (step, property, &mapping->way);
  else if (g_str_equal (name, FEATHER))
    transform (step, property,
               liven_affine_get_scale (mapping->way)
                   * get_longer_side (&mapping->before.layer)
                   / get_longer_side (&mapping->after.layer),
               0);
}

gboolean
liven_step_follow (LivenStep *step, const LivenMapping *mapping)
{
  if (liven_mapping_is_still (mapping))
    return TRUE;

  g_autoptr (LivenStep) old = liven_step_copy (step);
  g_autoptr (GPtrArray) placed = liven_step_list_placed (step);
  Follower              follower = { old, step, mapping };
  const GeglRectangle  *box = &mapping->after.layer;
  LivenAffine           move = liven_affine_then (
      liven_affine_then (liven_affine_of_box (&mapping->before.layer),
                                   mapping->way),
      liven_affine_invert (liven_affine_of_box (box)));

  liven_step_place (step, &move, box->width, box->height);
  for (guint i = 0; i < placed->len; i++)
    follow_other (step, placed->pdata[i], mapping);

  /* The subject may be a box that has to move first. */
  gboolean all_found = follow_coordinates (&follower, placed, FALSE);

  return follow_coordinates (&follower, placed, TRUE) && all_found;
}

GPtrArray *
liven_list_steps_on_canvas (const LivenChain *chain)
{
  GPtrArray *steps = g_ptr_array_new ();

  for (guint i = 0; i < chain->len; i++)
    {
      LivenStep  *step = chain->pdata[i];
      const char *categories =
          step->kind == LIVEN_STEP_OPERATION && !step->bypassed
              ? gegl_operation_get_key (step->name, "categories")
              : NULL;

      if (step->kind == LIVEN_STEP_OPERATION && liven_is_effect (step->name))
        g_ptr_array_add (steps, step);
      else if (categories
               && (strstr (categories, "transform")
                   || g_str_equal (step->name, "gegl:crop")))
        break;
    }
  return steps;
}

void
liven_chain_follow (LivenChain *chain, const LivenMapping *mapping)
{
  g_autoptr (GPtrArray) steps = liven_list_steps_on_canvas (chain);

  for (guint i = 0; i < steps->len; i++)
    if (liven_step_is_placed (steps->pdata[i]))
      liven_step_follow (steps->pdata[i], mapping);
}

char *
liven_describe_lost (const LivenScene *scene, gboolean chain)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int                 last = 0;

  for (guint i = 0; i < scene->filters->len; i++)
    {
      const LivenFilter *filter = scene->filters->pdata[i];

      if (!filter->lost || filter->layer == last
          || !liven_scene_filter_shows (scene, filter))
        continue;
      g_string_append_printf (
          names, last ? ", %s" : "%s",
          liven_scene_find_layer (scene, filter->layer)->name);
      last = filter->layer;
    }
  if (chain)
    g_string_append_printf (names, last ? ", %s" : "%s", _ ("Whole frame"));
  if (names->len == 0)
    return NULL;
  return g_strdup_printf (
      _ ("The picture has changed, and Liven cannot tell where the masks, "
         "lines "
         "or points belong on: %s. Check them in Animate Scene, and press OK."),
      names->str);
}
