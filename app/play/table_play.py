"""Plays at one table, inside one transaction: takes the bets, makes a move, books the result."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.games import dice
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.hand import high_ace_busts
from app.games.money import coins, has_betting, is_broke, smallest_bet, starting_bankroll
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules, seats_at
from app.games.shoe import Shoe
from app.games.wager import Wager, check_wagers
from app.language import N_, _
from app.play import badges, bots, challenges, matches
from app.play.loaded_table import LoadedTable
from app.store.queries import accounts, experience, grades, graphs, rounds, sittings, tables, totals
from app.store.queries.tables import SavedTable
from app.store.results import SeatResult, results_of
from app.store.seating import Purse
from app.views.players import Player
from app.views.seats import Bet

_LARGEST_STAKE = 10**14
"""Loaded dice could otherwise double a bankroll out of the database's 64 bits."""
_NO_CARDS = N_("There are no cards at this table. Choose under, seven or over.")

PlacedBets = dict[Player, tuple[Bet, ...]]
"""In the order that the players sit. One who sits out has no bets."""


class Clock(NamedTuple):
    """The time of day, and whether it can be trusted: most Pis have no clock battery."""

    now: Callable[[], float]
    is_set: Callable[[], bool]


class TablePlay:
    """What a player can do at a table. The computers' moves follow each of these at once."""

    def __init__(self, here: LoadedTable, chance: Chance, clock: Clock) -> None:
        self.here = here
        self._chance = chance
        self._clock = clock

    def deal(self, asked: Mapping[int, Sequence[Bet]], stacked: Sequence[str]) -> list[Event]:
        rules = self.here.table.rules
        if not isinstance(rules, BlackjackRules):
            raise RefusedError(_(_NO_CARDS))
        saved = self._prepare()
        placed = _gather_bets(self.here, asked)
        wagers = [
            Wager(bet.amount, self.here.purse(player).balance, bet.side, player.id)
            for player, own in placed.items()
            for bet in own
        ]
        shoe = saved.shoe or Shoe(rules.decks)
        if stacked:
            shoe.stack(stacked)
        if (match := self.here.match) and match.challenge:
            check_wagers(rules, wagers)
            round_ = challenges.deal(self.here, match, match.challenge)
        else:
            round_ = Round.deal(rules, shoe, wagers, self._chance)
        _seat_bets(self.here, placed)
        return self._play_on(saved, round_, 0)

    def move(self, move: Move) -> list[Event]:
        saved, round_ = self._open_round()
        assert round_.turn is not None
        known, decision = len(round_.events), (round_.turn.seat, round_.situation(), move)
        round_.play(move, self._chance)
        saved.seating.decisions.append(decision)
        return self._play_on(saved, round_, known)

    def note_hint(self) -> None:
        saved = self.here.saved
        turn = saved.round.turn if saved and saved.round else None
        if saved and turn and turn.seat not in saved.seating.hinted:
            saved.seating.hinted.append(turn.seat)
            tables.save(self.here.db, saved)

    def stay_on_all(self) -> list[Event]:
        """End the round with no other card or stake for a person. The coach does not grade it."""
        saved, round_ = self._open_round()
        known = len(round_.events)
        while turn := round_.turn:
            passive = [Move.STAY, Move.DECLINE, Move.ACE_LOW]
            if not high_ace_busts(round_.situation().total):
                passive.insert(0, Move.ACE_HIGH)
            round_.play(next(move for move in passive if move in turn.moves), self._chance)
            self._let_bots_play(round_)
        return self._play_on(saved, round_, known)

    def throw(self, asked: Mapping[int, Bet], loaded: list[int]) -> None:
        rules = self.here.table.rules
        if not isinstance(rules, DiceRules):
            raise RefusedError(_("There are no dice at this table."))
        saved, wagers = self._prepare(), []
        placed = _gather_bets(self.here, {player_id: [bet] for player_id, bet in asked.items()})
        for player, bet in [(player, own[0]) for player, own in placed.items() if own]:
            funds = self.here.purse(player).balance
            if bet.call is None:
                raise RefusedError(_("Choose under, seven or over."))
            if _LARGEST_STAKE < bet.amount <= funds:
                raise RefusedError(
                    _("The house covers no stake above {stake}.", stake=coins(_LARGEST_STAKE))
                )
            wagers.append(dice.DiceWager(bet.call, bet.amount, funds))
        rolls = dice.throw(rules, wagers, self._chance, loaded)
        _seat_bets(self.here, placed)
        _book_round(self.here, self._clock, rolls=rolls)
        tables.save(self.here.db, saved)

    def start_afresh(self, player_id: int) -> None:
        here = self.here
        if here.match:
            raise RefusedError(_("There is no fresh bankroll in a match."))
        saved = self._prepare()
        player = next((one for one in here.players if one.id == player_id), None)
        if player is None:
            raise RefusedError(_("Only a seated player can start afresh."))
        old, fresh = here.purse(player), Purse.fresh(starting_bankroll(saved.rules))
        if not is_broke(saved.rules, old.balance):
            raise RefusedError(_("A fresh bankroll is only for a player who cannot cover a bet."))
        if here.uses_account(player):
            accounts.book(here.db, here.account(player).id, "fresh", fresh.balance - old.balance)
            accounts.save_run(here.db, here.account(player).id, fresh.run)
        else:
            here.seating.purses[player.id] = Purse(fresh.balance, None, old.tally, fresh.run)
        # The bet that lost the last bankroll is not offered again.
        call = dice.Call.UNDER if isinstance(saved.rules, DiceRules) else None
        here.remember_bets(player, (Bet(smallest_bet(saved.rules), call=call),))
        tables.save(here.db, saved)

    def _prepare(self) -> SavedTable:
        here = self.here
        if here.saved and here.saved.round:
            raise RefusedError(_("Finish this round first."))
        if here.match and here.match.over:
            raise RefusedError(_("The match is over."))
        here.expect_open()
        here.begin_sitting_if_due(int(self._clock.now()))
        return here.prepare()

    def _open_round(self) -> tuple[SavedTable, Round]:
        saved = self.here.saved
        if isinstance(self.here.table.rules, DiceRules):
            raise RefusedError(_(_NO_CARDS))
        if self.here.match and self.here.match.over:
            raise RefusedError(_("The match is over."))
        if not (saved and saved.round):
            raise RefusedError(_("No hand is in play. Deal first."))
        return saved, saved.round

    def _let_bots_play(self, round_: Round) -> None:
        while round_.turn and self.here.player(self.here.seating.players[round_.turn.seat]).is_bot:
            round_.play(bots.move(round_.rules, round_.situation()), self._chance)

    def _play_on(self, saved: SavedTable, round_: Round, known: int) -> list[Event]:
        """Go on to a person's turn or to the end, save, and return the events after `known`."""
        self._let_bots_play(round_)
        saved.shoe, saved.round = (None, round_) if round_.turn else (round_.shoe, None)
        if round_.turn is None:
            _book_round(self.here, self._clock, round_.events)
        tables.save(self.here.db, saved)
        return round_.events[known:]


