"""A list of settings: each row names one, shows its value, and changes it at a press."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.paging import Pager
from app.ui.widgets.controls import Switch
from app.ui.widgets.icons import Icon

_NARROWEST = 330
# What a row keeps beside its label, for its margins and its icon.
_BESIDE = 54


class SettingRow(NamedTuple):
    key: Hashable
    label: str
    value: str
    action: Action | None
    is_on: bool | None = None
    """Makes it a switch, which shows this in place of `value`."""
    icon: Icon = "next"
    elide: bool = False


def draw_rows(page: Page, room: Box, rows: Sequence[SettingRow], pager: Pager) -> None:
    """The rows grow, all alike, if a label needs a second line."""
    width = room.width if page.is_portrait else _NARROWEST
    labels = (page.text_height(row.label, width - _BESIDE, theme.SMALL, bold=True) for row in rows)
    pager.fill(page, room, rows, _draw_row, height=max(56, max(labels) + 26), width=width)


def _draw_row(page: Page, box: Box, row: SettingRow) -> None:
    if row.is_on is not None and row.action:
        page.add(Switch(box, row.label, row.is_on, row.elide))
        page.target(row.key, box, row.action)
    else:
        page.row(
            row.key, box, row.label, row.action, note=row.value, icon=row.icon, elide=row.elide
        )
