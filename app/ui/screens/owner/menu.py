"""The owner's menu. Its rows come from the settings' definitions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.games.rules import MAX_SEATS, BlackjackRules
from app.language import _, ngettext
from app.owner.setup import Setup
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
from app.ui.screens.owner.assigning import AssignButtonsScreen
from app.ui.screens.paging import Pager
from app.ui.screens.rows import SettingRow, draw_rows
from config.definitions import OFFERED_KEY, PIN_KEY, definitions, value_of
from config.settings import ORIENTATIONS

_SCREEN_AND_SOUND = ("theme.", "display.", "sound.")


def _felt(name: str, box: Box) -> Widget:
    return TablePicture(box, MAX_SEATS, felt=name)


def _card_back(name: str, box: Box) -> Sprite:
    return Sprite(("back", name), CardBack(name), Pose(*box.centre, box.height / CARD.height))


_PICTURES: dict[str, Callable[[str, Box], Widget | Sprite]] = {
    "theme.felt": _felt,
    "theme.card_back": _card_back,
}


class _SettingsList(Screen):
    """Makes a row of each setting that has a title."""

    owner_only = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def rows_of(self, page: Page, *, of_screen_and_sound: bool) -> list[SettingRow]:
        return [
            self._row_of(page, key)
            for key, definition in definitions().items()
            if definition.label and key.startswith(_SCREEN_AND_SOUND) == of_screen_and_sound
        ]

    def _row_of(self, page: Page, key: str) -> SettingRow:
        label, value = _label_of(key), value_of(self.settings, key)
        words, action = self._words_and_action(page, key, value)
        if key in self.setup.locked:
            file = self.host.options.installation.file.path.name
            words = _("Set in {file}: {value}", file=file, value=words)
            return SettingRow(key, label, words, None, icon="lock", elide=True)
        is_on = value if isinstance(value, bool) else None
        return SettingRow(key, label, words, action, is_on, elide=words is value)

    def _words_and_action(self, page: Page, key: str, value: Any) -> tuple[str, Action]:
        """How a setting's row shows its value, and what a press on it does."""
        definition, change = definitions()[key], partial(self._change, key)
        if key == PIN_KEY:
            if value:
                return _("On"), self._ask_about_pin
            return _("Off"), self.opens(screens.NewPinScreen)
        if key == OFFERED_KEY:
            offered, total = len(_offered(self.setup)), len(self.setup.owners_tables)
            words = _("{number} of {total}", number=offered, total=total)
            return words, self.opens(OfferedTablesScreen)
        if isinstance(value, bool):
            return _("On") if value else _("Off"), partial(change, not value)
        if key == "display.rotation":
            options = _orientations(page)
            value = page.rotation if page.rotation in options else "auto"
        elif not (options := dict(definition.options)):
            longest = definition.longest
            return value, self.opens(screens.TextScreen, _label_of(key), value, longest, change)
        return options.setdefault(value, definition.shown(value)), partial(
            self._offer, key, options, value
        )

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

    def _offer(self, key: str, labels: dict[Any, str], current: object) -> None:
        picture = _PICTURES.get(key)
        options = [
            Option(
                label,
                "",
                partial(self._close_and_change, key, value),
                value == current,
                partial(picture, value) if picture else None,
            )
            for value, label in labels.items()
        ]
        self.host.go(screens.ChooserScreen, _label_of(key), options)

    def _ask_about_pin(self) -> None:
        def change() -> None:
            self.back()
            self.host.go(screens.NewPinScreen)

        remove = partial(self._close_and_change, PIN_KEY, "")
        answers = [
            Answer("cancel", _("Cancel"), self.back),
            Answer("change", _("Change the PIN"), change, "primary"),
            Answer("remove", _("Remove the PIN"), remove, "danger"),
        ]
        words = _("Without a PIN, anybody can open this menu, remove players and clear the stats.")
        self.host.go(screens.QuestionScreen, _label_of(PIN_KEY), words, answers)


class OwnersMenuScreen(_SettingsList):
    """Open it through `Screen.as_owner`."""

    name = "owner"

    def draw(self, page: Page) -> None:
        made = ngettext("{count} table", "{count} tables", len(self.setup.made))
        rows = [
            *self.rows_of(page, of_screen_and_sound=False),
            SettingRow(
                "screen-and-sound",
                _("Screen and sound"),
                _("Felt, cards, volume"),
                self.opens(ScreenAndSoundScreen),
            ),
            SettingRow(
                "buttons",
                _("Buttons"),
                _("Assign them by pressing"),
                self.opens(AssignButtonsScreen),
            ),
            SettingRow("own-tables", _("Your own tables"), made, self._list_tables),
            SettingRow(
                "bring-back",
                _("Bring back"),
                _("Undo a clear or removal"),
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
            self.host.go(
                screens.WorkingScreen,
                _("Copied settings"),
                lambda maintenance, progress: maintenance.setup.forget_copied(progress),
                lambda none: None,
                self.refused,
            )

        words = _("These came with a backup:\n{keys}", keys=", ".join(self.setup.copied))
        answers = [
            Answer("keep", _("Keep"), self.back),
            Answer("forget", _("Forget them"), forget, "danger"),
        ]
        self.host.go(screens.QuestionScreen, _("Copied settings"), words, answers)


class ScreenAndSoundScreen(_SettingsList):
    name = "screen-and-sound"

    def draw(self, page: Page) -> None:
        rows = self.rows_of(page, of_screen_and_sound=True)
        draw_rows(page, self.frame(page, _("Screen and sound")), rows, self._pager)


class OfferedTablesScreen(Screen):
    """Switches each table on or off."""

    name = "offered-tables"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def draw(self, page: Page) -> None:
        offered = _offered(self.setup)
        rows = [
            SettingRow(
                ("table", table.name), table.shown_title, "", partial(self._switch, table.name),
                is_on=table.name in offered, elide=True,
            )
            for table in self.setup.owners_tables
        ]  # fmt: skip
        draw_rows(page, self.frame(page, _label_of(OFFERED_KEY)), rows, self._pager)

    def _switch(self, name: str) -> None:
        wanted = _offered(self.setup) ^ {name}
        if names := tuple(one.name for one in self.setup.owners_tables if one.name in wanted):
            self.maintain(lambda owner: owner.setup.change(OFFERED_KEY, names), lambda none: None)
        else:
            self.refused(_("At least one table has to be on offer."))


def _label_of(key: str) -> str:
    return _(definitions()[key].label)


def _offered(setup: Setup) -> set[str]:
    return {table.name for table in setup.owners_tables if table in setup.catalog.offered}


def _orientations(page: Page) -> dict[Any, str]:
    """The rotations, each named by what it makes of this panel. Landscape is the default."""
    is_tall_panel = page.is_portrait == (page.rotation % 180 == 0)
    turns = ("auto", 0, 270, 180) if is_tall_panel else ("auto", 90, 180, 270)
    return dict(zip(turns, map(_, ORIENTATIONS.values()), strict=True))
