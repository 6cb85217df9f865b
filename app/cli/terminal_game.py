"""Turns typed lines into a session's intents, and hands what happened to a view."""

from app.cli.game_options import parse_amount
from app.cli.view import View
from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.money import Cents, check_bet, has_betting
from app.games.moves import ACE_MOVES, Move
from app.games.rules import DiceRules
from app.play.session import Session
from app.play.state import SeatState, TableState, Update
from config.faults import either, excerpt

_OTHER_WORDS = {"stand": "stay", "s": "stay", "0": "stay", "h": "hit", "help": "rules"}


class TerminalGame:
    """The first `seats` of the seated players play, all at the same bet."""

    def __init__(self, session: Session, view: View, seats: int, bet: Cents | None) -> None:
        self._session = session
        self._view = view
        self._seats = seats
        self._bet = bet
        self.state: TableState = session.state()

    def start(self) -> None:
        """Resume an unfinished round, or deal if there is nothing to ask first."""
        rules = self.state.table.rules
        broke = all(map(self.state.is_broke, self._players))
        self._view.opened(self.state, self._session.mode == "practice")
        if self.state.turn:
            self._view.played(self.state, ())
        elif broke or isinstance(rules, DiceRules) or (rules.betting and self._bet is None):
            self._report_broke()
        else:
            self._deal()

    def resume(self) -> None:
        """Read the saved state again, after a storage fault."""
        self._session.mark_notices_seen()  # The fault that was shown is any recovery's notice.
        self.state = self._session.state()
        if self.state.turn:
            self._view.played(self.state, ())

    @property
    def choices(self) -> list[str]:
        """What can be typed now, the most likely first."""
        if self.state.turn:
            return list(self.state.turn.moves)
        if not has_betting(self.state.table.rules):
            return ["deal", "quit"]
        broke = [self.state.is_broke(seat) for seat in self._players]
        if all(broke):
            return ["afresh", "quit"]
        go = list(Call) if isinstance(self.state.table.rules, DiceRules) else ["deal"]
        stake = self._stake
        ready = stake is not None and any(seat.balance >= stake for seat in self._players)
        return [*(go if ready else []), "bet N", *(["afresh"] if any(broke) else []), "quit"]

    def act(self, line: str) -> None:
        """Carry out one line, or raise RefusedError."""
        match line.split():
            case ["bet", amount]:
                self._set_bet(parse_amount(amount))
            case ["bet", *_]:
                raise RefusedError("Give one amount, as in: bet 25.")
            case _:
                self._act_on_word(_OTHER_WORDS.get(line, line))

    def _act_on_word(self, word: str) -> None:
        turn = self.state.turn
        if word == Move.ACE_LOW and not (turn and turn.moves == ACE_MOVES):
            word = Move.HIT
        if word in list(Move):
            self._show(self._session.move(Move(word)))
        elif word in list(Call):
            self._roll(Call(word))
        elif word == "deal":
            self._deal()
        elif word == "afresh":
            self._start_afresh()
        elif word == "rules":
            self._view.explain(self.state)
        else:
            raise RefusedError(f'"{excerpt(word)}" is not a move. Use {either(self.choices)}.')

    @property
    def _players(self) -> tuple[SeatState, ...]:
        return self.state.seats[: self._seats]

    @property
    def _stake(self) -> Cents | None:
        if not has_betting(self.state.table.rules):
            return 0
        return self._players[0].last_bet if self._bet is None else self._bet

    def _able_to_bet(self, bet: Cents | None) -> list[SeatState]:
        """Those who can cover the bet. The others sit out, unless that would be everyone."""
        if self.state.turn:
            raise RefusedError("Finish this round first.")
        if all(map(self.state.is_broke, self._players)):
            raise RefusedError("The bankroll cannot cover a bet. Type afresh for a new one.")
        if bet is None:
            raise RefusedError("Place a bet first, as in: bet 25.")
        check_bet(self.state.table.rules, bet, max(seat.balance for seat in self._players))
        return [seat for seat in self._players if seat.balance >= bet]

    def _set_bet(self, bet: Cents) -> None:
        if not has_betting(self.state.table.rules):
            raise RefusedError("Nobody bets at this table.")
        self._able_to_bet(bet)
        self._bet = bet
        self._view.bet_set(self.state, bet)

    def _deal(self) -> None:
        if isinstance(self.state.table.rules, DiceRules):
            raise RefusedError(f"There is nothing to deal at dice. Use {either(self.choices)}.")
        self._bet = bet = self._stake
        playing = self._able_to_bet(bet)
        self._show(self._session.deal({seat.player.id: bet or 0 for seat in playing}))

    def _roll(self, call: Call) -> None:
        if isinstance(self.state.table.rules, DiceRules):
            self._able_to_bet(self._stake)
        self.state = self._session.roll(call, self._stake or 0).state
        assert self.state.roll is not None
        self._view.rolled(self.state, self.state.roll)
        self._report_broke()

    def _start_afresh(self) -> None:
        broke = [index for index, seat in enumerate(self._players) if self.state.is_broke(seat)]
        # With nobody broke, the session gives the reason for refusing.
        for index in broke or [0]:
            self.state = self._session.start_afresh(self._players[index].player.id).state
            self._view.started_afresh(self.state, self._players[index])

    def _show(self, update: Update) -> None:
        self.state = update.state
        self._view.played(self.state, update.events)
        if self.state.turn is None:
            self._report_broke()

    def _report_broke(self) -> None:
        for seat in filter(self.state.is_broke, self._players):
            self._view.broke(self.state, seat)
