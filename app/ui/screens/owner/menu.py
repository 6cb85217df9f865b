"""The owner's menu. Its rows come from the settings' definitions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.games.rules import MAX_SEATS, BlackjackRules
from app.language import _, ngettext, percent
from app.owner.setup_menu import Entry
from app.play.tables import Table
from app.ui import screens
from app.ui.art.cards import CARD, CardBack
from app.ui.art.miniature import TablePicture
from app.ui.drawing.brush import Widget
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.screens.choosing import Option
from app.ui.screens.dialogs import Answer
from app.ui.screens.paging import Pager
from app.ui.screens.rows import SettingRow, draw_rows
from config.definitions import definitions

_PERCENT_STEP = 10


def _felt(name: str, box: Box) -> Widget:
    return TablePicture(box, MAX_SEATS, felt=name)


def _card_back(name: str, box: Box) -> Sprite:
    return Sprite(("back", name), CardBack(name), Pose(*box.centre, box.height / CARD.height))


_PICTURES: dict[str, Callable[[str, Box], Widget | Sprite]] = {
    "theme.felt": _felt,
    "theme.card_back": _card_back,
}


class OwnersMenuScreen(Screen):
    """Open it through `Screen.as_owner`."""

    name = "owner"
    owner_only = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def draw(self, page: Page) -> None:
        made = ngettext("{count} table", "{count} tables", len(self.setup.made))
        rows = [
            *map(self._row_of, self.setup.entries),
            SettingRow("own-tables", _("Your own tables"), made, self._list_tables),
            SettingRow(
                "bring-back",
                _("Bring back"),
                _("What was cleared or removed"),
                self.opens(screens.BringBackScreen),
            ),
            SettingRow(
                "usb", _("USB backup"), _("Back up, or restore"), self.opens(screens.UsbScreen)
            ),
        ]
        if self.setup.copied:
            rows.append(
                SettingRow("copied", _("Copied settings"), _("From a backup"), self._ask_to_forget)
            )
        draw_rows(page, self.frame(page, _("Owner’s menu")), rows, self._pager)

    def _row_of(self, entry: Entry) -> SettingRow:
        value, action = self._value_and_action(entry)
        if entry.is_locked:
            file = self.host.options.installation.file.path.name
            value = _("Set in {file}: {value}", file=file, value=value)
            return SettingRow(entry.key, entry.label, value, None, icon="lock", elide=True)
        is_on = entry.value if entry.kind == "switch" else None
        return SettingRow(entry.key, entry.label, value, action, is_on, elide=entry.kind == "text")

    def _value_and_action(self, entry: Entry) -> tuple[str, Action]:
        change = partial(self._change, entry.key)
        match entry.kind:
            case "text":
                return entry.value, self.opens(
                    screens.TextScreen, entry.label, entry.value, entry.high, change
                )
            case "choice":
                return entry.choices[entry.value], partial(self._offer, entry, dict(entry.choices))
            case "percent":
                levels = sorted({*range(entry.low, entry.high + 1, _PERCENT_STEP), entry.value})
                labels = {level: percent(level / 100) for level in reversed(levels)}
                return labels[entry.value], partial(self._offer, entry, labels)
            case "switch":
                return _("On") if entry.value else _("Off"), partial(change, not entry.value)
            case "tables":
                words = _("{number} of {total}", number=len(entry.value), total=len(entry.choices))
                return words, self.opens(screens.OfferedTablesScreen)
            case "pin" if entry.value:
                return _("On"), partial(self._ask_about_pin, entry)
            case "pin":
                return _("Off"), self.opens(screens.NewPinScreen)

    def _change(self, key: str, value: object) -> None:
        def show_it(none: None) -> None:
            """A player's own choice would hide the new default from the owner."""
            name = definitions()[key].preference
            if name and getattr(self.host.preferences, name) != value:
                self.host.prefer(**{name: value})

        self.maintain(lambda maintenance: maintenance.setup.change(key, value), show_it)

    def _close_and_change(self, key: str, value: object) -> None:
        self.back()
        self._change(key, value)

    def _offer(self, entry: Entry, labels: dict[Any, str]) -> None:
        picture = _PICTURES.get(entry.key)
        options = [
            Option(
                label,
                "",
                partial(self._close_and_change, entry.key, value),
                value == entry.value,
                partial(picture, value) if picture else None,
            )
            for value, label in labels.items()
        ]
        self.host.go(screens.ChooserScreen, entry.label, options)

    def _ask_about_pin(self, entry: Entry) -> None:
        def change() -> None:
            self.back()
            self.host.go(screens.NewPinScreen)

        remove = partial(self._close_and_change, entry.key, "")
        answers = [
            Answer("cancel", _("Cancel"), self.back),
            Answer("change", _("Change the PIN"), change, "primary"),
            Answer("remove", _("Remove the PIN"), remove, "danger"),
        ]
        words = _("Without a PIN, anybody can open this menu, remove players and clear the stats.")
        self.host.go(screens.QuestionScreen, entry.label, words, answers)

    def _list_tables(self) -> None:
        made = self.setup.made
        tables = [one for one in self.setup.catalog.tables if isinstance(one.rules, BlackjackRules)]
        options = [
            Option(
                table.shown_title,
                _("Change the rules") if table.name in made else _("Make a new table from it"),
                self.opens(screens.RuleEditorScreen, table, self._saved, for_owner=True),
            )
            for table in sorted(tables, key=lambda table: table.name not in made)
        ]
        self.host.go(screens.ChooserScreen, _("Your own tables"), options)

    def _saved(self, table: Table) -> None:
        self.host.back(to=OwnersMenuScreen)

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self.back()
            self.maintain(lambda maintenance: maintenance.setup.forget_copied(), lambda none: None)

        words = _("These came with a backup:\n{keys}", keys=", ".join(self.setup.copied))
        answers = [
            Answer("keep", _("Keep"), self.back),
            Answer("forget", _("Forget them"), forget, "danger"),
        ]
        self.host.go(screens.QuestionScreen, _("Copied settings"), words, answers)
