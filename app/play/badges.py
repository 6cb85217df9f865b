"""Awards the badges that are earned at a table, and reads a player's badges."""

from collections.abc import Iterator, Sequence
from typing import Any

from app.games.dice import Roll
from app.games.events import Event
from app.games.moves import INSURANCE_MOVES
from app.games.scene import Scene, replay
from app.play import challenges, matches
from app.play.loaded_table import LoadedTable
from app.store.database import Store
from app.store.queries import badges
from app.views.badges import BADGES, Badge, DiceThrown, MatchWon, NewBadge, SeatPlayed, are_fair
from app.views.players import Player


class Badges:
    """A game that is not saved sets no goal and announces nothing: its badges would not last."""

    def __init__(self, store: Store, is_saved: bool) -> None:
        self._store, self._is_saved = store, is_saved

    def earned(self, player_id: int) -> frozenset[str]:
        """Their keys."""
        with self._store.reading() as db:
            return badges.earned(db, player_id)

    def next_goal(self, player: Player) -> Badge[Any] | None:
        if player.is_visitor or not self._is_saved:
            return None
        earned = self.earned(player.id)
        return next((badge for badge in BADGES if badge.key not in earned), None)

    def take_news(self) -> list[NewBadge]:
        """One player's badges that have not been announced. From now on they count as announced."""
        with self._store.reading() as db:
            news = badges.unannounced(db) if self._is_saved else []
        if news:
            with self._store.writing() as db:
                badges.mark_announced(db, news[0].player.id)
        return news


def award_round(here: LoadedTable, events: Sequence[Event], rolls: Sequence[Roll]) -> None:
    """Call it once the round has been booked, and while its seats are still known."""
    assert here.saved is not None
    if not are_fair(here.table.rules) or badges.is_players_own(here.db, here.saved.table_id):
        return
    if here.match and here.match.challenge and not here.match.challenge.is_ranked:
        return  # A second try is dealt cards that the player knows.
    for player, deed in _deeds(here, replay(events), rolls):
        if not player.is_visitor:
            badges.award(here.db, player.id, deed)


def _deeds(
    here: LoadedTable, scene: Scene, rolls: Sequence[Roll]
) -> Iterator[tuple[Player, object]]:
    for seat, player in enumerate(map(here.player, here.seating.players)):
        if rolls:
            yield player, DiceThrown(rolls[seat].dice, rolls[seat].net > 0)
        elif not player.is_visitor:
            yield player, _seat_played(here, player, scene, seat)
    if here.match and here.match.over:
        if here.match.challenge:
            yield from challenges.deeds(here, here.match, here.match.challenge)
            return
        first, *others = matches.state(here, here.match).standings
        if not first.out and all(other.place > 1 for other in others):
            yield first.player, MatchWon(here.match.rounds, rivals=len(others))


def _seat_played(here: LoadedTable, player: Player, scene: Scene, seat: int) -> SeatPlayed:
    played = scene.seats[seat]
    assert played.settled is not None
    moves = (
        (situation, move)
        for own, situation, move in here.seating.decisions
        if own == seat and move not in INSURANCE_MOVES
    )
    return SeatPlayed(
        played.hands,
        [hand.outcome in ("win", "blackjack") for hand in played.settled.hands],
        badges.longest_win_streak(here.db, here.account(player).id),
        None if seat in here.seating.hinted else next(moves, None),
    )
