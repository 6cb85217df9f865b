"""SD cards and USB sticks as files, handled the way a laptop would handle them."""

import struct
import subprocess
from pathlib import Path

SECTOR = 512
CARD_BYTES = 8 * 2**30
STICK_BYTES = 64 * 2**20


def tool(*command, stdin=None):
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


class Disk:
    """A disk whose first partition is FAT."""

    def __init__(self, path: Path):
        self.path = path

    def partition(self, number):
        """Where the partition starts and ends, in bytes."""
        with self.path.open("rb") as disk:
            start, size = struct.unpack_from("<II", disk.read(SECTOR), 438 + 16 * number)
        return start * SECTOR, (start + size) * SECTOR

    def _mtools(self, command, *arguments, stdin=None):
        image = f"{self.path}@@{self.partition(1)[0]}"
        return tool("env", "LC_ALL=C.UTF-8", command, "-i", image, *arguments, stdin=stdin)

    def read(self, name):
        return self._mtools("mcopy", f"::{name}", "-")

    def write(self, name, content):
        self._mtools("mcopy", "-o", "-", f"::{name}", stdin=content)

    def files(self):
        listing = self._mtools("mdir", "-a", "-b", "-/", "-f", "::").decode().splitlines()
        return sorted(line.removeprefix("::/") for line in listing if not line.endswith("/"))


def flash(image: Path, path: Path):
    """Write a compressed image to a card that is larger than it."""
    with path.open("wb") as card:
        subprocess.run(["xz", "--decompress", "--stdout", image], stdout=card, check=True)
        card.truncate(CARD_BYTES)
    return Disk(path)


def new_exfat_stick(path: Path):
    """It has no partition table, as some sticks come, and only the guest can read it."""
    with path.open("wb") as stick:
        stick.truncate(STICK_BYTES)
    tool("/sbin/mkfs.exfat", path)
    return Disk(path)


class MacStick(Disk):
    """As Disk Utility makes one: GPT, with an EFI partition first. Here that is the roomier one."""

    DATA_START = 2048 * SECTOR + 2 * STICK_BYTES

    def __init__(self, path: Path):
        super().__init__(path)
        with path.open("wb") as stick:
            stick.truncate(self.DATA_START + STICK_BYTES + 2**20)
        efi, data = (2048, 2 * STICK_BYTES), (self.DATA_START // SECTOR, STICK_BYTES)
        kinds = "U", "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"
        lines = (
            f"{at},{size // SECTOR},{kind}"
            for (at, size), kind in zip((efi, data), kinds, strict=True)
        )
        tool("/sbin/sfdisk", "--quiet", "--label", "gpt", path, stdin="\n".join(lines).encode())
        for at, size in (efi, data):
            tool("/sbin/mkfs.vfat", "-F", "32", "--offset", str(at), path, str(size // 1024))

    def partition(self, number):
        """Its files are those of the data partition."""
        return self.DATA_START, self.DATA_START + STICK_BYTES


def new_stick(path: Path):
    with path.open("wb") as stick:
        stick.truncate(STICK_BYTES)
    tool("/sbin/sfdisk", "--quiet", path, stdin=b"2048,,c")
    tool("/sbin/mkfs.vfat", "-F", "32", "--offset", "2048", path)
    return Disk(path)
