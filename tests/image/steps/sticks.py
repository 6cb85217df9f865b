"""FAT and exFAT sticks, mounted as the Pi's kernel would mount them."""

from tests.image import media
from tests.image.bench import report

# Debian's kernel takes UTF-8 names on FAT by default, and the Pi's has these defaults.
PI_DEFAULTS = "utf8=0,iocharset=ascii"
NAME = "Café さくら.db"


def plug_in(bench, stick):
    """Return the stick's folder. The image's own rule mounts it, after the Pi's defaults."""
    machine, rules = bench.machine, "udev/rules.d/90-hitstay.rules"
    machine.run(
        "mkdir -p /run/udev/rules.d && {"
        f""" echo 'ENV{{ID_FS_TYPE}}=="vfat", ENV{{DEFAULTS}}="{PI_DEFAULTS},"';"""
        f" sed 's/--options=/&$env{{DEFAULTS}}/' /usr/lib/{rules};"
        f" }} >/run/{rules} && udevadm control --reload"
    )
    since = len(machine.journal())
    machine.plug_in(stick)
    mounted = bench.wait_for_log(r"Set up automount media-hitstay-(sd\w+)", since)
    return f"/media/hitstay/{mounted[1]}"


def pull_out(bench):
    since = len(bench.machine.journal())
    bench.machine.pull_out_stick()
    bench.wait_for_log("Unset automount media-hitstay", since)


def sticks(bench):
    """A backup with an accented name reaches a FAT stick on the Pi's kernel, and an exFAT one"""
    if not bench.machine:
        bench.boot()
    machine = bench.machine
    fat = media.new_stick(bench.output / "fat.img")
    folder = plug_in(bench, fat)
    device = folder.replace("/media/hitstay", "/dev")
    machine.run(f"mount -t vfat -o {PI_DEFAULTS} {device} /mnt")
    assert "Invalid argument" in machine.attempt(f"touch '/mnt/{NAME}'")[1]
    machine.run("umount /mnt")
    report("with the Pi's defaults alone, FAT refuses the name")

    assert "iocharset=ascii" in machine.run(f"cd {folder} && grep {folder} /proc/mounts")
    machine.run(f"hitstay backup '{folder}/{NAME}'")
    pull_out(bench)
    assert fat.files() == [NAME]
    assert fat.read(NAME).startswith(b"SQLite format 3")
    report(f"with the image's options after them, a laptop finds {NAME}")

    folder = plug_in(bench, media.MacStick(bench.output / "mac.img"))
    efi = folder.replace("/sd", "/efi_sd").removesuffix("2") + "1"
    bench.wait_for_log("Set up automount media-hitstay-efi_")
    assert "Read-only file system" in machine.attempt(f"touch {efi}/a")[1]
    machine.run(f"touch {folder}/a")
    pull_out(bench)
    report("of a Mac's stick, only the data partition can be written")

    exfat = media.new_exfat_stick(bench.output / "exfat.img")
    folder = plug_in(bench, exfat)
    assert " exfat " in machine.run(f"cd {folder} && grep {folder} /proc/mounts")
    machine.run(f"hitstay backup '{folder}/{NAME}'")
    pull_out(bench)
    folder = plug_in(bench, exfat)
    assert machine.run(f"ls {folder} | cat") == NAME
    machine.run(f"hitstay restore --yes --data-dir /tmp/restored '{folder}/{NAME}'")
    pull_out(bench)
    report("exFAT takes it too, and after being pulled out at once, the backup restores")
