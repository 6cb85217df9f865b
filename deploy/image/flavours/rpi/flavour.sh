# Raspberry Pi's kernel and firmware, for the Pi 3, 4, 5 and Zero 2 W.
# shellcheck shell=bash disable=SC2034

# The v8 kernel serves every model, and its 4K pages match the root file system.
KERNEL_PACKAGES=linux-image-rpi-v8,raspi-firmware
INITRAMFS_DRIVERS=(erofs)
# The SD card's drivers: for every model, the Pi 5, the Pi 4, and the Pi 3 and Zero 2 W.
BUILT_IN=(MMC_BLOCK MMC_SDHCI_BRCMSTB MMC_SDHCI_IPROC 'MMC_BCM2835(_SDHOST)?')

RPI_MIRROR=${RPI_MIRROR:-http://archive.raspberrypi.com/debian}
RPI_FINGERPRINT=${RPI_FINGERPRINT:-CF8A1AF502A2AA2D763BAE7E82B129927FA3303E}
# pi-gen's copy of the key is self-signed with SHA-512; apt in Debian 13 refuses SHA-1.
PI_GEN=https://raw.githubusercontent.com/RPi-Distro/pi-gen/ca8aeed0ae300c2a89f55ce9617d5f96a27e99e5
RPI_KEY_URL=${RPI_KEY_URL:-$PI_GEN/stage0/00-configure-apt/files/raspberrypi-archive-keyring.pgp}

REQUIRED_BOOT_FILES=(
    kernel8.img initramfs8 bootcode.bin start.elf fixup.dat start4.elf fixup4.dat
    bcm2710-rpi-zero-2-w.dtb bcm2710-rpi-3-b.dtb bcm2710-rpi-3-b-plus.dtb
    bcm2711-rpi-4-b.dtb bcm2712-rpi-5-b.dtb overlays/overlay_map.dtb overlays/cma.dtbo
    overlays/vc4-kms-{v3d,v3d-pi4,v3d-pi5,dsi-7inch,dsi-ili9881-7inch,dsi-ili9881-5inch}.dtbo
    overlays/vc4-kms-dsi-ili79600-10-1inch.dtbo
)

# Prints the archive's apt line, once its key has proved to be the pinned one and no other.
extra_apt_source() {
    local key=$WORK/archive-key.gpg found
    need ca-certificates curl gpg
    curl --fail --silent --show-error --location --output "$key" "$RPI_KEY_URL" ||
        die "cannot download Raspberry Pi's archive key; check the network, or set RPI_KEY_URL"
    mkdir -p "$WORK/gnupg"
    found=$(gpg --homedir "$WORK/gnupg" --quiet --no-permission-warning --with-colons \
        --show-keys "$key" | awk -F: 'last == "pub" && $1 == "fpr" { print $10 } { last = $1 }') ||
        die "$RPI_KEY_URL is not an OpenPGP key"
    [[ $found == "$RPI_FINGERPRINT" ]] ||
        die "the key at $RPI_KEY_URL is ${found//$'\n'/ and }, not $RPI_FINGERPRINT"
    echo "deb [signed-by=$key] $RPI_MIRROR $SUITE main"
}

# boot_files ROOT BOOT: raspi-firmware has already filled BOOT; check its work and add ours.
boot_files() {
    local file
    for file in "${REQUIRED_BOOT_FILES[@]}"; do
        [[ -s $2/$file ]] || die "Raspberry Pi's packages did not provide $file"
    done
    cp "$(dirname "${BASH_SOURCE[0]}")/config.txt" "$2"
}
