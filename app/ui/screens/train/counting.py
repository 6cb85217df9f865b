"""The counting drill: cards go by one at a time, and then the player names the count."""

from functools import partial
from itertools import accumulate

from app.coach.counting import SPEEDS, CountingDrill, tag
from app.language import _
from app.ui import theme
from app.ui.art.cards import CardFace, MiniCard
from app.ui.destinations.train import ToCounting
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.pace import beat_seconds
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.felt import draw_banner
from app.ui.screens.table.frame import TwoSidedScreen
from app.ui.screens.train.tags import draw_tags, short_number, signed
from app.ui.widgets.basics import Meter, Panel, Text
from app.ui.widgets.buttons import Button, Style
from hardware.patterns import Pattern

_READY_SECONDS = 1.2
_REVIEW_COLUMNS = 10


class CountingScreen(TwoSidedScreen[ToCounting]):
    name = "counting"

    def __init__(self, host: Host, request: ToCounting) -> None:
        super().__init__(host, request)
        self._tempo, self._chance = request.tempo, request.chance
        self._asked = self._right = 0
        self._shuffle()

    @property
    def title(self) -> str:
        return _("Card counting")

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
            slower = Choice("slower", _("SLOWER"), self._speed_changer(-1), "minus")
            faster = Choice("faster", _("FASTER"), self._speed_changer(1), "plus")
            return Choices(
                slower,
                faster,
                lines=[_("One card every {seconds} s", seconds=short_number(self._tempo.seconds))],
            )
        if self._is_answered:
            return Choices(
                Choice("back", _("BACK"), self.back, "back", _("to the lesson")),
                Choice("again", _("AGAIN"), self._again, "tick", _("new cards")),
                lines=[_("Under each card is the count so far.")],
            )
        counts = self.run.choices
        following = counts[(counts.index(self._guess) + 1) % len(counts)]
        return Choices(
            Choice("next", _("NEXT"), partial(setattr, self, "_guess", following)),
            Choice(
                "answer",
                _("ANSWER"),
                partial(self._answer, self._guess),
                "tick",
                signed(self._guess),
            ),
        )

    def top_bar(self) -> TopBar:
        score = _("{right} of {asked}", right=self._right, asked=self._asked)
        return TopBar("", score if self._asked else "")

    def draw_felt(self, page: Page, felt: Box, row: Box) -> None:
        if self._is_dealing:
            self._draw_card(page, felt)
        elif self._is_answered:
            self._draw_review(page, felt)
        else:
            self._draw_question(page, felt)
        draw_tags(page, row, self.host.preferences.four_colour)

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
            self.host.play_sound("card")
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
            page.add(Text(stage, _("Get ready.\nThe count is 0."), 30, bold=True))
            return
        x, y = stage.centre
        face = CardFace(self.run.cards[self._turned - 1], self.host.preferences.four_colour)
        # At any pace, a card lies still for most of its time.
        beat = beat_seconds(self.host.preferences)
        slowness = min(1, self._tempo.seconds / 4 / beat) if beat else 1
        pose, start = Pose(x, y, 1.4, self._turned % 3 * 2 - 2), Pose(x + 110, y - 30, 1.1, 14)
        page.add(Sprite(("counted", self._turned), face, pose, None, start, None, slowness))

    def _draw_question(self, page: Page, felt: Box) -> None:
        page.add(Text(felt.band(56, 50), _("What is the count?"), 30, bold=True))
        row, counts = felt.band(130, 100), self.run.choices
        page.target("counts", row.inset(-12), None)
        for box, count in zip(row.columns(len(counts)), counts, strict=True):
            style: Style = "primary" if count == self._guess else "plain"
            page.add(Button(box, signed(count), style=style, size=theme.HUGE))
            page.target(("count", count), box, partial(self._answer, count), by_buttons=False)

    def _draw_review(self, page: Page, felt: Box) -> None:
        banner, sheet = felt.inset(0, 3).cut_top(60)
        truth, cards = signed(self.run.answer), self.run.cards
        if self._guess == self.run.answer:
            draw_banner(page, banner, "win", _("Correct"), _("The count is {count}.", count=truth))
        else:
            draw_banner(
                page,
                banner,
                "loss",
                _("Not quite"),
                _("The count is {count}, not {guess}.", count=truth, guess=signed(self._guess)),
            )
        page.add(Panel(sheet))
        rows = len(cards) // _REVIEW_COLUMNS
        cells = Box.around(*sheet.centre, sheet.width - 16, 70 * rows).grid(
            _REVIEW_COLUMNS, rows, 0
        )
        for cell, card, count in zip(cells, cards, accumulate(map(tag, cards)), strict=True):
            face = MiniCard(card, self.host.preferences.four_colour)
            page.add(
                Sprite(("review", card), face, Pose(cell.centre[0], cell.y + 23, 1.15)),
                Text(cell.band(44, 22), signed(count), theme.SMALL, bold=True),
            )
