"""Stats, History and Clear stats, by touch and by the two buttons."""

import re
from random import Random

import pytest

from app.games.dice import Call
from app.games.moves import Move
from app.play.tables import Catalog
from app.views.seats import Bet
from app.views.stats import LuckPoint
from deploy.tools.gallery.match import end_match
from tests.play.sessions import play, play_at_random, sql, throw

# At $10 each: a win, a blackjack, a bust from hitting 20, a tie and a loss.
FIVE_ROUNDS = "T 9 T 8   A 9 K 8   T 6 T T 5   T 9 9 T   T T 7 9"
CASINO = Catalog().find("casino").rules


def play_five_rounds(machine):
    for moves in (["stay"], [], ["hit"], ["stay"], ["stay"]):
        play(machine.session, "casino", {1: 1000}, *moves)
    return machine


def add_ann(machine):
    """She plays two rounds after those of the first player, who then has the seat again."""
    session = machine.session
    ann = session.players.add("Ann")
    session.players.switch(ann.id)
    for _ in range(2):
        play(session, "casino", {ann.id: 2500}, "stay")
    session.players.switch(1)
    return machine


@pytest.fixture
def played(start):
    return play_five_rounds(start(cards=FIVE_ROUNDS))


@pytest.fixture
def shared(start):
    return add_ann(play_five_rounds(start(cards=f"{FIVE_ROUNDS}  T 9 T 8  T 9 T 8")))


@pytest.fixture(params=["tap", "choose"])
def way(request):
    """The name of the Machine's verb for touch, and then that for the buttons."""
    return request.param


def figures(machine, *labels):
    """The figure that is written with each label, which follows it on the page."""
    lines = [line.text for line in machine.lines]
    return [lines[len(lines) - lines[::-1].index(label)] for label in labels]


def selected(machine):
    """The player and the table at the foot of Stats."""
    return [item.title for item in machine.page.items if type(item).__name__ == "ListRow"]


def counts(machine):
    return figures(machine, "Player wins", "Dealer wins", "Ties", "Games")


def rounds_listed(machine):
    return [int(number) for number in re.findall(r"Round (\d+)", machine.text)]


def games_saved(machine):
    return {one.player.name: one.stats.games for one in machine.session.records.standings()}


def test_stats_count_a_round_played_at_the_table_also_after_a_restart(start):
    machine = start(cards="T 9 T 8")
    machine.tap("Play", "right", "right", "menu", "Main menu", "more", "Stats")
    assert counts(machine) == ["1", "0", "0", "1"]
    assert counts(machine.restart().tap("more", "Stats")) == ["1", "0", "0", "1"]


def test_results(played, way):
    getattr(played, way)("more", "Stats")
    assert counts(played) == ["2", "2", "1", "5"]
    assert figures(played, "Win rate", "Blackjacks", "Busts", "Net") == ["40.0%", "1", "1", "+$5"]
    streaks = figures(played, "Most wins in a row", "Most losses in a row", "Streak now")
    assert streaks == ["2", "2", "2 losses"]


def test_results_by_player_and_table(shared, way):
    go = getattr(shared, way)
    assert counts(go("more", "Stats")) == ["4", "2", "1", "7"]
    assert "Streak now" not in shared.text
    assert "Everyone 7 games Player 1 5 games Ann 2 games" in go("player").text
    assert counts(go("Ann")) == ["2", "0", "0", "2"]
    assert (figures(shared, "Net"), selected(shared)[0]) == (["+$50"], "Ann")
    assert counts(go("table", "Proteus")) == ["0", "0", "0", "0"]


def test_the_peak_and_the_biggest_win(played):
    assert figures(played.tap("more", "Stats"), "Peak bankroll", "Biggest win") == ["$1,025", "$15"]
    assert "Side bets" not in played.text


def test_side_bets_are_shown_apart_from_the_hand(start):
    machine = start(cards="T 9 9 8")
    play(machine.session, "vegas", {1: [Bet(2500, {"pairs": 500})]}, "stay")
    assert figures(machine.tap("more", "Stats"), "Side bets have cost", "Net") == ["$5", "+$20"]
    assert "Win +$25 Side bets: −$5" in machine.tap("History").text


