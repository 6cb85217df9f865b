"""Opens the saved data for a command that writes to it."""

from app.cli.output import progress, tell
from app.owner.installation import Installation
from app.play.session import Session


def open_saved(installation: Installation) -> Session:
    with progress("Preparing the saved data") as report:
        session = Session.open(installation.data_dir, installation.catalog.offered, progress=report)
    for notice in session.notices:
        tell(notice)
    session.mark_notices_seen()
    return session
