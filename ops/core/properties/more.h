/* What every effect has: its errors, the switch that keeps a dialog short, and
 * behind that the clock, the mask, and what Liven tells it. */
/* clang-format off */
#include "error.h"

property_boolean (more_options, _("More options"), FALSE)
  description (_("Show the finer controls. They apply whether shown or not"))

property_int (cycles, _("Cycles"), 1)
  description (_("Whole repeats in one loop; 0 holds the effect still. In a "
                 "loop of a given length, it multiplies an effect's own pace"))
  value_range (0, 100)
  ui_range (0, 8)
  ui_meta ("visible", "more-options")

property_double (phase_offset, _("Phase offset"), 0.0)
  description (_("Puts this effect out of step with others"))
  value_range (-1.0, 1.0)
  ui_range (0.0, 1.0)
  ui_meta ("visible", "more-options")

#include "mask.h"

property_string (keys, _("Keys"), "")
  description (_("Values that change over the loop, such as "
                 "strength={ 0=0 0.5=1:out 1=0 }"))
  ui_meta ("liven:role", "keys")
  ui_meta ("visible", "0")

property_string (frame, _("Frame"), "")
  description (_("Set by Liven: where the art and the canvas are"))
  ui_meta ("liven:role", "frame")
  ui_meta ("visible", "0")

property_string (animation, _("Animation"), "")
  description (_("Set by Liven: which of the image's animations it is in"))
  ui_meta ("liven:role", "animation")
  ui_meta ("visible", "0")

property_double (loop_length, _("Loop length"), 0.0)
  description (_("Set by Liven: the seconds of motion in the loop. At 0 the "
                 "loop is one cycle"))
  value_range (0.0, 100000.0)
  ui_meta ("liven:role", "time")
  ui_meta ("visible", "0")

property_double (play_length, _("Playing time"), 0.0)
  description (_("Set by Liven: the seconds for which the loop plays, or 0"))
  value_range (0.0, 10000000.0)
  ui_meta ("liven:role", "time")
  ui_meta ("visible", "0")

property_int (loop_frames, _("Frames"), 0)
  description (_("Set by Liven: the frames in the loop, or 0"))
  value_range (0, 1000000)
  ui_meta ("liven:role", "time")
  ui_meta ("visible", "0")
