/* The plainest explanations are tried first, and a later one must be clearly
 * better to take their place. So paint does not move anything, and a picture
 * that is the same on both sides is not taken to be flipped. */
#include "match.h"
#include "search.h"

#define LEAST_SCORE 0.45
#define SURE_SCORE  0.95
#define MOST_SLIP   0.1

static gboolean
beats (const LivenFit *fit, const LivenFit *best)
{
  double chance = 3 * sqrt ((1 - fit->score) / MAX (fit->evidence, 1));

  return fit->score - best->score
         > MAX (MAX (0.002, chance), 0.15 * (1 - best->score));
}

/* Among many places, one with little detail will fit well by chance. */
static gboolean
convinces (const LivenFit *fit, double doubt)
{
  return fit->evidence > 8
         && fit->score
                > MIN (LEAST_SCORE + doubt + 5 / sqrt (fit->evidence), 0.985);
}

static gboolean
keeps_size (LivenAffine guess)
{
  return fabs (hypot (guess.xx, guess.yx) - 1)
             + fabs (hypot (guess.xy, guess.yy) - 1)
         < 1e-9;
}

static LivenAffine
lay_box (const LivenPair *pair, int pose)
{
  return liven_affine_between (&pair->before.likeness->box,
                               &pair->after.likeness->box, pose);
}

static LivenFit
fit_plainly (const LivenPair *pair, const LivenAffine *hint)
{
  LivenFit best = liven_fit_judge (pair, hint ? *hint : lay_box (pair, 0), 0);

  for (int pose = !hint; pose < LIVEN_POSES && best.score < 0.998; pose++)
    {
      LivenFit fit = liven_fit_judge (pair, lay_box (pair, pose), 0);

      if (beats (&fit, &best))
        best = fit;
    }
  return best;
}

static void
fit_contents (const LivenPair *pair, double doubt, LivenFit *best)
{
  const LivenLikeness *old = pair->before.likeness, *new = pair->after.likeness;

  if (gegl_rectangle_equal (&old->content, &old->box)
      && gegl_rectangle_equal (&new->content, &new->box))
    return;
  for (int pose = 0; pose < LIVEN_POSES && best->score < 0.998; pose++)
    {
      LivenFit fit = liven_fit_improve (
          pair, liven_affine_between (&old->content, &new->content, pose),
          FALSE);

      if (beats (&fit, best) && convinces (&fit, doubt))
        *best = fit;
    }
}

static gboolean
is_elsewhere (const LivenFit *one, const LivenFit *other)
{
  return liven_affine_get_distance (one->guess, other->guess, &one->shared)
         > one->cell * liven_affine_get_scale (one->guess);
}

/* Takes the guesses. FALSE if the best has an equal, as in a tiled pattern. */
static gboolean
fit_guesses (const LivenPair *pair, GArray *taken, gboolean only_shift,
             double doubt, LivenFit *best)
{
  g_autoptr (GArray) guesses = taken;
  LivenFit          *fits = (LivenFit *) guesses->data, *winner = NULL;

  for (guint i = 0; i < guesses->len; i++)
    fits[i] = liven_fit_improve (pair, fits[i].guess, only_shift);
  for (int pose = 0; pose < LIVEN_POSES; pose++)
    for (guint i = 0; i < guesses->len; i++)
      if (liven_affine_get_pose (fits[i].guess) == pose
          && convinces (&fits[i], doubt)
          && beats (&fits[i], winner ? winner : best))
        winner = &fits[i];
  if (!winner)
    return TRUE;

  *best = *winner;
  for (guint i = 0; i < guesses->len; i++)
    if (liven_affine_get_pose (fits[i].guess)
            == liven_affine_get_pose (best->guess)
        && is_elsewhere (best, &fits[i]) && !beats (best, &fits[i]))
      return FALSE;
  return TRUE;
}

