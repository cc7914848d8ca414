#include "blur.h"

#include "shader.h"

void
LIVEN_KERNEL (liven_add_blurred) (const float *restrict source, int width,
                                  int height, float radius, bool across,
                                  float gain, float *restrict target)
{
  int   reach = (int) radius;
  float total = 0;

  for (int k = -reach; k <= reach; k++)
    total += square (bell ((float) k / radius));

  for (int k = -reach; k <= reach; k++)
    {
      float weight = gain * square (bell ((float) k / radius)) / total;
      int   dx = across ? k : 0, dy = across ? 0 : k;
      int   first = dx < 0 ? -dx : 0, end = dx > 0 ? width - dx : width;

      for (int y = dy < 0 ? -dy : 0; y < (dy > 0 ? height - dy : height); y++)
        for (int x = first; x < end; x++)
          target[y * width + x] += weight * source[(y + dy) * width + x + dx];
    }
}
