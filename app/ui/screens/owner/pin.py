"""Asks for the owner's PIN, or for a new one."""

from app.games.errors import RefusedError
from app.language import _, ngettext
from app.owner.maintenance import Maintenance
from app.ui import theme
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Action, Page, Spoken
from app.ui.screens.keyboard import TypingScreen
from app.ui.widgets.basics import Panel, Text
from config.definitions import PIN_KEY
from config.pin import FEWEST_DIGITS, MOST_DIGITS


class _DigitsScreen(TypingScreen):
    """A keypad whose digits show as dots."""

    allows_demo = False
    is_secret = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._typed = ""
        self._complaint = ""
        self._obstacle = ""
        """Why no PIN would be taken now."""

    def prompt(self) -> str:
        raise NotImplementedError

    def submit(self, digits: str) -> None:
        raise NotImplementedError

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

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Owner’s PIN")).at_most(720, 660).inset(0, 6)
        words, pad = page.split(room, [FILL, Share(1.5 if page.is_portrait else 1)], 20)
        self._draw_entry(page, words)
        self.draw_digits(page, pad, _("OK"), is_enabled=not self._obstacle)

    def _draw_entry(self, page: Page, sheet: Box) -> None:
        prompt, field, remark = sheet.inset(20, 12).rows([FILL, 60, FILL])
        page.add(
            Panel(sheet, edge=theme.EDGE),
            Text(prompt, self.prompt(), theme.TITLE),
            Panel(field, theme.BAR, theme.EDGE),
            Text(remark, self._obstacle or self._complaint, colour=theme.BAD, top=True),
        )
        layout = _("No digit is spoken. Choose a row, then a key, counting from the top left.")
        rows = _("The rows are 1 2 3, then 4 5 6, then 7 8 9, then Delete, 0 and OK.")
        typed = ngettext("{count} digit", "{count} digits", len(self._typed))
        page.add(Spoken(f"{layout} {rows}"), Spoken(typed if self._typed else ""))
        dots = Box.around(*field.centre, 22 * len(self._typed) - 8, 14)
        page.add(*(Panel(dot, theme.HEADING) for dot in dots.columns(len(self._typed), 8)))

    def _submit(self) -> None:
        if len(self._typed) < FEWEST_DIGITS:
            self._complaint = ngettext(
                "A PIN has at least {count} digit.",
                "A PIN has at least {count} digits.",
                FEWEST_DIGITS,
            )
        else:
            self.submit(self._typed)


class KeypadScreen(_DigitsScreen):
    """It needs no open game, because Quit is also reached when none will open."""

    name = "pin"
    owner_only = True

    def __init__(self, host: Host, then: Action) -> None:
        super().__init__(host)
        self._then = then

    def activate(self) -> None:
        self._typed = ""
        self._watch_guard()

    def refused(self, reason: str) -> None:
        super().refused(reason)
        self._watch_guard()

    def prompt(self) -> str:
        return _("Only the owner can do this. Enter the PIN.")

    def submit(self, digits: str) -> None:
        self.maintain(lambda maintenance: maintenance.pin.check(digits), self._pass)

    def _pass(self, none: None) -> None:
        self.back()
        self.host.unlock()
        self._then()

    def _watch_guard(self) -> None:
        self.maintain(self._find_obstacle, self._show, blocks=False)

    def _find_obstacle(self, maintenance: Maintenance) -> str:
        try:
            maintenance.pin.check_ready()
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


class NewPinScreen(_DigitsScreen):
    """Takes the PIN twice, because a mistyped one would lock the owner out."""

    name = "new-pin"
    _first = ""

    def prompt(self) -> str:
        if self._first:
            return _("Enter the new PIN once more.")
        return _("Choose a PIN of {low} to {high} digits.", low=FEWEST_DIGITS, high=MOST_DIGITS)

    def refused(self, reason: str) -> None:
        super().refused(reason)
        self._first = ""

    def submit(self, digits: str) -> None:
        if not self._first:
            self._first, self._typed = digits, ""
        elif digits == self._first:
            self.maintain(lambda maintenance: maintenance.setup.change(PIN_KEY, digits), self._set)
        else:
            self.refused(_("The two PINs differ. Start again."))

    def _set(self, none: None) -> None:
        self.back()
        self.host.toast(_("The PIN is set."))
