# shellcheck shell=bash
# What the scripts in this folder and in .ci share. Source it; it sets `root`.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so these are taken as installed: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] \
            || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    # One unreachable source must not stop an install that does not need it.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Debian 12 packages KSyntaxHighlighting for Qt 5 only. Its qtcreator package holds a Qt 6 build,
# though, and the Qt 5 development package has headers that match. Both are unpacked, never
# installed, into the folder in which cmake/SyntaxHighlighting.cmake looks.
fetch_syntax_highlighting() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/thresher/syntax-highlighting
    [[ -d $folder ]] && return
    local headers=libkf5syntaxhighlighting-dev partial=$folder.partial package
    echo "Fetching KSyntaxHighlighting into $folder" >&2
    rm -rf "$partial"
    mkdir -p "$partial"/{all,kept/lib,kept/include}
    apt-cache show qtcreator &>/dev/null || as_root apt-get update -qq >&2
    (cd "$partial" && apt-get download qtcreator "$headers" >&2)
    for package in "$partial"/*.deb; do
        dpkg-deb --extract "$package" "$partial/all"
    done
    cp -a "$partial"/all/usr/lib/*/qtcreator/libKSyntaxHighlighting.so.* "$partial/kept/lib"
    cp -a "$partial"/all/usr/include/KF5/KSyntaxHighlighting/* "$partial/kept/include"
    cp -L "$partial/all/usr/share/doc/$headers/copyright" "$partial/kept"
    mv "$partial/kept" "$folder"
    rm -rf "$partial"
}

# What thresh and its tests are built with.
engine_packages=(
    qt6-base-dev libabsl-dev libarchive-dev libcli11-dev libexpected-dev libhwy-dev libisal-dev
    libre2-dev libsimdjson-dev libxxhash-dev libzstd-dev libboost-dev librapidcheck-dev
    libbz2-dev liblz4-dev liblzma-dev
)

# Installs what a build needs, and any further packages that are named.
# shellcheck disable=SC2120
install_build_packages() {
    local packages=(
        g++ cmake ninja-build pkgconf ccache openssl "${engine_packages[@]}"
        qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
        qt6-translations-l10n fonts-dejavu-core
    )
    if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
        install_missing "${packages[@]}" libqt6opengl6-dev "$@"
        fetch_syntax_highlighting
    else
        install_missing "${packages[@]}" libkf6syntaxhighlighting-dev "$@"
    fi
}

# build PRESET [TARGET...] builds in build/PRESET, and leaves standard output to the caller.
# With THRESHER_STRICT set, warnings are errors.
build() {
    local preset=$1
    shift
    if [[ -n ${THRESHER_STRICT:-} ]]; then
        cmake -S "$root" --preset "$preset" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON >/dev/null
    elif [[ ! -f $root/build/$preset/build.ninja ]]; then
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

fail() {
    echo "Failed: $*" >&2
    exit 1
}
