"""Runs the rpi flavour against a local, signed stand-in for Raspberry Pi's archive.

The stand-in packages have the real names and fill the boot partition as the real ones do, but with
Debian's kernel and placeholder firmware. So this tests the recipe, and nothing about a Pi.
"""

import functools
import http.server
import os
import re
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from tests.image.bench import DEB, REPO, VERSION, Bench
from tests.image.media import tool

WORK = REPO / "build/stand-in"

FIRMWARE_HOOK = """#!/bin/sh -e
cp "/boot/vmlinuz-$1" /boot/firmware/kernel8.img
cp "$2" /boot/firmware/initramfs8
cd /boot/firmware
mkdir -p overlays
for file in bootcode.bin start.elf fixup.dat start4.elf fixup4.dat overlays/overlay_map.dtb \
    bcm2710-rpi-zero-2-w.dtb bcm2710-rpi-3-b.dtb bcm2710-rpi-3-b-plus.dtb bcm2711-rpi-4-b.dtb \
    bcm2712-rpi-5-b.dtb overlays/vc4-kms-v3d.dtbo overlays/vc4-kms-v3d-pi4.dtbo \
    overlays/vc4-kms-v3d-pi5.dtbo overlays/vc4-kms-dsi-7inch.dtbo \
    overlays/vc4-kms-dsi-ili9881-7inch.dtbo overlays/vc4-kms-dsi-ili9881-5inch.dtbo \
    overlays/vc4-kms-dsi-ili79600-10-1inch.dtbo overlays/cma.dtbo
do echo stand-in >$file; done
printf 'CONFIG_MMC_%s=y\\n' BLOCK SDHCI_BRCMSTB SDHCI_IPROC BCM2835 >>"/boot/config-$1"
"""


def add_package(archive, name, depends, scripts):
    with tempfile.TemporaryDirectory() as folder:
        control = (
            f"Package: {name}\nVersion: 1\nArchitecture: arm64\nDepends: {depends}\n"
            "Maintainer: Hitstay\nDescription: stand-in\n"
        )
        for path, text in {"DEBIAN/control": control, **scripts}.items():
            file = Path(folder, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
            file.chmod(0o755)
        Path(folder).chmod(0o755)
        tool("dpkg-deb", "--build", folder, archive / f"{name}.deb")


def make_archive(archive, gpg):
    """Build and sign the archive, and return its key's fingerprint."""
    # A Pi's kernel has the drivers for its card built in. QEMU's card needs these.
    drivers = {"usr/share/initramfs-tools/modules.d/stand-in": "virtio_pci\nvirtio_blk\n"}
    add_package(archive, "linux-image-rpi-v8", "linux-image-arm64", drivers)
    hook = {"etc/initramfs/post-update.d/stand-in": FIRMWARE_HOOK}
    add_package(archive, "raspi-firmware", "initramfs-tools", hook)
    suite = archive / "dists/trixie"
    index = suite / "main/binary-arm64/Packages"
    index.parent.mkdir(parents=True)
    index.write_bytes(tool("env", "-C", archive, "apt-ftparchive", "packages", "."))
    release = tool(
        "apt-ftparchive", "-o", "APT::FTPArchive::Release::Suite=trixie", "release", suite
    )

    gpg("--passphrase", "", "--quick-generate-key", "Stand-in archive", "rsa2048", "sign")
    (suite / "InRelease").write_bytes(gpg("--clearsign", stdin=release))
    (archive / "key").write_bytes(gpg("--export"))
    fingerprint = gpg("--with-colons", "--list-keys").decode().split("fpr")[1].strip(":")[:40]
    gpg("--passphrase", "", "--quick-generate-key", "Another key", "rsa2048", "sign")
    (archive / "two-keys").write_bytes(gpg("--export"))
    return fingerprint


def build(folder, settings="", **variables):
    """Run the recipe, keeping all that it makes away from real rpi builds."""
    dist = folder / "dist"
    dist.mkdir(parents=True, exist_ok=True)
    shutil.copy(DEB, dist)
    return subprocess.run(
        [REPO / "deploy/image/build.sh", "rpi", settings],
        env={**os.environ, "BUILD": str(folder), "DIST": str(dist), **variables},
        stderr=subprocess.PIPE,
        text=True,
    )


def boot_files_named_in_config():
    config = (REPO / "deploy/image/flavours/rpi/config.txt").read_text()
    return re.search(r"^kernel=(\S+)\ninitramfs (\S+)", config, re.MULTILINE).groups()


def check_recipe(scratch, url, fingerprint):
    archive = {"RPI_MIRROR": url, "RPI_KEY_URL": f"{url}/key", "RPI_FINGERPRINT": fingerprint}
    for name, change in {
        "a key that is not the pinned one": {"RPI_FINGERPRINT": ""},
        "a second key beside the pinned one": {"RPI_KEY_URL": f"{url}/two-keys"},
    }.items():
        refused = build(scratch / "refused", **archive | change)
        assert refused.returncode == 1, refused.stderr
        assert "error: the key at" in refused.stderr, refused.stderr
        print(f"ok  {name} is refused")

    settings = scratch / "hitstay.toml"
    settings.write_text("[buttons]\nhit = 27\n")
    refused = build(WORK, settings, **archive)
    assert f"error: correct {settings}" in refused.stderr, refused.stderr
    print("ok  faulty settings are refused")

    settings.write_text('[device]\nname = "Lobby"\n')
    built = build(WORK, settings, **archive)
    assert built.returncode == 0, built.stderr
    packages = (WORK / f"dist/hitstay-{VERSION}-rpi.packages").read_text()
    assert "linux-image-rpi-v8\t1\n" in packages
    print("ok  the image builds")

    image = WORK / f"dist/hitstay-{VERSION}-rpi.img.xz"
    with Bench(image, WORK / "output", boot_files_named_in_config()) as bench:
        assert bench.card.read("hitstay.toml") == settings.read_bytes()
        assert b"\ndtoverlay=vc4-kms-v3d\n" in bench.card.read("config.txt")
        bench.boot()
        bench.screenshot("menu")
    print("ok  kernel8.img and initramfs8 boot it to the menu, with the given settings on the card")


def main():
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        archive = scratch / "archive"
        archive.mkdir()
        gpg = functools.partial(tool, "gpg", "--homedir", scratch, "--batch", "--quiet")
        fingerprint = make_archive(archive, gpg)
        handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=archive)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            check_recipe(scratch, f"http://127.0.0.1:{server.server_port}", fingerprint)


if __name__ == "__main__":
    main()
