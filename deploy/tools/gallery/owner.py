"""The PIN, Quit, the USB stick and the self-test."""

from unittest import mock

from app.language import _
from app.play.practice import Practice
from app.ui import screens
from app.views.progress import ignore_progress
from deploy.tools.gallery.tables import name_players
from tests.owner.cabinets import Cabinet
from tests.play.sessions import play_at_random
from tests.ui.appliance import appliance

PIN = '[owner]\npin = "1234"\n'
CABINET = "[buttons]\ndouble = 5\ndeal = 6\n[lamps]\ndeal = 12\n[keys]\nsplit = left ctrl\n"


def pin_and_quit(start):
    machine = start(settings=PIN)
    machine.tap("more", "Quit")
    yield "quit"
    machine.tap("Quit").type("123456789012")
    yield "pin"
    machine.tap("OK")
    yield "pin-wrong"
    machine.tap(*"1111", "OK", *"2222", "OK")
    yield "pin-wait"


def power_off(start):
    with appliance():
        machine = start()
        machine.tap("more", "Quit")
        yield "quit-appliance"
        machine.tap("Power off")
        yield "powering-off"


def working(start):
    machine = start()
    with mock.patch.object(machine.app, "maintain"):  # So the job never ends.
        machine.app.go(screens.WorkingScreen, _("Backing up"), print, print, print)
    machine.top._gauge.report(0.42)
    machine.step()
    yield "working"


def usb(start):
    with appliance() as device:
        machine = start(seats=5, settings=f'[device]\nname = "{"W" * 24}"\n')
        name_players(machine)
        machine.tap("more", "Settings", "owner", "USB backup")
        yield "usb"
        machine.tap("Back up")
        yield "usb-no-stick"
        stick = device.plug_in()
        machine.tap("OK", "Back up")
        yield "usb-backed-up"
        fill_stick(machine, device, "Corner bar", "Corner bar", "Terrace", "Library", "Hall")
        (stick / f"{'M' * 200}.db").write_text("Not a database. " * 100)
        machine.tap("OK", "Back up", "OK", "Back up", "OK", "Restore")
        yield "usb-backups"
        machine.tap(("device", 1))
        yield "usb-preview"
        machine.tap("cancel")
        machine.tap(("device", 0))
        yield "usb-backup-list"
        machine.tap(("backup", 0))
        yield "usb-restore"
        machine.tap("restore")
        yield "usb-restored"
        machine.app.go(screens.RestoreScreen)
        machine.settle().tap("card")
        yield "usb-kept"
        for file in stick.glob("hitstay-*"):
            file.unlink()
        machine.app.go(screens.RestoreScreen)
        machine.settle().tap(("device", 0))
        yield "usb-bad-file"


def fill_stick(machine, device, *names):
    """A backup from a device of each name."""
    for number, name in enumerate(names):
        device.become(f"{name} {number}")
        other = Cabinet(machine.data_dir.with_name(f"{name} {number}"), f'device.name = "{name}"')
        other.session.players.add(("Ada", "Grace", "Émile")[number % 3])
        play_at_random(other.session, "dice", 3 + number)
        other.jobs.backups.back_up(ignore_progress)
        other.close()
    device.become("first")


def new_card(start):
    with appliance() as device:
        machine = start()
        device.plug_in()
        fill_stick(machine, device, "W" * 24)
        machine.wait(4)
        yield "new-card"
        fill_stick(machine, device, "Corner bar")
        machine.restart()
        yield "new-card-devices"


def usb_in_practice(start):
    start(practice=Practice(seed=1)).tap("more", "Settings", "owner", "USB backup")
    yield "usb-practice"


def open_self_test(machine):
    """From the main menu, with a device's folders in the place of the temporary ones."""
    installation = machine.app.options.installation
    paths = {
        installation.data_dir: "/var/lib/hitstay",
        installation.file.path: "/boot/firmware/hitstay.toml",
    }

    def worded(message, **values):
        return _(message, **{name: paths.get(value, value) for name, value in values.items()})

    with mock.patch("app.owner.diagnostics._", worded):
        return machine.tap("more", "Settings", "Self-test")


def self_test(start):
    machine = start(settings=CABINET + "[buttons]\nstya = 5\n[led]\npins = [22, 23, 24]\n")
    open_self_test(machine.tap("Carry on"))
    yield "self-test"
    with mock.patch("app.owner.maintenance.Maintenance.diagnose", lambda it, report: report(0.6)):
        machine.tap("Check again")
    yield "self-test-checking"
    open_self_test(machine.tap("Back", "Back", "Back")).tap("All findings")
    yield "self-test-findings"
    machine.tap("Back", "Buttons").press("stay", "stay").pin("hit").drive_low()
    machine.wait(1.5)
    yield "self-test-buttons"
    machine.pin("hit").drive_high()
    machine.settle().tap("Back", "LED", "Win")
    yield "self-test-led"
    machine.tap("Back", "Touch corners", "top-left", "bottom-right")
    yield "self-test-touch"
