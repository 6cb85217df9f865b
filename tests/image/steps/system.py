"""The system around the game: the card, the locks, and what happens when the app fails."""

import re

from tests.image.bench import STARTED, report
from tests.image.machine import MEMORY_MB, wait_until
from tests.image.media import CARD_BYTES
from tests.image.player import Player
from tests.image.steps.no_black_screen import on_screen
from tests.image.steps.settings import wired_player

GIGABYTE = 2**30
DATA_PARTITION = 3


def assert_data_fills_the_card(bench):
    assert bench.card.partition(DATA_PARTITION)[1] == CARD_BYTES
    size = int(bench.machine.run("df -B1 --output=size /var/lib/hitstay").split()[-1])
    assert size > CARD_BYTES - GIGABYTE, size
    return size


def first_boot(bench):
    """A fresh card reaches the menu, and its data partition has grown"""
    bench.take_fresh_card()
    start, end = bench.card.partition(DATA_PARTITION)
    bench.boot()
    Player(bench, "buttons").expect("menu")
    bench.screenshot("menu")
    assert on_screen(bench.machine) == "game"
    assert bench.felt_share() > 0.3

    size = assert_data_fills_the_card(bench)
    report(f"the data grew from {(end - start) / GIGABYTE:.2f} to {size / GIGABYTE:.2f} GiB")
    assert "hitstay-init: checked" in bench.machine.journal()
    assert bench.machine.run("systemctl is-system-running --wait") == "running"
    assert bench.machine.run("systemctl show -P NRestarts hitstay") == "0"
    report("the data partition was checked, and no unit failed")


def locks(bench):
    """Nothing listens, no account can log in, and the root cannot be written"""
    if not bench.machine:
        bench.boot()
    machine = bench.machine
    assert machine.run("ls /sys/class/net") == "lo"
    assert machine.run("tail -q -n +2 /proc/net/tcp* /proc/net/udp /proc/net/udp6") == ""
    assert machine.attempt("command -v sshd dropbear")[1] == ""
    report("no TCP or UDP socket is open, and there is no SSH server")

    # An account's line in shadow, if it has one, comes later and so wins.
    accounts = machine.run("cat /etc/passwd /etc/shadow").splitlines()
    passwords = dict(line.split(":")[:2] for line in accounts)
    assert {"root", "hitstay"} <= passwords.keys()
    assert all(password.startswith(("*", "!")) for password in passwords.values()), passwords
    assert "getty" not in machine.run("cat /proc/[0-9]*/comm 2>/dev/null; true")
    report(f"all {len(passwords)} accounts are locked, and no login prompt runs")

    machine.attempt("mount -o remount,rw /")
    for folder in ("/", "/etc/", "/usr/lib/hitstay/", "/boot/firmware/"):
        assert "Read-only file system" in machine.attempt(f"touch {folder}new")[1], folder
    report("root cannot write to /, even after a remount, nor to the boot partition")

    status = machine.run("cat /proc/$(systemctl show -P MainPID hitstay)/status")
    assert not re.search(r"Uid:\s+0\s", status)
    for fact in (r"CapBnd:\s+0+\n", r"NoNewPrivs:\s+1", r"Seccomp:\s+2"):
        assert re.search(fact, status), fact
    report("the game is not root, has no capabilities, and runs under a system call filter")

    for keys in ("ctrl alt delete", "alt sysrq b", "alt f2"):
        machine.press_keys(*keys.split())
    assert machine.run("cat /sys/class/tty/tty0/active /proc/sys/kernel/sysrq") == "tty1\n0"
    assert "ctrl-alt-del" not in machine.journal().lower()
    report("Ctrl-Alt-Del, SysRq and Alt-F2 on a USB keyboard do nothing")


def television(bench):
    """On a 4K display the game opens at 1920×1080 and 60 Hz"""
    bench.boot(screen=(3840, 2160))
    # Emulated, it would take many minutes to go idle at this size.
    wait_until(lambda: bench.felt_share() > 0.3, "the menu")
    bench.screenshot("television")
    state = bench.machine.run("unshare -m sh -c 'mount -t debugfs none /mnt; cat /mnt/dri/0/state'")
    assert 'mode: "1920x1080": 60 ' in state, state
    bench.cut_power()


def recovery(bench):
    """A killed app and a frozen app both come back"""
    player = wired_player(bench)
    hand = player.start_hand()
    for name, signal, verdict in (("killed", "KILL", "signal"), ("frozen", "STOP", "watchdog")):
        since = len(bench.machine.journal())
        bench.machine.run(f"kill -{signal} $(systemctl show -P MainPID hitstay)")
        failure = bench.wait_for_log(f"hitstay.service: Failed with result '{verdict}'", since)
        bench.wait_for_log(STARTED, failure.end())
        bench.wait_for_log("screen: table", failure.end())
        player.wait_for_calm()
        bench.screenshot(f"after-being-{name}")
        assert on_screen(bench.machine) == "game"
        assert bench.felt_share() > 0.5
        assert player.saved() == hand
        report(f"{name}: systemd saw '{verdict}', and the game is back at its hand")
    player.finish_hand()

    memory = dict(re.findall(r"(\w+):\s+(\d+)", bench.machine.run("cat /proc/meminfo")))
    assert "oom_kill 0" in bench.machine.run("cat /proc/vmstat")
    report(f"it plays on, with {int(memory['MemAvailable']) // 1024} of {MEMORY_MB} MB available")


def ruined_data(bench):
    """With its data partition beyond repair, the device starts and says that it cannot save"""
    bench.take_fresh_card()
    start, end = bench.card.partition(DATA_PARTITION)
    with bench.card.path.open("r+b") as card:
        card.seek(start)
        card.write(bytes(end - start))
    bench.boot()
    Player(bench, "buttons").expect("storage")
    bench.screenshot("cannot-save")
    bench.take_fresh_card()


def cut_while_growing(bench):
    """Flash a card, and cut its first boot the moment that the partition table changes."""
    bench.take_fresh_card()
    before = bench.card.partition(DATA_PARTITION)
    bench.power_on()
    wait_until(lambda: bench.card.partition(DATA_PARTITION) != before, "the partition to grow")
    bench.cut_power()
