/* As the program starts, binds each laned function to the version that this processor can run. */
#include "sim/lanes/choose.h"
#include "rules/east-ablaze/tactics.h"

/* The list comes last. */
#include "rules/east-ablaze/lanes/functions.def"
