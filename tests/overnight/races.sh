#!/bin/bash
# Plays under ThreadSanitizer, which understands OpenMP only with clang and libomp.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake -S "$root" -B build -DCMAKE_C_COMPILER=clang -DSANDTABLE_SANITIZE=thread \
    -DSANDTABLE_TESTS=OFF -DSANDTABLE_MPI=OFF -DCMAKE_C_FLAGS_RELEASE=-O1 >/dev/null
cmake --build build --target sandtable --parallel "${JOBS:-$(nproc)}" >/dev/null
export TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1"
play() { build/sandtable "$@" --threads 4 >/dev/null; }

crossroads=$root/examples/crossroads.yaml
play run "$crossroads" --games 1000 --out one.h5
play run "$crossroads" --games 1500 --out one.h5 --resume
play run "$root/examples/duel.yaml" --games 40000
play run "$crossroads" --precision 10
play run "$root/experiments/scenarios" --games 8 --out pack.h5
play run "$root/experiments/scenarios" --games 12 --out pack.h5 --resume
play sweep "$crossroads" --vary turns=2..9 --vary sides.blue.units.rifles.count=1..3 --games 10
echo "ThreadSanitizer found nothing."
