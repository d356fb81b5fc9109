# shellcheck shell=bash
# What the scripts in this folder and in .ci share. Source it; it sets `root`.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of the named Debian packages that are missing.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so these are taken as installed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] \
            || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # One unreachable source must not stop an install that does not need it.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs what a build needs, and any further packages that are named.
# shellcheck disable=SC2120
install_build_packages() {
    local packages=(
        g++ cmake ninja-build pkgconf ccache
        qt6-base-dev libabsl-dev libarchive-dev libcli11-dev libexpected-dev libhwy-dev libisal-dev
        libre2-dev libsimdjson-dev libxxhash-dev libzstd-dev libboost-dev librapidcheck-dev
        qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
        qt6-translations-l10n fonts-dejavu-core
    )
    if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
        packages+=(libqt6opengl6-dev)
    else
        packages+=(libkf6syntaxhighlighting-dev)
    fi
    install_missing "${packages[@]}" "$@"
}

# build PRESET [TARGET...] builds in build/PRESET, and leaves standard output to the caller.
build() {
    local preset=$1
    shift
    if [[ ! -f $root/build/$preset/build.ninja ]]; then
        cmake -S "$root" --preset "$preset" >&2
    fi
    cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "${@:-all}" >&2 </dev/null
}

# Builds targets of the release preset that exist only with THRESHER_BENCHMARKS.
build_benchmarks() {
    install_missing libbenchmark-dev liblzma-dev
    cmake -S "$root" --preset release -DTHRESHER_BENCHMARKS=ON >/dev/null
    build release "$@"
}
