"""Stats move from one card to another on a USB stick."""

from tests.image import media
from tests.image.bench import report
from tests.image.machine import wait_until
from tests.image.player import Player
from tests.image.steps import sticks
from tests.image.steps.settings import wired_player
from tests.image.steps.system import assert_data_fills_the_card, cut_while_growing

PORTRAIT = (480, 800)


def quit_by(bench, player, answer, last_words):
    player.follow({"more": "more", "quit": "quit"})
    player.choose(answer, wait=False)
    bench.wait_for_log(f"Carry out Hitstay's request for {last_words}")
    wait_until(bench.machine.is_off, "the shutdown")
    bench.cut_power()
    report(f"{answer} on the Quit screen shuts the system down")


def usb(bench):
    """A backup to a USB disk restores on a fresh card"""
    player = wired_player(bench, "touch")
    if not player.saved()["games"]:
        player.play_round("usb")
    saved, identity = player.saved(), bench.machine.run("cat /etc/machine-id")
    stick = media.new_stick(bench.output / "stick.img")
    player.go_to_menu()
    sticks.plug_in(bench, stick)
    player.follow({"more": "more", "settings": "settings", "owner": "owner", "usb": "usb"})
    player.follow({"Back up": "done", "OK": "usb"})
    player.choose("Back up", wait=False)
    player.expect("done")
    bench.machine.pull_out_stick()
    player.wait_for_calm()
    bench.screenshot("backed-up")
    names = stick.files()
    assert [name[-6:] for name in names] == ["001.db", "002.db"], names
    assert all("Café" in name for name in names), names
    assert len(stick.read(names[1])) == len(stick.read(names[0])) > 0
    report(f"pulled out at once, the stick holds {' and '.join(names)}")
    player.go_to_menu()
    quit_by(bench, player, "restart", "reboot")

    cut_while_growing(bench)
    bench.power_on(screen=PORTRAIT)
    bench.machine.plug_in(stick)
    bench.machine.open_shell()
    bench.wait_for_log("screen: new-card")
    assert_data_fills_the_card(bench)
    assert bench.machine.run("cat /etc/machine-id") != identity
    report("a fresh card, cut off as it grew, finishes growing and has an identity of its own")
    player = Player(bench, "touch")
    bench.screenshot("portrait-offer")
    assert player.saved()["games"] == 0
    player.follow({"restore": "menu"})
    bench.screenshot("restored")
    assert player.saved() == saved
    report(f"by touch, on a portrait panel, it takes the offer of all {saved['games']} games")
    quit_by(bench, player, "power-off", "poweroff")
