"""Books a finished round: the history, the ledger, the totals and the match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.games.dice import Roll
from app.games.events import Event
from app.games.money import has_betting
from app.play import matches
from app.play.loaded_table import LoadedTable
from app.store.queries import accounts, grades, graphs, rounds, sittings, tables, totals
from app.store.results import SeatResult, results_of
from app.views.players import Player


class Clock(NamedTuple):
    now: Callable[[], float]
    is_set: Callable[[], bool]


def book_round(
    here: LoadedTable, clock: Clock, events: Sequence[Event] = (), rolls: Sequence[Roll] = ()
) -> None:
    """Book the events of a round, or the rolls of a throw. The caller saves the table."""
    db, saved, seating, now = here.db, here.saved, here.seating, int(clock.now())
    assert saved is not None
    round_id = rounds.add(db, saved, events, rolls, now, clock.is_set())
    tables.forget_last_round(db, saved)
    saved.last_round_id = round_id
    sittings.note_round(db, now)
    results = results_of(events, rolls)
    for player in map(here.player, dict.fromkeys(seating.players)):
        own = {at: results[at] for at, one in enumerate(seating.players) if one == player.id}
        if not player.is_visitor:
            _count_games(here, player, round_id, own)
        if not here.uses_account(player):
            seating.purses[player.id] = here.purse(player).after(list(own.values()))
        elif has_betting(saved.rules):
            account_id, before = here.account(player).id, here.purse(player)
            after = before.after(list(own.values()))
            accounts.book(db, account_id, "round", after.balance - before.balance, round_id)
            accounts.save_run(db, account_id, after.run)
    if here.match:
        matches.advance(here, here.match, seating.players)
    seating.players, seating.decisions = [], []


def _count_games(
    here: LoadedTable, player: Player, round_id: int, seats: dict[int, SeatResult]
) -> None:
    """Each seat is one game of the player's. In a match it leaves their bankroll as it is."""
    db, account, with_money = here.db, here.account(player), here.uses_account(player)
    before = account.purse.balance
    for seat, result in seats.items():
        game = totals.count(db, account.id, result, with_money)
        rounds.add_seat(db, round_id, seat, account.id, game)
        made = [(at, move) for own, at, move in here.seating.decisions if own == seat]
        grades.add_decisions(db, account.id, game, made)
        if has_betting(here.table.rules):
            after = result.balance if with_money else before
            graphs.plot_balance(db, account.id, game, before, after)
