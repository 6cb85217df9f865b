from itertools import accumulate, groupby

import pytest

from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.moves import Move
from app.play.archive import Archive
from app.play.records import Records
from app.store.queries.graphs import MOST_POINTS
from app.views.stats import Stats
from tests.play.sessions import open_saved, play, play_at_random, practice, sql, throw


def test_the_figures_of_six_known_rounds():
    blackjack, win, tie, bust, loss = "A 9 K 9", "T 9 T 9", "T 9 8 9", "T 9 6 9 T", "T 9 7 9"
    session = practice(" ".join([blackjack, win, tie, win, bust, loss]))
    for moves in ([], ["stay"], ["stay"], ["stay"], ["hit"], ["stay"]):
        play(session, "casino", {1: 500}, *moves)
    assert session.records.stats() == Stats(
        games=6,
        player_wins=3,
        dealer_wins=2,
        ties=1,
        blackjacks=1,
        busts=1,
        streak=-2,
        longest_win_streak=3,
        longest_loss_streak=2,
        net=750,
        peak_bankroll=101_750,
        biggest_win=750,
    )
    assert session.records.stats().win_rate == 0.5
    graph = [point.balance - 100_000 for point in session.records.bankroll_graph(1, "casino")]
    assert graph == [0, 750, 1250, 1250, 1750, 1250, 750]


def test_a_blackjack_that_ties_is_still_counted():
    session = practice("A T K A")
    play(session, "casino", {1: 500})
    assert session.records.stats() == Stats(games=1, ties=1, blackjacks=1, peak_bankroll=100_000)


def test_running_totals_and_the_graph_agree_with_a_recount_of_the_history():
    session = practice(bankroll=10_000_000)
    play_at_random(session, "casino", 301)
    seats = [past.seats[0] for past in reversed(session.records.history(limit=999))]
    runs = [
        (key, len(list(run))) for key, run in groupby(s.result for s in seats if s.result != "tie")
    ]
    stats = session.records.stats()
    assert stats.player_wins == sum(seat.result == "win" for seat in seats)
    assert stats.longest_loss_streak == max(length for key, length in runs if key == "loss")
    assert stats.longest_win_streak == max(length for key, length in runs if key == "win")
    balances = list(accumulate((seat.net for seat in seats), initial=10_000_000))
    graph = session.records.bankroll_graph(1, "casino")
    assert [point.balance for point in graph] == [balances[point.games] for point in graph]
    assert [point.games for point in graph] == [*range(0, 301, 4), 301]
    assert len(graph) <= MOST_POINTS + 2


@pytest.fixture
def two_players():
    """Rounds 1-3 are shared at the casino, 4-5 the first player's dice, 6-9 the other's Proteus."""
    session = practice()
    session.players.fill_seats(2)
    play_at_random(session, "casino", 3)
    play_at_random(session, "dice", 2)
    session.players.switch(2)
    play_at_random(session, "proteus", 4)
    return session


@pytest.mark.parametrize(
    ("player", "table", "games", "rounds"),
    [
        (None, None, 10, [9, 8, 7, 6, 5, 4, 3, 2, 1]),
        (1, None, 3, [5, 4, 3, 2, 1]),
        (2, None, 7, [9, 8, 7, 6, 3, 2, 1]),
        (None, "casino", 6, [3, 2, 1]),
        (1, "dice", 2, [5, 4]),
        (2, "pocket", 0, []),
    ],
)
def test_narrowing_and_paging(two_players, player, table, games, rounds):
    records, seen = two_players.records, []
    assert records.stats(player, table).games == games
    while page := records.history(player, table, seen[-1] if seen else None, limit=2):
        seen += [past.id for past in page]
    assert seen == rounds


def test_standings_list_each_account(two_players):
    rows = [
        (s.player.id, s.table, s.stats.games, s.balance is None)
        for s in two_players.records.standings()
    ]
    assert rows == [
        (1, "casino", 3, False),
        (1, "dice", 2, False),
        (2, "casino", 3, False),
        (2, "dice", 0, False),
        (2, "proteus", 4, True),
    ]


