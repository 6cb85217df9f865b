#!/bin/bash
# Checks every shell script in deploy/, and the units as the package installs them.
set -euo pipefail
# shellcheck source=deploy/lib.sh
. "$(dirname "$0")/lib.sh"
need shellcheck systemd udev
cd "$REPO"

grep -rlZE '^(#!/bin/(ba)?sh|# shellcheck shell=)' deploy | xargs -0 shellcheck --external-sources

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
dpkg-deb --extract "$DEB" "$root"
cp -r /lib/systemd/system "$root/usr/lib/systemd" --no-clobber
cp "$(command -v udevadm)" "$(command -v systemctl)" "$root/usr/bin"

# A misspelt key is only a warning to systemd, so any output at all is a failure.
complaints=$(systemd-analyze verify --root="$root" --man=no \
    hitstay.service hitstay-power@{poweroff,reboot}.{path,service} 2>&1) || die "$complaints"
[[ -z $complaints ]] || die "$complaints"
say "The scripts and units are sound"