def test_players_side_by_side_for_a_sitting_and_for_all_time(shared, way):
    use = getattr(shared, way)
    both = "1 Ann 2 2 $25 +$50 2 Player 1 5 2 $15 +$5"
    assert both in use("more", "Stats", "players").text
    assert "No games in this sitting" in use("new-sitting", "begin").text
    assert both in use("all-time").text


def test_after_matches_alone_the_players_are_compared_by_wins(start):
    machine = start(cards="T T 9 6 T 8")
    machine.session.players.add("Ann")
    end_match(machine, "casino", 1, [1, 2]).tap("main-menu", "more", "Stats", "players")
    assert "Losses Ties 1 Ann 1 1 0 0 2 Player 1 1 0 1 0" in machine.text
    assert "Round 1 Match: Casino" in machine.tap("History").text


def test_dice_are_counted_apart_and_in_coins(start):
    machine = play_five_rounds(start(cards=FIVE_ROUNDS, dice="3 4"))
    machine.session.sit("dice")
    throw(machine.session, Call.SEVEN, 1000)
    assert counts(machine.tap("more", "Stats")) == ["1", "0", "0", "1"]
    assert figures(machine, "Net") == ["+40 coins"]
    assert "Blackjacks" not in machine.text
    assert "Dice are all luck" in machine.tap("Luck").text
    assert counts(machine.tap("Results", "table", "All blackjack tables")) == ["2", "2", "1", "5"]


def test_a_table_without_bets_counts_games_and_shows_no_money(start):
    machine = start(cards="T T 9 9")
    play(machine.session, "proteus", {1: 0}, "stay")
    assert "$" not in machine.tap("more", "Stats").text
    assert "No bets yet" in machine.tap("Bankroll").text
    assert figures(machine.tap("Luck"), "Chart expects") == ["−0.03 games"]


def test_a_fresh_bankroll_is_counted_and_is_no_winnings(start):
    machine = start(cards="T T 6 9", settings='[tables.short]\nbased_on = "casino"\nbankroll = 5')
    play(machine.session, "short", {1: 500}, "stay")
    machine.session.start_afresh(1)
    assert figures(machine.tap("more", "Stats"), "Fresh bankrolls") == ["1"]
    assert figures(machine.tap("Bankroll"), "Bankroll now", "Net") == ["$5", "−$5"]


def graph_of(machine):
    [graph] = [item for item in machine.page.items if hasattr(item, "series")]
    return graph


