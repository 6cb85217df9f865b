"""Sound cards and fonts, as Debian's own libraries find them."""

import json

from tests.image.bench import report
from tests.image.steps.settings import wired_player

STOPPED = "hitstay.service: Main process exited"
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


def hear(player, machine, output):
    """Play on with STAY until the output has made a sound."""
    before = machine.heard(output)
    for _ in range(4):
        player.press("stay")
        if machine.heard(output) > before:
            return
    raise AssertionError(f"nothing was heard on the {output} output")


def sound(bench):
    """Sound moves from the built-in card to a USB speaker that is plugged in, and back"""
    player = wired_player(bench)
    machine = bench.machine
    bench.wait_for_log("sound: HDA Intel")
    machine.plug_in_speaker()
    bench.wait_for_log("sound: QEMU USB Audio")
    hear(player, machine, "usb")
    assert "QEMU USB Audio" in machine.attempt("hitstay doctor")[1]
    report("a USB speaker takes over as it is plugged in, and `hitstay doctor` names it")

    since = len(machine.journal())
    machine.pull_out_speaker()
    hear(player, machine, "jack")
    assert "sound: HDA Intel" in machine.journal()[since:]
    assert STOPPED not in machine.journal()[since:]
    report("pulled out, it hands back to the built-in card")
