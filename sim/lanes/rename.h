/* The build puts this before each laned file that it compiles twice. It adds _avx2 or _plain to the
 * names that the linker sees, so that each version calls its own kind. */
#pragma once

#define LANED_PRAGMA(text) _Pragma(#text)
#ifdef LANED_AVX2
#define LANED(name) LANED_PRAGMA(redefine_extname name name##_avx2)
#else
#define LANED(name) LANED_PRAGMA(redefine_extname name name##_plain)
#endif
#include "sim/lanes/functions.def"
#ifdef LANED_OWN
#include LANED_OWN
#endif
#undef LANED
