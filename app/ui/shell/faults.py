"""Tells the player what went wrong. The saved state is always good to go on from."""

import logging

from app.games.errors import RefusedError
from app.language import _
from app.store.errors import RecoveredError, StorageError
from app.ui import screens
from app.ui.host import Host
from app.ui.shell.presenter import Presenter
from app.ui.shell.stack import ScreenStack
from app.ui.shell.startup import Startup

log = logging.getLogger(__name__)


class Faults:
    def __init__(
        self, host: Host, stack: ScreenStack, presenter: Presenter, startup: Startup
    ) -> None:
        self.notices: list[str] = []
        self._host = host
        self._stack, self._presenter, self._startup = stack, presenter, startup

    def notify(self, *notices: str) -> None:
        """Keep these for the owner to read."""
        for notice in notices:
            if notice not in self.notices:
                log.warning("%s", notice)
                self.notices.append(notice)
                self._presenter.refresh()

    def fail(self, error: Exception) -> None:
        """Something that the player was waiting for has failed."""
        screen = self._stack.top
        self._presenter.refresh()
        if isinstance(error, RefusedError):
            screen.refused(str(error))
        elif isinstance(error, RecoveredError):
            self.notify(str(error))
            self._host.go(screens.StartingScreen)
        elif isinstance(error, StorageError):
            log.error("%s", error)
            self._host.go(screens.StorageFaultScreen, str(error))
        elif isinstance(screen, screens.CrashScreen) and self._presenter.drawn is not screen:
            raise error  # Not even the crash screen can be shown.
        else:
            log.error("Unexpected error on the %s screen", screen.name, exc_info=error)
            self._startup.recover_from(error)

    def skip(self, error: Exception) -> None:
        """Background work has failed. Nothing was at stake, so play goes on without it."""
        if isinstance(error, RefusedError):
            self._stack.top.refused(str(error))
        else:
            log.error("Background work failed, and was skipped", exc_info=error)
            self._presenter.toast(_("That could not be worked out. The log has the details."))
