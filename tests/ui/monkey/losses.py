"""Watches that nothing is cleared, deleted, restored or powered off without a confirmation."""

from contextlib import ExitStack, contextmanager
from functools import wraps
from unittest import mock

from app.owner.backups import BackupJobs
from app.owner.maintenance import Maintenance
from app.owner.setup_editor import SetupEditor
from app.play import matches
from app.ui.shell.inputs import Inputs
from app.ui.shell.touch_app import TouchApp

_DEEDS = {
    Maintenance: (
        "clear_stats",
        "remove_scores",
        "erase",
        "remove_player",
        "power_off",
        "restart",
    ),
    BackupJobs: ("restore", "copy_setup"),
    SetupEditor: ("remove_table", "forget_copied"),
    TouchApp: ("exit",),
}


class LossWatch:
    """A confirmation allows one deed, which may come later: after the PIN, say."""

    def __init__(self):
        self.confirmed, self.unconfirmed = [], []
        self.is_allowed = False

    def note(self, deed):
        (self.confirmed if self.is_allowed else self.unconfirmed).append(deed)
        self.is_allowed = False


@contextmanager
def watching_losses():
    watch = LossWatch()

    def spy(owner, name, notice):
        method = getattr(owner, name)

        @wraps(method)
        def noticed(self, *arguments, **options):
            notice(self)
            return method(self, *arguments, **options)

        patches.enter_context(mock.patch.object(owner, name, noticed))

    def leaving_match(here):
        if here.match and not here.match.over:
            watch.note("leave_match")

    with ExitStack() as patches:
        spy(Inputs, "confirm", lambda _: setattr(watch, "is_allowed", True))
        spy(matches, "leave", leaving_match)
        for owner, names in _DEEDS.items():
            for name in names:
                spy(owner, name, lambda _, name=name: watch.note(name))
        yield watch
