"""Opens the saved data for a command: to write to it, or to read one table or player."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import click

from app.cli.options import Handler, installation
from app.cli.output import progress, tell
from app.owner.installation import Installation
from app.play.records import Records
from app.play.session import Session
from config.values import fold


class Scoped(NamedTuple):
    records: Records
    player_id: int | None
    table: str | None


def scope_options(handler: Handler) -> Handler:
    by_table = click.option("--table", metavar="NAME", help="Only this table.")
    by_player = click.option("--player", metavar="NAME", help="Only this player.")
    return by_table(by_player(handler))


@contextmanager
def open_records(player: str | None, table: str | None) -> Iterator[Scoped]:
    with Records.open(installation().data_dir) as records:
        player_id = None if player is None else records.find_player(player).id
        if table is not None:
            table = _recorded_name(records, table)
        yield Scoped(records, player_id, table)


def _recorded_name(records: Records, typed: str) -> str:
    """The challenges, and a table that the owner has since removed, have records too."""
    catalog = installation().catalog
    known = {fold(one.table): one.table for one in records.standings()}
    known |= {table.name: table.name for table in catalog.tables}
    return known.get(fold(typed)) or catalog.find(typed).name


def open_saved(installation: Installation) -> Session:
    with progress("Preparing the saved data") as report:
        session = Session.open(installation.data_dir, installation.catalog.offered, progress=report)
    for notice in session.notices:
        tell(notice)
    session.mark_notices_seen()
    return session
