"""Applies a player's intent to one table, inside one transaction."""

from collections.abc import Mapping, Sequence

from app.games import dice
from app.games.chance import Chance
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.hand import high_ace_busts
from app.games.money import coins, is_broke, starting_bankroll
from app.games.moves import Move
from app.games.round import Round
from app.games.rules import BlackjackRules, DiceRules
from app.games.shoe import Shoe
from app.games.wager import Wager
from app.language import N_, _
from app.play import bets, bots
from app.play.booking import Clock, book_round
from app.play.loaded_table import LoadedTable
from app.store.queries import accounts, tables
from app.store.queries.tables import SavedTable
from app.store.seating import Purse
from app.views.seats import Bet

_LARGEST_STAKE = 10**14
"""Loaded dice could otherwise double a bankroll out of the database's 64 bits."""
_NO_CARDS = N_("There are no cards at this table. Choose under, seven or over.")


class TablePlay:
    """Each intent leaves the turn with a person: the computers' moves follow at once."""

    def __init__(self, here: LoadedTable, chance: Chance, clock: Clock) -> None:
        self.here = here
        self._chance = chance
        self._clock = clock

    def deal(self, asked: Mapping[int, Sequence[Bet]], stacked: Sequence[str]) -> list[Event]:
        rules = self.here.table.rules
        if not isinstance(rules, BlackjackRules):
            raise RefusedError(_(_NO_CARDS))
        saved = self._prepare()
        placed = bets.gather(self.here, asked)
        wagers = [
            Wager(bet.amount, self.here.purse(player).balance, bet.side, player.id)
            for player, own in placed.items()
            for bet in own
        ]
        shoe = saved.shoe or Shoe(rules.decks)
        if stacked:
            shoe.stack(stacked)
        round_ = Round.deal(rules, shoe, wagers, self._chance)
        bets.seat(self.here, placed)
        return self._play_on(saved, round_, 0)

    def move(self, move: Move) -> list[Event]:
        saved, round_ = self._open_round()
        assert round_.turn is not None
        known, decision = len(round_.events), (round_.turn.seat, round_.situation(), move)
        round_.play(move, self._chance)
        saved.seating.decisions.append(decision)
        return self._play_on(saved, round_, known)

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
        placed = bets.gather(self.here, {player_id: [bet] for player_id, bet in asked.items()})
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
        bets.seat(self.here, placed)
        book_round(self.here, self._clock, rolls=rolls)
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
            here.seating.purses[player.id] = Purse(
                fresh.balance, old.last_bets, old.tally, fresh.run
            )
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
            book_round(self.here, self._clock, round_.events)
        tables.save(self.here.db, saved)
        return round_.events[known:]
