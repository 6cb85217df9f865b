"""Enters a count, or a number of decks: by keys, or a step at a time with the two buttons."""

from collections.abc import Callable
from functools import partial

from app.language import _
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.train.subjects import short_number, signed
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Button

_LARGEST = 99


class NumberPad:
    """Enters a count, which the two buttons step from `start`, or with `for_decks` some decks."""

    def __init__(
        self,
        answer: Callable[[float], object],
        *,
        start: float = 0,
        halves: bool = False,
        for_decks: bool = False,
    ) -> None:
        self._answer, self._halves, self._for_decks = answer, halves or for_decks, for_decks
        self._size, self._is_negative = abs(start), start < 0
        self._is_untouched = True

    @property
    def value(self) -> float:
        return -self._size if self._is_negative else self._size

    def type(self, text: str) -> None:
        """Takes digits, "-", "." for a half, "\\b" to clear and "\\n" to answer."""
        for char in text:
            if char == "\b" or (self._is_untouched and char in "0123456789-.,"):
                self._size, self._is_negative, self._is_untouched = 0, False, False
            if char == "\n":
                self._submit()
            elif char == "-" and not self._for_decks:
                self._is_negative = not self._is_negative
            elif char in ".," and self._halves:
                self._size = int(self._size) + 0.5
            elif char in "0123456789" and not (char == "5" and self._size % 1):
                longer = int(self._size) * 10 + int(char)
                self._size = int(char) if self._for_decks or longer > _LARGEST else longer

    def choices(self) -> Choices:
        step = 0.5 if self._halves else 1
        return Choices(
            Choice("less", signed(-step), partial(self._add, -step)),
            Choice("more", signed(step), partial(self._add, step)),
            [Choice("answer", _("Answer"), self._submit)],
            on_hold=Choice("answer", _("hold to answer"), self._submit),
        )

    def draw(self, page: Page, felt: Box) -> Box:
        """Returns the room that is left for the question."""
        page.target("felt", felt.inset(-10, 0), None)
        rest, pad = page.split(felt, [FILL, 296 if page.is_portrait else 260])
        field, keys = pad.at_most(320, 330).rows([52, FILL], 6)
        shown = short_number(self.value) if self._for_decks else signed(self.value)
        if self._is_negative and not self._size:
            shown = "−"
        with page.spoken_as(_("Your answer: {number}", number=shown)):
            page.add(Panel(field, theme.BAR, theme.ACCENT), Text(field, shown, 32, bold=True))
        *digits, last_row = keys.rows(4, 6)
        last = [("-", "−")] * (not self._for_decks) + [(".", "½")] * self._halves
        last += [("0", "0"), ("\b", "C")]
        boxes = [box for row in digits for box in row.columns(3, 6)]
        boxes += last_row.columns(len(last), 6)
        labels = [*((digit, digit) for digit in "123456789"), *last]
        for box, (char, label) in zip(boxes, labels, strict=True):
            page.add(Button(box, label, size=theme.LARGE))
            page.target(("key", char), box, partial(self.type, char), by_buttons=False)
        return rest

    def _add(self, step: float) -> None:
        value = max(0 if self._for_decks else -_LARGEST, min(self.value + step, _LARGEST))
        self._size, self._is_negative, self._is_untouched = abs(value), value < 0, False

    def _submit(self) -> None:
        self._answer(self.value)
