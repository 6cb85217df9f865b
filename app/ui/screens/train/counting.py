"""The counting drill: cards go by one at a time, and then the player names the count."""

from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from msgspec import Struct

from app.coach.counting import SPEEDS, CountingDrill, tag
from app.games.chance import Chance
from app.ui import theme
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.felt import draw_banner
from app.ui.screens.table.frame import FeltScreen
from app.ui.widgets.basics import Meter, Panel, Text
from app.ui.widgets.buttons import Button, Style
from app.ui.widgets.cards import CardFace, MiniCard
from hardware.patterns import Pattern

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp

LENGTHS = (10, 20, 30)

_ONE_OF_EACH_RANK = ("2S", "3H", "4C", "5D", "6S", "7H", "8C", "9D", "TS", "JH", "QC", "KD", "AS")
_READY_SECONDS = 1.2
_REVIEW_COLUMNS = 10


class Tempo(Struct):
    seconds: float = SPEEDS[1]
    length: int = LENGTHS[0]


class CountingRun(FeltScreen):
    name = "counting"

    def __init__(self, app: "TouchApp", tempo: Tempo, chance: Chance) -> None:
        super().__init__(app)
        self._tempo, self._chance = tempo, chance
        self._asked = self._right = 0
        self._shuffle()

    @property
    def title(self) -> str:
        return "Card counting"

    @property
    def led(self) -> Pattern:
        if self._is_dealing:
            return Pattern.OFF
        return Pattern.IDLE if self._is_answered else Pattern.YOUR_MOVE

    def activate(self) -> None:
        super().activate()
        self.prompt_changed()
        if self._is_dealing:
            self.after(_READY_SECONDS, self._turn_card)

    def choices(self) -> Choices:
        if self._is_dealing:
            slower = Choice("SLOWER", self._speed_changer(-1), "minus")
            faster = Choice("FASTER", self._speed_changer(1), "plus")
            return Choices(slower, faster, lines=[f"One card every {self._tempo.seconds:g} s"])
        if self._is_answered:
            return Choices(
                Choice("BACK", self.back, "back", "to the lesson"),
                Choice("AGAIN", self._again, "tick", "new cards"),
                lines=["Under each card is the count so far."],
            )
        counts = self.run.choices
        following = counts[(counts.index(self._guess) + 1) % len(counts)]
        return Choices(
            Choice("NEXT", partial(setattr, self, "_guess", following)),
            Choice("ANSWER", partial(self._answer, self._guess), "tick", _signed(self._guess)),
        )

    def standing(self) -> TopBar:
        return TopBar("", f"{self._right} of {self._asked}" if self._asked else "")

    def draw_felt(self, page: Page, felt: Box, row: Box) -> None:
        if self._is_dealing:
            self._draw_card(page, felt)
        elif self._is_answered:
            self._draw_review(page, felt)
        else:
            self._draw_question(page, felt)
        draw_tags(page, row, self.app.preferences.four_colour)

    @property
    def _is_dealing(self) -> bool:
        return self._turned <= len(self.run.cards)

    def _shuffle(self) -> None:
        self.run = CountingDrill.deal(self._chance, self._tempo.length)
        self._turned, self._guess, self._is_answered = 0, self.run.choices[0], False
        self.allows_demo = False

    def _again(self) -> None:
        self._shuffle()
        self.activate()

    def _turn_card(self) -> None:
        self._turned += 1
        if self._is_dealing:
            self.sound("card")
            self.after(self._tempo.seconds, self._turn_card)
        else:
            self.allows_demo = True
            self.prompt_changed()

    def _speed_changer(self, by: int) -> partial[None] | None:
        at = SPEEDS.index(self._tempo.seconds) + by
        in_range = 0 <= at < len(SPEEDS)
        return partial(setattr, self._tempo, "seconds", SPEEDS[at]) if in_range else None

    def _answer(self, guess: int) -> None:
        is_right = guess == self.run.answer
        self._guess, self._is_answered = guess, True
        self._asked += 1
        self._right += is_right
        self.announce("win" if is_right else "loss")

    def _draw_card(self, page: Page, felt: Box) -> None:
        stage, meter = felt.cut_bottom(40, 0)
        total = len(self.run.cards)
        page.add(Meter(Box.around(*meter.centre, 240, 8), self._turned / total, theme.GOLD))
        if not self._turned:
            page.add(Text(stage, "Get ready.\nThe count is 0.", 30, bold=True))
            return
        x, y = stage.centre
        face = CardFace(self.run.cards[self._turned - 1], self.app.preferences.four_colour)
        # At any pace, a card lies still for most of its time.
        slowness = min(1, self._tempo.seconds / 4 / self.app.beat) if self.app.beat else 1
        pose, start = Pose(x, y, 1.4, self._turned % 3 * 2 - 2), Pose(x + 110, y - 30, 1.1, 14)
        page.add(Sprite(("counted", self._turned), face, pose, None, start, None, slowness))

    def _draw_question(self, page: Page, felt: Box) -> None:
        page.add(Text(felt.band(56, 50), "What is the count?", 30, bold=True))
        row, counts = felt.band(130, 100), self.run.choices
        page.target("counts", row.inset(-12), None)
        for box, count in zip(row.columns(len(counts)), counts, strict=True):
            style: Style = "primary" if count == self._guess else "plain"
            page.add(Button(box, _signed(count), style=style, size=theme.HUGE))
            page.target(("count", count), box, partial(self._answer, count), by_buttons=False)

    def _draw_review(self, page: Page, felt: Box) -> None:
        banner, sheet = felt.inset(0, 3).cut_top(60)
        truth, cards = f"The count is {_signed(self.run.answer)}", self.run.cards
        if self._guess == self.run.answer:
            draw_banner(page, banner, "win", "Correct", f"{truth}.")
        else:
            draw_banner(page, banner, "loss", "Not quite", f"{truth}, not {_signed(self._guess)}.")
        page.add(Panel(sheet))
        rows = len(cards) // _REVIEW_COLUMNS
        cells = Box.around(*sheet.centre, sheet.width - 16, 70 * rows).grid(
            _REVIEW_COLUMNS, rows, 0
        )
        for cell, card, count in zip(cells, cards, accumulate(map(tag, cards)), strict=True):
            face = MiniCard(card, self.app.preferences.four_colour)
            page.add(
                Sprite(("review", card), face, Pose(cell.centre[0], cell.y + 23, 1.15)),
                Text(cell.band(44, 22), _signed(count), theme.SMALL, bold=True),
            )


def draw_tags(page: Page, row: Box, four_colours: bool) -> None:
    """What each rank adds to the count."""
    scale = min(1.4, row.height / 60)
    step, x = 24 * scale, row.x
    spare = (row.width - step * len(_ONE_OF_EACH_RANK) - 2 * theme.GAP) / 3
    for value in (1, 0, -1):
        cards = [card for card in _ONE_OF_EACH_RANK if tag(card) == value]
        box = row._replace(x=x, width=step * len(cards) + spare)
        above, below = box.inset(0, 2).cut_bottom(20 * scale, 0)
        page.add(Panel(box), Text(below, _signed(value), 16 * scale, theme.GOLD, bold=True))
        for at, card in enumerate(cards):
            pose = Pose(x + spare / 2 + step * (at + 0.5), above.centre[1] + 1, scale)
            page.add(Sprite(("tag", card, scale), MiniCard(card, four_colours), pose))
        x = box.right + theme.GAP


def _signed(count: int) -> str:
    return f"{count:+d}".replace("-", "−") if count else "0"
