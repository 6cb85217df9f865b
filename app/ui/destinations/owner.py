"""The settings, and what the owner of a device needs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.ui.destinations import Destination
from app.ui.page import Action

if TYPE_CHECKING:
    from app.owner.backup_list import OfferedBackup
    from app.owner.findings import Finding


class ToSettings(Destination, frozen=True):
    screen = "settings.preferences.SettingsScreen"


class ToOwnersMenu(Destination, frozen=True):
    """Open it through `Screen.as_owner`. With a PIN set, it closes when it is left alone."""

    screen = "owner.menu.OwnersMenuScreen"


class ToOfferedTables(Destination, frozen=True):
    screen = "owner.offered.OfferedTablesScreen"


class ToNewPin(Destination, frozen=True):
    screen = "owner.pin.NewPinScreen"


class ToKeypad(Destination, frozen=True):
    """Ask for the PIN. The screen has closed before `then` is called."""

    screen = "owner.pin.KeypadScreen"
    then: Action


class ToQuit(Destination, frozen=True):
    screen = "owner.quit.QuitScreen"


class ToPoweringOff(Destination, frozen=True):
    """Wait for the system to end the program."""

    screen = "owner.quit.PoweringOffScreen"
    words: str


class ToUsb(Destination, frozen=True):
    screen = "owner.usb.UsbScreen"


class ToRestore(Destination, frozen=True):
    """Choose a backup, and restore it.

    Given `backups`, it restores into the open game. Without, it lists those on the stick and the
    device's own, and needs no saved game to be open.
    """

    screen = "owner.restore.RestoreScreen"
    backups: Sequence[OfferedBackup] | None = None


class ToNewCard(Destination, frozen=True):
    """Offer to restore one of these, or to copy only its set-up."""

    screen = "owner.new_card.NewCardScreen"
    backups: Sequence[OfferedBackup]


class ToOutcome(Destination, frozen=True):
    """Say how a job ended."""

    title: str
    words: str


class ToDone(ToOutcome, frozen=True):
    screen = "owner.outcome.DoneScreen"


class ToNotDone(ToOutcome, frozen=True):
    screen = "owner.outcome.NotDoneScreen"


class ToSelfTest(Destination, frozen=True):
    screen = "owner.self_test.SelfTestScreen"


class ToFindings(Destination, frozen=True):
    screen = "owner.self_test.FindingsScreen"
    findings: Sequence[Finding]


class ToButtonTest(Destination, frozen=True):
    screen = "owner.button_test.ButtonTestScreen"


class ToLedTest(Destination, frozen=True):
    screen = "owner.hardware_tests.LedTestScreen"


class ToTouchTest(Destination, frozen=True):
    screen = "owner.hardware_tests.TouchTestScreen"
