"""What has been cleared or removed: listing it, bringing it back, and erasing it for good."""

from itertools import count

from msgspec import structs

from app.games.errors import RefusedError
from app.language import _
from app.play import names
from app.store.database import Connection, Store
from app.store.heartbeat import heartbeat
from app.store.queries import players, preferences, removed, sittings, tables
from app.views.progress import Progress, ignore_progress
from app.views.removed import RemovedItem


class Removed:
    """Nothing that has been played or added since a removal is lost by bringing it back."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> tuple[RemovedItem, ...]:
        """The newest first."""
        with self._store.reading() as db:
            numbers = {
                item.id: match.challenge_number for item, match in removed.matches(db) if match
            }
            return tuple(
                structs.replace(item, challenge=numbers.get(item.id, 0))
                for item in removed.items(db)
            )

    def add_table(self, name: str) -> None:
        """Remove a table that was made on the screen."""
        with self._store.writing() as db:
            removed.remove_table(db, name)

    def table_names(self) -> set[str]:
        """The names that no new table may take, as bankrolls and stats are kept by name."""
        with self._store.reading() as db:
            return removed.table_names(db)

    def bring_back(self, item_id: int, progress: Progress = ignore_progress) -> None:
        with heartbeat(progress), self._store.writing() as db:
            item = _existing(db, item_id)
            if name := removed.missing_player(db, item):
                raise RefusedError(_("Bring {name} back first.", name=name))
            if item.kind == "player":
                _free_name(db, item)
            if item.kind == "match":
                _return_match(db, item)
            else:
                removed.bring_back(db, item)
        self._store.back_up_soon()

    def erase(self, item_id: int, progress: Progress = ignore_progress) -> None:
        with heartbeat(progress):
            with self._store.writing() as db:
                removed.erase(db, _existing(db, item_id))
            self._store.tidy_up()


def _existing(db: Connection, item_id: int) -> RemovedItem:
    for item in removed.items(db):
        if item.id == item_id:
            return item
    raise RefusedError(_("That is no longer in the list."))


def _free_name(db: Connection, item: RemovedItem) -> None:
    """A player whose name has been taken meanwhile comes back with a number after it."""
    assert item.name is not None
    others, stem = players.everyone(db), names.shortened(item.name, names.LONGEST_NAME - 4)
    numbered = (f"{stem} {number}" if number > 1 else item.name for number in count(1))
    name = next(name for name in numbered if not names.named(name, others))
    players.rename(db, removed.player_in(db, item), name)


def _return_match(db: Connection, item: RemovedItem) -> None:
    """It changes places with any match that is at its table now, and is what Play leads to."""
    table, is_guests = removed.place_of_match(db, item)
    there = tables.waiting(db, is_guests).get(table)
    removed.swap_match(db, item, there if there and there.seating.match else None)
    match = tables.waiting(db, is_guests)[table].seating.match
    known = {player.id for player in players.everyone(db)}
    if match and any(one > 0 and one not in known for one in match.players):
        raise RefusedError(_("One of its players has been removed. Bring them back first."))
    sittings.set_guest(db, is_guests, table if is_guests else None)
    if not is_guests:
        preferences.save(db, {"last_table": table})
