"""Matches, high scores, going broke, and asking who has walked up."""

from app.ui.destinations import Destination


class ToNewMatch(Destination, frozen=True):
    screen = "match.new_match.NewMatchScreen"


class ToPodium(Destination, frozen=True):
    """The end of the match at a table. It takes the table's place."""

    screen = "match.podium.PodiumScreen"
    keeps = 1
    table: str


class ToScoreName(Destination, frozen=True):
    """A guest enters a name for a high score."""

    screen = "match.score_name.ScoreNameScreen"
    score_id: int
    guest: str


class ToScores(Destination, frozen=True):
    """The high scores, opened at the list of this table and length if there is one."""

    screen = "match.scores.ScoresScreen"
    table: str | None = None
    rounds: int | None = None
    new_ranks: frozenset[int] = frozenset()


class ToBroke(Destination, frozen=True):
    """A player's run at a table, which has just ended. It offers a fresh bankroll."""

    screen = "match.broke.BrokeScreen"
    table: str
    player_id: int


class ToWalkUp(Destination, frozen=True):
    screen = "walk_up.WalkUpScreen"
