"""The one place where anything that was cleared, removed or restored over is brought back."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from app.language import _, ngettext
from app.play.session import Session
from app.ui import screens
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen
from app.ui.screens.dialogs import Answer
from app.ui.screens.paging import Pager
from app.ui.screens.records.wording import games_words
from app.ui.screens.sheets import draw_empty_sheet
from app.views.progress import Progress
from app.views.removed import RemovedItem

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance


class BringBackScreen(DataScreen[tuple[RemovedItem, ...]]):
    name = "bring-back"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def load(self, session: Session) -> tuple[RemovedItem, ...]:
        """Matches come last: guests leave so many that they would bury the rest."""
        return tuple(sorted(session.removed.all(), key=lambda item: item.kind == "match"))

    def draw(self, page: Page) -> None:
        room, last = self.frame(page, _("Bring back")).cut_bottom(56)
        if self.data:
            self._pager.fill(page, room, self.data, self._draw_item, height=56, width=330)
        else:
            words = _("Cleared stats and removed players, tables, matches and scores wait here.")
            draw_empty_sheet(page, room, _("Nothing has been removed"), words)
        backups = self.opens(screens.RestoreScreen) if self.host.status.mode == "saved" else None
        page.row("backups", last, _("Backups"), backups, note=_("Earlier copies of everything"))

    def _draw_item(self, page: Page, box: Box, item: RemovedItem) -> None:
        ask = partial(self._ask, item)
        page.row(("item", item.id), box, _title(item), ask, note=_size(item), elide=True)

    def _ask(self, item: RemovedItem) -> None:
        def bring_back(maintenance: "Maintenance", progress: Progress) -> None:
            maintenance.bring_back(item.id, progress)

        work = partial(self._work, _("Bringing it back"), bring_back, _("It is back."))
        answers = [
            Answer("bring-back", _("Bring it back"), work, "primary", _size(item)),
            Answer("erase", _("Erase for good"), partial(self._ask_to_erase, item)),
        ]
        self.host.go(screens.QuestionScreen, _title(item), _what_happens(item), answers)

    def _ask_to_erase(self, item: RemovedItem) -> None:
        """A PIN set on the screen is not enough, since any visitor could have set it."""

        def erase(maintenance: "Maintenance", progress: Progress) -> None:
            maintenance.erase(item.id, progress)

        answers = [Answer("keep", _("Keep it"), self.back)]
        if self.setup.has_file_pin:
            work = partial(self._work, _("Erasing"), erase, _("It has been erased."))
            answers.append(Answer("erase", _("Erase"), partial(self.as_owner, work), "danger"))
            words = _("Erase this for good? It can then be found only in an earlier backup.")
        else:
            file = self.host.options.installation.file.path.name
            words = _("Erasing for good takes a PIN that is set in {file}.", file=file)
        self.host.go(screens.QuestionScreen, _title(item), words, answers)

    def _work(
        self, title: str, job: "Callable[[Maintenance, Progress], None]", when_done: str
    ) -> None:
        self.host.back(to=BringBackScreen)
        toast = self.host.toast
        self.host.go(screens.WorkingScreen, title, job, lambda none: toast(when_done), toast)


def _title(item: RemovedItem) -> str:
    match item.kind, item.name:
        case "stats", None:
            return _("Everyone’s stats")
        case "stats", name:
            return _("Stats: {name}", name=name)
        case "player", name:
            return _("Player: {name}", name=name)
        case "table", name:
            return _("Table: {name}", name=name)
        case "match", name if item.challenge:
            return _("Challenge {number}: {name}", number=item.challenge, name=name)
        case "match", name:
            return _("Match: {name}", name=name)
        case "scores", None:
            return _("All the high scores")
        case _:
            return _("High score: {name}", name=item.name)


def _size(item: RemovedItem) -> str:
    if item.kind == "match":
        return ngettext("After {count} round", "After {count} rounds", item.size)
    if item.kind == "scores":
        return ngettext("{count} score", "{count} scores", item.size)
    return games_words(item.size)


def _what_happens(item: RemovedItem) -> str:
    if item.kind == "stats":
        return _("They join all that has been played since, even if that was cleared too.")
    if item.kind == "match" and not item.challenge:
        return _("It changes places with any match that is now at its table.")
    return _("Nothing that has been played since is lost.")