@pytest.mark.parametrize(("player", "rounds_left"), [(None, []), (1, [9, 8, 7, 6, 3, 2, 1])])
def test_clearing_keeps_bankrolls_and_the_ledger_balanced(two_players, player, rounds_left):
    records = two_players.records
    balances, other = [one.balance for one in records.standings()], records.stats(2)
    two_players.players.clear_stats(player)
    assert records.stats(1) == records.stats(1, "dice") == Stats()
    assert records.stats(2) == (other if player else Stats())
    assert records.bankroll_graph(1, "casino") == ()
    assert [past.id for past in records.history()] == rounds_left
    assert [one.balance for one in records.standings()] == balances
    play_at_random(two_players, "casino", 2)
    assert two_players.archive.audit().problems == ()


def test_clearing_does_not_drop_an_open_round(tmp_path):
    with open_saved(tmp_path, "T 9 7 9  T 9 2 9 4") as session:
        play(session, "casino", {1: 500}, "stay")
        before = play(session, "casino", {1: 1000}, "hit")
        session.players.clear_stats(None)
        assert (session.state().round, session.state().turn) == (before.round, before.turn)
        session.move(Move.STAY)
        assert (session.records.stats().games, session.state().seats[0].balance) == (1, 98_500)
        assert [move for _, move in session.grades.ungraded(9)[0].decisions] == ["hit", "stay"]


def test_reading_works_beside_a_running_game_and_creates_nothing(tmp_path):
    with Records.open(tmp_path / "new") as records, Archive.open(tmp_path / "new") as archive:
        assert (records.stats(), records.history(), archive.audit().size) == (Stats(), (), 0)
    assert list(tmp_path.iterdir()) == []
    with open_saved(tmp_path) as session, Records.open(tmp_path) as records:
        play_at_random(session, "casino", 2)
        assert records.stats() == session.records.stats()
        with Archive.open(tmp_path) as archive:
            archive.backup(tmp_path / "copy.db", lambda done: play_at_random(session, "casino", 1))
    assert sql(tmp_path / "copy.db", "SELECT count(*) FROM rounds") == [(2,)]
    assert sql(tmp_path / "copy.db", "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.parametrize(
    ("tampering", "problem"),
    [
        (
            "UPDATE accounts SET balance = balance + 1",
            "balance is 1,004.01, but the ledger gives 1,004.00",
        ),
        ("UPDATE accounts SET net = 0", "net result is 0.00, but the ledger gives 4.00"),
        ("UPDATE accounts SET games = 2", "number of games is 2, but the history gives 1"),
        ("UPDATE rounds SET record = x'00'", "cannot be read: 1"),
    ],
)
def test_the_audit_finds_books_that_do_not_agree(tmp_path, tampering, problem):
    with open_saved(tmp_path, dice="3 4") as session:
        session.sit("dice")
        throw(session, Call.SEVEN, 100)
        assert session.archive.audit().problems == ()
        sql(tmp_path / "hitstay.db", tampering)
        (found,) = session.archive.audit().problems
    assert problem in found


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("hitstay.db", "own database"),
        ("hitstay.db-wal", "own database"),
        ("link", "own database"),
        ("backups", "not a plain file"),
        ("nowhere/file", "no folder"),
    ],
)
def test_a_copy_is_refused_where_it_would_do_harm(tmp_path, name, reason):
    (tmp_path / "link").symlink_to("hitstay.db")
    (tmp_path / "backups").mkdir()
    with open_saved(tmp_path) as session:
        with pytest.raises(RefusedError, match=reason):
            session.archive.backup(tmp_path / name)
        with pytest.raises(RefusedError, match=reason):
            session.archive.export(tmp_path / name, "csv")


def test_a_backup_replaces_neither_another_game_nor_a_file_with_nothing(tmp_path):
    (tmp_path / "old.db").write_text("precious")
    with Archive.open(tmp_path / "mistyped") as archive, open_saved(tmp_path / "other"):
        with pytest.raises(RefusedError, match="Nothing is saved"):
            archive.backup(tmp_path / "old.db")
        with pytest.raises(RefusedError, match="in use"):
            archive.backup(tmp_path / "other/hitstay.db")
