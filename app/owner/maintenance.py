"""The owner's jobs, as the touch app offers them. All are slow, so none is for the UI thread."""

from collections.abc import Callable

from app.games.errors import RefusedError
from app.language import _
from app.owner import usb
from app.owner.backups import BackupJobs
from app.owner.diagnostics import diagnose
from app.owner.findings import Finding
from app.owner.installation import Installation
from app.owner.pin_guard import PinGuard
from app.owner.running_game import RunningGame
from app.owner.setup_editor import SetupEditor
from app.owner.speed import Stopwatch, speed_findings
from app.views.matches import ScoreList
from app.views.progress import Progress
from hardware import power, service
from hardware.panel import ControlPanel
from hardware.sound_cards import SoundState


class Maintenance:
    def __init__(
        self,
        installation: Installation,
        game: RunningGame,
        panel: ControlPanel,
        sound_state: Callable[[], SoundState],
        clock: Callable[[], float],
        stopwatch: Stopwatch,
    ) -> None:
        self.pin = PinGuard(lambda: installation.settings.owner.pin, installation.data_dir, clock)
        self.setup = SetupEditor(installation, game)
        self.backups = BackupJobs(installation, game)
        self._installation, self._game = installation, game
        self._panel, self._sound_state, self._stopwatch = panel, sound_state, stopwatch

    def clear_stats(self, player_id: int | None, progress: Progress) -> None:
        """Clear the stats of one player, or with None of everyone."""
        self._game.session.players.clear_stats(player_id, progress)

    def remove_scores(self, score_id: int | None) -> None:
        """Remove one high score, or with None all of them."""
        scores = self._game.session.scores
        if score_id is None:
            scores.clear()
        else:
            scores.remove(score_id)

    def watch_spare_pins(self, watches: bool) -> None:
        self._panel.watch_spare_pins(watches)

    def high_scores(self) -> list[ScoreList]:
        """The lists to show off, even while the demo plays.

        The first challenge's leads, even if it is empty. Then come the fullest.
        """
        scores = self._game.session.scores
        shared = [each for each in scores.lists() if not each.players_own]
        return [scores.first_challenge(), *sorted(shared, key=lambda each: -len(each.scores))]

    def bring_back(self, item_id: int, progress: Progress) -> None:
        self._game.session.removed.bring_back(item_id, progress)
        self._game.reload_setup()  # Tables may have come back.

    def erase(self, item_id: int, progress: Progress) -> None:
        self._game.session.removed.erase(item_id, progress)

    def remove_player(self, player_id: int, progress: Progress) -> None:
        self._game.session.players.remove(player_id, progress)
        self._game.reload_setup()  # Their tables have gone with them.

    def diagnose(self, progress: Progress) -> tuple[Finding, ...]:
        """Check the device and the whole database. This only reads."""
        return diagnose(self._installation, progress, panel=self._panel, sound=self._sound_state())

    def save_diagnostics(self, progress: Progress) -> str:
        """Write the findings and the log on the stick, and return the file's name."""
        folder = usb.folder_to_write()
        findings = *self.diagnose(progress), *speed_findings(self._stopwatch)
        return usb.save_report(self._installation, folder, findings).name

    def save_page(self, name: str, page: str) -> str:
        """Write a page of HTML, such as a chart, on the stick, and return the file's name."""
        return usb.save_page(name, page).name

    @staticmethod
    def can_power_off() -> bool:
        """True on a device, and False on a desktop. Any thread may ask."""
        return service.is_appliance()

    def power_off(self) -> None:
        _ask_system(power.power_off)

    def restart(self) -> None:
        _ask_system(power.restart)


def _ask_system(request: Callable[[], None]) -> None:
    try:
        request()
    except OSError as error:
        reason = error.strerror or error
        message = _("The device could not be asked to stop: {reason}", reason=reason)
        raise RefusedError(message) from error
