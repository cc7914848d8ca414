/* Where on a card a finish goes. */
/* clang-format off */
property_enum (area, _("Area"), LivenArea, liven_area, LIVEN_AREA_EVERYTHING)
  description (_("The part of the card that gets the finish"))

#define LIVEN_WINDOW_SHOWS "! area {everything}"
#include "window.h"

property_enum (apply_to, _("Apply to"), LivenApplyTo, liven_apply_to,
               LIVEN_APPLY_TO_EVERYTHING)
  description (_("Limit the finish to the art's light or dark colors"))
  ui_meta ("visible", "more-options")
