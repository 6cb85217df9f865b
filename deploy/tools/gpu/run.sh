#!/bin/bash
# Runs tour.py on Mesa's vc4 and v3d drivers, in an arm64 Debian tree. Usage: run.sh [DRIVER SIZE]
# mesa-drm-shim stands in for the GPU: shaders compile and buffers are made, but nothing is drawn.
set -euo pipefail
HERE=$(dirname "$(realpath "$0")")
# shellcheck source=deploy/lib.sh
. "$HERE/../../lib.sh"

((EUID == 0)) || die "this needs root; run it with sudo"
# In a namespace of its own, no mount outlives the run.
[[ -n ${HITSTAY_UNSHARED:-} ]] || HITSTAY_UNSHARED=1 exec unshare --mount "$0" "$@"

ROOT=$BUILD/gpu
PACKAGES=mesa-drm-shim,coreutils,$(app_packages)

unpack() {
    say "Unpacking Debian's arm64 Mesa, Kivy and Python"
    find_mirror DEBIAN_MIRROR Debian
    mmdebstrap --quiet --variant=extract --architectures=arm64 --include="$PACKAGES" \
        --keyring="$DEBIAN_KEYRING" "$SUITE" "$ROOT" "$DEBIAN_MIRROR"
    # Installing would have made these links.
    ln -sf blas/libblas.so.3 lapack/liblapack.so.3 "$ROOT/usr/lib/aarch64-linux-gnu"
    ln -sfn usr/lib "$ROOT/lib"
}

# tour DRIVER SIZE
tour() {
    aarch64-linux-gnu-gcc -shared -fPIC "-D${1^^}" -o "$ROOT/meter.so" "$HERE/meter.c"
    chroot "$ROOT" /usr/bin/env -i -C /hitstay HOME=/tmp QEMU_CPU="${QEMU_CPU:-}" \
        PYTHONPATH=/hitstay:/bundled PYTHONPYCACHEPREFIX=/var/cache/python \
        LD_PRELOAD="/meter.so:lib$1_noop_drm_shim.so" MESA_LOADER_DRIVER_OVERRIDE="$1" \
        KIVY_GL_BACKEND=sdl2 TEST_WINDOW_SIZE="$2" /usr/bin/python3 -m deploy.tools.gpu.tour "$1" \
        2>"$ROOT/tmp/log" || die "$(tail "$ROOT/tmp/log")"
    # A shader that the driver cannot compile is only logged, and its draws are skipped.
    ! grep -iE 'fail|error' "$ROOT/tmp/log" || die "$1 has complained"
}

need mmdebstrap debian-archive-keyring
enable_arm64
cached "$ROOT" "$PACKAGES $(declare -f unpack)" unpack
mkdir -p "$ROOT"/{hitstay,bundled,proc,dev,tmp}
mount --bind -o ro "$REPO" "$ROOT/hitstay"
mount --bind -o ro "$BUILD/package/bundled" "$ROOT/bundled"
mount -t proc proc "$ROOT/proc"
mount --rbind /dev "$ROOT/dev"
mount -t tmpfs tmpfs "$ROOT/tmp"

if (($#)); then
    tour "$@"
else
    for driver in vc4 v3d; do
        for size in 800x480 1920x1080; do
            tour "$driver" "$size"
        done
    done
fi
