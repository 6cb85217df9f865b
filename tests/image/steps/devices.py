"""Sound cards and fonts, as Debian's own libraries find them."""

import json

from tests.image.bench import report
from tests.image.player import Player
from tests.image.steps.settings import WIRED

WAV_HEADER = 44
FONTS = {
    "Ann": "Roboto-Regular",
    "שרה": "NotoSansHebrew-Regular",
    "محمد": "NotoSansArabic-Regular",
    "राहुल": "NotoSansDevanagari-Regular",
    "สมชาย": "NotoSansThai-Regular",
    "さくら": "NotoSansCJK-Regular",
    "김민수": "NotoSansCJK-Regular",
    "🇯🇵": "NotoColorEmoji",
}


def fonts(bench):
    """The image has a font for each script, and can shape it"""
    if not bench.machine:
        bench.boot()
    said = bench.machine.run(f"python3 -I /boot/firmware/names.py '{json.dumps([*FONTS])}'")
    assert json.loads(said.splitlines()[-1]) == {"shapes": True, "fonts": FONTS}, said
    report(f"{' '.join(FONTS)} are each drawn in their own font")


def hear(player, recording):
    """Press HIT on the menu, which ticks, until more sound is in the recording."""

    def loudness():
        return len(recording.read_bytes()[WAV_HEADER:].replace(b"\0", b""))

    before = loudness()
    for _ in range(10):
        player.press("hit")
        if loudness() > before:
            return
    raise AssertionError(f"nothing was heard in {recording.name}")


def sound(bench):
    """Sound moves from the built-in card to a USB speaker that is plugged in, and back"""
    jack, usb = bench.output / "jack.wav", bench.output / "usb.wav"
    bench.take_fresh_card()
    bench.edit_settings(WIRED)
    # fmt: off
    bench.boot(qemu_options=(
        "-audiodev", f"wav,id=jack,path={jack}", "-audiodev", f"wav,id=usb,path={usb}",
        "-device", "intel-hda", "-device", "hda-output,audiodev=jack",
    ))
    # fmt: on
    machine, player = bench.machine, Player(bench, "buttons")
    bench.wait_for_log("sound: HDA Intel")
    hear(player, jack)

    machine.plug_in_speaker("usb")
    bench.wait_for_log("sound: QEMU USB Audio")
    hear(player, usb)
    assert "QEMU USB Audio" in machine.attempt("hitstay doctor")[1]
    report("a USB speaker takes over as it is plugged in, and `hitstay doctor` names it")

    since = len(machine.journal())
    machine.pull_out_speaker()
    bench.wait_for_log("sound: HDA Intel", since)
    hear(player, jack)
    assert machine.run("systemctl show -P NRestarts hitstay") == "0"
    report("pulled out while it is open, it hands back to the built-in card")
