"""Puts the owner's set-up into effect, at the start and whenever it changes."""

import logging
from collections.abc import Callable

from app.games.money import use_currency
from app.language.catalogues import switch_to
from app.owner.installation import Installation
from app.owner.setup import Setup
from app.ui.shell.threads import Worker
from config.logo import LogoFile
from config.settings import DeviceSettings, Settings

log = logging.getLogger(__name__)


class Cabinet:
    """For the UI thread. A new set-up or logo calls `changed` with the settings before it."""

    def __init__(
        self, installation: Installation, worker: Worker, changed: Callable[[Settings], object]
    ) -> None:
        self._installation, self._worker, self._changed = installation, worker, changed
        self._language = DeviceSettings().language
        device = installation.settings.device
        self.use_language(device.language)
        use_currency(device.currency)
        if installation.faults and device.language != DeviceSettings().language:
            installation.read_again()  # Its faults were worded before the language was known.
        self.setup: Setup = installation.setup
        self.logo = LogoFile()
        self._read_logo()

    @property
    def notices(self) -> tuple[str, ...]:
        """What is wrong with the settings file and the logo."""
        file = self._installation.file.path.name
        notices = tuple(f"{file}: {notice}" for notice in self._installation.notices)
        return (*notices, str(self.logo.fault)) if self.logo.fault else notices

    def catch_up(self) -> None:
        earlier, self.setup = self.setup, self._installation.setup
        if self.setup is not earlier:
            use_currency(self.setup.settings.device.currency)
            if self.setup.saved.logo != earlier.saved.logo:
                self._read_logo()
            self._changed(earlier.settings)

    def close(self) -> None:
        self.use_language(DeviceSettings().language)
        use_currency(DeviceSettings().currency)

    def use_language(self, language: str) -> None:
        if language != self._language:
            self._language = language
            switch_to(language)

    def _read_logo(self) -> None:
        def failed(error: Exception) -> None:
            log.error("The logo was left out", exc_info=error)

        self._worker.submit(self._installation.read_logo, self._show_logo, failed)

    def _show_logo(self, logo: LogoFile) -> None:
        if logo != self.logo:
            self.logo = logo
            self._changed(self.setup.settings)
