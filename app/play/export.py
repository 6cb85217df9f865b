"""The history as CSV or JSON, a seat of a round to each row, written as it is read."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Literal, TextIO

from msgspec import Struct, json, structs

from app.games.events import Moved
from app.games.hand import SideBet
from app.games.money import as_number, has_betting
from app.games.scene import replay
from app.views.history import PastRound

Format = Literal["csv", "json"]

# Where a spreadsheet could start a formula: it may also take a semicolon to end the cell.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


class SideBetRow(Struct, frozen=True):
    """A side bet in JSON. `line` is the line of the pay table that it won on."""

    name: str
    bet: float
    line: str | None
    net: float

    def __str__(self) -> str:
        return f"{self.name}:{self.bet}:{self.net}"


def side_bet_rows(side_bets: Iterable[SideBet]) -> tuple[SideBetRow, ...]:
    return tuple(
        SideBetRow(one.name, as_number(one.stake), one.line, as_number(one.net))
        for one in side_bets
    )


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
    side_bets: tuple[SideBetRow, ...] = ()
    match: bool = False
    """The amounts are then match chips."""
    time_trusted: bool | None = None


def rows_of(past: PastRound, player_id: int | None = None) -> Iterator[Row]:
    time = datetime.fromtimestamp(past.played_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    shared = Row(past.id, time, past.table, match=past.in_match, time_trusted=past.time_trusted)
    if not past.seats:
        yield shared
    scene = replay(past.events)
    moved = [event for event in past.events if isinstance(event, Moved)]
    for seat in past.seats_of(player_id):
        bet, net, balance = (
            as_number(amount) if has_betting(past.rules) else None
            for amount in (seat.bet, seat.net, seat.balance)
        )
        row = structs.replace(
            shared,
            seat=seat.seat + 1,
            player=seat.name,
            result=seat.result,
            bet=bet,
            net=net,
            balance=balance,
        )
        if past.rolls:
            roll = past.rolls[seat.seat]
            yield structs.replace(row, moves=(roll.call.value,), dice=roll.dice)
        else:
            yield structs.replace(
                row,
                hands=tuple(tuple(hand.cards) for hand in scene.seats[seat.seat].hands),
                dealer=tuple(scene.dealer.cards),
                moves=tuple(event.move.value for event in moved if event.seat == seat.seat),
                side_bets=side_bet_rows(seat.side_bets),
            )


def write(rows: Iterable[Row], file: TextIO, format_: Format) -> int:
    """Return how many rows were written."""
    return (_write_csv if format_ == "csv" else _write_json)(rows, file)


def _write_csv(rows: Iterable[Row], file: TextIO) -> int:
    import csv  # At start-up it would have to wait for the graphics driver to load.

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
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", value)
    return value
