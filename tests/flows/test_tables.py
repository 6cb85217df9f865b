"""Whole rounds at each table, by touch alone and by the two buttons alone."""

import pytest

from app.play.practice import Practice
from hardware.patterns import Pattern


class Touch:
    def __init__(self, machine):
        self.side = self.pick = self.more = machine.tap


class Buttons:
    def __init__(self, machine):
        self._machine = machine
        self.pick = machine.choose

    def side(self, *sides):
        self._machine.press(*({"left": "hit", "right": "stay"}[side] for side in sides))

    def more(self, target):
        self._machine.hold().choose(target)


@pytest.fixture(params=[Touch, Buttons])
def using(request):
    return request.param


def counts(machine, table=None):
    stats = machine.session.records.stats(table=table)
    return stats.player_wins, stats.dealer_wins, stats.ties, stats.games


def test_a_first_hand_at_proteus(start, using):
    machine = start(cards="A 5 3 T 8")
    player = using(machine)
    assert machine.led is Pattern.IDLE
    player.pick("Tables", "Proteus")
    player.side("right")
    assert (machine.cards, machine.led) == ("A", Pattern.YOUR_MOVE)
    player.side("right", "left")
    assert machine.cards == "A 5 3"
    player.side("right")
    assert "Win 19 beats 18." in machine.text
    assert counts(machine) == (1, 0, 0, 1)
    player.side("left")
    assert machine.screen == "menu"


def test_an_ace_that_busts_takes_a_second_press(start, using):
    machine = start(table="proteus", cards="T 5 A")
    using(machine).side("right", "left", "right")
    assert "Are you sure?" in machine.text
    using(machine).side("right")
    assert "26 is over 21." in machine.text


def test_a_split_with_a_double(start, using):
    machine = start(cards="8 6 8 T 3 T 9 K", bet=1000)
    player = using(machine)
    player.pick("Tables", "Casino")
    player.side("right")
    player.more("Split")
    assert machine.top.view.hand == 0
    player.more("Double")
    assert machine.top.view.hand == 1
    assert "$970" in machine.text
    player.side("right")
    assert "Win +$30" in machine.text
    assert "$1,030" in machine.text


def test_insurance_is_confirmed_and_paid(start, using):
    machine = start(table="casino", cards="T A 9 K", bet=1000)
    using(machine).side("right", "left")
    assert machine.cards == "A T 9"
    using(machine).side("left")
    assert "The dealer has blackjack. Insurance pays $10." in machine.text


def test_insurance_for_a_blackjack_reads_as_even_money(start):
    machine = start(table="casino", cards="A A K 5", bet=1000).tap("right")
    assert "Take even money? You win $10" in machine.text


def test_the_chasing_dealer_draws_one_card_a_press(start, using):
    machine = start(table="chaser", cards="2 3 K Q 4 9 A T")
    using(machine).side("right", "right")
    for dealer in ("3 2", "3 2 4", "3 2 4 9", "3 2 4 9 A"):
        assert (machine.cards, machine.led) == (f"{dealer} K Q", Pattern.OFF)
        using(machine).side("left")
    assert "The dealer busts with 29." in machine.text


def test_two_seats_at_pocket(start, using):
    machine = start(table="pocket", seats=2, cards="T 9 7 T 7 T K")
    using(machine).more("double-bet")
    using(machine).side("right", "right")
    assert "Player 1 $150" in machine.text
    using(machine).side("right")
    assert "Player 2 $175" in machine.text
    using(machine).side("left")
    assert "+$50" in machine.text
    assert "−$25" in machine.text
    assert counts(machine) == (1, 1, 0, 2)


def test_out_of_money_shows_the_run_and_offers_a_fresh_bankroll(start, using):
    practice = Practice(cards=("T", "T", "6", "9"), bankroll=2500)
    machine = start(table="pocket", practice=practice)
    using(machine).side("right", "right")
    assert "Out of money" in machine.text
    assert "Practice: not saved" in machine.text
    using(machine).side("right")
    assert "That was your run" in machine.text
    using(machine).pick("afresh")
    assert "Place your bet" in machine.text
    assert "Player 1 $200" in machine.text
    assert not machine.data_dir.joinpath("hitstay.db").exists()


