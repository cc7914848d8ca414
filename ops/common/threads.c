/* Large requests go to GEGL's threads. A canvas asks for small pieces in quick
 * succession, and waking a thread takes as long as rendering one. For those, a
 * helper stays awake between requests, and nobody waits for it to wake. */

#include "threads.h"

#define FEWEST_FOR_GEGL     9
#define LINGER_MICROSECONDS 300

typedef struct
{
  GeglParallelDistributeFunc work;
  gpointer                   data;
  gint                       finished;
} Offer;

static Offer *offered;
static gint   helper_is_awake;

static void
help (gpointer task, gpointer unused)
{
  gint64 last_work = g_get_monotonic_time ();

  while (g_get_monotonic_time () - last_work < LINGER_MICROSECONDS)
    {
      Offer *offer = g_atomic_pointer_get (&offered);

      if (offer
          && g_atomic_pointer_compare_and_exchange (&offered, offer, NULL))
        {
          offer->work (1, 2, offer->data);
          g_atomic_int_set (&offer->finished, TRUE);
          last_work = g_get_monotonic_time ();
        }
      else
        g_thread_yield ();
    }

  g_atomic_int_set (&helper_is_awake, FALSE);
}

/* Only the caller that sets the flag gets here, so the pool is made once. */
static void
wake_helper (void)
{
  static GThreadPool *pool;

  if (!pool)
    pool = g_thread_pool_new (help, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, &offered, NULL);
}

static void
run_with_helper (GeglParallelDistributeFunc work, gpointer data)
{
  Offer    offer = { work, data };
  gboolean made =
      g_atomic_pointer_compare_and_exchange (&offered, NULL, &offer);

  if (made && g_atomic_int_compare_and_exchange (&helper_is_awake, FALSE, TRUE))
    wake_helper ();
  work (0, 2, data);

  /* An offer that cannot be withdrawn has been taken. */
  if (made && !g_atomic_pointer_compare_and_exchange (&offered, &offer, NULL))
    while (!g_atomic_int_get (&offer.finished))
      g_thread_yield ();
}

void
liven_run_shared (gint64 shares, GeglParallelDistributeFunc work, gpointer data)
{
  gint threads;

  g_object_get (gegl_config (), "threads", &threads, NULL);
  if (shares < 2 || threads < 2)
    work (0, 1, data);
  else if (shares < FEWEST_FOR_GEGL)
    run_with_helper (work, data);
  else
    gegl_parallel_distribute (MIN (shares, threads), work, data);
}
