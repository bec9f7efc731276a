# shellcheck shell=bash disable=SC2034
# What the project needs from Debian, and how to get it. PACKAGE:COMMAND counts as installed when
# the command is on PATH, wherever it came from.

BUILD_PACKAGES=(gcc:cc make:make cmake:cmake pkg-config:pkg-config libc6-dev libgsl-dev libhdf5-dev
  libyaml-dev libjansson-dev librandom123-dev libglpk-dev libcsv-dev libexpat1-dev zlib1g-dev)
TEST_PACKAGES=(libcunit1-dev python3-h5py python3-jsonschema python3-yaml libopenmpi-dev
  openmpi-bin:mpirun chromium:chromium nodejs:node npm:npm)
LINT_PACKAGES=(clang-format:clang-format clang-tidy:clang-tidy libomp-dev shellcheck:shellcheck
  flake8:flake8)

package_present() {
  if [[ $1 == *:* ]]; then
    command -v "${1#*:}" >/dev/null
  else
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
  fi
}

packages_install() {
  local package missing=() as_root=()
  for package in "$@"; do
    package_present "$package" || missing+=("${package%:*}")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian. If the build fails, install your system's equivalents of:" >&2
    echo "  ${missing[*]}" >&2
    return 0
  fi
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >/dev/null
}

# The browser tests' driver and the JavaScript linters.
packages_install_node() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --silent
}
