#!/bin/bash
# Builds an SD card image from dist/'s package. Usage: build.sh rpi|debian [SETTINGS_FILE]
# The base system is kept in build/, so only the first run is slow.
set -euo pipefail
HERE=$(dirname "$(realpath "$0")")
# shellcheck source=deploy/lib.sh
. "$HERE/../lib.sh"

FLAVOUR=${1:-}
SETTINGS=${2:-}
[[ -f $HERE/flavours/$FLAVOUR/flavour.sh ]] || die "no flavour '$FLAVOUR'; use rpi or debian"
[[ -z $SETTINGS || -f $SETTINGS ]] || die "no settings file at $SETTINGS"
[[ -f $DEB ]] || die "no package at $DEB; run 'make deb'"
((EUID == 0)) || die "building an image needs root; run it with sudo"
# In a namespace of its own, no mount outlives the build.
[[ -n ${HITSTAY_UNSHARED:-} ]] || HITSTAY_UNSHARED=1 exec unshare --mount "$0" "$@"

# shellcheck source=deploy/image/flavours/rpi/flavour.sh
. "$HERE/flavours/$FLAVOUR/flavour.sh"
# shellcheck source=deploy/image/bootstrap.sh
. "$HERE/bootstrap.sh"

WORK=$BUILD/image/$FLAVOUR
ROOT=$WORK/root
BOOT=$WORK/card/boot
NAME=hitstay-$VERSION-$FLAVOUR

# Login prompts, Ctrl-Alt-Del, and upkeep that a read-only system has no use for.
MASKED_UNITS=(
    getty.target getty@.service serial-getty@.service autovt@.service ctrl-alt-del.target
    apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer
    e2scrub_reap.service systemd-firstboot.service systemd-remount-fs.service
    systemd-binfmt.service
    # These would only slow the boot.
    dev-hugepages.mount dev-mqueue.mount sys-fs-fuse-connections.mount sys-kernel-config.mount
    sys-kernel-debug.mount sys-kernel-tracing.mount modprobe@configfs.service modprobe@fuse.service
    modprobe@efi_pstore.service systemd-pstore.service systemd-udev-load-credentials.service
    systemd-creds.socket systemd-hostnamed.socket systemd-initctl.socket systemd-sysext.socket
    systemd-user-sessions.service systemd-modules-load.service modprobe@drm.service
    systemd-tmpfiles-setup-dev-early.service run-lock.mount proc-sys-fs-binfmt_misc.automount
    # Its seed would be kept in memory, and so never last until the next boot.
    systemd-random-seed.service
)
MASKED_GENERATORS=(getty gpt-auto hibernate-resume rc-local run ssh system-update sysv tpm2)

in_root() { env -i PATH=/usr/sbin:/usr/bin QEMU_CPU="${QEMU_CPU:-}" chroot "$ROOT" "$@"; }

install_app() {
    say "Installing Hitstay"
    mount -t proc proc "$ROOT/proc"
    mount -t tmpfs tmpfs "$ROOT/tmp"
    cp "$DEB" "$ROOT/tmp/hitstay.deb"
    in_root dpkg --install /tmp/hitstay.deb >/dev/null
    if [[ -n $SETTINGS ]]; then
        install -m 644 "$SETTINGS" "$ROOT/boot/firmware/hitstay.toml"
        in_root hitstay config check || die "correct $SETTINGS and build again"
    fi
    umount "$ROOT/proc" "$ROOT/tmp"
}

make_appliance() {
    local unit generator
    cp -r "$HERE/files/." "$ROOT"
    mkdir -p "$ROOT/data" "$ROOT/var/log/journal" "$ROOT/etc/systemd/system-generators"
    for unit in "${MASKED_UNITS[@]}"; do
        ln -sf /dev/null "$ROOT/etc/systemd/system/$unit"
    done
    for generator in "${MASKED_GENERATORS[@]}"; do
        ln -sf /dev/null "$ROOT/etc/systemd/system-generators/systemd-$generator-generator"
    done
    # Nothing may name the build host, or be shared by every device.
    : >"$ROOT/etc/machine-id"
    ln -sf /etc/machine-id "$ROOT/var/lib/dbus/machine-id"
    rm -f "$ROOT"/etc/{resolv.conf,apt/sources.list,apt/sources.list.d/*}
}

fill_boot_partition() {
    mkdir -p "$(dirname "$BOOT")"
    mv "$ROOT/boot/firmware" "$BOOT"
    boot_files "$ROOT" "$BOOT"
    cp "$HERE/cmdline.txt" "$BOOT"
    rm -rf "${ROOT:?}"/boot/* "$ROOT"/{vmlinuz,initrd.img}*
    mkdir "$ROOT/boot/firmware"
}

make_card() {
    say "Making the card"
    mkdir -p "$WORK/parts"
    mkfs.erofs --quiet -zlz4 "$WORK/parts/root.erofs" "$ROOT"
    genimage --loglevel 0 --config "$HERE/genimage.cfg" --rootpath "$WORK/card" \
        --inputpath "$WORK/parts" --outputpath "$WORK/parts" --tmppath "$WORK/parts/tmp"
}

publish() {
    say "Compressing"
    xz --threads=0 -1 --stdout "$WORK/parts/card.img" >"$WORK/parts/card.img.xz"
    mv "$WORK/parts/card.img.xz" "$DIST/$NAME.img.xz"
    (cd "$DIST" && sha256sum "$NAME.img.xz" >"$NAME.img.xz.sha256")
    dpkg-query --admindir="$ROOT/var/lib/dpkg" --show --showformat='${Package}\t${Version}\n' \
        >"$DIST/$NAME.packages"
    say "Wrote $DIST/$NAME.img.xz ($(($(stat -c %s "$DIST/$NAME.img.xz") / 1000000)) MB)"
}

clean() { rm -rf --one-file-system "$ROOT" "$WORK"/{card,parts}; }

need mmdebstrap debian-archive-keyring genimage erofs-utils dosfstools mtools e2fsprogs xz-utils
enable_arm64
mkdir -p "$WORK"
cached "$WORK/base" "$(base_recipe)" bootstrap "$WORK/base"
check_kernel "$WORK/base"
clean
cp -a "$WORK/base" "$ROOT"
install_app
make_appliance
fill_boot_partition
make_card
publish
clean
