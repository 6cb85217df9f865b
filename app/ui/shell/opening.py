"""Opens the game that the command line asked for."""

from contextlib import ExitStack

from app.owner.launch import LaunchOptions
from app.play.session import Session


def open_session(options: LaunchOptions, unsaved: bool = False) -> Session:
    tables = {table.name: table for table in options.installation.catalog.offered}
    if options.table:
        tables[options.table.name] = options.table
    offered = tuple(tables.values())
    if options.practice:
        session = Session.practice(offered, options.practice)
    elif unsaved:
        session = Session.unsaved(offered)
    else:
        session = Session.open(options.installation.data_dir, offered)
    if options.seats:
        with ExitStack() as unless_seated:
            unless_seated.enter_context(session)  # Or its lock would turn the next try away.
            session.players.fill_seats(options.seats)
            unless_seated.pop_all()
    return session
