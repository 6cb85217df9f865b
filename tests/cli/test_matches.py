"""Matches, computers, several hands, side bets, guests and scores at the terminal."""

import pytest

from app.owner.running_game import RunningGame
from app.views.progress import ignore_progress


@pytest.fixture
def play(hitstay):
    def feed(flags, moves="", cards=None):
        stacked = ["--cards", cards] if cards else []
        return hitstay("play", "--json", *flags.split(), *stacked, stdin=moves.replace(",", "\n"))

    return feed


def standings(event):
    return [(one["player"], one["place"], one["chips"]) for one in event["standings"]]


def test_a_match_ends_with_its_standings(play):
    cards = "T T 9 T 7 9  T T 9 7 T 9"
    played = play("--match 2 --seats 2 --bet 10", "stay,stay,deal,stay,stay,deal", cards)
    assert [(one["rounds_left"], one["to_bet"][0]) for one in played.events("match")] == [
        (2, "Player 1"),
        (1, "Player 2"),
    ]
    (over,) = played.events("match_over")
    assert standings(over) == [("Player 1", 1, 1000), ("Player 2", 1, 1000)]
    assert "match is over" in played.events("refused")[0]["reason"]


def test_each_can_have_their_own_bet_and_one_who_is_short_stakes_the_rest(play):
    moves = "bet 5 15,deal,stay,stay,deal,stay,stay"
    played = play("--match 3 --seats 2 --bankroll 20", moves, "T T 9 T 7 9 " * 2)
    assert [one["net"] for one in played.events("settled")] == [5, -15, 5, -5]
    assert [one["player"] for one in played.events("broke")] == ["Player 2"]
    assert played.events("match")[-1]["to_bet"] == ["Player 1"]


def test_play_resumes_a_match_and_its_score_is_listed(hitstay, play, stack):
    assert hitstay("scores", "--json").json == []
    stack("T 9 T 9 " * 2)
    (turn,) = play("--match 2 --bet 100 --player Ann").events("turn")
    assert play("", "stay").events("turn") == [turn]
    assert standings(play("--match 5", "deal,stay").events()[-1]) == [("Ann", 1, 1200)]
    assert hitstay("scores", "--json").json == [
        {"table": "casino", "rounds": 2, "player": "Ann", "chips": 1200, "rank": 1}
    ]
    assert hitstay("scores").out == "Casino, 2 rounds\n1.  Ann  $1,200\n"
    assert hitstay("scores", "--rounds", 10, "--json").json == []
    assert play("--bet 10", "stay").events("settled")[0]["balance"] == 1010
    assert [row["match"] for row in hitstay("history", "--json").json] == [False, True, True]


def test_a_match_can_be_given_up(play):
    played = play("--table dice --match 9 --bet 5", "over,leave,leave")
    assert "no match" in played.events("refused")[0]["reason"]
    assert play("--table dice").events("match") == []


def test_computers_take_their_turns_at_a_table_of_one_seat(play):
    played = play("--table chaser --match 2 --bots 1 --seed 1", "stay,deal,stay")
    settled = played.events("settled")
    assert [(one["seat"], one.get("bot")) for one in settled] == [
        *[(1, None), (2, True)],
        *[(2, True), (1, None)],
    ]
    wins = {one["player"]: one["score"]["wins"] for one in settled}
    assert {name: chips for name, _, chips in standings(played.events()[-1])} == wins


def test_at_dice_each_seat_calls_before_the_one_throw(hitstay):
    flags = "--json", "--table", "dice", "--seats", 2, "--bet", 10, "--dice", "3 4"
    played = hitstay("play", *flags, stdin="over\nseven\n")
    assert [one["seat"] for one in played.events("call")] == [1, 2, 1]
    assert [(one["call"], one["net"]) for one in played.events("settled")] == [
        ("over", -10),
        ("seven", 40),
    ]


