"""What a table remembers besides its cards: who is in the round, what they hold, and the match."""

from collections.abc import Sequence

from msgspec import Struct, field

from app.games.challenges import Departure
from app.games.money import Cents
from app.games.moves import Move
from app.games.situation import Situation
from app.store.results import SeatResult
from app.views.seats import BankrollRun, Bet, Tally


class Purse(Struct, frozen=True):
    """What one player holds at one table. The stakes of an open round have not left it."""

    balance: Cents
    last_bets: tuple[Bet, ...] | None = None
    """Empty if they sat out; None before their first bet."""
    tally: Tally = field(default_factory=Tally)
    run: BankrollRun = field(default_factory=BankrollRun)

    @classmethod
    def fresh(cls, balance: Cents) -> "Purse":
        return cls(balance, run=BankrollRun(peak=balance))

    def after(self, results: Sequence[SeatResult]) -> "Purse":
        """This purse after a round, given the result of each of the player's seats."""
        balance, best = results[-1].balance, max(results, key=lambda seat: seat.net)
        wins, losses, ties = (
            sum(seat.result == result for seat in results) for result in ("win", "loss", "tie")
        )
        tally, run = self.tally, self.run
        record = (best.net, best.cards) if best.net > run.best_win else None
        return Purse(
            balance,
            self.last_bets,
            Tally(tally.wins + wins, tally.losses + losses, tally.ties + ties),
            BankrollRun(
                run.rounds + 1, max(run.peak, balance), *record or (run.best_win, run.best_cards)
            ),
        )


class Challenge(Struct):
    """What makes a match a challenge."""

    number: int
    pars: list[Cents]
    """The chart's chips at the start, and after each round."""
    is_ranked: bool
    """It is the player's first try."""
    came_from: str | None
    """The table to go back to afterwards."""
    mistakes: list[Departure] = []


class Match(Struct):
    """Players are given by id, and their chips are in the seating's purses."""

    rounds: int
    players: list[int]
    """In the order that they sit."""
    first: int
    """Who bets first in this round."""
    played: int = 0
    had_turn: list[int] = []
    """Who has played this round, where there are more players than seats."""
    over: bool = False
    scores: dict[int, int] = {}
    """The id of each high score that it earned, by player."""
    challenge: Challenge | None = None

    @property
    def challenge_number(self) -> int:
        """0 for an ordinary match."""
        return self.challenge.number if self.challenge else 0


class Seating(Struct):
    players: list[int] = []
    """The id of the player at each seat of the open round."""
    decisions: list[tuple[int, Situation, Move]] = []
    """Those of the open round, each with its seat. The coach gets them when it ends."""
    purses: dict[int, Purse] = {}
    """By player: those of visitors, and in a match everyone's. Other money is in accounts."""
    match: Match | None = None
    sitting: int = 0
    """The sitting that the tallies in the purses belong to."""
    hinted: list[int] = []
    """The seats of the open round for which a hint has been shown."""
