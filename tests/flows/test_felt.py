"""What lies on the felt, and what a tap on it does."""

import re

import pytest

from app.controls.presses import Side
from app.games.moves import Move
from app.ui import screens, theme
from app.ui.art.cards import CARD, CardFace
from app.ui.art.chips import ChipStack
from app.ui.art.moments import Banner
from app.ui.art.table import TableTop
from app.ui.drawing.sprite import Sprite
from app.ui.geometry import Box
from tests.owner.cabinets import png
from tests.ui.layout.layers import overlap


def sprites(machine, kind=object):
    found = [item for item in machine.page.items if isinstance(item, Sprite)]
    return {each.key: each for each in found if isinstance(each.widget, kind)}


def card_heights(machine):
    return {CARD.height * each.pose.scale for each in sprites(machine, CardFace).values()}


def saved_events(machine):
    return machine.session.state().round.events


@pytest.mark.parametrize("portrait", [False, True])
@pytest.mark.parametrize("seats", [1, 3])
def test_a_tap_on_anything_on_the_felt_makes_no_move(start, seats, portrait):
    machine = start(table="casino", seats=seats, cards="2 3 4 5 6 7 8 9", portrait=portrait)
    machine.app.prefer(coach="always")
    machine.tap(*["right"] * seats)
    before = saved_events(machine)
    things = [each.pose[:2] for key, each in sprites(machine).items() if key != "spotlight"]
    words = [line.box.centre for line in machine.lines if line.text in ("5", "9", "$5", "Casino")]
    assert len(things) > 6
    for point in things + words:
        machine.touch(point)
        if machine.settle().screen != "table":
            machine.tap("Back")
        assert saved_events(machine) == before, point


def test_the_bare_felt_is_hit_and_stay_and_lights_up(start):
    machine = start(table="casino", cards="2 9 3 8 4").tap("right")
    machine.app.inputs.touch_down("finger", (230, 215))
    [half] = [
        each.box for each in machine.app.presenter.overlays() if each.colour == theme.PRESSED_HALF
    ]
    assert half == machine.page.targets[Side.LEFT].box
    assert (half.x, half.width) == (0, 400)
    machine.app.inputs.touch_up("finger")
    assert machine.settle().cards.endswith("2 3 4")
    machine.touch((700, 230))
    assert "17 beats 9." in machine.settle().text


def test_a_tap_on_a_hand_shows_it_larger(start):
    machine = start(table="casino", seats=2, cards="2 3 4 5 6 7").tap("right", "right")
    assert machine.tap(("hand", 1)).screen == "close-up"
    assert (machine.cards, card_heights(machine)) == ("3 6", {280})
    assert machine.tap("close").screen == "table"


def test_a_close_up_of_the_dealer_keeps_the_hole_card_down(start):
    machine = start(table="casino", cards="2 9 3 K").tap("right", ("hand", -1))
    assert machine.cards == "9"


def test_a_tap_on_the_bet_edits_it_and_deals_nothing(start):
    machine = start(table="casino", cards="T 9 T 8").tap("right", "right", ("bet", 0))
    assert "Place your bet" in machine.text
    assert machine.session.records.stats().games == 1


@pytest.mark.parametrize("portrait", [False, True])
def test_an_empty_seat_says_what_it_is_and_waits_for_the_end_of_a_round(start, portrait):
    machine = start(table="casino", cards="T 9 T 8", portrait=portrait)
    assert "Join in" in machine.text
    assert "empty seat" not in machine.tap("right").page.targets
    assert isinstance(machine.tap("right", "Join in").top, screens.SeatSomeoneScreen)


@pytest.mark.parametrize(("seats", "least"), [(1, 140), (5, 88)])
def test_cards_are_large_enough(start, seats, least):
    machine = start(table="casino", seats=seats, cards="8 " * 14).tap(
        *["right"] * seats, Move.SPLIT
    )
    assert min(card_heights(machine)) >= least


def test_the_hole_card_lies_beside_the_upcard(start):
    machine = start(table="casino", cards="2 9 3 8").tap("right")
    up, hole = (each.pose for key, each in sprites(machine).items() if key[1:2] == (-1,))
    assert hole.x - up.x >= CARD.width


def test_the_shoe_empties_into_the_tray(start):
    machine = start(table="casino", cards="T 9 T 8 T 9 T 8").tap("right", "right", "right")
    shoe, tray = (sprites(machine)[key].widget for key in ("shoe", "tray"))
    assert shoe.left == machine.session.state().shoe.remaining
    assert shoe.left + tray.cards + 4 == 312
    assert tray.cards >= 4