def _gather_bets(here: LoadedTable, bets: Mapping[int, Sequence[Bet]]) -> PlacedBets:
    """The people's bets, and then the computers' while there is room. Raises RefusedError."""
    rules = here.table.rules
    up = matches.up(here, here.match) if here.match else here.players
    placed = {one: tuple(bets.get(one.id, ())) for one in up if not one.is_bot}
    if bets.keys() - {player.id for player in placed}:
        raise RefusedError(_("Only a seated player can play."))
    if here.match and not all(placed.values()):
        raise RefusedError(_("Nobody sits out in a match. Place every bet first."))
    if not here.match and not any(placed.values()):
        raise RefusedError(_("Everyone is sitting out. Place a bet first."))
    if here.match and not has_betting(rules) and any(own[1:] for own in placed.values()):
        raise RefusedError(_("Where wins are the score, each player has one hand."))
    room = len(up) if here.match else max(0, seats_at(rules) - sum(map(len, placed.values())))
    for player in [one for one in up if one.is_bot][:room]:
        placed[player] = (bots.bet(rules, player, here.purse(player)),)
    return {player: placed[player] for player in here.players if player in placed}


def _seat_bets(here: LoadedTable, placed: PlacedBets) -> None:
    """Give each bet its seat and remember it, once the rules have accepted them all."""
    here.seating.players = [player.id for player, own in placed.items() for _bet in own]
    for player, own in placed.items() if has_betting(here.table.rules) else ():
        here.remember_bets(player, own)


def _book_round(
    here: LoadedTable, clock: Clock, events: Sequence[Event] = (), rolls: Sequence[dice.Roll] = ()
) -> None:
    """Write a finished round or throw into the history, the ledger, the totals and the match."""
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
    if events:
        experience.note_round(db, [*map(here.player, seating.players)])
    if here.match and here.match.challenge:
        challenges.advance(here, here.match, here.match.challenge, events)
    elif here.match:
        matches.advance(here, here.match, seating.players)
    badges.award_round(here, events, rolls)
    seating.players, seating.decisions, seating.hinted = [], [], []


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
