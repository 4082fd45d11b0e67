#!/usr/bin/env bash
# Installs what is missing on Debian 12, builds, and then opens the app, runs the tests or makes
# the packages.
set -euo pipefail

usage() {
    echo "usage: $0 run [ARGUMENTS OF mavtower...]" >&2
    echo "       $0 test [OPTIONS OF cmake...]" >&2
    echo "       $0 packages [OPTIONS OF cmake...]" >&2
    exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
# shellcheck source=packaging/debian-packages.sh
source "$root/packaging/debian-packages.sh"

# Debian's flags, with all its hardening. Debug information would only slow the build.
debian_flags() {
    DEB_BUILD_MAINT_OPTIONS='hardening=+all reproducible=-all' DEB_CFLAGS_MAINT_STRIP=-g \
        DEB_CXXFLAGS_MAINT_STRIP=-g dpkg-buildflags --get "$1"
}

configure_and_build() {
    if command -v dpkg-buildflags >/dev/null; then
        set -- -DCMAKE_C_FLAGS="$(debian_flags CPPFLAGS) $(debian_flags CFLAGS)" \
            -DCMAKE_CXX_FLAGS="$(debian_flags CPPFLAGS) $(debian_flags CXXFLAGS)" \
            -DCMAKE_EXE_LINKER_FLAGS="$(debian_flags LDFLAGS)" "$@"
    fi
    [[ -f $build/CMakeCache.txt ]] || set -- -G Ninja "$@"
    cmake -S "$root" -B "$build" "$@"
    cmake --build "$build" --parallel "$(nproc)"
}

[[ $# -gt 0 ]] || usage
action=$1
shift
case $action in
run)
    install_missing "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}"
    configure_and_build
    exec "$build/bin/mavtower" "$@"
    ;;
test)
    command -v npm >/dev/null || TEST_PACKAGES+=(nodejs npm)
    install_missing "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
    if [[ ! -d $root/tests/system/node/node_modules ]]; then
        echo "Installing node-mavlink, the tests' independent peer"
        (cd "$root/tests/system/node" && npm ci --ignore-scripts --no-audit --no-fund)
    fi
    configure_and_build -DMAVTOWER_TESTS=ON "$@"
    ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure
    ;;
packages)
    install_missing "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" "${CPACK_PACKAGES[@]}"
    configure_and_build "$@"
    cpack --config "$build/CPackConfig.cmake"
    ;;
*) usage ;;
esac
