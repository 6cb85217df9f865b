"""Asks for the owner's PIN."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from app.games.errors import RefusedError
from app.owner.pin_guard import PinGuard
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.keys import KEY_GAP, Key, KeyRow, TypingScreen
from app.ui.widgets.basics import Panel, Text
from config.pin import FEWEST_DIGITS, MOST_DIGITS

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp


def as_owner(app: "TouchApp", then: Action) -> None:
    """Call `then` at once if no PIN is set, or else once the keypad has been passed and closed.

    Ask any question first and the PIN last, so that no unlocked screen is left standing.
    """
    if _guard_of(app).required:
        app.open(Keypad(app, then))
    else:
        then()


# On a disk that cannot be written, the guard itself holds the count of wrong tries.
@lru_cache(1)
def _guard_of(app: "TouchApp") -> PinGuard:
    return PinGuard(app.installation.settings.owner.pin, app.installation.data_dir, app.clock)


class Keypad(TypingScreen):
    """It needs no session, because Quit is also reached when none will open."""

    name = "pin"
    allows_demo = False

    def __init__(self, app: "TouchApp", then: Action) -> None:
        super().__init__(app)
        self._guard, self._then = _guard_of(app), then
        self._typed = ""
        self._complaint = ""
        self._obstacle = ""
        """Why no PIN would be taken now."""

    def activate(self) -> None:
        self._typed = ""
        self._watch_guard()

    def type(self, text: str) -> None:
        if self._obstacle:
            return
        if text == "\n":
            self._submit()
        elif text == "\b":
            self._typed = self._typed[:-1]
        else:
            digits = "".join(char for char in text if char in "0123456789")
            self._typed, self._complaint = (self._typed + digits)[:MOST_DIGITS], ""

    def refused(self, reason: str) -> None:
        self._typed, self._complaint = "", reason
        self._watch_guard()

    def draw(self, page: Page) -> None:
        words, pad = self.frame(page, "Owner’s PIN").inset(40, 14).columns(2, 32)
        self._draw_entry(page, words)
        rows = [[self._key(digit, digit) for digit in row] for row in ("123", "456", "789")]
        delete = self._key("Delete", "\b")._replace(repeats=True)
        rows.append([delete, self._key("0", "0"), self._key("OK", "\n")._replace(style="primary")])
        self.draw_keys(page, list(map(KeyRow, pad.rows(len(rows), KEY_GAP), rows)))

    def _draw_entry(self, page: Page, sheet: Box) -> None:
        inside = sheet.inset(20, 24)
        field = inside.band(92, 64)
        page.add(
            Panel(sheet),
            Text(inside.band(8, 64), "Only the owner can do this. Enter the PIN.", theme.LARGE - 2),
            Panel(field, theme.BAR, theme.EDGE),
            Text(
                inside.band(176, 120), self._obstacle or self._complaint, colour=theme.BAD, top=True
            ),
        )
        dots = Box.around(*field.centre, 22 * len(self._typed) - 8, 14)
        page.add(*(Panel(dot, theme.GOLD) for dot in dots.columns(len(self._typed), 8)))

    def _key(self, label: str, text: str) -> Key:
        return Key(label, None if self._obstacle else partial(self.type, text))

    def _submit(self) -> None:
        if len(self._typed) < FEWEST_DIGITS:
            self._complaint = f"A PIN has at least {FEWEST_DIGITS} digits."
        else:
            self.app.act(partial(self._guard.check, self._typed), self._if_still_here(self._pass))

    def _pass(self, _: None) -> None:
        self.back()
        self._then()

    def _watch_guard(self) -> None:
        self.app.worker.submit(self._find_obstacle, self._if_still_here(self._show), self.app.fail)

    def _find_obstacle(self) -> str:
        try:
            self._guard.check_ready()
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def _show(self, obstacle: str) -> None:
        if bool(obstacle) != bool(self._obstacle):
            self._complaint = ""
            self.close_keys()
        self._obstacle = obstacle
        if obstacle:
            self.after(1, self._watch_guard)
