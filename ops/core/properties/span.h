/* For an effect that may take only part of the loop. It may define
 * LIVEN_DEFAULT_PHASE_START. */
/* clang-format off */
#ifndef LIVEN_DEFAULT_PHASE_START
#define LIVEN_DEFAULT_PHASE_START 0.0
#endif

property_double (phase_start, _("Start phase"), LIVEN_DEFAULT_PHASE_START)
  description (_("Where in the loop it begins"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

property_double (phase_end, _("End phase"), 1.0)
  description (_("Where in the loop it is over"))
  value_range (0.0, 1.0)
  ui_meta ("visible", "more-options")
