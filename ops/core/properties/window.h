/* A card's art window. An effect may define LIVEN_WINDOW_SHOWS, the condition
 * on which it has one. */
/* clang-format off */
#ifndef LIVEN_WINDOW_SHOWS
#define LIVEN_WINDOW_SHOWS "1"
#endif

property_double (area_left, _("Window left"), 0.08)
  description (_("As a share of the layer's width"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")
  ui_meta ("visible", LIVEN_WINDOW_SHOWS)

property_double (area_top, _("Window top"), 0.12)
  description (_("As a share of the layer's height"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")
  ui_meta ("visible", LIVEN_WINDOW_SHOWS)

property_double (area_right, _("Window right"), 0.92)
  description (_("As a share of the layer's width"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "x")
  ui_meta ("visible", LIVEN_WINDOW_SHOWS)

property_double (area_bottom, _("Window bottom"), 0.55)
  description (_("As a share of the layer's height"))
  value_range (0.0, 1.0)
  ui_meta ("unit", "relative-coordinate")
  ui_meta ("axis", "y")
  ui_meta ("visible", LIVEN_WINDOW_SHOWS)

property_double (area_rounding, _("Window rounding"), 0.0)
  description (_("0 gives square corners, and 1 round ends"))
  value_range (0.0, 1.0)
  ui_meta ("visible", LIVEN_WINDOW_SHOWS)
