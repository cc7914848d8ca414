#include "config.h"

#include <math.h>

#include <glib/gi18n.h>

#include "player.h"
#include "plugin/model/playhead.h"

typedef struct
{
  LivenPicture picture;  /* no surface until it has come */
  gint64       duration; /* µs */
  double       phase;
} Frame;

struct _LivenPlayer
{
  GtkBox parent_instance;

  GtkWidget     *button;
  GtkWidget     *counter;
  GtkAdjustment *scrubber; /* its value is the position */

  LivenDraft *draft;
  GArray     *frames;

  gboolean playing;
  gboolean scrubbing;
  gboolean seeking; /* the position follows the playhead */
  gint64   due;     /* when the next frame should show */
  guint    timer;
};

G_DEFINE_TYPE (LivenPlayer, liven_player, GTK_TYPE_BOX)

static int
get_position (LivenPlayer *player)
{
  return (int) (gtk_adjustment_get_value (player->scrubber) + 0.5);
}

static Frame *
get_frame (LivenPlayer *player, int index)
{
  return &g_array_index (player->frames, Frame, index);
}

gboolean
liven_player_is_playing (LivenPlayer *player)
{
  return player->playing && !player->scrubbing && player->frames->len > 1;
}

/* Frames that there is no time for are passed over, to keep the pace. */
static int
find_frame_at (LivenPlayer *player, gint64 time, gint64 *due)
{
  int position = get_position (player);

  for (guint i = 0; *due <= time && i < player->frames->len; i++)
    {
      position = (position + 1) % (int) player->frames->len;
      *due += get_frame (player, position)->duration;
    }
  return position;
}

int
liven_player_get_position (LivenPlayer *player, gint64 ahead)
{
  gint64 due = player->due;

  return liven_player_is_playing (player) && ahead > 0
             ? find_frame_at (player, g_get_monotonic_time () + ahead, &due)
             : get_position (player);
}

static void wait_for_next_frame (LivenPlayer *player);

static gboolean
advance (gpointer data)
{
  LivenPlayer *player = data;
  gint64       now = g_get_monotonic_time ();
  int          position = find_frame_at (player, now, &player->due);

  player->timer = 0;
  player->due = MAX (player->due, now);
  gtk_adjustment_set_value (player->scrubber, position);
  wait_for_next_frame (player);
  return G_SOURCE_REMOVE;
}

static void
wait_for_next_frame (LivenPlayer *player)
{
  gint64 wait = player->due - g_get_monotonic_time ();

  g_clear_handle_id (&player->timer, g_source_remove);
  if (liven_player_is_playing (player))
    /* After redrawing, so that a fast loop cannot starve the window. */
    player->timer = g_timeout_add_full (GDK_PRIORITY_REDRAW + 1,
                                        (MAX (wait, 0) + 999) / 1000, advance,
                                        player, NULL);
}

static void
show_frame (LivenPlayer *player)
{
  int position = get_position (player), count = player->frames->len;
  g_autofree char *text = g_strdup_printf ("%d / %d", position + 1, count);

  gtk_label_set_text (GTK_LABEL (player->counter), text);
  for (int back = 0; back < count; back++)
    {
      const Frame *frame =
          get_frame (player, (position - back + count) % count);

      if (frame->picture.surface)
        {
          g_signal_emit_by_name (player, "show-picture", &frame->picture);
          break;
        }
    }
}

static void
follow_position (LivenPlayer *player)
{
  if (player->frames->len == 0)
    return;
  if (!player->seeking)
    liven_draft_play_to (player->draft,
                         get_frame (player, get_position (player))->phase);
  show_frame (player);
  if (!liven_player_is_playing (player))
    g_signal_emit_by_name (player, "stopped");
}

static void
go_to_playhead (LivenPlayer *player)
{
  double phase = liven_draft_get_phase (player->draft);
  int    nearest = MIN (get_position (player), (int) player->frames->len - 1);

  for (guint i = 0; i < player->frames->len; i++)
    if (fabs (get_frame (player, i)->phase - phase)
        < fabs (get_frame (player, nearest)->phase - phase))
      nearest = i;
  player->seeking = TRUE;
  gtk_adjustment_configure (player->scrubber, MAX (nearest, 0), 0,
                            MAX (player->frames->len, 1) - 1, 1, 1, 0);
  player->seeking = FALSE;
}

void
liven_player_drop_picture (LivenPlayer *player, int index)
{
  liven_picture_clear (&get_frame (player, index)->picture);
}

void
liven_player_drop_pictures (LivenPlayer *player)
{
  for (guint i = 0; i < player->frames->len; i++)
    liven_player_drop_picture (player, i);
}

