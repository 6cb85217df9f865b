"""Matches and high scores, by touch and by the two buttons."""

import pytest

from app.games.money import dollars
from app.ui import screens
from app.ui.screens.match.podium import pile_heights
from app.views.matches import MatchPlace, MatchState
from app.views.players import bot
from deploy.tools.gallery.match import end_match, go
from tests.play.sessions import play

# With one player at the casino table, who stays: 20 against 17, and 16 against 19.
WIN, LOSS = "T 9 T 8 ", "T T 6 9 "
LEAVE_OUT = ("option", 1)


@pytest.fixture(params=["tap", "choose"])
def way(request):
    """The name of the Machine's verb for touch, and then that for the buttons."""
    return request.param


def match_at(machine, table="casino"):
    return machine.session.sit(table).match


def names_in(match):
    return sorted(place.player.name for place in match.standings)


def listed(machine):
    return [(one.name, one.score) for each in machine.session.scores.lists() for one in each.scores]


def test_one_press_starts_a_match_against_two_computers(start):
    machine = start().choose("match").press("stay")
    match = match_at(machine)
    assert machine.screen == "table"
    assert (match.rounds, names_in(match)) == (10, ["Computer 1", "Computer 2", "Player 1"])
    assert {place.score for place in match.standings} == {100_000}


@pytest.mark.parametrize("portrait", [False, True])
def test_players_length_and_table_are_chosen(start, way, portrait):
    machine = start(portrait=portrait)
    machine.session.players.add("Ann")
    use = getattr(machine, way)
    use("match", ("bot", 2), LEAVE_OUT)
    use("add-player", "Ann", "add-guest", ("rounds", 30), "table", "Pocket")
    use("start")
    match = match_at(machine, "pocket")
    assert (match.rounds, names_in(match)) == (30, ["Ann", "Computer 1", "Guest", "Player 1"])


def test_a_computer_gives_its_seat_to_a_person_and_five_people_fill_the_table(start):
    machine = start().tap("match", *["add-guest"] * 4)
    assert ("bot", 1) not in machine.page.targets
    adding = ("add-player", "add-guest", "add-bot")
    assert [machine.page.targets[key].action for key in adding] == [None] * 3


def test_computers_do_not_play_alone(start):
    machine = start().tap("match", ("player", 1), LEAVE_OUT)
    assert "Seat a player or a guest first" in machine.text
    assert machine.tap("start").screen == "new-match"


def test_a_match_under_way_is_given_up_only_when_that_is_confirmed(start, way):
    machine = start()
    machine.session.start_match("casino", 20)
    use = getattr(machine, way)
    use("match", "start-anew").press("stay")
    assert match_at(machine).rounds == 20
    use("start-anew", "give-up")
    assert (machine.screen, match_at(machine).rounds) == ("table", 10)


def test_the_podium_names_the_winner_and_leads_to_a_rematch(start, way):
    machine = start(cards="T T 9 T 6 8")
    machine.session.players.add("Ann")
    end_match(machine, "casino", 1, [2, 1])
    assert "Ann wins!" in machine.text
    assert "1 Ann $1,010 2 Player 1 $985" in machine.text
    assert getattr(machine, way)("rematch").screen == "table"
    match = match_at(machine)
    assert (match.played, [place.score for place in match.standings]) == (0, [100_000] * 2)


def test_equal_scores_share_the_top_step(start):
    machine = start(
        cards="T T 9 T T 8", settings='[tables.free]\nbased_on = "casino"\nbetting = false'
    )
    machine.session.players.add("Ann")
    end_match(machine, "free", 1, [1, 2])
    assert "Player 1 and Ann win!" in machine.text
    assert "2 players are in the high scores." in machine.text
    steps = [
        item.widget
        for item in machine.page.items
        if getattr(item, "key", 0) in ((1, "step"), (2, "step"))
    ]
    assert steps[0].box.y == steps[1].box.y


def test_leaving_the_podium_ends_the_match_and_no_bankroll_has_moved(start, way):
    machine = end_match(start(cards=WIN), "casino", 1)
    assert getattr(machine, way)("main-menu").screen == "menu"
    state = machine.session.sit("casino")
    assert (state.match, state.seats[0].balance) == (None, 100_000)
    assert "Player 1 $1,010" in getattr(machine, way)("more", "scores").text


def test_a_guest_signs_a_high_score_with_the_buttons(start):
    machine = end_match(start(cards=WIN), "casino", 1, [], guests=1)
    assert machine.press("stay").screen == "score-name"
    machine.press("stay", "stay")
    [typed] = [item.text for item in machine.page.items if type(item).__name__ == "Field"]
    machine.key(13)
    assert typed
    assert listed(machine) == [(typed, 101_000)]
    assert "name" not in machine.page.targets


