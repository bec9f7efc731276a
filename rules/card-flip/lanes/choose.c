/* As the program starts, binds each laned function to the version that this processor can run. */
#include "sim/lanes/choose.h"
#include "rules/card-flip/aim.h"

/* The list comes last. */
#include "rules/card-flip/lanes/functions.def"
