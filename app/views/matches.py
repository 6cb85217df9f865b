"""Matches and high scores."""

from msgspec import Struct

from app.games.challenges import Departure
from app.games.money import Cents, format_money, has_betting
from app.games.rules import Rules
from app.language import _, ngettext, table_title
from app.views.players import Player

MATCH_LENGTHS = (10, 20, 30)
LONGEST_MATCH = 100
SCORES_KEPT = 10


class MatchPlace(Struct, frozen=True):
    player: Player
    place: int
    """From 1. Equal scores share a place. Of those who went broke, who lasted longer is ahead."""
    score: int
    """Chips in cents, or wins where nobody bets."""
    out: bool
    rank: int | None = None
    """The place in the high scores that the finished match has earned."""
    score_id: int | None = None
    """The id of the high score that the finished match has earned."""
    signed_as: str | None = None
    """The name that a guest has signed their high score with."""
    seat: int = 0
    """From 0, in the order that the match's players sit."""
    series_wins: int | None = None
    """How many matches of this line-up the player has won, once this one is over."""

    @property
    def unnamed_score(self) -> int | None:
        """The id of a guest's high score that still waits for a name."""
        return self.score_id if self.player.is_guest and not self.signed_as else None

    @property
    def name(self) -> str:
        return self.signed_as or self.player.name


class HighScore(Struct, frozen=True):
    id: int
    rank: int
    """From 1. Equal scores share a rank."""
    name: str
    score: int
    is_signed: bool = True
    """False for a guest who has given no name."""


class ChallengeState(Struct, frozen=True):
    number: int
    par: Cents
    """The chips that the chart has made of the same cards, in the rounds played so far."""
    best: HighScore | None
    """The top of this challenge's high scores."""
    is_ranked: bool
    stars: int = 0
    mistakes: tuple[Departure, ...] = ()
    """These and the stars are given once the challenge is over."""


class NextChallenge(Struct, frozen=True):
    number: int
    best: HighScore | None
    is_under_way: bool
    tried: dict[int, int | None]
    """By number, the stars of each of the player's first tries. None while it is under way."""


class MatchState(Struct, frozen=True):
    rounds: int
    played: int
    over: bool
    up: tuple[Player, ...]
    """Who takes part in the next deal, in betting order."""
    standings: tuple[MatchPlace, ...]
    """The leader first. An open round is not in them yet."""
    by_wins: bool
    challenge: ChallengeState | None = None

    @property
    def rounds_left(self) -> int:
        """The rounds still to play, including the one under way."""
        return 0 if self.over else self.rounds - self.played


class ScoreList(Struct, frozen=True):
    """The best matches of one length at one table, under one set of rules."""

    table: str
    title: str
    rules: Rules
    rounds: int
    scores: tuple[HighScore, ...]
    players_own: bool = False
    """A player chose the table's rules, so the list is never put before the others."""
    challenge: int = 0
    """The number of the challenge whose list this is, or 0."""

    @property
    def key(self) -> tuple[object, ...]:
        """What tells this list from any other, whatever its scores."""
        return self.table, self.rules, self.rounds, self.challenge

    @property
    def shown_title(self) -> str:
        if self.challenge:
            return challenge_title(self.challenge)
        return table_title(self.table, self.title)


def spell_score(rules: Rules, score: int) -> str:
    if has_betting(rules):
        return format_money(rules, score)
    return ngettext("{count} win", "{count} wins", score)


def challenge_title(challenge: int) -> str:
    return _("Challenge {number}", number=challenge)


def match_news(match: MatchState, rules: Rules) -> str:
    """How a challenge stands against par, or who leads a match before its last round."""
    first, *others = match.standings
    if match.challenge and not match.played:
        return _("Everyone gets these cards. Par is what good play makes of them.")
    if match.challenge:
        gap = first.score - match.challenge.par
        amount = spell_score(rules, abs(gap))
        if gap > 0:
            return _("{amount} ahead of par.", amount=amount)
        return _("{amount} behind par.", amount=amount) if gap else _("Level with par.")
    if match.rounds_left != 1 or not (match.played and others):
        return ""
    if lead := first.score - others[0].score:
        amount = spell_score(rules, lead)
        return _("Last round! {name} leads by {amount}.", name=first.name, amount=amount)
    names = ", ".join(place.name for place in match.standings if place.place == 1)
    return _("Last round! Level in the lead: {names}.", names=names)
