/* What the fuzzers share. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Loads `scenario`, which may name the fuzzer's bytes as the file `name`. No file on disk is read.
 * Aborts if it fails without a message, or if the tree does not survive being written.
 * With SANDTABLE_FUZZ_PLAY set, it also plays one game of whatever loads. */
void fuzz_load(const char *scenario, const char *name, const uint8_t *data, size_t size);