void
liven_player_set_schedule (LivenPlayer *player, const LivenSchedule *schedule)
{
  g_array_set_size (player->frames, schedule->count);
  for (int i = 0; i < schedule->count; i++)
    {
      const LivenMoment *moment = &schedule->frames[i];

      get_frame (player, i)->duration = (moment->end - moment->start) * 1000;
      get_frame (player, i)->phase = moment->phase;
      liven_draft_set_loop_length (player->draft, moment->loop_length);
    }
  go_to_playhead (player);
  show_frame (player);
  if (!player->timer)
    player->due = g_get_monotonic_time ()
                  + get_frame (player, get_position (player))->duration;
  wait_for_next_frame (player);
  g_signal_emit_by_name (player, "scheduled", schedule);
}

void
liven_player_set_picture (LivenPlayer *player, int index,
                          const LivenPicture *picture)
{
  liven_picture_copy (&get_frame (player, index)->picture, picture);
  show_frame (player);
}

static void
resume (LivenPlayer *player)
{
  player->due = g_get_monotonic_time ();
  wait_for_next_frame (player);
  if (!liven_player_is_playing (player))
    g_signal_emit_by_name (player, "stopped");
}

static void
set_playing (LivenPlayer *player, gboolean playing)
{
  const char *icon = playing ? "media-playback-pause" : "media-playback-start";

  player->playing = playing;
  gtk_button_set_image (
      GTK_BUTTON (player->button),
      gtk_image_new_from_icon_name (icon, GTK_ICON_SIZE_BUTTON));
  gtk_button_set_label (GTK_BUTTON (player->button),
                        playing ? _ ("_Pause") : _ ("_Play"));
  resume (player);
}

static void
seek (LivenPlayer *player)
{
  if (player->playing)
    set_playing (player, FALSE);
  go_to_playhead (player);
}

static void
follow_hold (LivenPlayer *player)
{
  player->scrubbing = liven_draft_is_held (player->draft);
  go_to_playhead (player);
  resume (player);
}

static void
toggle_playing (LivenPlayer *player)
{
  set_playing (player, !player->playing);
}

static gboolean
scrubber_clicked (LivenPlayer *player, GdkEventButton *event)
{
  player->scrubbing = event->type != GDK_BUTTON_RELEASE;
  resume (player);
  return GDK_EVENT_PROPAGATE;
}

static void
add_controls (LivenPlayer *player)
{
  GtkWidget *bar = gtk_scale_new (GTK_ORIENTATION_HORIZONTAL, player->scrubber);

  player->button =
      g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "always-show-image",
                    TRUE, "width-request", 96, NULL);
  player->counter =
      g_object_new (GTK_TYPE_LABEL, "width-chars", 8, "xalign", 1.0, NULL);
  atk_object_set_name (gtk_widget_get_accessible (bar),
                       _ ("Position in the loop"));
  gtk_scale_set_draw_value (GTK_SCALE (bar), FALSE);
  gtk_range_set_round_digits (GTK_RANGE (bar), 0);

  g_signal_connect_swapped (player->button, "clicked",
                            G_CALLBACK (toggle_playing), player);
  g_signal_connect_swapped (bar, "button-press-event",
                            G_CALLBACK (scrubber_clicked), player);
  g_signal_connect_swapped (bar, "button-release-event",
                            G_CALLBACK (scrubber_clicked), player);

  gtk_box_pack_start (GTK_BOX (player), player->button, FALSE, FALSE, 0);
  gtk_box_pack_start (GTK_BOX (player), bar, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (player), player->counter, FALSE, FALSE, 0);
}

static void
frame_clear (gpointer frame)
{
  liven_picture_clear (&((Frame *) frame)->picture);
}

static void
liven_player_init (LivenPlayer *player)
{
  player->frames = g_array_new (FALSE, TRUE, sizeof (Frame));
  g_array_set_clear_func (player->frames, frame_clear);
  player->scrubber = gtk_adjustment_new (0, 0, 0, 1, 1, 0);
  g_signal_connect_swapped (player->scrubber, "value-changed",
                            G_CALLBACK (follow_position), player);
  add_controls (player);
  set_playing (player, TRUE);
}

static void
liven_player_dispose (GObject *object)
{
  LivenPlayer *player = LIVEN_PLAYER (object);

  g_clear_handle_id (&player->timer, g_source_remove);
  G_OBJECT_CLASS (liven_player_parent_class)->dispose (object);
  g_clear_pointer (&player->frames, g_array_unref);
}

static void
liven_player_class_init (LivenPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = liven_player_dispose;
  g_signal_new ("show-picture", LIVEN_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("scheduled", LIVEN_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("stopped", LIVEN_TYPE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
}

GtkWidget *
liven_player_new (LivenDraft *draft)
{
  LivenPlayer *player = g_object_new (LIVEN_TYPE_PLAYER, "spacing", 6, NULL);

  player->draft = draft;
  g_signal_connect_object (liven_draft_get_playhead (draft), "sought",
                           G_CALLBACK (seek), player, G_CONNECT_SWAPPED);
  g_signal_connect_object (liven_draft_get_playhead (draft), "held",
                           G_CALLBACK (follow_hold), player, G_CONNECT_SWAPPED);
  return GTK_WIDGET (player);
}