def test_a_guest_who_types_no_name_is_told_and_keeps_the_score(start):
    machine = end_match(start(cards=WIN), "casino", 1, [], guests=1).tap("name", "Done")
    assert machine.screen == "score-name"
    machine.type("さくら").tap("Done")
    assert "A new record for さくら!" in machine.text
    assert "Guest" not in machine.text
    machine.tap("scores")
    assert "New 1 さくら $1,010" in machine.text


def test_each_table_and_length_has_its_own_list(start, way):
    machine = end_match(start(cards=WIN), "casino", 1).tap("main-menu")
    end_match(machine, "casino", 2).tap("main-menu")
    use = getattr(machine, way)
    longer = dollars(listed(machine)[1][1])
    assert (
        f"Best over 2 rounds 1 Player 1 {longer} 2 –"
        in use("more", "scores", "lists", "2 rounds").text
    )
    assert "Best over 1 round 1 Player 1 $1,010 2 –" in use("lists", "1 round").text


def test_clearing_the_scores_needs_the_pin(start):
    machine = end_match(start(cards=WIN, settings='[owner]\npin = "2468"'), "casino", 1)
    assert (
        machine.tap("main-menu", "more", "scores", "remove", ("option", 1), "remove").screen
        == "pin"
    )
    assert listed(machine) == [("Player 1", 101_000)]
    assert "No high scores yet" in machine.tap(*"2468", "OK").text


def test_going_broke_shows_the_run_and_offers_a_fresh_bankroll(start, way):
    machine = start(cards="5 T 6 8 Q " + LOSS * 3)
    play(machine.session, "casino", {1: 25_000}, "double")
    for _ in range(3):
        play(machine.session, "casino", {1: 50_000}, "stay")
    go(machine, screens.BrokeScreen, "casino", 1)
    assert "rounds played 4 at its peak $1,500 on the best hand +$500" in machine.text
    assert machine.cards == "5 6 Q"
    getattr(machine, way)("afresh")
    assert machine.session.sit("casino").seats[0].balance == 100_000


@pytest.mark.parametrize("table", ["casino", "dice"])
def test_each_player_who_goes_out_of_a_match_is_shown_their_run(start, table):
    machine = start(cards="T T T T 6 6 6 9 " * 2, dice="6 6 6 6")
    machine.app.prefer(pace="instant")
    ids = [1, *(machine.session.players.add(name).id for name in ("Ann", "Bob"))]
    machine.session.start_match(table, 10, ids)
    machine.restart().tap("right").tap(("chip", 50_000), "right", ("chip", 50_000))
    play_on(machine, "tap", lambda: machine.session.state().match.played == 2)
    for name in ("Ann", "Bob"):
        assert f"{name} is out of the match." in machine.text
        assert f"That was your run, {name} rounds played 2" in machine.press("stay").text
        assert "afresh" not in machine.page.targets
        machine.press("stay")
    assert "out of the match" not in machine.text
    play_on(machine, "press", lambda: machine.session.state().match.played == 3)
    assert "out of the match" not in machine.text


def play_on(machine, use, until):
    """Take the right-hand choice, as a player who stays on anything, until a condition holds."""
    for _ in range(200):
        if until():
            return machine
        machine.tap("right") if use == "tap" else machine.press("stay")
    raise AssertionError(f"The match never got there: {machine.text}")


@pytest.mark.parametrize(
    ("use", "table", "portrait"),
    [("tap", "casino", True), ("choose", "dice", False), ("choose", "proteus", False)],
)
def test_a_whole_match_from_the_menu_to_the_podium(start, use, table, portrait):
    machine = start(portrait=portrait, seed=4)
    machine.app.prefer(last_table=table, pace="instant")
    getattr(machine, use)("match", ("bot", 2), LEAVE_OUT, "start")
    play_on(machine, use, lambda: machine.screen == "podium")
    match = match_at(machine, table)
    assert (match.over, match.played) == (True, 10)
    assert match.standings[0].player.name in machine.text
    assert [name for name, score in listed(machine)] == ["Player 1"]
    assert machine.session.records.stats(table=table).games == 10
    assert machine.session.archive.audit().problems == ()


