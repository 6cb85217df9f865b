"""One past round, a step at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from app.games.dice import Roll
from app.games.events import AceDropped, Ended, Event
from app.games.money import coins
from app.games.narration import roll_headline, roll_verdict, say
from app.games.rules import BlackjackRules
from app.games.scene import Scene
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Page
from app.ui.screens.table import felt
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.screens.table.dice import CALL_LABELS, draw_dice
from app.ui.screens.table.frame import FeltScreen
from app.ui.screens.table.view import RoundView
from app.ui.widgets.basics import Meter, Panel, Text
from app.views.history import PastRound

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp


class Step(NamedTuple):
    shown: int
    """How many of the round's events have happened."""
    words: str


class Replay(FeltScreen):
    """Left steps back and right steps on."""

    name = "replay"

    def __init__(self, app: "TouchApp", past: PastRound) -> None:
        super().__init__(app)
        self._past, self._names = past, [seat.name for seat in past.seats]
        self._steps = (
            _roll_steps(past.roll, self._names[0])
            if past.roll
            else _round_steps(past.events, self._names)
        )
        self._at = 0
        self._serial = RoundView(self._names).serial

    @property
    def title(self) -> str:
        return self._past.title

    def standing(self) -> TopBar:
        return TopBar("History", f"Round {self._past.id:,}")

    def choices(self) -> Choices:
        last = len(self._steps) - 1
        earlier = Choice("BACK", partial(self._go_to, self._at - 1), "back", "one step")
        later = Choice("NEXT", partial(self._go_to, self._at + 1), note="step")
        if self._at == 0:
            earlier = Choice("SKIP", partial(self._go_to, last), note="to the result")
        elif self._at == last:
            later = Choice("DONE", self.back, "tick", "back to History")
        return Choices(earlier, later)

    def draw_felt(self, page: Page, area: Box, row: Box) -> None:
        self._draw_pieces(page, area)
        self._draw_caption(page, area.band(area.height + 6, row.bottom - area.bottom - 6))

    def _draw_pieces(self, page: Page, area: Box) -> None:
        past, shown = self._past, self._steps[self._at].shown
        if isinstance(past.rules, BlackjackRules):
            view = RoundView(self._names, past.events[:shown])
            view.serial = self._serial  # The cards already down stay where they are.
            felt.draw_round(page, area, view, past.rules, self.app.preferences.four_colour)
        elif roll := past.roll:
            zones = felt.Zones.of(area)
            call = Box.around(*zones.player.centre, 200, 90)
            page.add(
                Panel(call, edge=theme.GOLD),
                Text(call.band(12, 38), CALL_LABELS[roll.call], 28, bold=True),
                Text(call.band(52, 24), coins(roll.stake), colour=theme.MUTED),
            )
            if shown:
                draw_dice(page, zones.dealer, roll.dice, throw=past.id)
                title, reason = roll_headline(roll), roll_verdict(roll)
                felt.draw_banner(page, zones.middle, roll.result, title, reason)

    def _draw_caption(self, page: Page, box: Box) -> None:
        words, foot = box.inset(12, 4).cut_bottom(22, 0)
        label, meter = foot.cut_left(120)
        step, steps = self._at + 1, len(self._steps)
        page.add(
            Panel(box),
            Text(words, self._steps[self._at].words, 21, elide=True),
            Text(label, f"Step {step} of {steps}", theme.SMALL, theme.MUTED, align="left"),
            Meter(Box.around(*meter.centre, meter.width, 8), step / steps, theme.GOLD),
        )

    def _go_to(self, step: int) -> None:
        self._at = step
        self.sound("card")
        if step in (0, len(self._steps) - 1):
            self.prompt_changed()


def _round_steps(events: Sequence[Event], names: Sequence[str]) -> list[Step]:
    """A step for each thing that happened, together with what followed from it."""
    scene, steps = Scene(), list[Step]()
    for shown, event in enumerate(events, 1):
        scene.apply(event)
        words = say(event, scene, names) or ""
        if steps and (not words or isinstance(event, Ended | AceDropped)):
            steps[-1] = Step(shown, f"{steps[-1].words} {words}".rstrip())
        elif words:
            steps.append(Step(shown, words))
    return steps


def _roll_steps(roll: Roll, name: str) -> list[Step]:
    return [
        Step(0, f"{name} bets {coins(roll.stake)} on {CALL_LABELS[roll.call].lower()}."),
        Step(1, f"{name} now has {coins(roll.balance)}."),
    ]
