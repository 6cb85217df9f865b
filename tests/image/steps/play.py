"""Rounds played on real input devices, and through power cuts."""

import json

from tests.image.bench import report
from tests.image.player import Player
from tests.image.steps.settings import wired_player

POWER_CUTS = 5
# The dealer's cards and the player's, as left, top, right and bottom.
CARD_AREAS = ((230, 4, 570, 152), (230, 240, 570, 386))


def touch(bench):
    """A round is played on a multitouch device"""
    player = wired_player(bench, "touch")
    saved = player.play_round("touch")
    report(f"on a panel that appeared after the menu, each tap was one move: {saved['games']} game")
    player.plug_in_touchscreen()
    player.start_hand()
    player.finish_hand()
    report("unplugged and plugged in again, it plays another")


def buttons(bench):
    """A round is played on GPIO, through gpiozero and lgpio, with the LED read back"""
    player = wired_player(bench)
    player.start_hand()
    assert player.led_levels() == {True}
    saved = player.play_round("buttons")
    assert player.led_levels(seconds=8) == {True, False}
    report(f"each press was one move: {saved['games']} games in all")
    report("the LED was steady on the player's move, and changing after the result")


def gamepad(bench):
    """A round is played on an arcade encoder that is plugged in late, with no set-up"""
    player = wired_player(bench, "pad")
    saved = player.play_round("gamepad")
    player.unplug_gamepad()
    report(f"its buttons 1 and 2 bounced, and each press was one move: {saved['games']} games")


def cards_on_screen(machine):
    pixels, row = machine.pixels(), 3 * machine.screen[0]
    return b"".join(
        pixels[y * row + 3 * left : y * row + 3 * right]
        for left, top, right, bottom in CARD_AREAS
        for y in range(top, bottom)
    )


def look_alike(pixels, others):
    """A card's place in the atlas differs between boots, and with it the last bit of a colour."""
    return all(abs(one - other) <= 1 for one, other in zip(pixels, others, strict=True))


def power_cuts(bench):
    """QEMU is killed in mid-hand, five times, and each boot returns to that hand"""
    player = wired_player(bench)
    player.sit_down()
    identity = bench.machine.run("cat /etc/machine-id")
    for cut in range(1, POWER_CUTS + 1):
        at_rest = cut % 2
        before = player.start_hand() if at_rest else player.start_hand_in_haste()
        cards = cards_on_screen(bench.machine)
        bench.screenshot(f"cut-{cut}-before")
        bench.cut_power()

        bench.boot()
        player = Player(bench, "buttons")
        player.expect("table")
        bench.screenshot(f"cut-{cut}-after")
        assert player.saved() == before
        assert player.led_levels() == {True}
        assert not at_rest or look_alike(cards_on_screen(bench.machine), cards)
        moment = "at rest: the same picture," if at_rest else "during the deal: the same"
        report(f"cut {cut}, {moment} hand, shoe and stats ({before['games']} games)")
        saved = player.finish_hand()

    assert bench.machine.run("cat /etc/machine-id") == identity
    stats = json.loads(bench.machine.run("hitstay stats --json 2>/dev/null"))
    assert (stats["games"], stats["player_wins"]) == (saved["games"], saved["wins"])
    assert "Every balance equals its ledger" in bench.machine.attempt("hitstay doctor")[1]
    report(f"`hitstay stats` counts {stats['games']} games, and the ledger balances")