def test_a_win_is_paid_beside_the_stake_and_counted_up(start):
    machine = (
        start(table="casino", cards="T 9 T 8", bet=4000).tap("right").tap("right", settle=False)
    )
    seen = []
    for _ in range(60):
        seen += [line.text for line in machine.wait(0.05).lines if line.box.y < 40][-1:]
    counted = [int(text.strip("$").replace(",", "")) for text in dict.fromkeys(seen)]
    assert counted == sorted(counted)
    assert (counted[0], counted[-1], len(counted)) == (960, 1040, 9)
    stake, paid = sorted(sprites(machine, ChipStack).values(), key=lambda each: each.pose.x)
    assert (stake.widget.amount, paid.widget.amount) == (4000, 4000)


def test_a_loss_is_swept_away(start):
    machine = start(table="casino", cards="T 9 7 T").tap("right", "right")
    assert [each.pose.opacity for each in sprites(machine, ChipStack).values()] == [0]


@pytest.mark.parametrize(
    ("cards", "bet", "moves", "moment"),
    [
        ("A 9 K 8", 500, [], "blackjack"),
        ("2 9 3 8 4 5 7", 500, ["left"] * 3, "five_cards"),
        ("T 9 T 8", 10000, ["right"], "big_win"),
        ("T 9 T 8", 2500, ["right"], "win"),
    ],
)
def test_special_results_have_their_own_moment(start, monkeypatch, cards, bet, moves, moment):
    machine, sounds = start(table="casino", cards=cards, bet=bet), []
    monkeypatch.setattr(machine.app.device.sounds, "play", sounds.append)
    machine.tap("right", *moves)
    assert sounds[-2:] == [moment, "chips"]
    assert [each.widget.moment for each in sprites(machine, Banner).values()] == [moment] * (
        moment != "win"
    )


@pytest.mark.parametrize(
    ("options", "presses", "said"),
    [
        ({"hands": 3, "cards": "7 4 J 3 8 6 T Q 5"}, 4, "−$100 in all Hands: 1 won, 2 lost."),
        ({"hands": 3, "cards": "A 4 5 T K 6 T Q"}, 3, "−$50 in all Hands: 1 won, 2 lost."),
        ({"hands": 2, "seats": 2, "cards": "T T T 5 T T 8 8 5 9"}, 6, "Player 2: −$200."),
    ],
)
def test_a_lost_round_has_its_total_and_no_celebration(start, options, presses, said):
    machine = start(table="casino", bet=10000, **options).tap(*["right"] * presses)
    assert said in machine.text
    assert not sprites(machine, Banner)


def test_small_wins_together_make_a_big_one(start):
    machine = start(table="casino", bet=5000, hands=3, cards="T T T 9 T T T 8").tap(*["right"] * 4)
    assert "+$150 in all" in machine.text
    assert [each.widget.moment for each in sprites(machine, Banner).values()] == ["big_win"]


def test_a_side_bet_counts_towards_the_rounds_total(start):
    machine = start(table="vegas", bet=1000, side={"pairs": 500}, cards="TH 9S KC 8D")
    assert "+$5 in all Win +$10." in machine.tap("right", "right").text


@pytest.mark.parametrize("in_match", [False, True])
def test_five_seats_have_large_cards_and_whole_names(start, in_match):
    machine = start(table="casino", cards="2 3 4 5 6 7 " * 2)
    machine.app.prefer(bots=4)
    if in_match:
        machine.session.start_match("casino", 10, bots=4)
    assert "…" not in machine.restart().text
    assert "…" not in machine.tap("right").text
    assert "Computer 4" in machine.text
    assert min(card_heights(machine)) >= 100
    assert "…" not in machine.tap("right").text


@pytest.mark.parametrize("held", ["hit", "stay"])
@pytest.mark.parametrize(
    ("cards", "likeliest"),
    [("8 6 8 T", "SPLIT"), ("6 6 5 T", "DOUBLE"), ("T K 6 8", "SURRENDER"), ("4 6 3 8", "HINT")],
)
def test_after_either_hold_hit_steps_to_the_likeliest_move(start, held, cards, likeliest):
    machine = start(table="casino", cards=cards).tap("right").hold(held)
    assert "HIT now steps through the buttons" in machine.text
    assert re.search(f"NEXT .*{likeliest}", machine.press("hit").text)


