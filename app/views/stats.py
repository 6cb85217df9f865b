"""Totals and graphs of the games played."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from app.games.events import Settled
from app.games.hand import Hand
from app.games.money import Cents, coins, dollars
from app.language import N_, _, number
from app.views.players import Player

GameKind = Literal["blackjack", "dice"]


class Statistic(NamedTuple):
    """A figure that is added up over a player's games of blackjack.

    Saving it, bringing it back, the Stats screen and `hitstay stats` all follow from this.
    """

    key: str
    """Its field of `Stats`, its column of `accounts` and its JSON key."""
    label: str | None
    """None for one that has no row of its own."""
    of: Callable[[list[Hand], Settled], int]
    """What one game adds, given its hands and how it was settled."""
    is_money: bool = False
    counts_in_matches: bool = True


STATISTICS = (
    Statistic("blackjacks", N_("Blackjacks"), lambda hands, end: hands[0].ending == "blackjack"),
    Statistic(
        "busts", N_("Busts"), lambda hands, end: sum(one.outcome == "bust" for one in end.hands)
    ),
    Statistic("side_bets", None, lambda hands, end: len(end.side_bets), counts_in_matches=False),
    Statistic(
        "side_staked", None, lambda hands, end: sum(bet.stake for bet in end.side_bets),
        is_money=True, counts_in_matches=False,
    ),
    Statistic(
        "side_net", None, lambda hands, end: end.side_net, is_money=True, counts_in_matches=False
    ),
)  # fmt: skip


class Stats(Struct, frozen=True):
    games: int = 0
    player_wins: int = 0
    dealer_wins: int = 0
    ties: int = 0
    blackjacks: int = 0
    busts: int = 0
    streak: int = 0
    """Wins in a row just now, or losses if negative; a tie leaves it. 0 across accounts."""
    longest_win_streak: int = 0
    longest_loss_streak: int = 0
    net: Cents = 0
    fresh_bankrolls: int = 0
    peak_bankroll: Cents = 0
    biggest_win: Cents = 0
    side_bets: int = 0
    side_staked: Cents = 0
    side_net: Cents = 0
    """The part of `net` that the side bets came to."""

    @property
    def win_rate(self) -> float | None:
        return self.player_wins / self.games if self.games else None

    def labelled(self) -> list[tuple[str, str]]:
        """The label and the figure of each statistic that has a row of its own."""
        return [
            (_(each.label), (dollars if each.is_money else number)(getattr(self, each.key)))
            for each in STATISTICS
            if each.label
        ]


class TableStats(Struct, frozen=True):
    """One player at one table."""

    player: Player
    table: str
    title: str
    game: GameKind
    balance: Cents | None
    """None if they have never bet there."""
    stats: Stats

    def format_money(self, amount: Cents, *, signed: bool = False) -> str:
        """An amount in the money of this table, whose rules may be gone."""
        return (coins if self.game == "dice" else dollars)(amount, signed=signed)


class PlayerSummary(Struct, frozen=True):
    """One player's row in the table of all players."""

    player: Player
    games: int
    wins: int
    losses: int
    ties: int
    net: Cents
    biggest_win: Cents


class BalancePoint(Struct, frozen=True):
    games: int
    balance: Cents


class LuckPoint(Struct, frozen=True):
    """Sums over the first `games` games: in cents, or in games where nobody bets."""

    games: int = 0
    actual: int = 0
    expected: float = 0.0
    """What the chart expects of those bets, from the shoe as it stood at each."""
    mistakes: float = 0.0
    """What the moves gave up against the chart's on average; below 0 if they gained."""

    @property
    def luck(self) -> float:
        """The part of the result that neither the house edge nor the mistakes explain."""
        return self.actual - (self.expected - self.mistakes)