def test_the_bankroll_graph_is_that_of_the_current_player(shared, way):
    getattr(shared, way)("more", "Stats", "Bankroll")
    assert selected(shared) + figures(shared, "Bankroll now") == ["Player 1", "Casino", "$1,005"]
    [line] = graph_of(shared).series
    assert [cents // 100 for _, cents in line.points] == [1000, 1010, 1025, 1015, 1015, 1005]
    assert selected(getattr(shared, way)("Results"))[0] == "Everyone"


def test_a_table_that_the_owner_has_removed_keeps_its_figures(start, tmp_path):
    machine = start(cards="T 9 T 8", settings='[tables.den]\nbased_on = "casino"\ntitle = "Den"')
    play(machine.session, "den", {1: 1000}, "stay")
    (tmp_path / "hitstay.toml").write_text("")
    machine.restart().tap("more", "Stats", "table", "Den", "Luck")
    assert figures(machine, "Actual result") == ["+$10"]


def cents(words):
    return round(float(words.replace("−", "-").replace("$", "")) * 100)


def test_luck_and_mistakes_add_up_to_the_result(played, way):
    getattr(played, way)("more", "Stats", "Luck")
    labels = "Chart expects", "Your moves", "Luck", "Actual result"
    expected, mistakes, luck, actual = map(cents, figures(played, *labels))
    assert actual == 500
    assert -50 < expected < -17  # 0.33% of $50 from a full shoe, and high cards have gone.
    assert mistakes == pytest.approx(-1555, abs=20)  # Hitting 20 against 6: -0.85, not +0.70.
    assert expected + mistakes + luck == actual
    series = graph_of(played).series
    assert [round(line.points[-1][1]) for line in series] == [expected, mistakes, actual]
    assert len({line.pen.dashing for line in series}) == 3


def test_habits(played, way):
    getattr(played, way)("more", "Stats", "Habits")
    assert figures(played, "Accuracy by the chart", "Moves graded") == ["75.0%", "4"]
    [cost] = figures(played, "Mistakes cost")
    assert f"You hit 10-10 against 6 1 time, costing {cost}" in played.text


def test_the_coach_catches_up_while_the_page_is_open(played, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(played.app.grading, "catch_up", lambda: None)
        assert "has graded 0 of 5 games" in played.tap("more", "Stats", "Luck").text
    played.app.grading.catch_up()
    assert figures(played.wait(1), "Actual result") == ["+$5"]
    assert not played.app.timers.is_set("screen")


def verdict(results):
    from app.ui.screens.records.graphs import is_it_rigged

    points, total = [LuckPoint(0, 0, 0, 0)], 0
    for games, result in enumerate(results, 1):
        total += result
        points.append(LuckPoint(games, total, 0, 0))
    return is_it_rigged(CASINO, points)


@pytest.mark.usefixtures("start")
class TestIsItRigged:
    def test_it_gives_the_luck_and_its_usual_swing(self):
        assert verdict([1000] * 45 + [-1000] * 55) == (
            "Is it rigged? Luck has cost you $100, which is ordinary. "
            "Over 100 games, fair cards give or take up to about $200, 19 times in 20."
        )

    def test_it_does_not_excuse_crooked_cards(self):
        assert "cost you $400, which is unusually bad" in verdict([1000] * 30 + [-1000] * 70)
        assert "given you $400, which is unusually good" in verdict([1000] * 70 + [-1000] * 30)

    def test_it_does_not_judge_by_a_few_games(self):
        assert "After 20 games" in verdict([-1000] * 19)

    def test_fair_cards_are_ordinary_19_times_in_20(self):
        random = Random(0)
        bets = [random.choice([500, 1000, 2500]) for _ in range(100)]
        nights = [[random.choice([bet, -bet]) for bet in bets] for _ in range(1000)]
        assert 930 <= sum("is ordinary" in verdict(night) for night in nights) <= 970


def test_history_pages_back_and_forth(start, way):
    machine = start()
    play_at_random(machine.session, "casino", 11)
    go = getattr(machine, way)
    assert rounds_listed(go("more", "Stats", "History")) == [11, 10, 9, 8, 7]
    assert rounds_listed(go("Older")) == [6, 5, 4, 3, 2]
    assert rounds_listed(go("Older")) == [1]
    assert machine.page.targets["older"].action is None
    assert rounds_listed(go("Newer")) == [6, 5, 4, 3, 2]
    assert rounds_listed(go("Round 3").hold()) == [6, 5, 4, 3, 2]


def test_history_marks_a_time_that_cannot_be_trusted(played):
    sql(played.data_dir / "hitstay.db", "UPDATE rounds SET time_trusted = 0 WHERE id = 4")
    assert played.tap("more", "Stats", "History").text.count("Clock not set") == 1
    assert "Round 4 Casino Clock not set" in played.text


def test_history_shows_the_rounds_of_the_chosen_player(shared):
    assert rounds_listed(shared.tap("more", "Stats", "player", "Ann", "History")) == [7, 6]
    assert re.search(r"Round 7 Casino [-: \d]{16} Ann Dealer 20 17 Win \+\$25", shared.text)


@pytest.mark.parametrize(
    ("verb", "back", "on"), [("tap", "left", "right"), ("press", "hit", "stay")]
)
def test_a_round_is_stepped_through_card_by_card(played, verb, back, on):
    step = getattr(played.tap("more", "Stats", "History", "Round 3"), verb)
    assert "Player 1 bets $10." in played.text
    assert [step(on).cards for _ in range(4)] == ["T", "6 T", "6 T T", "6 T T"]
    assert "The dealer takes a card face down." in played.text
    assert "Player 1 hits." in step(on).text
    assert "Player 1 busts with 25." in step(on).text
    assert step(back).cards == "6 T T"
    assert "Bust −$10" in step(on, on, on).text
    assert played.cards == "6 T T T 5"
    assert step(on).screen == "history"


def test_a_replay_can_skip_to_the_result(played):
    assert "Blackjack +$15" in played.tap("more", "Stats", "History", "Round 2", "left").text


def test_a_roll_is_replayed(start):
    machine = start(dice="3 4", table="dice").tap("left", "right", "menu", "Main menu")
    machine.tap("more", "Stats", "History", "Round 1")
    assert "bets 10 coins on seven" in machine.text
    assert "Win" not in machine.text
    assert "Win +40 coins 3 and 4 make 7." in machine.tap("right").text


@pytest.mark.parametrize("table", ["proteus", "casino", "chaser", "pocket"])
def test_every_step_of_every_round_can_be_shown(start, table):
    machine = start(seats=3, seed=5)
    play_at_random(machine.session, table, 2)
    machine.tap("more", "Stats", "History")
    for number in rounds_listed(machine):
        machine.tap(f"Round {number}")
        [steps] = re.findall(r"Step 1 of (\d+)", machine.text)
        assert machine.tap(*["right"] * (int(steps) - 1)).screen == "replay"
        assert machine.tap("right").screen == "history"


def test_a_shared_round_outlives_one_of_its_players(start):
    machine = start(cards="T T 9 T 6 8")
    session = machine.session
    session.players.fill_seats(2)
    play(session, "casino", {1: 1000, 2: 2500}, "stay", "stay")
    machine.tap("more", "Clear stats", "Player 1", "Clear them", "Stats", "History")
    assert "2 players Dealer 20 · 16 17 1 of 2 won −$15" in machine.text
    assert "Seat 1 bets $10." in machine.tap("Round 1", "right").text


def test_clearing_asks_first_and_stay_keeps_the_stats(played):
    played.choose("more", "Clear stats")
    assert "Bankrolls stay as they are. Bring back, in the owner’s menu" in played.text
    assert played.press("stay").screen == "more"
    assert games_saved(played) == {"Player 1": 5}


def test_a_double_tap_on_the_menu_clears_nothing(played):
    played.tap("more").tap("Clear stats", settle=False).wait(0.15).tap("Clear them")
    assert games_saved(played) == {"Player 1": 5}


def test_clearing_can_be_undone_and_keeps_the_bankroll(played, way):
    go = getattr(played, way)
    assert go("more", "Clear stats", "Clear them").screen == "more"
    assert "$1,005" in go("back").text
    assert [item.kind for item in played.session.removed.all()] == ["stats"]
    assert played.session.archive.audit().problems == ()
    assert counts(go("more", "Stats")) == ["0", "0", "0", "0"]
    assert "No games yet" in go("Luck").text
    assert "No rounds yet" in go("History").text


def test_the_graphs_start_again_after_clearing(start):
    machine = play_five_rounds(start(cards=f"{FIVE_ROUNDS}  T 9 T 8"))
    machine.tap("more", "Clear stats", "Clear them")
    play(machine.session, "casino", {1: 1000}, "stay")
    [line] = graph_of(machine.tap("Stats", "Bankroll")).series
    assert line.points == ((0, 100_500), (1, 101_500))
    assert figures(machine.tap("Luck"), "Your moves", "Actual result") == ["$0", "+$10"]


@pytest.mark.parametrize(("who", "left"), [("Ann", 5), ("Everyone", 0)])
def test_clearing_one_player_or_everyone(shared, way, who, left):
    assert getattr(shared, way)("more", "Clear stats", who, "Clear them").screen == "more"
    assert games_saved(shared) == {"Player 1": left, "Ann": 0}


def test_clearing_needs_the_pin(start):
    machine = play_five_rounds(start(cards=FIVE_ROUNDS, settings='[owner]\npin = "2468"'))
    assert machine.tap("more", "Clear stats", "Clear them", *"1111", "OK").screen == "pin"
    assert games_saved(machine) == {"Player 1": 5}
    assert machine.wait(5).tap(*"2468", "OK").screen == "more"
    assert games_saved(machine) == {"Player 1": 0}


def test_the_last_of_many_players_is_reached_even_if_called_back(start, way):
    machine = start()
    for name in [*(f"Guest {number}" for number in range(10)), "Back"]:
        machine.session.players.add(name)
    getattr(machine, way)("more", "Stats", "player", "Next page", ("option", 12))
    assert selected(machine)[0] == "Back"


def test_wins_in_a_match_bring_no_money_and_stats_says_so(start):
    machine = start(cards="T 9 T 8")
    machine.session.start_match("casino", 1)
    machine.session.deal({1: 1000})
    machine.session.move(Move.STAY)
    assert figures(machine.tap("more", "Stats"), "Win rate", "Net outside matches") == [
        "100.0%",
        "$0",
    ]
    assert "Biggest win" not in machine.text
    for tab in ("Bankroll", "Luck"):
        assert "A match’s chips are not counted here." in machine.tap(tab).text
