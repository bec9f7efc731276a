/* As the program starts, binds each laned function to the version that this processor can run. */
#include "sim/ai/deploy.h"
#include "sim/ai/survey.h"
#include "sim/core/near.h"
#include "sim/space/points.h"
#include "sim/space/table_index.h"

/* The list comes last. */
#include "sim/lanes/choose.h"
#include "sim/lanes/functions.def"
