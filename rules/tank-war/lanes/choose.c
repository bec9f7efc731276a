/* As the program starts, binds each laned function to the version that this processor can run. */
#include "sim/lanes/choose.h"
#include "rules/tank-war/look.h"

/* The list comes last. */
#include "rules/tank-war/lanes/functions.def"
