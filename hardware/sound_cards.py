"""Finds the sound cards that can play, and puts them in order of preference."""

import re
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from hardware.board import ROOT, displays
from hardware.sysfs import read

Kind = Literal["usb", "hat", "hdmi", "jack"]
"""In order of preference: whoever adds a speaker means it to be used."""

# As in " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0": number, ID, driver and name.
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)


class SoundCard(NamedTuple):
    id: str
    name: str
    kind: Kind
    changed_at: int
    """When it was plugged in or given its permissions. After either it must be opened afresh."""

    @property
    def alsa_device(self) -> str:
        """This name converts the samples, where `hw:` and `plughw:` fail on the Pi's HDMI."""
        return f"sysdefault:CARD={self.id}"


class SoundState(NamedTuple):
    """Whether an output opened when it was last tried, and which. No card means the default."""

    works: bool
    card: SoundCard | None = None


def find_cards(output: Kind | Literal["auto"] = "auto", root: Path = ROOT) -> list[SoundCard]:
    """The cards of one kind, or of all, best first. It opens no device, so it can be polled.

    Microphones, and HDMI ports without a screen, are left out.
    """
    found = []
    for number, card_id, driver, name in _CARD.findall(read(root / "proc/asound/cards")):
        kind, changed_at = _kind(driver), _playback_changed_at(number, root)
        is_heard = kind != "hdmi" or _has_screen(card_id, root)
        if output in ("auto", kind) and changed_at is not None and is_heard:
            found.append(SoundCard(card_id, name, kind, changed_at))
    return sorted(found, key=lambda card: get_args(Kind).index(card.kind))


def _kind(driver: str) -> Kind:
    if driver == "USB-Audio":
        return "usb"
    if "hdmi" in driver:
        return "hdmi"
    return "jack" if driver.startswith(("bcm2835", "HDA")) else "hat"


def _playback_changed_at(number: str, root: Path) -> int | None:
    """None if the card has no playback device, or has just been unplugged."""
    try:
        return min(pcm.stat().st_ctime_ns for pcm in root.glob(f"dev/snd/pcmC{number}D*p"))
    except (OSError, ValueError):
        return None


def _has_screen(card_id: str, root: Path) -> bool:
    """ALSA counts the HDMI ports from 0, and the display driver from 1."""
    connector = "HDMI-A-2" if card_id == "vc4hdmi1" else "HDMI-A-1"
    return any(display.connector == connector for display in displays(root))
