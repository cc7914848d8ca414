/* What menus, front ends and tests know about an effect: its class keys. */
#pragma once

#include <glib.h>

typedef enum
{
  LIVEN_GROUP_MOTION,
  LIVEN_GROUP_WATER,
  LIVEN_GROUP_WEATHER,
  LIVEN_GROUP_CARDS,
  LIVEN_GROUP_GAMES
} LivenGroup;

/* The kinds of picture for which the gallery suggests a look. */
typedef enum
{
  LIVEN_SUITS_SPRITE = 1 << 0,  /* pixel art with a clear background */
  LIVEN_SUITS_CUT_OUT = 1 << 1, /* other art with a clear background */
  LIVEN_SUITS_SCENE = 1 << 2    /* a picture that fills the canvas */
} LivenSuits;

/* Named settings, such as { "flag", N_("Flag"), "anchor=left travel=1" }. */
typedef struct
{
  const gchar *name, *title, *settings;
  /* What to say where it cannot work on a flat picture, marked with N_(). */
  const gchar *needs;
  /* As an effect's words, for those that should lead to this look alone. */
  const gchar *words;
  LivenSuits   suits;
  /* On a flat picture it asks for a stroke, and has that part lifted. */
  gboolean lifts;
} LivenLookInfo;

/* Text that users read is marked with N_(), and translated here. */
typedef struct
{
  const gchar *name, *title, *menu_label, *description;
  LivenGroup   group;
  /* What people search for, besides its titles, with commas between. */
  const gchar *words;

  /* The settings at which the effect does nothing. */
  const gchar *neutral;
  /* The best comes first, and { NULL } ends them. */
  const LivenLookInfo *looks;

  /* Conditions, as in a property's `visible` ui_meta. */
  const gchar *one_way; /* it plays once, and does not loop */
  const gchar *resizes; /* it adds to the picture, and not just a margin */

  /* The numbers and colours that its setup reads, with spaces between. Where
   * one of them is keyed, the setup is made again for each frame. */
  const gchar *setup_reads;

  /* What the dialog can lift for it to move: a "thing" or the "sky". */
  const gchar *lifts;

  /* The settings at which it was found to be slowest, for the benchmark. */
  const gchar *slowest;

  gboolean paced;        /* it keeps its pace, and does not span a long loop */
  gboolean moves_pixels; /* a mask scales how far they move */
  gboolean needs_alpha;  /* GIMP adds an alpha channel for it */
  gboolean removes;      /* it may leave holes even with a mask */
  gboolean sudden;       /* it has flashes or cuts */
  gboolean reads_whole_input; /* a change anywhere may show anywhere */
  gboolean
      shows_span; /* it only shows the layer, `phase-start` to `phase-end` */
  gboolean extra_color; /* pixel art may gain one besides `shades` */
} LivenEffectInfo;

void liven_effect_class_describe (gpointer klass, const LivenEffectInfo *info);
