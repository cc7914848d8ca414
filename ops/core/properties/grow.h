/* For an effect that draws round the art. */
/* clang-format off */
property_boolean (grow, _("Grow the layer"), TRUE)
  description (_("Make room for the motion. Without it, what moves past the "
                 "layer's edge is cut off"))
  ui_meta ("liven:needless-on-picture", "grow")
  ui_meta ("visible", "more-options")
