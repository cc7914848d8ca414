/* Each writes a film to the file that its options name, through output.h. */
#pragma once

#include "film.h"
#include "output.h"

gboolean write_gif (Film *film, GError **error);
gboolean write_webp (Film *film, GError **error);
gboolean write_pngs (Film *film, GError **error);
gboolean write_sheet (Film *film, GError **error);
gboolean write_with_ffmpeg (Film *film, GError **error);
