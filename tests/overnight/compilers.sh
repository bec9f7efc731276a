#!/bin/bash
# Builds with gcc and clang at -O0 and -O3, and checks that each stores the same columns, totals and
# logs for every shipped scenario. Usage: compilers.sh [GAMES]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for compiler in gcc clang; do
    for level in -O0 -O3; do
        build=$work/$compiler$level
        cmake -S "$root" -B "$build" -DCMAKE_C_COMPILER=$compiler -DSANDTABLE_TESTS=OFF \
            -DSANDTABLE_MPI=OFF -DCMAKE_C_FLAGS_RELEASE="$level -march=native" \
            -DSANDTABLE_LTO="$([ $level = -O3 ] && echo ON || echo OFF)" >/dev/null
        cmake --build "$build" --target sandtable --parallel "${JOBS:-$(nproc)}" >/dev/null
        "$build/sandtable" run "$root/experiments/scenarios" --games "${1:-200}" \
            --out "$build.h5" >/dev/null
        # The files hold no times, so the same content is the same bytes.
        cmp "$work/gcc-O0.h5" "$build.h5"
        echo "$compiler $level: $(sha256sum <"$build.h5")"
    done
done
