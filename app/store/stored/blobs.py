"""Packs the engine's values into BLOBs, by way of the stored types, and unpacks them.

A BLOB is a version byte, MessagePack and a checksum. Without the checksum, SQLite would not notice
a changed card. Values are converted by field name, so a new field needs one line in `v1.py`.
"""

import logging
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar, get_args

from msgspec import DecodeError, Struct, convert, msgpack, structs

from app.games.challenges import Departure
from app.games.dice import Roll
from app.games.events import Event, HandResult
from app.games.hand import Hand, Seat, SideBet
from app.games.moves import Move, Turn
from app.games.round import Round
from app.games.shoe import Shoe
from app.games.situation import Situation
from app.store.errors import UnreadableError
from app.store.seating import Challenge, Match, Purse, Seating
from app.store.stored import v1
from app.store.stored.rules import load_rules, store_rules
from app.views.seats import BankrollRun, Bet, Tally

Value = TypeVar("Value")
Decision = tuple[Situation, Move]

_VERSION = b"\x01"

_log = logging.getLogger(__name__)


def pack(stored: object) -> bytes:
    return _with_checksum(msgpack.encode(stored))


def _with_checksum(body: bytes) -> bytes:
    return _VERSION + body + zlib.crc32(body).to_bytes(4)


class Blob(Generic[Value]):
    """One kind of BLOB. `store` and `load` convert a value that differs from its stored type in
    more than the classes that it is made of."""

    def __init__(
        self,
        kind: Any,
        stored_kind: Any,
        store: Callable[[Value], object] | None = None,
        load: Callable[[Any], Value] | None = None,
    ) -> None:
        self._stored_kind = stored_kind
        self._store = store or (lambda value: converted(value, stored_kind))
        self._load = load or (lambda stored: converted(stored, kind))

    def pack(self, value: Value) -> bytes:
        return pack(self._store(value))

    def unpack(self, blob: object) -> Value:
        """Raises UnreadableError."""
        if not isinstance(blob, bytes) or blob != _with_checksum(body := blob[1:-4]):
            raise UnreadableError("Its version or checksum is wrong.")
        try:
            return self._load(msgpack.decode(body, type=self._stored_kind))
        except (DecodeError, ValueError) as error:
            raise UnreadableError(str(error)) from error

    def unpack_or_skip(self, blob: object) -> Value | None:
        """Log an unreadable value and return None, so that the history still opens."""
        try:
            return self.unpack(blob)
        except UnreadableError as error:
            _log.warning("A saved value cannot be read, and is left out. %s", error)
            return None


def converted(value: Any, kind: type[Value], **ready: object) -> Value:
    """The value as another type, field by field. The fields in `ready` are converted already."""
    return convert(structs.replace(value, **ready) if ready else value, kind, from_attributes=True)


def stored_type_of(kind: Any) -> type[Struct]:
    """Raises TypeError if the two differ in a field, which converting would drop without a word."""
    stored: type[Struct] = getattr(v1, f"Stored{kind.__name__}")
    if odd := sorted({*kind.__struct_fields__} ^ {*stored.__struct_fields__}):
        raise TypeError(f"{kind.__name__} and {stored.__name__} in stored/v1.py differ in {odd}.")
    return stored


_WITHIN_ROUNDS = (Round, Shoe, Seat, Hand, SideBet, Turn, HandResult, *get_args(Event))
_WITHIN_SEATINGS = (Seating, Match, Challenge, Departure, Situation, Bet)
STORED = {kind: stored_type_of(kind) for kind in (*_WITHIN_ROUNDS, *_WITHIN_SEATINGS, Roll)}
_ENGINE = {stored: kind for kind, stored in STORED.items()}


def _store_events(events: Iterable[Event]) -> list[Struct]:
    return [converted(event, STORED[type(event)]) for event in events]


def _load_events(stored: Iterable[v1.StoredEvent]) -> list[Any]:
    return [converted(event, _ENGINE[type(event)]) for event in stored]


def _store_round(round_: Round) -> v1.StoredRound:
    rules, events = store_rules(round_.rules), _store_events(round_.events)
    return converted(round_, v1.StoredRound, rules=rules, events=events)


def _load_round(stored: v1.StoredRound) -> Round:
    rules, events = load_rules(stored.rules), _load_events(stored.events)
    return converted(stored, Round, rules=rules, events=events)


def _load_decision(stored: v1.StoredDecision) -> Decision:
    return converted(stored.situation, Situation), Move(stored.move)


def _store_seating(seating: Seating) -> v1.StoredSeating:
    decisions = [(seat, (situation, move)) for seat, situation, move in seating.decisions]
    purses = {player_id: _store_purse(purse) for player_id, purse in seating.purses.items()}
    return converted(seating, v1.StoredSeating, decisions=decisions, purses=purses)


def _load_seating(stored: v1.StoredSeating) -> Seating:
    decisions = [(seat, *_load_decision(decision)) for seat, decision in stored.decisions]
    purses = {player_id: _load_purse(purse) for player_id, purse in stored.purses.items()}
    return converted(stored, Seating, decisions=decisions, purses=purses)


def _store_purse(purse: Purse) -> v1.StoredPurse:
    """A stored purse holds the fields of its tally and its run as its own."""
    fields = structs.asdict(purse)
    fields |= structs.asdict(fields.pop("tally")) | structs.asdict(fields.pop("run"))
    fields["last_bets"] = convert(purse.last_bets, _StoredBets | None, from_attributes=True)
    return v1.StoredPurse(**fields)


def _load_purse(stored: v1.StoredPurse) -> Purse:
    parts = {"tally": converted(stored, Tally), "run": converted(stored, BankrollRun)}
    return converted(structs.asdict(stored) | parts, Purse)


_StoredBets = tuple[v1.StoredBet, ...]

SHOE = Blob[Shoe](Shoe, v1.StoredShoe)
BETS = Blob[tuple[Bet, ...]](tuple[Bet, ...], _StoredBets)
ROLLS = Blob[Sequence[Roll]](tuple[Roll, ...], list[v1.StoredRoll])
EVENTS = Blob[Sequence[Event]](list[Event], list[v1.StoredEvent], _store_events, _load_events)
ROUND = Blob[Round](Round, v1.StoredRound, _store_round, _load_round)
DECISION = Blob[Decision](Decision, v1.StoredDecision, load=_load_decision)
SEATING = Blob[Seating](Seating, v1.StoredSeating, _store_seating, _load_seating)