def test_a_power_cut_at_any_press_of_a_match_loses_nothing(start):
    machine = start(seed=4)
    machine.session.start_match("casino", 2, guests=1, bots=1)
    machine.restart()
    for _ in range(30):
        if machine.screen != "table":
            break
        # A bet that has not been dealt is not saved, so there must be time to reach the deal.
        before = machine.session.sit("casino")
        play_on(
            machine,
            "press",
            lambda was=before: machine.screen != "table" or machine.session.state() != was,
        )
        if machine.screen == "table":
            saved = machine.session.state()
            assert machine.restart().session.state() == saved
    assert machine.screen == "podium"
    standings = machine.top.match.standings
    play_on(machine.restart(), "press", lambda: machine.screen == "podium")
    assert machine.top.match.standings == standings
    assert len(listed(machine)) == 2


def test_losing_the_last_chip_at_the_table_leads_to_the_run(start, way):
    settings = '[tables.short]\nbased_on = "casino"\nbankroll = 5'
    machine = start(cards=LOSS, settings=settings, table="short")
    play_on(machine, way, lambda: machine.screen == "broke")
    assert "round played 1 at its peak $5 Not one win." in machine.text
    assert getattr(machine, way)("afresh").screen == "table"
    assert machine.session.state().seats[0].balance == 500


def seating(machine, names):
    """The names on the plates along the rail, from left to right."""
    plates = [line for line in machine.lines if line.text in names and line.box.y > 300]
    return [line.text for line in sorted(plates, key=lambda line: line.box.x)]


@pytest.mark.parametrize("table", ["casino", "dice"])
def test_the_first_to_bet_rotates_and_nobody_changes_seats(start, table):
    machine, names = start(seed=4), ["Player 1", "Ann", "Bob"]
    machine.app.prefer(pace="instant")
    ids = [1, *(machine.session.players.add(name).id for name in names[1:])]
    machine.session.start_match(table, 10, ids)
    play_on(machine.restart(), "tap", lambda: machine.session.state().match.played == 1)
    before = seating(machine, names)
    assert sorted(before) == sorted(names)
    assert machine.tap("left").top.betting.slip.seat.player.name == "Ann"
    assert seating(machine, names) == before


@pytest.mark.parametrize("table", ["casino", "dice"])
def test_the_standings_tell_the_computers_apart_where_room_is_short(start, table):
    machine = start(portrait=True)
    machine.session.start_match(table, 10, bots=4)
    box = machine.restart().page.targets["standings"].box
    shown = [line.text for line in machine.lines if box.contains(line.box.centre)]
    assert [(name[0], name[-1]) for name in shown[4::3]] == [("C", digit) for digit in "1234"]


def test_the_last_seats_winnings_at_dice_stay_on_their_call(start):
    machine = start(portrait=True, dice="6 6")
    machine.session.start_match("dice", 10, guests=4)
    machine.restart().tap(*["right"] * 4, "over", "right")
    [won] = [item for item in machine.page.items if getattr(item, "key", 0) == (("bet", 4), "won")]
    assert machine.page.targets["over"].box.inset(12).contains(won.pose[:2])


def test_a_tap_on_a_name_asks_and_removes_nobody(start, way):
    machine = start()
    machine.session.players.add("Ann")
    use = getattr(machine, way)
    assert use("match", ("player", 1)).screen == "choose"
    assert ("player", 1) in machine.press("stay").page.targets
    use(("bot", 2), "Ann", "start")
    assert names_in(match_at(machine)) == ["Ann", "Computer 1", "Player 1"]


def test_a_family_is_remembered_and_keeps_its_series_over_a_power_cut(start):
    machine = start(cards="T T T T 6 9")
    ann = machine.session.players.add("Ann").id
    end_match(machine, "casino", 1, [ann, 1]).tap("main-menu")
    assert "Series — Player 1: 1 · Ann: 1" in end_match(machine, "casino", 1, [ann, 1]).text
    machine.tap("main-menu").restart().tap("match", "start")
    assert names_in(match_at(machine)) == ["Ann", "Player 1"]


def test_everyone_is_told_who_leads_before_the_last_round(start):
    machine = start(cards="T T T T 6 9", seats=2, table="casino", match=2)
    play(machine.session, "casino", {1: 2000, 2: 500}, "stay", "stay")
    assert "Last round! Player 1 leads by $25." in machine.restart().text


@pytest.mark.parametrize(
    ("scores", "heights"),
    [((1000, 995, 990, 990, 500), [12, 11, 10, 10, 6]), ((9000, 40, 0), [12, 1, 0])],
)
def test_the_piles_on_the_podium_follow_the_scores(scores, heights):
    places = [MatchPlace(bot(1), 1, one, not one, seat=at) for at, one in enumerate(scores)]
    match = MatchState(1, 1, True, (), tuple(places), False)
    assert list(pile_heights(match).values()) == heights
