/* The rule systems that ship: one for each folder here. */
#pragma once

#include "sim/core/system.h"

/* In order of name, ending with NULL. */
extern const RuleSystem *const rule_systems[];
