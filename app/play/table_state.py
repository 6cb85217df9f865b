"""Reads what a player may see from what is saved: a `TableState`, and the menu's `Overview`."""

from collections.abc import Mapping

from msgspec import structs

from app.games.cards import DECK, count_values
from app.games.money import Cents, has_betting, is_broke
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules
from app.games.shoe import Shoe
from app.play import bots, challenges, matches
from app.play.loaded_table import LoadedTable, TableChoice
from app.play.state import Overview, RoundState, SeatRoll, SeatState, ShoeState, TableState
from app.play.tables import Table
from app.store.database import Connection
from app.store.queries import experience, players, preferences, rounds, sittings, tables
from app.store.queries.tables import SavedTable
from app.store.seating import Match
from app.views.history import PastRound
from app.views.matches import MatchState
from app.views.players import Player, guest


def state_of(here: LoadedTable) -> TableState:
    saved, rules = here.saved, here.table.rules
    round_ = saved.round if saved else None
    seats = tuple(_seat(here, player, round_) for player in here.players)
    match = _match(here, here.match) if here.match else None
    if round_:
        situation = round_.situation()
        shoe = _shoe(round_.rules, round_.shoe, situation.unseen) if situation.unseen else None
        shown = _open_round(here, round_)
        return TableState(
            here.table, seats, shown, round_.turn, situation, shoe, match=match, closed=here.closed
        )
    past = rounds.get(here.db, saved.last_round_id) if saved and saved.last_round_id else None
    if isinstance(rules, DiceRules):
        rolls = _last_throw(past, here.players) if past else ()
        return TableState(here.table, seats, rolls=rolls, match=match, closed=here.closed)
    shoe = _shoe_between_rounds(rules, saved.shoe if saved and saved.rules == rules else None)
    last = _last_round(past) if past else None
    return TableState(here.table, seats, last, shoe=shoe, match=match, closed=here.closed)


def overview(db: Connection, offered: Mapping[str, Table], bankroll: Cents | None) -> Overview:
    sitting = sittings.current(db)
    player = players.seated(db)[0]
    waiting = {
        name: saved
        for name, saved in tables.waiting(db, sitting.guest).items()
        if not challenges.is_anothers(saved, guest() if sitting.guest else player)
    }
    reachable = reachable_tables(offered, waiting)
    last = reachable.get(sitting.guest_table or preferences.load(db).last_table or "")
    balance = None
    if last and has_betting(last.rules):
        state = state_of(LoadedTable(db, TableChoice(last, bankroll=bankroll)))
        balance = None if state.match else state.seats[0].balance
    return Overview(
        player,
        tuple(reachable.values()),
        frozenset(name for name, saved in waiting.items() if saved.round),
        last,
        balance,
        frozenset(name for name, saved in waiting.items() if saved.seating.match),
        guest() if sitting.guest else None,
    )


def reachable_tables(
    offered: Mapping[str, Table], waiting: Mapping[str, SavedTable]
) -> dict[str, Table]:
    """The tables on offer, and those with an open round or match, under the rules that it has."""
    return {**offered, **{name: Table(name, at.title, at.rules) for name, at in waiting.items()}}


def _match(here: LoadedTable, match: Match) -> MatchState:
    challenge = challenges.state(here.db, match, match.challenge) if match.challenge else None
    return structs.replace(matches.state(here, match), challenge=challenge)


def _seat(here: LoadedTable, player: Player, round_: Round | None) -> SeatState:
    purse, rules = here.purse(player), here.table.rules
    funds, next_bet = purse.balance, None
    if round_ and player.id in here.seating.players:
        funds = round_.seats[here.seating.players.index(player.id)].funds
    if player.is_bot and not round_ and not is_broke(rules, funds):
        next_bet = bots.bet(rules, player, purse)
    played = experience.of(here.db, player)
    return SeatState(player, funds, purse.last_bets, purse.tally, purse.run, next_bet, played)


def _open_round(here: LoadedTable, round_: Round) -> RoundState:
    who = tuple(map(here.player, here.seating.players))
    funds = tuple(seat.funds for seat in round_.seats)
    return RoundState(round_.rules, who, funds, tuple(round_.events))


def _last_round(past: PastRound) -> RoundState | None:
    if not past.seats or not isinstance(past.rules, BlackjackRules):
        return None
    who = tuple(seat.player for seat in past.seats)
    return RoundState(past.rules, who, tuple(seat.balance for seat in past.seats), past.events)


def _last_throw(past: PastRound, seated: list[Player]) -> tuple[SeatRoll, ...]:
    """The rolls of those who are still seated."""
    thrown = zip(past.seats, past.rolls, strict=True)
    return tuple(
        SeatRoll(seat.player, roll)
        for seat, roll in thrown
        if seat.player and seat.player in seated
    )


def _shoe_between_rounds(rules: BlackjackRules, shoe: Shoe | None) -> ShoeState | None:
    if rules.decks == "endless":
        return None
    shoe = shoe or Shoe(rules.decks, list(DECK * rules.decks))
    return _shoe(rules, shoe, count_values(shoe.cards + shoe.stacked))


def _shoe(rules: BlackjackRules, shoe: Shoe, unseen: tuple[int, ...]) -> ShoeState:
    return ShoeState(shoe.size, shoe.remaining, shoe.shuffle_due(rules.penetration), unseen)
