"""Sound cards, speech and fonts, as Debian's own libraries find them."""

import json

from tests.image.bench import report
from tests.image.machine import wait_until
from tests.image.steps.settings import wired_player

STOPPED = "hitstay.service: Main process exited"
# Three seconds of 16-bit stereo. No sound of the game lasts for two, so this much is speech.
SPEECH_BYTES = 3 * 44_100 * 4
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
    player.sit_down()
    bench.wait_for_log("sound: HDA Intel")
    machine.plug_in_speaker()
    bench.wait_for_log("sound: QEMU USB Audio")
    hear(player, machine, "usb")
    # A second time if it was found before it had its permissions; never for each sound.
    assert machine.journal().count("sound: QEMU USB Audio") <= 2
    assert "QEMU USB Audio" in machine.attempt("hitstay doctor")[1]
    report("a USB speaker takes over as it is plugged in, and `hitstay doctor` names it")

    since = len(machine.journal())
    machine.pull_out_speaker()
    hear(player, machine, "jack")
    assert "sound: HDA Intel" in machine.journal()[since:]
    assert STOPPED not in machine.journal()[since:]
    report("pulled out, it hands back to the built-in card")


def speech(bench):
    """Holding both buttons makes the game speak, from within the service's sandbox"""
    player = wired_player(bench)
    machine = bench.machine
    bench.wait_for_log("sound: HDA Intel")
    assert "espeak-ng" not in machine.attempt("hitstay doctor")[1]
    since, before = len(machine.journal()), machine.heard("jack")
    player.hold_both()
    bench.wait_for_log("speech: on", since, patience=180)

    def has_spoken():
        assert "gave no speech" not in machine.journal()[since:], machine.journal()[since:]
        machine.run("sleep 1")
        return machine.heard("jack") > before + SPEECH_BYTES

    wait_until(has_spoken, "speech on the built-in card")
    report("with both buttons held, it says how speech works")

    player.hold_both()
    player.expect("speech")
    bench.screenshot("speech")
    player.hold_both()
    bench.wait_for_log("speech: off", since, patience=180)
    assert STOPPED not in machine.journal()[since:]
    report("held again they open its screen, and once more they switch it off")
