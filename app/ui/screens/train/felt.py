"""The card table that drills are played on, with its two large buttons and a row of others."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from app.controls.presses import Guard, Side
from app.language import _
from app.ui.art.table import Rail, TableTop
from app.ui.geometry import FILL, Box
from app.ui.page import Action, Page
from app.ui.screens.base import Request, Screen
from app.ui.screens.chrome import BAR_HEIGHT, draw_title_bar
from app.ui.widgets.buttons import Button
from hardware.patterns import Pattern

_NEAR_MISS = 12


class FeltChoice(NamedTuple):
    key: Hashable
    label: str
    action: Action | None


class FeltChoices(NamedTuple):
    left: FeltChoice
    right: FeltChoice
    more: Sequence[FeltChoice] = ()
    on_hold: tuple[str, Action] | None = None
    """A hint and an action, in place of reaching `more` or going back."""


class FeltScreen(Screen[Request]):
    """Holding a button turns the two sides into next and choose, to reach the other moves."""

    _is_browsing = False

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def score(self) -> str:
        """What the bar says beside the title."""
        return ""

    def choices(self) -> FeltChoices:
        raise NotImplementedError

    def draw_felt(self, page: Page, felt: Box) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        self.prompt_changed()

    def prompt_changed(self) -> None:
        self._is_browsing, self.focus = False, None
        self.host.guard(Guard.PROMPT)

    def announce(self, is_right: bool) -> None:
        self._is_browsing, self.focus = False, None
        self.host.play_sound("win" if is_right else "loss")
        self.host.flash(Pattern.WIN if is_right else Pattern.LOSS)
        self.host.guard(Guard.RESULT)

    def draw(self, page: Page) -> None:
        choices = self.choices()
        room = page.box.cut_top(BAR_HEIGHT, 0)[1].inset(10, 8)
        felt, controls = room.cut_bottom(158 if page.is_portrait else 80)
        if page.is_portrait:
            row, corners = controls.rows([60, FILL])
            left, right = corners.columns(2)
        else:
            width = controls.width * 0.21
            left, row, right = controls.columns([width, FILL, width])
            row = row.at_most(height=60, anchor="bottom")
        edge = felt.bottom + 14
        page.add(TableTop(page.box, Rail(edge, edge - page.box.width / 7)))
        self._draw_sides(page, choices, left, right)
        page.target("row", row.inset(0, -_NEAR_MISS), None)
        page.target("bar", page.box.band(0, BAR_HEIGHT + _NEAR_MISS), None)
        self.draw_felt(page, felt)
        row = row.at_most(len(choices.more) * 200)
        for box, choice in zip(row.columns(len(choices.more), 6), choices.more, strict=True):
            page.button(choice.key, box, choice.label, choice.action)
        draw_title_bar(page, self.title, self.score, self.back)

    def _draw_sides(self, page: Page, choices: FeltChoices, left: Box, right: Box) -> None:
        sides = choices.left, choices.right
        hint, page.on_hold = choices.on_hold or (_("hold to go back"), self.back)
        if self._is_browsing:
            sides = (
                FeltChoice("next", _("NEXT"), partial(self.focus_next, page)),
                FeltChoice("choose", _("CHOOSE"), partial(self.choose, page)),
            )
            page.on_hold = self.prompt_changed
        elif choices.more and not choices.on_hold:
            hint, page.on_hold = _("hold for more"), self._browse
        page.shows_focus = self._is_browsing
        halves = page.display.columns(2, 0)
        for side, box, half, choice in zip(Side, (left, right), halves, sides, strict=True):
            page.add(Button(box, choice.label, hint, "ivory" if choice.action else "disabled", 28))
            page.side(side, choice.action, box, half)

    def _browse(self) -> None:
        self._is_browsing, self.focus = True, None