/* GIMP crops by whole pixels. */
static LivenAffine
fit_whole_shift (const LivenPair *pair, const LivenFit *fit)
{
  LivenAffine guess = liven_affine_of_pose (liven_affine_get_pose (fit->guess));
  LivenPoint  middle = { fit->shared.x + fit->shared.width / 2.0,
                         fit->shared.y + fit->shared.height / 2.0 };
  LivenPoint  wanted = liven_point_transform (middle, &fit->guess);
  LivenPoint  got = liven_point_transform (middle, &guess);

  guess.x0 += wanted.x - got.x;
  guess.y0 += wanted.y - got.y;
  if (liven_affine_get_distance (guess, fit->guess, &fit->shared)
      < 3 * fit->cell)
    guess = liven_fit_improve (pair, guess, TRUE).guess;
  guess.xx = round (guess.xx);
  guess.yx = round (guess.yx);
  guess.xy = round (guess.xy);
  guess.yy = round (guess.yy);
  guess.x0 = round (guess.x0);
  guess.y0 = round (guess.y0);
  return guess;
}

/* A fit is only an estimate. Where something exact fits as well, it is that. */
static LivenAffine
make_exact (const LivenPair *pair, const LivenFit *fit)
{
  LivenFit choices[] = {
    liven_fit_judge (pair, lay_box (pair, liven_affine_get_pose (fit->guess)),
                     0),
    liven_fit_judge (pair, fit_whole_shift (pair, fit), 0),
  };
  LivenFit *exact = &choices[choices[1].score > choices[0].score];

  return exact->score >= fit->score
                 || (!is_elsewhere (fit, exact) && !beats (fit, exact))
             ? exact->guess
             : fit->guess;
}

static gboolean
has_detail (const LivenSampler *picture)
{
  LivenPair twice = { *picture, *picture };

  return liven_fit_judge (&twice, liven_affine_shift (0, 0), 0).evidence > 4;
}

/* For a fit whose scale or turn is an estimate. In a picture that nearly
 * repeats only the fine detail may fit, and then the coarse shapes pull it
 * away. */
static gboolean
stands_firm (const LivenPair *pair, LivenFit *fit)
{
  LivenFit again = liven_fit_improve (pair, fit->guess, FALSE);

  return again.score > fit->score - MOST_SLIP && liven_fit_settle (pair, fit);
}

static gboolean
find (const LivenPair *pair, const LivenAffine *hint, LivenAffine *way)
{
  LivenFit plain = fit_plainly (pair, hint);
  gboolean is_even = keeps_size (lay_box (pair, 0));
  double   doubt = is_even ? 0.1 : 0;
  gboolean is_alone = TRUE;

  /* A mere flip or turn leaves nothing to estimate. */
  *way = plain.guess;
  if (plain.score > 0.998 && keeps_size (plain.guess))
    return TRUE;

  LivenFit best = plain, near = liven_fit_improve (pair, plain.guess, FALSE);

  if (is_even ? best.score < LEAST_SCORE : !convinces (&best, -0.1))
    best.score = 0;
  if (beats (&near, &best) && convinces (&near, doubt))
    best = near;
  fit_contents (pair, doubt, &best);
  if (best.score < SURE_SCORE || !is_even)
    is_alone =
        fit_guesses (pair, liven_search_shifts (pair), TRUE, doubt, &best);
  if (best.score < SURE_SCORE - doubt)
    {
      is_alone &= fit_guesses (pair, liven_search_scales (pair), FALSE,
                               doubt + 0.1, &best);
      fit_guesses (pair, liven_search_turns (pair), FALSE, doubt + 0.1, &best);
    }

  if (best.score == 0 || !is_alone
      || (best.score != plain.score && !keeps_size (best.guess)
          && !stands_firm (pair, &best)))
    return FALSE;
  if (best.score != plain.score || !keeps_size (plain.guess) || !is_even)
    *way = make_exact (pair, &best);
  return TRUE;
}

gboolean
liven_likeness_match (GBytes *before, GBytes *after, const LivenAffine *hint,
                      LivenAffine *way)
{
  g_autoptr (GBytes)    reduced = liven_likeness_reduce (before);
  g_auto (LivenSampler) old = liven_sampler_new (reduced);
  g_auto (LivenSampler) new = liven_sampler_new (after);
  LivenPair   pair = { old, new };
  LivenAffine stretch = lay_box (&pair, 0);

  /* With nothing to go by, the same shape suggests scaling. */
  if (!has_detail (&old))
    {
      *way = hint ? *hint : stretch;
      return hint
             || fabs (stretch.xx - stretch.yy)
                        * MIN (old.likeness->box.width,
                               old.likeness->box.height)
                    < 1.5;
    }
  if (has_detail (&new) && find (&pair, hint, way))
    return TRUE;
  *way = stretch;
  return keeps_size (stretch);
}
