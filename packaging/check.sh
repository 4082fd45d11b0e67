#!/usr/bin/env bash
# Makes the packages from a build by quickstart.sh and checks them, then checks the installed library
# and builds the example with it. It changes nothing outside the build folder, but installs tools.
# usage: packaging/check.sh [BUILD_FOLDER]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(realpath "${1:-$root/build}")
# shellcheck source=packaging/debian-packages.sh
source "$root/packaging/debian-packages.sh"
install_missing "${CPACK_PACKAGES[@]}" lintian devscripts appstream desktop-file-utils \
    shared-mime-info systemd

work=$build/packaging/check
rm -rf "$work"
mkdir -p "$work"
cd "$work"

# These tools end with status 0 after a warning.
expect_silence() {
    local said
    said=$("$@" 2>&1) && [[ -z $said ]] && return
    echo "$1: $said" >&2
    return 1
}

cpack --config "$build/CPackConfig.cmake" -B "$work"
lintian --fail-on error,warning ./*.deb
if dpkg-deb --field mavtower-daemon_*.deb Depends | grep -E 'libqt6(gui|widgets)'; then
    echo "The daemon must need no GUI library." >&2
    exit 1
fi

for package in ./*.deb; do
    dpkg-deb --extract "$package" .
done
# Debian 12's flags include no control flow protection.
hardening-check --nocfprotection usr/bin/*
expect_silence desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml
XDG_DATA_DIRS=$work/usr/share expect_silence update-mime-database "$work/usr/share/mime"
unit=usr/lib/systemd/system/mavtowerd.service
sed -i "/^Exec/s|=mavtower|=$work/usr/bin/mavtower|" "$unit"
expect_silence systemd-analyze verify --man=no "$unit"
systemd-analyze security --offline=true --threshold=25 "$unit" | tail -n 1

cmake --install "$build" --component library --prefix "$work/library" >/dev/null
mapfile -t headers < <(find library/include -type f)
if [[ ${#headers[@]} -gt 50 ]]; then
    echo "The library installs ${#headers[@]} headers, and may have 50 at most." >&2
    exit 1
fi
read -ra qt < <(pkg-config --cflags Qt6Core)
printf '%s\0' "${headers[@]}" | xargs -0 -n 1 -P "$(nproc)" \
    g++ -std=c++20 -fPIC -fsyntax-only -w -Ilibrary/include/mavtower "${qt[@]}" -xc++
echo "Each of the library's ${#headers[@]} headers compiles by itself."
cmake -S "$root/examples" -B example -G Ninja -DCMAKE_PREFIX_PATH="$work/library" >/dev/null
cmake --build example
example/listen_from_thread

# As part of another project. That is only configured: building it would compile the library again.
cmake -S "$root/examples" -B fetched -G Ninja --no-warn-unused-cli -DMAVTOWER_GIT="$root" \
    -DFETCHCONTENT_SOURCE_DIR_MAVTOWER="$root" -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON >/dev/null
