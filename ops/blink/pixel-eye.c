#include "pixel-eye.h"

#define WIDEST  512 /* in blocks */
#define TALLEST 320 /* each way from the stroke */
#define BORDER  2

/* Nearer to the skin than this, a colour is its light or its shade. */
#define SKIN_RANGE 0.2f

/* Rows and columns count blocks of the layer. */
struct _LivenPixelEye
{
  gint       block, left, columns;
  gint       top[WIDEST], bottom[WIDEST]; /* a column is empty if they cross */
  gint       first, last;                 /* of them all */
  LivenColor skin, lash;
};

typedef struct
{
  LivenWindow   window;
  gint          block;
  GeglRectangle stroke;
} Blocks;

/* The blocks that the stroke runs through, and how far the eye may go above
 * and below them. */
static GeglRectangle
find_blocks (LivenStroke stroke, gint block, gint *reach)
{
  gdouble half = MIN (fabs (stroke.along.x) / block, WIDEST / 2.0 - 1);
  gdouble x = stroke.center.x / block;

  /* A stroke that only grazes a block does not mean it. */
  gint left = floor (x - MAX (half - 0.35, 0));
  gint right = floor (x + MAX (half - 0.35, 0));

  *reach = MIN (right - left + 3, TALLEST);
  return (GeglRectangle) { left, floor (stroke.center.y / block),
                           right - left + 1, 1 };
}

GeglRectangle
liven_pixel_eye_reach (LivenStroke stroke, gint block)
{
  gint          reach;
  GeglRectangle box = find_blocks (stroke, block, &reach);

  box = liven_rect_grown (box, BORDER, reach + BORDER);
  return (GeglRectangle) { box.x * block, box.y * block, box.width * block,
                           box.height * block };
}

static LivenColor
block_at (const Blocks *blocks, gint column, gint row)
{
  LivenRect  rect = blocks->window.rect;
  gint       x = column * blocks->block + blocks->block / 2 - rect.x;
  gint       y = row * blocks->block + blocks->block / 2 - rect.y;
  LivenColor color = pixel_at (blocks->window.pixels, y * rect.width + x,
                               blocks->window.bytes);

  return color.a > 0 ? color : (LivenColor) { 0 };
}

/* The commonest color beside the eye, and then on the cheek. */
static LivenColor
find_skin (const Blocks *blocks, gint reach)
{
  GeglRectangle stroke = blocks->stroke;
  LivenColor    around[6 + WIDEST];
  gint          count = 0;

  for (gint i = 0; i < 6; i++)
    around[count++] =
        block_at (blocks, i % 2 ? stroke.x + stroke.width : stroke.x - 1,
                  stroke.y + i / 2 - 1);
  for (gint i = 0; i < stroke.width; i++)
    around[count++] =
        block_at (blocks, stroke.x + i, stroke.y + (reach + 1) / 2);
  return liven_commonest_color (around, count);
}

/* A color that goes on past both corners is a muzzle, a fringe or a mask. */
static gboolean
is_in_eye (const Blocks *blocks, LivenColor skin, gint column, gint row)
{
  GeglRectangle stroke = blocks->stroke;
  LivenColor    color = block_at (blocks, column, row);

  return liven_color_distance (color, skin) > SKIN_RANGE
         && (liven_color_distance (color, block_at (blocks, stroke.x - 1, row))
                 > 0
             || liven_color_distance (
                    color, block_at (blocks, stroke.x + stroke.width, row))
                    > 0);
}

/* How many blocks of the eye follow the stroke's row, up to the reach. */
static gint
count_run (const Blocks *blocks, LivenColor skin, gint column, gint way,
           gint reach)
{
  gint run = 0;

  while (
      run < reach
      && is_in_eye (blocks, skin, column, blocks->stroke.y + way * (run + 1)))
    run++;
  return run;
}

/* A run that does not end has gone into hair or an outline. It is cut to the
 * longest that does end, or else to a round eye. */
static void
find_ends (const Blocks *blocks, const LivenPixelEye *eye, gint way, gint reach,
           gboolean is_told, gint *ends)
{
  gint longest = -1;

  for (gint i = 0; i < eye->columns; i++)
    {
      ends[i] = count_run (blocks, eye->skin, eye->left + i, way, reach);
      if (ends[i] < reach || is_told)
        longest = MAX (longest, ends[i]);
    }
  for (gint i = 0; i < eye->columns; i++)
    ends[i] = blocks->stroke.y
              + way * MIN (ends[i], longest < 0 ? eye->columns / 2 : longest);
}

LivenPixelEye *
liven_pixel_eye_new (const LivenPad *pad, LivenStroke stroke, gdouble height,
                     gint block)
{
  gint           reach;
  GeglRectangle  run = find_blocks (stroke, block, &reach);
  LivenPixelEye *eye = g_new (LivenPixelEye, 1);
  Blocks         blocks = {
    liven_fetch (pad, liven_rect_to (liven_pixel_eye_reach (stroke, block)), 0),
    block, run
  };

  *eye = (LivenPixelEye) { block, run.x, run.width, .first = run.y,
                           .last = run.y };
  eye->skin = eye->lash = find_skin (&blocks, reach);
  if (height > 0)
    reach = MIN (reach, (gint) (height * run.width / 2 + 0.5));
  find_ends (&blocks, eye, -1, reach, height > 0, eye->top);
  find_ends (&blocks, eye, 1, reach, height > 0, eye->bottom);

  for (gint i = 0; i < eye->columns; i++)
    {
      if (eye->top[i] == eye->bottom[i]
          && !is_in_eye (&blocks, eye->skin, run.x + i, run.y))
        eye->top[i]++;
      for (gint row = eye->top[i]; row <= eye->bottom[i]; row++)
        {
          LivenColor color = block_at (&blocks, run.x + i, row);

          eye->first = MIN (eye->first, row);
          eye->last = MAX (eye->last, row);
          if (liven_lightness (liven_premultiplied (color))
              < liven_lightness (liven_premultiplied (eye->lash)))
            eye->lash = color;
        }
    }
  gegl_scratch_free (blocks.window.pixels);
  return eye;
}

void
liven_pixel_eye_draw (const LivenPixelEye *eye, gfloat closure,
                      LivenPatch *patch)
{
  gint rows = eye->last - eye->first + 1;
  gint thickness = 1 + eye->columns / 20;
  gint meeting = eye->last - rows / 4;
  gint line = eye->first + (gint) (closure * (meeting - eye->first) + 0.5f);

  /* An eye of one row is its own line already, so it shuts by vanishing. */
  gboolean is_shut = line == meeting && closure >= 0.5f;

  for (gint j = 0; j < patch->height && (line > eye->first || is_shut); j++)
    for (gint i = 0; i < patch->width; i++)
      {
        gint column = liven_floor_divide (patch->x + i, eye->block) - eye->left;
        gint row = liven_floor_divide (patch->y + j, eye->block);

        if (column < 0 || column >= eye->columns
            || eye->top[column] > eye->bottom[column])
          continue;

        gint edge = MIN (line, eye->bottom[column]);

        if (row <= edge && row > edge - thickness && row >= eye->top[column]
            && rows > 1)
          liven_row_set (&patch->rows[j], i, eye->lash);
        else if (row >= eye->top[column] && row <= eye->bottom[column]
                 && (row < line || is_shut))
          liven_row_set (&patch->rows[j], i, eye->skin);
      }
}
