"""Turns typed lines into a session's intents, and hands what happened to a view."""

from collections.abc import Callable
from typing import Protocol

from msgspec import structs

from app.cli.game_options import parse_amount, parse_side_bet
from app.cli.terminal_bets import TerminalBets
from app.games.dice import Call
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.money import has_betting
from app.games.moves import ACE_MOVES, Move
from app.games.rules import DiceRules
from app.play.session import Session
from app.play.state import SeatState, TableState, Update
from app.views.matches import MatchPlace, MatchState
from config.faults import either, excerpt

_OTHER_WORDS = {"stand": "stay", "s": "stay", "0": "stay", "h": "hit", "help": "rules"}


class View(Protocol):
    """How the game is shown: as text, or as JSON."""

    def opened(self, state: TableState, practice: bool) -> None: ...

    def played(self, state: TableState, events: tuple[Event, ...]) -> None:
        """`events` are the newest of the state's round; there are none on resuming."""

    def to_call(self, state: TableState, seat: SeatState) -> None:
        """The dice wait for one of several people to call."""

    def rolled(self, state: TableState) -> None: ...

    def standings(self, state: TableState, match: MatchState) -> None:
        """A match has begun, been resumed, moved on or ended."""

    def named(self, place: MatchPlace, name: str) -> None: ...

    def bets_set(self, state: TableState, bets: TerminalBets) -> None: ...

    def broke(self, state: TableState, seat: SeatState) -> None: ...

    def started_afresh(self, state: TableState, seat: SeatState) -> None: ...

    def refused(self, move: str, reason: str) -> None: ...

    def explain(self, state: TableState) -> None: ...

    def prompt(self, state: TableState, choices: list[str]) -> None:
        """Input is about to be read. Between rounds, the first choice is what Enter means."""


