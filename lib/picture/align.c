/* A guess is improved by Gauss-Newton steps on the two pictures' detail, from a
 * coarse grid to the finest. Cells that disagree far more than most, as where
 * the user has painted, are given little weight. */
#include "align.h"

#define UNKNOWNS    6
#define MOST_STEPS  10
#define MOST_ROUNDS 12

/* In cells, for one round. */
#define AT_REST 0.03

/* The part that the two pictures share, on one grid. */
typedef struct
{
  LivenAffine   place; /* from cells to the earlier picture */
  GeglRectangle shared;
  LivenGrid     before, after;
} Overlay;

static void
overlay_clear (Overlay *overlay)
{
  liven_grid_clear (&overlay->before);
  liven_grid_clear (&overlay->after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Overlay, overlay_clear)

/* In the earlier likeness's own cells. */
static GeglRectangle
find_shared_cells (const LivenPair *pair, LivenAffine cells, LivenAffine guess)
{
  const LivenLikeness *before = pair->before.likeness;
  LivenAffine          back = liven_affine_then (
      liven_affine_of_box (&pair->after.likeness->box),
      liven_affine_invert (liven_affine_then (cells, guess)));
  double left = back.x0 + MIN (back.xx, 0) + MIN (back.xy, 0);
  double top = back.y0 + MIN (back.yx, 0) + MIN (back.yy, 0);
  double right = left + fabs (back.xx) + fabs (back.xy);
  double bottom = top + fabs (back.yx) + fabs (back.yy);
  int    x = fmin (fmax (round (left), 0), before->columns);
  int    y = fmin (fmax (round (top), 0), before->rows);

  return (GeglRectangle) { x, y,
                           fmin (fmax (round (right), x), before->columns) - x,
                           fmin (fmax (round (bottom), y), before->rows) - y };
}

/* Each of its cells is a whole number of the earlier likeness's. */
static Overlay
lay_over (const LivenPair *pair, LivenAffine guess, int most_cells)
{
  const LivenLikeness *before = pair->before.likeness;
  const LivenLikeness *after = pair->after.likeness;
  LivenAffine          cells = liven_affine_between (
      GEGL_RECTANGLE (0, 0, before->columns, before->rows), &before->area, 0);
  GeglRectangle shared = find_shared_cells (pair, cells, guess);
  double        finest = (double) after->area.width / after->columns
                  / liven_affine_get_scale (liven_affine_then (cells, guess));
  double wanted =
      most_cells ? sqrt ((double) shared.width * shared.height / most_cells)
                 : 1;
  int size = fmin (fmax (round (fmax (finest, wanted)), 1), before->columns);
  int columns = MAX (shared.width / size, 1);
  int rows = MAX (shared.height / size, 1);
  Overlay overlay = { liven_affine_then (
      (LivenAffine) { size, 0, 0, size, shared.x, shared.y }, cells) };

  overlay.shared =
      (GeglRectangle) { overlay.place.x0, overlay.place.y0,
                        shared.width * cells.xx, shared.height * cells.yy };
  overlay.before =
      liven_grid_sample (&pair->before, overlay.place, columns, rows);
  overlay.after = liven_grid_sample (
      &pair->after, liven_affine_then (overlay.place, guess), columns, rows);
  for (int i = 0; i < columns * rows; i++)
    if (isnan (overlay.before.values[i] + overlay.after.values[i]))
      overlay.before.values[i] = overlay.after.values[i] = NAN;
  liven_grid_keep_detail (&overlay.before);
  liven_grid_keep_detail (&overlay.after);
  return overlay;
}

LivenFit
liven_fit_judge (const LivenPair *pair, LivenAffine guess, int most_cells)
{
  g_auto (Overlay) overlay = lay_over (pair, guess, most_cells);
  double           both = 0, before = 0, after = 0, evidence = 0;

  for (int i = 0; i < overlay.before.columns * overlay.before.rows; i++)
    {
      float one = liven_squash_detail (overlay.before.values[i]);
      float other = liven_squash_detail (overlay.after.values[i]);

      both += one * other;
      before += one * one;

      /* Paint on what was even says nothing against the place. */
      after += other * other * MIN (0.15f + 10 * fabsf (one), 1);
      evidence += fabsf (one) > 0.1f;
    }
  return (LivenFit) { guess, MIN (both / sqrt (MAX (before * after, 1e-3)), 1),
                      evidence, overlay.shared, overlay.place.xx };
}

/* The last column holds the sums to match, and gets the answer. */
static void
solve (double rows[UNKNOWNS][UNKNOWNS + 1], int count)
{
  double damping = 1e-4 * (rows[0][0] + rows[1][1]) + 1e-9;

  for (int i = 0; i < count; i++)
    rows[i][i] += damping;
  for (int i = 0; i < count; i++)
    for (int j = 0; j < count; j++)
      {
        double share = rows[j][i] / rows[i][i];

        for (int k = 0; j != i && k <= UNKNOWNS; k++)
          rows[j][k] -= share * rows[i][k];
      }
  for (int i = 0; i < UNKNOWNS; i++)
    rows[i][UNKNOWNS] = i < count ? rows[i][UNKNOWNS] / rows[i][i] : 0;
}

/* Squashes both, and returns the usual difference between them. */
static double
squash (Overlay *overlay)
{
  float *before = overlay->before.values, *after = overlay->after.values;
  double usual = 0.2;
  int    cells = overlay->before.columns * overlay->before.rows;

  for (int i = 0; i < cells; i++)
    if (!isnan (before[i]))
      {
        before[i] /= sqrtf (fabsf (before[i]) + 3);
        after[i] /= sqrtf (fabsf (after[i]) + 3);
      }

  /* Each round leaves more of the cells out that are far from usual. */
  for (int round = 0; round < 4; round++)
    {
      double sum = 0, total = 1e-9;

      for (int i = 0; i < cells; i++)
        if (fabsf (before[i]) > 0.2f)
          {
            double gap = fabsf (before[i] - after[i]);
            double weight = 1 / (1 + gap * gap / (4 * usual * usual));

            sum += weight * gap;
            total += weight;
          }
      usual = MAX (sum / total, 0.02);
    }
  return usual;
}

/* What to do to the cells before the guess is applied to them. */
static LivenAffine
find_step (Overlay *overlay, int count)
{
  int          columns = overlay->before.columns, rows = overlay->before.rows;
  const float *before = overlay->before.values, *after = overlay->after.values;
  double       sums[UNKNOWNS][UNKNOWNS + 1] = { { 0 } };
  double       limit = 3 * squash (overlay);

  for (int j = 1; j < rows - 1; j++)
    for (int i = 1; i < columns - 1; i++)
      {
        int    at = j * columns + i;
        double gap = before[at] - after[at];
        double dx =
            (before[at + 1] - before[at - 1] + after[at + 1] - after[at - 1])
            / 4;
        double dy = (before[at + columns] - before[at - columns]
                     + after[at + columns] - after[at - columns])
                    / 4;
        double x = (i + 0.5) / columns - 0.5, y = (j + 0.5) / rows - 0.5;
        double terms[] = { dx, dy, dx * x, dy * x, dx * y, dy * y, gap };
        double weight = 1 / (1 + gap * gap / (limit * limit));

        for (int k = 0; k < count && !isnan (gap + dx + dy); k++)
          for (int l = 0; l <= UNKNOWNS; l++)
            sums[k][l] += weight * weight * terms[k] * terms[l];
      }
  solve (sums, count);

  double step[UNKNOWNS];

  /* A slope from two cells apart is too gentle, and would overshoot. */
  for (int k = 0; k < UNKNOWNS; k++)
    step[k] = CLAMP (0.75 * sums[k][UNKNOWNS], -1, 1);
  return (LivenAffine) { 1 + step[2] / columns,
                         step[3] / columns,
                         step[4] / rows,
                         1 + step[5] / rows,
                         step[0] - (step[2] + step[4]) / 2,
                         step[1] - (step[3] + step[5]) / 2 };
}

static LivenAffine
improve_on_grid (const LivenPair *pair, LivenAffine guess, int most_cells,
                 int count)
{
  for (int i = 0; i < MOST_STEPS; i++)
    {
      g_auto (Overlay) overlay = lay_over (pair, guess, most_cells);
      GeglRectangle all = { 0, 0, overlay.before.columns, overlay.before.rows };

      if (MIN (all.width, all.height) < 5)
        break;

      LivenAffine step = find_step (&overlay, count);

      guess = liven_affine_then (
          liven_affine_then (liven_affine_invert (overlay.place), step),
          liven_affine_then (overlay.place, guess));
      if (liven_affine_get_distance (step, liven_affine_shift (0, 0), &all)
          < (most_cells ? 0.05 : 0.004))
        break;
    }
  return guess;
}

LivenFit
liven_fit_improve (const LivenPair *pair, LivenAffine guess,
                   gboolean only_shift)
{
  int count = only_shift ? 2 : UNKNOWNS;

  guess = improve_on_grid (pair, guess, 400, count);
  guess = improve_on_grid (pair, guess, 2000, count);

  LivenFit rough = liven_fit_judge (pair, guess, 2000);

  /* Most guesses are wrong, and that shows by now. */
  if (rough.score > 0.4)
    guess = improve_on_grid (pair, guess, 0, count);
  return liven_fit_judge (pair, guess, 0);
}

/* Much paint on a smooth picture makes each step short. */
gboolean
liven_fit_settle (const LivenPair *pair, LivenFit *fit)
{
  for (int round = 0; round < MOST_ROUNDS; round++)
    {
      LivenFit next = liven_fit_judge (
          pair, improve_on_grid (pair, fit->guess, 0, UNKNOWNS), 0);
      double moved =
          liven_affine_get_distance (next.guess, fit->guess, &fit->shared);

      if (next.score <= fit->score)
        return TRUE;
      *fit = next;
      if (moved < AT_REST * fit->cell * liven_affine_get_scale (fit->guess))
        return TRUE;
    }
  return FALSE;
}
