"""Finds the sound cards that can play, and puts them in order of preference."""

import re
from collections.abc import Hashable
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from hardware.board import ROOT
from hardware.sysfs import read

Kind = Literal["usb", "hat", "hdmi", "jack"]
"""In order of preference: whoever adds a speaker means it to be used."""

# As in " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0": number, ID, driver and name.
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_CTA_EXTENSION, _BASIC_AUDIO, _AUDIO_BLOCK = 2, 0x40, 1


class SoundCard(NamedTuple):
    id: str
    name: str
    kind: Kind
    node: Hashable
    """Changes as it is plugged in or given its permissions, after which it must be reopened."""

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

    Microphones, and HDMI ports without a screen, are left out. So is a screen that says it has no
    speakers, unless HDMI is asked for.
    """
    found = []
    for number, card_id, driver, name in _CARD.findall(read(root / "proc/asound/cards")):
        kind, node = _kind(driver), _playback_node(number, root)
        is_heard = kind != "hdmi" or any(
            output == "hdmi" or _has_speakers(edid) for edid in _screens(card_id, root)
        )
        if output in ("auto", kind) and node and is_heard:
            found.append(SoundCard(card_id, name, kind, node))
    return sorted(found, key=lambda card: get_args(Kind).index(card.kind))


def _kind(driver: str) -> Kind:
    if driver == "USB-Audio":
        return "usb"
    if "hdmi" in driver:
        return "hdmi"
    return "jack" if driver.startswith(("bcm2835", "HDA")) else "hat"


def _playback_node(number: str, root: Path) -> Hashable:
    """None if the card has no playback device, or has just been unplugged."""
    try:
        found = min(root.glob(f"dev/snd/pcmC{number}D*p")).stat()
    except (OSError, ValueError):
        return None
    # Not its times: playing through a USB card's mapped buffer changes them.
    return found.st_ino, found.st_gid, found.st_mode


def _screens(card_id: str, root: Path) -> list[bytes]:
    """The EDID of the screen on a card's port. ALSA counts ports from 0, and DRM from 1."""
    ports = root.glob(f"sys/class/drm/card*-HDMI-A-{2 if card_id == 'vc4hdmi1' else 1}")
    return [(port / "edid").read_bytes() for port in ports if read(port / "status") == "connected"]


def _has_speakers(edid: bytes) -> bool:
    """Whether a CTA-861 extension sets the basic-audio bit, or has an audio data block."""
    for start in range(128, len(edid) - 127, 128):
        extension = edid[start : start + 128]
        if extension[0] != _CTA_EXTENSION:
            continue
        if extension[3] & _BASIC_AUDIO:
            return True
        block = 4
        while block < min(extension[2], 127):
            tag, length = divmod(extension[block], 32)
            if tag == _AUDIO_BLOCK:
                return True
            block += 1 + length
    return False