class TerminalGame:
    """The first `seats` of the seated people play, or all of a match's."""

    def __init__(self, session: Session, view: View, seats: int, bets: TerminalBets) -> None:
        self._session = session
        self._view = view
        self._seats = seats
        self._bets = bets
        self._calls: dict[int, Call] = {}
        """By player id, while the dice wait for the others to call."""
        self.state: TableState = session.state()

    def start(self) -> None:
        """Resume an unfinished round, or deal if there is nothing to ask first."""
        self._view.opened(self.state, self._session.mode == "practice")
        self._begin()

    def resume(self) -> None:
        """Read the saved state again, after a storage fault."""
        self._session.mark_notices_seen()  # The fault that was shown is any recovery's notice.
        self.state, self._calls = self._session.state(), {}
        if self.state.turn:
            self._view.played(self.state, ())

    @property
    def choices(self) -> list[str]:
        """What can be typed now, the most likely first."""
        state, people = self.state, self._people
        if state.turn:
            return list(state.turn.moves)
        if state.match and state.match.over:
            return [*(["name NAME"] if self._unnamed else []), "rematch", "leave", "quit"]
        if state.challenge or not has_betting(state.table.rules):
            return ["deal", "quit"]
        broke = [state.is_broke(seat) and not state.match for seat in people]
        if all(broke):
            return ["afresh", "quit"]
        go = list(Call) if self._at_dice else ["deal"]
        stakes = [(self._bets.amount(state, people, seat), seat.balance) for seat in people]
        ready = any(stake and (state.match or stake <= funds) for stake, funds in stakes)
        return [*(go if ready else []), "bet N", *(["afresh"] if any(broke) else []), "quit"]

    def act(self, line: str) -> None:
        """Carry out one line, or raise RefusedError."""
        match line.casefold().split():
            case ["bet", *amounts]:
                if len(amounts) not in (1, len(self._people)):
                    raise RefusedError(
                        "Give one amount, as in: bet 25. Or give one for each player."
                    )
                self._change_bets(amounts=tuple(map(parse_amount, amounts)))
            case ["side", bet]:
                name, stake = parse_side_bet(bet)
                side = {**self._bets.side, name: stake}
                self._change_bets(side={name: stake for name, stake in side.items() if stake})
            case ["hands", "1" | "2" | "3" as hands]:
                self._change_bets(hands=int(hands))
            case ["side" | "hands", *_]:
                raise RefusedError("Write it as in: side pairs=5, or as in: hands 2.")
            case ["name", *_]:
                self._name_score(line.partition(" ")[2])
            case words:
                word = " ".join(words)
                self._act_on_word(_OTHER_WORDS.get(word, word))

    def _act_on_word(self, word: str) -> None:
        turn = self.state.turn
        if word == Move.ACE_LOW and not (turn and turn.moves == ACE_MOVES):
            word = Move.HIT
        others: dict[str, Callable[[], None]] = {
            "deal": self._deal,
            "afresh": self._start_afresh,
            "rematch": self._rematch,
            "leave": self._leave_match,
            "rules": lambda: self._view.explain(self.state),
        }
        if word in list(Move):
            self._show(self._session.move(Move(word)))
            self._deal_to_computers()
        elif word in list(Call):
            self._call(Call(word))
        elif word in others:
            others[word]()
        else:
            raise RefusedError(f'"{excerpt(word)}" is not a move. Use {either(self.choices)}.')

    @property
    def _people(self) -> list[SeatState]:
        people = [seat for seat in self.state.seats if not seat.player.is_bot]
        return people if self.state.match else people[: self._seats]

    @property
    def _at_dice(self) -> bool:
        return isinstance(self.state.table.rules, DiceRules)

    @property
    def _unnamed(self) -> MatchPlace | None:
        standings = self.state.match.standings if self.state.match else ()
        return next((place for place in standings if place.unnamed_score), None)

    def _begin(self) -> None:
        state = self.state
        waits_for_bet = has_betting(state.table.rules) and not self._bets.amounts
        if state.match:
            self._view.standings(state, state.match)
        if state.turn:
            self._view.played(state, ())
        elif self._at_dice or waits_for_bet or all(map(state.is_broke, self._people)):
            self._report_broke([] if state.match else self._people)
            self._deal_to_computers()
            self._ask_for_call()
        else:
            self._deal()

    def _expect_to_bet(self) -> None:
        if self.state.turn:
            raise RefusedError("Finish this round first.")
        if self.state.match and self.state.match.over:
            raise RefusedError(f"The match is over. Use {either(self.choices)}.")
        if all(map(self.state.is_broke, self._people)):
            raise RefusedError("The bankroll cannot cover a bet. Type afresh for a new one.")

    def _change_bets(self, **changes: object) -> None:
        if "hands" not in changes and not has_betting(self.state.table.rules):
            raise RefusedError("Nobody bets at this table.")
        self._expect_to_bet()
        bets = structs.replace(self._bets, **changes)
        bets.check(self.state.table.rules, max(seat.balance for seat in self._people))
        self._bets = bets
        self._view.bets_set(self.state, bets)

    def _deal(self) -> None:
        if self._at_dice:
            raise RefusedError(f"There is nothing to deal at dice. Use {either(self.choices)}.")
        self._expect_to_bet()
        self._keep_amount()
        self._show(self._session.deal(self._bets.placed(self.state, self._people)))
        self._deal_to_computers()

    def _keep_amount(self) -> None:
        """If no bet is set, make the first player's last bet everyone's, except in a match."""
        last = self._people[0].last_bet
        if last and not (self._bets.amounts or self.state.match):
            self._bets = structs.replace(self._bets, amounts=(last,))

    def _deal_to_computers(self) -> None:
        """Play the turns of a match that need no person."""
        while self.state.match and not self.state.turn and self.state.repeat_bets == {}:
            self._show(self._session.deal({}))

    def _call(self, call: Call) -> None:
        """Take the next person's call, and throw after the last one."""
        if not self._at_dice:
            raise RefusedError("There are no dice at this table.")
        self._expect_to_bet()
        self._keep_amount()
        bets = self._bets.placed(self.state, self._people)
        calls = {one: self._calls[one] for one in bets if one in self._calls}
        calls[next((one for one in bets if one not in calls), next(reversed(bets)))] = call
        self._calls = calls if len(calls) < len(bets) else {}
        if not self._calls:
            called = {one: structs.replace(bets[one][0], call=calls[one]) for one in bets}
            self.state = self._session.throw(called).state
            self._view.rolled(self.state)
            self._after_round({seat.player.id for seat in self.state.rolls})
        self._ask_for_call()

    def _ask_for_call(self) -> None:
        if len(self._people) > 1 and self.choices[0] in list(Call):
            for player_id in self._bets.placed(self.state, self._people):
                if player_id not in self._calls:
                    seat = next(one for one in self._people if one.player.id == player_id)
                    return self._view.to_call(self.state, seat)
        return None

    def _start_afresh(self) -> None:
        broke = [index for index, seat in enumerate(self._people) if self.state.is_broke(seat)]
        # With nobody broke, the session gives the reason for refusing.
        for index in broke or [0]:
            self.state = self._session.start_afresh(self._people[index].player.id).state
            self._view.started_afresh(self.state, self._people[index])

    def _rematch(self) -> None:
        self.state = self._session.rematch()
        self._begin()

    def _leave_match(self) -> None:
        self.state, self._calls = self._session.leave_match(), {}
        self._view.opened(self.state, self._session.mode == "practice")
        if self.state.turn:
            self._view.played(self.state, ())

    def _name_score(self, name: str) -> None:
        place = self._unnamed
        if not (place and place.unnamed_score):
            raise RefusedError("No guest’s high score is waiting for a name.")
        self._session.scores.name(place.unnamed_score, name)
        self.state = self._session.state()
        self._view.named(place, name)

    def _show(self, update: Update) -> None:
        self.state = update.state
        self._view.played(self.state, update.events)
        if self.state.turn is None and self.state.round:
            self._after_round({player.id for player in self.state.round.players if player})

    def _after_round(self, played: set[int]) -> None:
        if match := self.state.match:
            self._report_broke([seat for seat in self.state.seats if seat.player.id in played])
            self._view.standings(self.state, match)
        else:
            self._report_broke(self._people)

    def _report_broke(self, seats: list[SeatState]) -> None:
        for seat in filter(self.state.is_broke, seats):
            self._view.broke(self.state, seat)
