# Debian's own kernel. This flavour boots in QEMU's "virt" machine, not on a Pi.
# shellcheck shell=bash disable=SC2034

KERNEL_PACKAGES=linux-image-arm64
# The display driver stands in for the frame buffer that a Pi's firmware hands to the kernel.
INITRAMFS_DRIVERS=(erofs ext4 virtio_pci virtio_blk virtio_gpu)
BUILT_IN=()

extra_apt_source() { :; }

# boot_files ROOT BOOT: put what starts the kernel into the folder BOOT.
boot_files() {
    cp "$1"/boot/vmlinuz-* "$2/vmlinuz"
    cp "$1"/boot/initrd.img-* "$2/initrd.img"
}