@pytest.mark.parametrize("held", ["hit", "stay"])
@pytest.mark.parametrize("then", ["hit", "stay"])
def test_a_slow_press_and_one_more_make_no_move(start, held, then):
    machine = start(table="casino", cards="6 6 5 T T T").tap("right")
    before = saved_events(machine)
    assert saved_events(machine.hold(held).press(then)) == before


def test_a_hold_says_what_it_leads_to(start):
    machine = start(table="casino", cards="6 6 5 T")
    assert "hold to pick chips" in machine.text
    assert "hold for other moves" in machine.tap("right").text


def test_stats_are_in_the_tables_menu(start):
    assert start(table="casino").hold().choose("menu", "stats").screen == "stats"


def test_the_attract_show_is_bright_and_inviting(start):
    machine = start(settings='[device]\nname = "Corner bar"')
    machine.app.prefer(brightness=40)
    assert machine.settle().app.device.veil > 0
    machine.wait(125)
    assert (machine.screen, machine.app.device.veil) == ("demo", 0)
    assert "Corner bar" in machine.text
    assert "Touch to play" in machine.text
    assert machine.cards


def test_the_running_score_shows_where_nobody_bets(start):
    machine = start(table="proteus", cards="T 9 T 8").tap("right", "right", settle=True)
    assert "1 win" in machine.text


def test_a_computer_player_is_seen_to_take_its_turn(start):
    machine = start(table="casino", cards="T T 9 T 6 8 5")
    machine.app.prefer(bots=1)
    machine.restart().tap("right").tap("right", settle=False).wait(0.3)
    assert (machine.top.view.seat, machine.cards) == (1, "9 T T T 6")
    assert "Computer 1" in machine.settle().text
    assert machine.session.records.stats().games == 1


def test_players_who_take_turns_in_a_match_are_called_by_name(start):
    machine = start(table="casino", seats=2, cards="T 9 T 8 T 9")
    machine.session.start_match("proteus", 10)
    machine.tap("menu", "main-menu", "Play", "right", "right")
    assert "DEAL Player 2" in machine.text
    assert "Your turn, Player 2" in machine.tap("right", settle=False).wait(1.2).text


@pytest.mark.parametrize("portrait", [False, True])
@pytest.mark.parametrize("seats", [1, 3, 5])
def test_the_coach_keeps_off_the_print(start, seats, portrait):
    machine = start(table="casino", cards="2 3 4 5 6 7 " * 3, seats=seats, portrait=portrait)
    machine.app.prefer(coach="always")
    machine.tap(*["right"] * seats, "left")
    [top] = [item for item in machine.page.items if isinstance(item, TableTop)]
    lines = [Box.around(top.page.centre[0], line.y, line.width, line.size) for line in top.prints]
    assert top.prints[0].text == "BLACKJACK PAYS 3 TO 2"
    for _side_of_the_panel in ("words", "values"):
        assert not any(overlap(machine.page.targets["coach"].box, line) for line in lines)
        machine.tap("coach")


@pytest.mark.parametrize("portrait", [False, True])
def test_a_drills_sheet_leaves_no_end_of_the_print_showing(start, portrait):
    machine = start(portrait=portrait).tap("train", "course", "exam")
    [top] = [item for item in machine.page.items if isinstance(item, TableTop)]
    # A line's ends curve upwards, by up to twice its size.
    assert machine.page.targets["ending"].box.y < top.prints[0].y - 2 * top.prints[0].size


@pytest.mark.parametrize("portrait", [False, True])
@pytest.mark.parametrize(("table", "seats"), [("casino", 1), ("casino", 5), ("dice", 1)])
def test_nothing_lies_on_the_owners_logo(start, tmp_path, table, seats, portrait):
    (tmp_path / "logo.png").write_bytes(png())
    machine = start(table=table, seats=seats, cards="2 3 4 5 6 7 8 9 2 3 4 5", portrait=portrait)
    machine.app.prefer(coach="always")
    for presses in (0, seats):
        page = machine.settle().tap(*["right"] * presses).page
        things = [each for each in page.targets.values() if each.key != "top edge"]
        logo = page.items[0].logo.box
        assert [each.key for each in things if overlap(each.glow, logo)] == []


def test_somebody_who_joins_after_a_round_is_seen_at_once(start):
    machine = start(table="casino", cards="T 9 T 8").tap("right", "right")
    machine.tap("empty seat", "add").type("Anna").tap("Done")
    assert "Place your bet" in machine.text
    assert "Anna" in machine.text
