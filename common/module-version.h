/* How the module tells its version to the programs that depend on it. */
#pragma once

/* The type from which all effects derive has it as this piece of qdata. */
#define LIVEN_EFFECT_TYPE_NAME "LivenEffect"
#define LIVEN_VERSION_QUARK    (g_quark_from_static_string ("liven-version"))

/* And the process has it in this variable, which a plug-in inherits. It has no
 * other way to learn of the module that GIMP itself has loaded. */
#define LIVEN_VERSION_VARIABLE "LIVEN_LOADED_MODULE"
