# The base system: everything but Hitstay. Sourced by build.sh.
# shellcheck shell=bash

SYSTEM_PACKAGES=systemd-sysv,kmod,initramfs-tools,zstd,e2fsprogs,dosfstools,fdisk,mount

# bootstrap ROOT
bootstrap() {
    local seed=$WORK/seed sources=$WORK/sources.list
    say "Bootstrapping the base system: up to 20 minutes, once"
    find_mirror DEBIAN_MIRROR Debian
    find_mirror DEBIAN_SECURITY_MIRROR Debian-Security
    rm -rf "$seed"
    mkdir -p "$seed"/{boot/firmware,etc/initramfs-tools/conf.d,usr/share/initramfs-tools/modules.d}
    # MODULES=most would take in the 7-inch panel's regulator, which switches that panel off.
    printf '%s\n' MODULES=list RESUME=none FSTYPE=erofs >"$seed/etc/initramfs-tools/conf.d/hitstay"
    install -D "$HERE/initramfs-udev" "$seed/etc/initramfs-tools/scripts/init-top/udev"
    printf '%s\n' "${INITRAMFS_DRIVERS[@]}" >"$seed/usr/share/initramfs-tools/modules.d/hitstay"
    {
        echo "deb [signed-by=$DEBIAN_KEYRING] $DEBIAN_MIRROR $SUITE main"
        echo "deb [signed-by=$DEBIAN_KEYRING] $DEBIAN_SECURITY_MIRROR $SUITE-security main"
        extra_apt_source
    } >"$sources"
    # The initramfs is made last, when every package that adds to it or copies it is in place.
    # shellcheck disable=SC2016
    INITRD=No mmdebstrap --mode=root --variant=apt --architectures=arm64 \
        --include="$SYSTEM_PACKAGES,$KERNEL_PACKAGES,$(app_packages)" \
        --dpkgopt='path-exclude=/usr/share/doc/*' \
        --dpkgopt='path-include=/usr/share/doc/*/copyright' \
        --dpkgopt='path-exclude=/usr/share/fonts/opentype/noto/NotoSerifCJK-*' \
        --dpkgopt='path-exclude=/usr/share/info/*' \
        --dpkgopt='path-exclude=/usr/share/locale/*' \
        --dpkgopt='path-exclude=/usr/share/man/*' \
        --setup-hook="sync-in '$seed' /" \
        --customize-hook='chroot "$1" update-initramfs -c -k all' \
        "$SUITE" "$1" "$sources"
}

# check_kernel ROOT: the initramfs holds few drivers, so the kernel itself must reach the card.
check_kernel() {
    local option
    for option in EROFS_FS_ZIP "${BUILT_IN[@]}"; do
        grep -qxE "CONFIG_$option=y" "$1"/boot/config-* ||
            die "this kernel cannot start from the card: CONFIG_$option is not built in"
    done
}

# Everything that shapes the base system: a change to any of it builds a new one.
base_recipe() {
    declare -p SUITE SYSTEM_PACKAGES KERNEL_PACKAGES INITRAMFS_DRIVERS
    declare -f bootstrap
    cat "$HERE/initramfs-udev"
    app_packages
}
