"""The history as CSV or JSON, a seat of a round to each row, written as it is read."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Literal, TextIO

from msgspec import Struct, json, structs

from app.games.events import Moved
from app.games.money import as_number, has_betting
from app.games.scene import replay
from app.views.history import PastRound

Format = Literal["csv", "json"]

# Where a spreadsheet could start a formula: it may also take a semicolon to end the cell.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


class Row(Struct, frozen=True):
    """The field names are the columns and the keys. Amounts are None where nobody bets."""

    round: int
    time: str
    table: str
    seat: int | None = None
    player: str | None = None
    result: str = "unreadable"
    bet: float | None = None
    net: float | None = None
    balance: float | None = None
    hands: tuple[tuple[str, ...], ...] = ()
    dealer: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()


def rows_of(past: PastRound, player_id: int | None = None) -> Iterator[Row]:
    time = datetime.fromtimestamp(past.played_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    if not past.seats:
        yield Row(past.id, time, past.table)
    scene = replay(past.events)
    moved = [event for event in past.events if isinstance(event, Moved)]
    for seat in past.seats_of(player_id):
        bet, net, balance = (
            as_number(amount) if has_betting(past.rules) else None
            for amount in (seat.bet, seat.net, seat.balance)
        )
        row = Row(
            past.id, time, past.table, seat.seat + 1, seat.name, seat.result, bet, net, balance
        )
        if past.roll:
            yield structs.replace(row, moves=(past.roll.call.value,), dice=past.roll.dice)
        else:
            yield structs.replace(
                row,
                hands=tuple(tuple(hand.cards) for hand in scene.seats[seat.seat].hands),
                dealer=tuple(scene.dealer.cards),
                moves=tuple(event.move.value for event in moved if event.seat == seat.seat),
            )


def write(rows: Iterable[Row], file: TextIO, format_: Format) -> int:
    """Return how many rows were written."""
    return (_write_csv if format_ == "csv" else _write_json)(rows, file)


def _write_csv(rows: Iterable[Row], file: TextIO) -> int:
    file.write("\ufeff")  # Without it Excel reads names as Windows-1252.
    writer = csv.writer(file)
    writer.writerow(Row.__struct_fields__)
    written = 0
    for row in rows:
        writer.writerow(map(_cell, structs.astuple(row)))
        written += 1
    return written


def _write_json(rows: Iterable[Row], file: TextIO) -> int:
    file.write("[")
    written = 0
    for row in rows:
        file.write((",\n" if written else "\n") + json.encode(row).decode())
        written += 1
    file.write("\n]\n")
    return written


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        separator = " | " if value and isinstance(value[0], tuple) else " "
        return separator.join(str(_cell(part)) for part in value)
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", value)
    return value
