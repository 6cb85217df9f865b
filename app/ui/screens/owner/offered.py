"""Switches each table on or off."""

from functools import partial

from app.language import _
from app.owner.setup_menu import Entry
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.paging import Pager
from app.ui.screens.rows import SettingRow, draw_rows


class OfferedTablesScreen(Screen):
    name = "offered-tables"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def draw(self, page: Page) -> None:
        entry = next(entry for entry in self.setup.entries if entry.kind == "tables")
        rows = [
            SettingRow(
                ("table", name), title, "", partial(self._switch, entry, name),
                is_on=name in entry.value, elide=True,
            )
            for name, title in entry.choices.items()
        ]  # fmt: skip
        draw_rows(page, self.frame(page, entry.label), rows, self._pager)

    def _switch(self, entry: Entry, name: str) -> None:
        wanted = {*entry.value} ^ {name}
        if names := tuple(each for each in entry.choices if each in wanted):
            self.maintain(lambda owner: owner.setup.change(entry.key, names), lambda none: None)
        else:
            self.refused(_("At least one table has to be on offer."))
