/* As the program starts, binds each laned function to the version that this processor can run. */
#include "sim/lanes/choose.h"
#include "rules/river-crossing/ai.h"

/* The list comes last. */
#include "rules/river-crossing/lanes/functions.def"
