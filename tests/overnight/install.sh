#!/bin/bash
# Clones the last commit, installs it by cmake --install and from its .deb, removes the clone, and
# plays every shipped scenario from an empty folder. The .deb is unpacked below a temporary folder,
# and apt is only asked whether it could install it. Arguments go to cmake.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone --quiet "file://$root" clone
cmake -S clone -B clone/build -DSANDTABLE_TESTS=OFF "$@" >/dev/null
cmake --build clone/build --parallel "${JOBS:-$(nproc)}" >/dev/null
cmake --install clone/build --prefix "$work/prefix" >/dev/null
(cd clone/build && cpack >/dev/null && mv ./*.deb "$work")
rm -rf clone
apt-get install --simulate ./*.deb >/dev/null
dpkg-deb --extract sandtable_*.deb package
dpkg-deb --field sandtable_*.deb Package Version Depends

for prefix in "$work/prefix" "$work/package/usr"; do
    cd "$(mktemp -d -p "$work")"
    test -s "$prefix/share/man/man1/sandtable.1"
    test -s "$prefix/share/bash-completion/completions/sandtable"
    for file in "$prefix"/share/sandtable/scenarios/*.yaml; do
        name=$(basename "$file" .yaml)
        "$prefix/bin/sandtable" run "$name" --games 20 --out "$name.h5" >/dev/null
        test -s "$name.html"
    done
    echo "${prefix#"$work"/}: played" ./*.h5
done
