"""Works out, from the rounds since the last shuffle, what a shoe held when a round was dealt."""

from collections.abc import Sequence
from functools import lru_cache
from sqlite3 import Connection

from app.games.cards import DECK, count_values
from app.games.events import Dealt, HoleShown, Shuffled
from app.games.rules import BlackjackRules
from app.store.stored import blobs
from app.views.history import PastRound

_FEWEST_CARDS_A_ROUND = 2


def unseen_before(db: Connection, past: PastRound) -> tuple[int, ...] | None:
    """The aces, twos, ... ten-counts left at the bet. None for a full or an endless shoe.

    Cards of rounds that have been cleared away count as unseen.
    """
    rules = past.rules
    assert isinstance(rules, BlackjackRules)
    if rules.decks == "endless" or Shuffled() in past.events:
        return None
    full = count_values(DECK * rules.decks)
    # A match has its own shoe, and so has a guest, whose rounds have no seats.
    earlier = db.execute(
        "SELECT record FROM rounds WHERE id < ?1"
        " AND (table_id, in_match) = (SELECT table_id, in_match FROM rounds WHERE id = ?1)"
        " AND EXISTS (SELECT 1 FROM seats WHERE round_id = id) ORDER BY id DESC LIMIT ?2",
        (past.id, sum(full) // _FEWEST_CARDS_A_ROUND),
    )
    left: Sequence[int] = full
    for (record,) in earlier:
        was_shuffled, dealt = _dealt_in(record)
        left = [held - gone for held, gone in zip(left, dealt, strict=True)]
        if was_shuffled:
            return tuple(left) if min(left) >= 0 and any(left) else None
    return None


@lru_cache(maxsize=256)
def _dealt_in(record: bytes) -> tuple[bool, tuple[int, ...]]:
    """Whether a round began with a shuffle, and its cards by value."""
    events = blobs.EVENTS.unpack_or_skip(record) or []
    cards = (event.card for event in events if isinstance(event, Dealt | HoleShown))
    return Shuffled() in events, count_values(cards)
