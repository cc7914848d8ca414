/* How a card moves. Liven gives all the effects on a card the same. */
/* clang-format off */
property_enum (motion, _("Motion"), LivenMotion, liven_motion,
               LIVEN_MOTION_ORBIT)
  description (_("Orbit circles, Rock goes left and right, Flick jumps "
                 "between poses, and Flip turns all the way round"))

property_double (tilt, _("Tilt"), 20.0)
  description (_("The largest angle that the card turns to, in degrees"))
  value_range (0.0, 60.0)
  ui_meta ("visible", "! motion {still}")

property_double (tilt_x, _("Tilt right"), 0.0)
  description (_("How far a still card faces right, in degrees"))
  value_range (-60.0, 60.0)
  ui_meta ("visible", "motion {still}")

property_double (tilt_y, _("Tilt down"), 0.0)
  description (_("How far a still card faces down, in degrees"))
  value_range (-60.0, 60.0)
  ui_meta ("visible", "motion {still}")
