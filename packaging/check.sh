#!/usr/bin/env bash
# Makes the packages from a finished build and checks them, then builds the example against the
# installed library. It changes nothing outside the build folder, but installs missing tools.
# usage: packaging/check.sh [BUILD_FOLDER]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$(realpath "${1:-$root/build}")
# shellcheck source=packaging/debian-packages.sh
source "$root/packaging/debian-packages.sh"
install_missing "${CPACK_PACKAGES[@]}" lintian appstream desktop-file-utils shared-mime-info systemd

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
expect_silence desktop-file-validate usr/share/applications/*.desktop
appstreamcli validate --no-net usr/share/metainfo/*.xml
XDG_DATA_DIRS=$work/usr/share expect_silence update-mime-database "$work/usr/share/mime"
unit=usr/lib/systemd/system/mavtowerd.service
sed -i "/^Exec/s|=mavtower|=$work/usr/bin/mavtower|" "$unit"
expect_silence systemd-analyze verify --man=no "$unit"
systemd-analyze security --offline=true --threshold=25 "$unit" | tail -n 1

cmake --install "$build" --component library --prefix "$work/library" >/dev/null
cmake -S "$root/examples" -B example -G Ninja -DCMAKE_PREFIX_PATH="$work/library" >/dev/null
cmake --build example
example/listen_from_thread

# As part of another project. That is only configured: building it would compile the library again.
cmake -S "$root/examples" -B fetched -G Ninja --no-warn-unused-cli -DMAVTOWER_GIT="$root" \
    -DFETCHCONTENT_SOURCE_DIR_MAVTOWER="$root" -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON >/dev/null
