/* color' = mix (color, mix (flash, flash lit by the art's luma, detail),
 * amount)
 */

#include "kernel.h"

#include "shading/shader.h"

void
LIVEN_KERNEL (liven_flash) (const LivenFlash *restrict flash,
                            LivenPatch *restrict patch)
{
  static const LivenColor black = { 0, 0, 0, 1 }, white = { 1, 1, 1, 1 };

  for (int j = 0; j < patch->height; j++)
    for (int i = 0, width = patch->width; i < width; i++)
      {
        LivenColor art = liven_row_get (&patch->rows[j], i);
        float      light = saturate (luma (art));
        /* The middle tones take the color, and lines stay dark. */
        LivenColor lit = tinted (
            tinted (black, flash->color, saturate (0.1f + 2.2f * light)), white,
            saturate (1.6f * light - 0.8f));

        liven_row_set (&patch->rows[j], i,
                       tinted (art, tinted (flash->color, lit, flash->detail),
                               flash->amount));
      }
}
