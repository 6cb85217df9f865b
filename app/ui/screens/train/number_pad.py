"""Enters a count, a number of decks or a bet: by touch, or in steps with the two buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from app.coach.counting import CountingQuestion
from app.coach.printed_plan import bet_text
from app.coach.systems import count_text
from app.language import _
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.page import Action, Page
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.train.counting_felt import draw_asking
from app.ui.screens.train.subjects import short_number
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Button, Style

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
        return _stepping(
            Choice("less", count_text(-step), partial(self._add, -step)),
            Choice("more", count_text(step), partial(self._add, step)),
            self._submit,
        )

    def draw(self, page: Page, felt: Box, question: CountingQuestion) -> None:
        pad = _ask(page, felt, question)
        field, keys = pad.at_most(320, 330).rows([52, FILL], 6)
        shown = short_number(self.value) if self._for_decks else count_text(self.value)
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

    def _add(self, step: float) -> None:
        value = max(0 if self._for_decks else -_LARGEST, min(self.value + step, _LARGEST))
        self._size, self._is_negative, self._is_untouched = abs(value), value < 0, False

    def _submit(self) -> None:
        self._answer(self.value)


class BetPad:
    """Picks one of a few bets, which are in rising order."""

    def __init__(self, answer: Callable[[float], object], bets: Sequence[int]) -> None:
        self._answer, self._bets, self._at = answer, bets, 0

    def type(self, text: str) -> None:
        if "\n" in text:
            self._submit()

    def choices(self) -> Choices:
        return _stepping(
            Choice("less", _("LESS"), partial(self._pick, self._at - 1)),
            Choice("more", _("MORE"), partial(self._pick, self._at + 1)),
            self._submit,
        )

    def draw(self, page: Page, felt: Box, question: CountingQuestion) -> None:
        pad = _ask(page, felt, question)
        rows = -(-len(self._bets) // 2)
        boxes = pad.at_most(320, rows * 72).grid(2, rows, 6)
        with page.spoken_as(_("Your answer: {number}", number=bet_text(self._bets[self._at]))):
            for at, (box, bet) in enumerate(zip(boxes, self._bets, strict=False)):
                style: Style = "chosen" if at == self._at else "plain"
                page.add(Button(box, bet_text(bet), style=style, size=theme.LARGE))
                page.target(("bet", bet), box, partial(self._pick, at), by_buttons=False)

    def _pick(self, at: int) -> None:
        self._at = min(max(at, 0), len(self._bets) - 1)

    def _submit(self) -> None:
        self._answer(self._bets[self._at])


def _stepping(less: Choice, more: Choice, submit: Action) -> Choices:
    answer = Choice("answer", _("Answer"), submit)
    return Choices(less, more, [answer], on_hold=answer._replace(label=_("hold to answer")))


def _ask(page: Page, felt: Box, question: CountingQuestion) -> Box:
    """Draw the question, and return the pad's room. A touch that misses a key does nothing."""
    page.target("felt", felt.inset(-10, 0), None)
    words, pad = page.split(felt, [FILL, 296 if page.is_portrait else 260])
    draw_asking(page, words, question)
    return pad
