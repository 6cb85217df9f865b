"""The sitting: one stretch of play at the machine, and whether a guest has it now."""

from sqlite3 import Connection
from typing import NamedTuple

LONGEST_BREAK = 3 * 60 * 60
_CLOCK_SLIP = 60

CLEARED = (
    "sitting_games = 0, sitting_wins = 0, sitting_losses = 0, sitting_net = 0,"
    " sitting_biggest_win = 0"
)
"""The assignments that start an account's figures for the sitting again."""


class Sitting(NamedTuple):
    number: int
    guest: bool
    guest_table: str | None
    seen_at: int | None

    def is_over(self, now: int) -> bool:
        """True after a long break, or if the time has gone back, as at a boot with no clock."""
        return self.seen_at is not None and not -_CLOCK_SLIP <= now - self.seen_at <= LONGEST_BREAK


def current(db: Connection) -> Sitting:
    number, guest, guest_table, seen_at = db.execute("SELECT * FROM sitting").fetchone()
    return Sitting(number, bool(guest), guest_table, seen_at)


def begin(db: Connection) -> None:
    db.execute("UPDATE sitting SET number = number + 1, seen_at = NULL")
    db.execute(f"UPDATE accounts SET {CLEARED} WHERE sitting_games")


def note_round(db: Connection, now: int) -> None:
    db.execute("UPDATE sitting SET seen_at = ?", (now,))


def set_guest(db: Connection, guest: bool, table: str | None = None) -> None:
    db.execute(
        "UPDATE sitting SET guest = ?1, guest_table = ?2"
        " WHERE guest != ?1 OR guest_table IS NOT ?2",
        (guest, table),
    )
