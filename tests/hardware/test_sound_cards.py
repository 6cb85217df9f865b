import os
import shutil

import pytest

from hardware.sound_cards import find_cards
from tests.hardware.machine import write

CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
 3 [sndrpihifiberry]: RPi-simple - snd_rpi_hifiberry_dac
                      snd_rpi_hifiberry_dac
 4 [Camera         ]: USB-Audio - Web Camera
                      Web Camera at usb-0000:01:00.0-1.1, high speed
10 [Device         ]: USB-Audio - USB - Speaker
                      USB - Speaker at usb-0000:01:00.0-1.2, full speed"""

VIDEO_BLOCK, AUDIO_BLOCK = "42 10 24", "23 09 07 07"


def show_edid(root, *extensions):
    blocks = [bytes.fromhex(start).ljust(128, b"\0") for start in ("00ffffffffffff00", *extensions)]
    (root / "sys/class/drm/card1-HDMI-A-2/edid").write_bytes(b"".join(blocks))


@pytest.fixture
def pi(tmp_path):
    """A Pi 4 with a screen on its second HDMI port. The camera only records."""
    write(tmp_path, {"proc/asound/cards": CARDS, "dev/snd/pcmC4D0c": ""})
    write(tmp_path, {f"dev/snd/pcmC{number}D0p": "" for number in (0, 1, 2, 3, 10)})
    outputs = {"card1-HDMI-A-1/status": "disconnected", "card1-HDMI-A-2/status": "connected"}
    write(tmp_path / "sys/class/drm", outputs)
    show_edid(tmp_path, "02 03 04 40")
    return tmp_path


@pytest.mark.parametrize(
    ("output", "ids"),
    [
        ("auto", ["Device", "sndrpihifiberry", "vc4hdmi1", "Headphones"]),
        ("usb", ["Device"]),
        ("hat", ["sndrpihifiberry"]),
        ("hdmi", ["vc4hdmi1"]),
        ("jack", ["Headphones"]),
    ],
)
def test_an_added_speaker_comes_first_then_a_connected_screen_then_the_jack(pi, output, ids):
    assert [card.id for card in find_cards(output, pi)] == ids


@pytest.mark.parametrize(
    ("extensions", "has_speakers"),
    [
        ([], False),
        ([f"02 03 07 80 {VIDEO_BLOCK}"], False),
        ([f"02 03 07 00 {VIDEO_BLOCK} {AUDIO_BLOCK}"], False),  # The blocks end before it.
        ([f"02 03 0b 00 {VIDEO_BLOCK} {AUDIO_BLOCK}"], True),
        (["70 12 79 40"], False),
        (["f0 02", "02 03 04 c0"], True),
    ],
)
def test_a_screen_without_speakers_gives_way_to_the_jack(pi, extensions, has_speakers):
    show_edid(pi, *extensions)
    assert find_cards(root=pi)[2].kind == ("hdmi" if has_speakers else "jack")
    assert [card.id for card in find_cards("hdmi", pi)] == ["vc4hdmi1"]


def test_a_card_has_its_whole_name_and_a_device_that_converts(pi):
    card = find_cards(root=pi)[0]
    assert (card.name, card.alsa_device) == ("USB - Speaker", "sysdefault:CARD=Device")


def test_a_computer_without_sound_has_no_cards(tmp_path):
    assert find_cards(root=tmp_path) == []


def test_a_card_changes_when_replugged_or_given_permissions_but_not_by_playing(pi):
    node, cards = pi / "dev/snd/pcmC10D0p", find_cards(root=pi)
    os.utime(node, (1, 1))
    node.write_bytes(b"samples")
    assert find_cards(root=pi) == cards
    node.chmod(0o620)
    assert (permitted := find_cards(root=pi)) != cards
    shutil.copy(node, pi / "new")
    (pi / "new").replace(node)
    assert find_cards(root=pi) != permitted