def test_dice(start, using):
    machine = start(dice="6 1 6 6")
    player = using(machine)
    player.pick("Tables")
    player.pick("Over / Under 7")
    player.more(("chip", 500))
    player.side("left", "right") if using is Touch else machine.hold().press("hit", "stay")
    assert "Win +20 coins" in machine.text
    player.side("right")
    assert "1,015 coins" in machine.text
    assert (counts(machine, "dice"), counts(machine)) == ((1, 1, 0, 2), (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("cards", "moves", "pattern"),
    [
        ("T 9 T 8", 2, Pattern.WIN),
        ("T 9 8 T", 2, Pattern.LOSS),
        ("T 9 9 T", 2, Pattern.TIE),
        ("A 9 K 8", 1, Pattern.BLACKJACK),
    ],
)
def test_the_led_tells_the_result_only_once_it_is_shown(start, cards, moves, pattern):
    machine = start(table="casino", cards=cards).press(*["stay"] * (moves - 1))
    machine.press("stay", settle=False)
    machine.app.device.panel.led.refresh()
    assert (machine.led, machine.pins.pin(22).state) == (Pattern.OFF, 0)
    while machine.top.playback.is_playing:
        assert "$995" in machine.text or "$1,000" in machine.text
        machine.wait(0.02)
    machine.app.device.panel.led.refresh()
    assert machine.led is pattern
    assert machine.pins.pin(22).state > 0.9


def test_the_keyboard_stands_in_for_the_buttons(start):
    machine = start(table="casino", cards="2 9 3 8 4 5 6")
    machine.key(275).key(ord("h")).key(276).key(ord("h"), seconds=0.7)
    assert "hold to go back" in machine.text
    machine.key(27).key(ord("s"))
    assert "17 beats 14." in machine.text


def test_a_hint_comes_on_request(start, using):
    machine = start(table="casino", cards="8 K 8 9", bet=2500).tap("right")
    using(machine).more("Hint")
    assert "Split Values" in machine.text
    assert "$11" not in machine.text
    using(machine).more("Values")
    assert "On average" in machine.text
    assert "Split −$11.87" in machine.text
    assert [item.label for item in machine.page.items if getattr(item, "best", 0)] == ["Split"]


def test_a_double_tap_on_hint_leaves_its_words_showing(start):
    machine = start(table="casino", cards="8 K 8 9").tap("right")
    hint = machine.point_of("hint")
    machine.touch(hint)
    machine.wait(0.1).touch(hint)
    assert "Split Values" in machine.settle().text


def test_the_coach_speaks_after_a_mistake_and_never_blocks_it(start):
    machine = start(table="casino", cards="T 6 T T 5 T 6 T T 5", bet=1000)
    machine.app.prefer(coach="mistakes")
    machine.tap("right", "left")
    assert "Bust" in machine.text
    assert "Staying was best. Hitting cost $15.55 on average." in machine.text
    machine.tap("right", "right")
    assert "best" not in machine.text


def test_decisions_are_graded_with_the_coach_off(start):
    machine = start(table="casino", cards="T 6 T T 5")
    machine.app.prefer(coach="off")
    machine.tap("right")
    assert "Hint" not in machine.text
    machine.tap("left")
    [spot] = machine.session.grades.spots(1, "casino")
    assert (spot.seen, spot.mistakes) == (1, 1)


def test_the_count_leaves_out_the_hole_card(start):
    machine = start(table="casino", cards="2 3 4 K")
    machine.app.prefer(show_count=True)
    assert "Count +3" in machine.tap("right").text


def test_the_cut_card_is_announced_and_ends_the_count(start):
    settings = "[tables.casino]\ndecks = 1\npenetration = 0.05"
    machine = start(table="casino", settings=settings, cards="2 9 3 8")
    machine.app.prefer(show_count=True)
    assert "Count +2" in machine.tap("right").text
    assert "Cut card: shuffle next" in machine.tap("right").text
    assert "Count" not in machine.text
    assert "The dealer shuffles." in machine.tap("right", settle=False).text


def test_the_last_result_shows_the_bankroll_as_it_is_now(start):
    machine = start(table="pocket", practice=Practice(cards=("T", "T", "6", "9"), bankroll=2500))
    machine.tap("right", "right", "right", "afresh", "menu", "Main menu", "Play")
    assert "Player 1 $200" in machine.text


def test_a_hand_at_a_table_that_has_closed_is_finished_there(start, tmp_path):
    machine = start(cards="T 9 T 8").tap("Tables", "Casino", "right")
    (tmp_path / "hitstay.toml").write_text('[tables]\noffered = ["dice"]')
    assert "This table has closed" in machine.restart().tap("right").text
    assert machine.tap("menu", "Back").screen == "menu"


def test_a_hand_is_finished_at_a_table_that_has_become_dice(start, tmp_path):
    machine = start(settings='[tables.own]\nbased_on = "casino"', table="own", cards="T 9 T 8")
    machine.tap("right")
    (tmp_path / "hitstay.toml").write_text('[tables.own]\nbased_on = "dice"')
    assert "20 beats 17." in machine.restart().tap("right").text


def test_a_total_waits_for_its_card_to_turn(start):
    machine = start(table="casino", cards="T 9 6 8 K").tap("right").tap("left", settle=False)
    assert "26" not in machine.text
    assert "26" in machine.wait(0.3).text
    while "8" not in machine.cards:
        machine.wait(0.05)
    assert machine.text.startswith("9 26")


@pytest.mark.parametrize("hole", ["9", "K"])
def test_even_money_wins_what_it_promised(start, hole):
    machine = start(table="casino", cards=f"A A K {hole}", bet=2500).tap("right", "left", "left")
    assert "Even money +$25" in machine.text
    assert "$1,025" in machine.text


def test_the_coach_says_whose_mistake_it_was(start):
    machine = start(table="casino", seats=2, cards="T T 6 T 9 T 5")
    machine.app.prefer(coach="mistakes")
    assert "Player 1: Staying was best." in machine.tap("right", "right", "left").text
    assert "25 Bust" in machine.text


def test_menu_at_a_table_means_one_menu_and_the_way_out_is_called_leave(start):
    machine = start(table="proteus")
    assert "LEAVE hold for menu" in machine.text
    assert machine.hold().screen == "pause"
    assert machine.tap("back", "LEAVE").screen == "menu"
