"""What the menu shows, and which tables can be gone to."""

from collections.abc import Mapping

from app.games.money import Cents, has_betting
from app.play.loaded_table import LoadedTable, TableChoice
from app.play.state import Overview
from app.play.table_state import state_of
from app.play.tables import Table, table_named
from app.store.database import Connection
from app.store.queries import players, preferences, sittings, tables
from app.store.queries.tables import SavedTable
from app.views.players import guest


def go_to_table(db: Connection, name: str, offered: Mapping[str, Table]) -> Table:
    """Find a table, and remember it as the last one. One on offer has today's rules."""
    is_guest = sittings.current(db).guest
    table = table_named(name, {**_reachable(offered, tables.waiting(db, is_guest)), **offered})
    if is_guest:
        sittings.set_guest(db, True, table.name)
    else:
        preferences.save(db, {"last_table": table.name})
    return table


def overview(db: Connection, offered: Mapping[str, Table], bankroll: Cents | None) -> Overview:
    sitting = sittings.current(db)
    waiting = tables.waiting(db, sitting.guest)
    reachable = _reachable(offered, waiting)
    last = reachable.get(sitting.guest_table or preferences.load(db).last_table or "")
    balance = None
    if last and has_betting(last.rules):
        state = state_of(LoadedTable(db, TableChoice(last, bankroll=bankroll)))
        balance = None if state.match else state.seats[0].balance
    return Overview(
        players.seated(db)[0],
        tuple(reachable.values()),
        frozenset(name for name, saved in waiting.items() if saved.round),
        last,
        balance,
        frozenset(name for name, saved in waiting.items() if saved.seating.match),
        guest() if sitting.guest else None,
    )


def _reachable(offered: Mapping[str, Table], waiting: Mapping[str, SavedTable]) -> dict[str, Table]:
    """The tables on offer, and those with an open round or match, under the rules that it has."""
    return {**offered, **{name: Table(name, at.title, at.rules) for name, at in waiting.items()}}