def test_hands_and_side_bets_can_be_typed(play):
    moves = "side pairs=5,hands 2,bet 10,deal,stay,stay,side pairs=0,hands 1,deal,stay"
    settled = play("--table vegas", moves, "9H TH 7S 9C 9D TD  T 7 T T").events("settled")
    assert [(one["seat"], one["player"], one["net"]) for one in settled] == [
        (1, "Player 1", 40),
        (2, "Player 1", 5),
        (1, "Player 1", 10),
    ]
    assert settled[1]["side_bets"] == [{"name": "pairs", "bet": 5, "line": None, "net": -5}]
    assert "side_bets" not in settled[2]


def test_going_broke_tells_the_run(hitstay, play):
    game = "--bet 10 --bankroll 10", "bet 25,deal,stay", "AS 9 KH 9  T 9 7 9"
    run = play(*game).events("broke")[0]["run"]
    assert run == {"rounds": 2, "peak": 25, "best_win": 15, "best_cards": ["AS", "KH"]}
    told = hitstay("play", *game[0].split(), "--cards", game[2], stdin="bet 25\ndeal\nstay").out
    assert "lasted 2 rounds and peaked at $25. Its best hand, A♠ K♥, won $15." in told


def test_a_guest_enters_a_name_and_leaves_the_open_hand_alone(hitstay, play, stack):
    stack("T 9 T 9")
    (turn,) = play("--bet 10").events("turn")
    assert play("--guest --match 1 --bet 50", "stay,name Zoë B").events("named")
    assert hitstay("scores", "--json").json[0]["player"] == "Zoë B"
    assert play("").events("turn") == [turn]
    assert hitstay("stats", "--json").json["games"] == 0


def test_stats_put_the_players_side_by_side(hitstay, play, stack):
    stack("T T T 9 7 T 9 9")
    play("--bet 10 --seats 2 --bots 1", "stay,stay")
    rows = hitstay("stats", "--compare", "sitting", "--json").json
    assert [(row["player"], row["net"]) for row in rows] == [("Player 2", 10), ("Player 1", -10)]
    totals = hitstay("stats", "--json").json
    assert (totals["games"], totals["peak_bankroll"], totals["biggest_win"]) == (2, 1010, 10)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--match 0", "--match"),
        ("--match 101", "--match"),
        ("--match 3 --seats 2 --bots 4", "1 to 5 players"),
        ("--match 3 --table dice --bet 5000", "more than the bankroll"),
        ("--bots 4 --seats 2", "that makes 6"),
        ("--bots 1 --table proteus", "one seat"),
        ("--hands 4", "--hands"),
        ("--hands 3 --seats 2", "that makes 6"),
        ("--hands 2 --table dice", "one stake"),
        ("--hands 3 --bet 10 --bankroll 25", "more than the bankroll"),
        ("--side pairs=5", "no side bet"),
        ("--side pairs=5 --table chaser", "Nobody bets"),
        ("--table vegas --side pairs", "NAME=N"),
        ("--table vegas --side pairs=0", "from $1"),
        ("--table vegas --side pairs=11 --bet 10", "to the bet of $10"),
        ("--guest --seats 2", "only in a match"),
        ("--guest --player Ann", "Leave out"),
    ],
)
def test_bad_flags(play, home, flags, cause):
    assert cause in play(flags).refusal
    assert not list(home.iterdir())


def test_the_touch_app_opens_on_the_match_that_its_flags_ask_for(hitstay):
    def opened(*flags):
        game = RunningGame(hitstay("--table", "dice", *flags).launched)
        with game.open(ignore_progress) as session:
            state = session.sit("dice")
        return state.match.rounds, [seat.player.name for seat in state.seats]

    family = (10, ["Player 1", "Player 2", "Computer 1"])
    assert opened("--match", 10, "--seats", 2, "--bots", 1) == family
    assert opened("--match", 20, "--seats", 2, "--guest") == (20, ["Guest", "Guest 2"])
    assert opened("--match", 30) == family
