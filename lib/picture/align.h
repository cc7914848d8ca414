/* Judging and improving one guess at where an earlier picture lies in a later
 * one. A guess goes from the earlier picture's pixels to the later one's. */
#pragma once

#include "detail.h"

typedef struct
{
  LivenSampler before, after;
} LivenPair;

typedef struct
{
  LivenAffine   guess;
  double        score;    /* 1 where all detail agrees, and near 0 by chance */
  double        evidence; /* about how many cells have detail */
  GeglRectangle shared;   /* the part of the earlier picture that is left */
  double        cell;     /* how finely that was compared, in its pixels */
} LivenFit;

/* On a grid of at most `most_cells`. 0 is as finely as the likenesses allow. */
LivenFit liven_fit_judge (const LivenPair *pair, LivenAffine guess,
                          int most_cells);

/* The best fit nearby. With `only_shift`, its turn and scale stay. */
LivenFit liven_fit_improve (const LivenPair *pair, LivenAffine guess,
                            gboolean only_shift);

/* Goes on improving a good fit until it no longer moves. FALSE if it has not
 * come to rest. */
gboolean liven_fit_settle (const LivenPair *pair, LivenFit *fit);
