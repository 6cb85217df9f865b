"""A QEMU machine booted from a card: its screen, GPIO, sound, USB port, journal and a root shell.

The image is not altered. The shell is systemd's debug shell, asked for on the kernel command line.
"""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

PATIENCE = 900  # seconds; emulation on a busy host is very slow
# What a Zero 2 W has left of its 512 MB, after the firmware's 64 and the display driver's 160.
MEMORY_MB = 288
# The guest's clock counts instructions, 4 ns each. On the host's clock, a busy host would starve
# the game until its watchdog killed it.
STEADY_CLOCK = "shift=2"
# For speed: each flush of an emulated TLB is dear, and speculation defences and a crowd of udev
# workers both cause many.
BENCH_OPTIONS = "systemd.debug_shell=ttyAMA0 mitigations=off nokaslr udev.children_max=2"
WAV_HEADER = 44

GPIO_CHIP = "9030000.pl061"
GPIO_REGISTERS = 0x9030000
HIT_LINE, STAY_LINE, LED_LINE = 5, 4, 6


def wait_until(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Machine:
    def __init__(self, card, journal: Path, boot_files, screen, kernel_options, qemu_options):
        self.screen = screen
        self._journal = journal
        self._sticks = 0
        self._scratch = tempfile.TemporaryDirectory(prefix="hitstay-qemu-")
        self._folder = folder = Path(self._scratch.name)
        kernel, initrd = (folder / name for name in boot_files)
        for file in (kernel, initrd):
            file.write_bytes(card.read(file.name))
        cmdline = card.read("cmdline.txt").decode().strip()
        # fmt: off
        self.process = subprocess.Popen([
            "qemu-system-aarch64", "-M", "virt", "-accel", "tcg", "-cpu", "cortex-a72",
            "-icount", STEADY_CLOCK,
            "-m", str(MEMORY_MB), "-nodefaults", "-nic", "none", "-display", "none",
            "-no-reboot", "-no-shutdown", "-S",
            "-kernel", kernel, "-initrd", initrd,
            "-append", f"{cmdline} {BENCH_OPTIONS} {kernel_options}",
            "-drive", f"file={card.path},format=raw,if=virtio",
            "-device", f"virtio-gpu-pci,xres={screen[0]},yres={screen[1]}",
            "-device", "qemu-xhci",
            "-audiodev", f"wav,id=jack,path={folder}/jack.wav",
            "-audiodev", f"wav,id=usb,path={folder}/usb.wav",
            "-device", "intel-hda", "-device", "hda-output,audiodev=jack",
            "-chardev", f"file,id=journal,path={journal}", "-device", "pci-serial,chardev=journal",
            "-serial", f"unix:{folder}/shell,server=on,wait=off",
            "-qmp", f"unix:{folder}/qmp,server=on,wait=off",
            "-qtest", f"unix:{folder}/qtest,server=on,wait=off", "-qtest-log", "none",
            *qemu_options,
        ], stdin=subprocess.DEVNULL)
        # fmt: on
        self._shell, self._qmp, self._qtest = map(self._connect, ("shell", "qmp", "qtest"))
        self._qmp.readline()
        self._monitor("qmp_capabilities")
        devices = self._monitor("qom-list", path="/machine/unattached")
        self._gpio = next(each["name"] for each in devices if each["type"] == "child<pl061>")
        self.set_line(HIT_LINE, high=True)
        self.set_line(STAY_LINE, high=True)
        self._monitor("cont")

    def _connect(self, name):
        with socket.socket(socket.AF_UNIX) as link:
            wait_until(lambda: link.connect_ex(str(self._folder / name)) == 0, "QEMU to start", 30)
            link.settimeout(PATIENCE)
            return link.makefile("rwb")

    @staticmethod
    def _send(link, line):
        link.write(line.encode() + b"\n")
        link.flush()

    def _monitor(self, command, **arguments):
        self._send(self._qmp, json.dumps({"execute": command, "arguments": arguments}))
        while "event" in (reply := json.loads(self._qmp.readline())):
            pass
        assert "return" in reply, reply
        return reply["return"]

    def _poke(self, command):
        self._send(self._qtest, command)
        status, *value = self._qtest.readline().split()
        assert status == b"OK", command
        return value

    def _read_shell_until(self, pattern):
        received = b""
        while not (found := re.search(pattern, received, re.DOTALL)):
            chunk = self._shell.read1()
            assert chunk, "the machine stopped"
            received += chunk
        return found

    def open_shell(self):
        """Wait for systemd, and copy its journal out through the second serial port."""
        self._read_shell_until(rb"# $")
        self._send(self._shell, "stty raw -echo; echo $((6 * 7))raw; cat | TERM=dumb sh")
        self._read_shell_until(rb"42raw\n")
        self.run("until journalctl -q -b -n 1 | grep -q .; do sleep 1; done")
        self.run("journalctl -b -f -n all -o short-monotonic --no-hostname >/dev/ttyS0 2>&1 &")

    def attempt(self, command):
        """Run a shell command as root, and return its exit status and output."""
        self._send(self._shell, f'({command}\n) </dev/null 2>&1; echo "<exit $?>"')
        output, status = self._read_shell_until(rb"(.*)<exit (\d+)>\n").groups()
        return int(status), output.decode(errors="replace").strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"`{command}` exited {status}: {output}"
        return output

    def journal(self):
        """Its whole lines. The last may still be on its way through the serial port."""
        text = self._journal.read_text(errors="replace")
        return text[: text.rfind("\n") + 1]

    def set_line(self, line, high):
        self._poke(f"set_irq_in /machine/unattached/{self._gpio} unnamed-gpio-in {line} {high:d}")

    def line_is_high(self, line):
        # The PL061 takes the mask of lines to read from the address.
        return int(self._poke(f"readb {GPIO_REGISTERS + (4 << line):#x}")[0], 16) != 0

    def plug_in(self, stick):
        self._sticks += 1
        node, file = f"stick{self._sticks}", {"driver": "file", "filename": str(stick.path)}
        self._monitor(
            "blockdev-add", driver="raw", file=file | {"locking": "off"}, **{"node-name": node}
        )
        self._monitor("device_add", driver="usb-storage", drive=node, id="stick", removable=True)

    def pull_out_stick(self):
        self._monitor("device_del", id="stick")

    def plug_in_speaker(self):
        self._monitor("device_add", driver="usb-audio", audiodev="usb", id="speaker")

    def pull_out_speaker(self):
        self._monitor("device_del", id="speaker")

    def press_keys(self, *names):
        """Press these together, on a USB keyboard that is plugged in the first time."""
        if "keyboard" not in str(self._monitor("qom-list", path="/machine/peripheral")):
            self._monitor("device_add", driver="usb-kbd", id="keyboard")
            self.run("until grep -q Keyboard /proc/bus/input/devices; do sleep 1; done; sleep 5")
        self._monitor("send-key", keys=[{"type": "qcode", "data": name} for name in names])
        self.run("sleep 0.5")

    def heard(self, output):
        """How many bytes of sound, silence apart, have come out of "jack" or "usb"."""
        recording = self._folder / f"{output}.wav"
        return (
            len(recording.read_bytes()[WAV_HEADER:].replace(b"\0", b""))
            if recording.exists()
            else 0
        )

    def save_screenshot(self, path: Path):
        self._monitor("screendump", filename=str(path.absolute()), format="png")

    def pixels(self):
        """The screen as RGB bytes."""
        self._monitor("screendump", filename=str(self._folder / "screen.ppm"))
        return (self._folder / "screen.ppm").read_bytes().split(b"\n", 3)[3]

    def is_off(self):
        """Whether the guest has shut down. QEMU lives on, so the last picture can be seen."""
        return self._monitor("query-status")["status"] == "shutdown"

    def processor_seconds(self):
        """What emulating has cost so far, which the host's other work hardly changes."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def cut_power(self):
        """Kill QEMU, losing all that the guest has not written to the card."""
        self.process.kill()
        self.process.wait()
        for link in (self._shell, self._qmp, self._qtest):
            with suppress(OSError):  # a command may be left unsent if QEMU stopped by itself
                link.close()
        self._scratch.cleanup()
