"""A counting drill: something is shown, the player enters a number, and it is marked."""

from functools import partial
from typing import Literal

from msgspec import structs

from app.coach.counting import (
    SPEEDS,
    CountingDrill,
    CountingKind,
    DecksLeft,
    RunningCount,
    View,
    WhichBet,
)
from app.coach.plan import bets_to_offer
from app.coach.planner import Planner
from app.coach.student import Student
from app.coach.systems import count_text
from app.controls.presses import Guard
from app.language import _, number
from app.ui import theme
from app.ui.geometry import FILL, Box
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.badges import announce_badges
from app.ui.screens.table.choices import Choice, Choices
from app.ui.screens.table.plan import TablePlan
from app.ui.screens.train import counting_felt
from app.ui.screens.train.base import FeltScreen, open_felt
from app.ui.screens.train.number_pad import BetPad, NumberPad
from app.ui.screens.train.pieces import draw_ending, draw_label
from app.ui.screens.train.subjects import short_number
from app.ui.screens.train.tags import draw_tags
from app.ui.widgets.basics import Meter, Panel, Text
from app.views.training import Attainment, Learner

_READY_SECONDS = 1.2


class CountingScreen(FeltScreen):
    name = "counting"
    takes_text = True
    takes_letters = False
    _drill: CountingDrill

    def __init__(self, host: Host, student: Student, kind: CountingKind) -> None:
        super().__init__(host, student)
        self.kind = kind
        self._learner, self._record = Learner(), Attainment()
        self.phase: Literal["loading", "showing", "asking", "marked", "over"] = "loading"
        self._turned = 0
        self._guess = self._began = self._seconds = 0.0

    @property
    def title(self) -> str:
        return _(counting_felt.COUNTING_SUBJECTS[self.kind].title)

    @property
    def score(self) -> str:
        if self.phase in ("loading", "over") or self._drill.length == 1:
            return ""
        return _("{number} to go", number=self._drill.length - self._drill.asked)

    def activate(self) -> None:
        super().activate()
        if self.phase == "loading":
            self.solve(self._load, self._begin)
        elif self.phase == "showing":
            self._wait_for_next_view()

    def refused(self, reason: str) -> None:
        super().refused(reason)
        self.back()

    def type(self, text: str) -> None:
        if self.phase == "asking":
            self._pad.type(text)

    def choices(self) -> Choices:
        match self.phase:
            case "asking":
                return self._pad.choices()
            case "showing" if self.kind == "deck":
                turn = Choice("turn", _("NEXT") if self._turned else _("START"), self._turn)
                return Choices(turn, turn)
            case "showing":
                slower = Choice("slower", _("SLOWER"), self._speed_changer(-1))
                return Choices(slower, Choice("faster", _("FASTER"), self._speed_changer(1)))
        onward = {"marked": (_("NEXT"), self._go_on), "over": (_("AGAIN"), self._again)}
        return self.back_or(*onward.get(self.phase, (_("NEXT"), None)))

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        felt = open_felt(page, plan)
        colours = self.host.preferences.four_colour
        match self.phase:
            case "showing":
                self._draw_showing(page, felt, colours)
            case "asking":
                self._pad.draw(page, felt, self.question)
            case "marked":
                system = self._drill.system
                counting_felt.draw_verdict(page, felt, self.question, self._guess, system, colours)
            case "over":
                heading = _("Passed") if self._drill.is_passed else _("Not yet")
                draw_ending(
                    page, felt, heading, self._summary, "ok" if self._drill.is_passed else "fault"
                )

    @property
    def _views(self) -> tuple[View, ...]:
        return self.question.views if isinstance(self.question, RunningCount) else ()

    @property
    def _start(self) -> float:
        return self.question.start if isinstance(self.question, RunningCount) else 0

    @property
    def _summary(self) -> str:
        drill, best = self._drill, self._record.best_seconds
        if self.kind != "deck":
            return _("{right} of {asked}", right=drill.right, asked=drill.asked)
        if not drill.is_passed:
            return _("Only a right count sets a time.")
        seconds = number(self._seconds, 1)
        if best is None or self._seconds < best:
            return _("{seconds} s: your personal best!", seconds=seconds)
        return _("{seconds} s. Your best is {best} s.", seconds=seconds, best=number(best, 1))

    def _draw_showing(self, page: Page, felt: Box, colours: bool) -> None:
        if self._learner.shows_tags:
            felt, tags = felt.cut_bottom(60, 4)
            with page.spoken_on_request():
                draw_tags(page, tags.at_most(560), self._drill.system, colours)
        stage, status = felt.rows([FILL, 30], 2)
        if self.kind == "deck":
            page.add(Meter(status.at_most(240, 8), self._turned / len(self._views)))
        else:
            seconds = short_number(self._learner.card_seconds)
            draw_label(page, status, _("One card every {seconds} s", seconds=seconds))
        if self._turned:
            key, view = (self._drill.asked, self._turned), self._views[self._turned - 1]
            counting_felt.draw_view(page, stage, key, view, colours)
            return
        start = count_text(self._start)
        words = _("Get ready.\nThe count is {count}.", count=start)
        if self.kind == "deck":  # One deck starts at another count than KO's shoe does.
            words = _("Turn the cards as fast as you can count. A few are held back.")
            words += "\n" + _("The count is {count}.", count=start)
        sheet = stage.at_most(520, 170)
        page.add(Panel(sheet, theme.SHEET, theme.EDGE), Text(sheet.inset(12), words, theme.LARGE))

    def _load(self) -> tuple[CountingDrill, Learner, Attainment]:
        student = self.student
        record = student.counting_record().get(self.kind, Attainment())
        drill = (
            Planner(student).bet_drill()
            if self.kind == "bet"
            else student.counting_drill(self.kind)
        )
        return drill, student.learner(), record

    def _begin(self, loaded: tuple[CountingDrill, Learner, Attainment]) -> None:
        self._drill, self._learner, self._record = loaded
        self._go_on()

    def _again(self) -> None:
        self.phase = "loading"
        self.activate()

    def _go_on(self) -> None:
        self.prompt_changed()
        if self._drill.is_over:
            self.phase = "over"
            return
        self.question, self._turned = self._drill.question, 0
        self._pad = self._new_pad()
        self.phase = "showing" if self._views else "asking"
        self.allows_demo = not self._views
        if self._views:
            self._wait_for_next_view()

    def _new_pad(self) -> NumberPad | BetPad:
        match self.question:
            case WhichBet(ramp=ramp):
                return BetPad(self._answer, bets_to_offer(ramp, self.student.rules))
            case RunningCount(start=start):
                return NumberPad(self._answer, start=start, halves=self._drill.system.has_halves)
        return NumberPad(self._answer, for_decks=isinstance(self.question, DecksLeft))

    def _wait_for_next_view(self) -> None:
        if self.kind != "deck":
            cards = sum(map(len, self._views[self._turned - 1]))
            seconds = cards * self._learner.card_seconds if self._turned else _READY_SECONDS
            self.after(seconds, self._turn)

    def _turn(self) -> None:
        if not self._turned:
            self._began = self.host.status.now
        if self._turned == len(self._views):
            self._seconds = self.host.status.now - self._began
            self.phase, self.allows_demo = "asking", True
            self.host.guard(Guard.RESULT)
            return
        self._turned += 1
        self.host.play_sound("card")
        self._wait_for_next_view()

    def _speed_changer(self, by: int) -> Action | None:
        now = self._learner.card_seconds
        others = [seconds for seconds in SPEEDS[::by] if (now - seconds) * by > 0]
        return partial(self._set_speed, others[0]) if others else None

    def _set_speed(self, seconds: float) -> None:
        self._learner = structs.replace(self._learner, card_seconds=seconds)
        self.ask(lambda session: self.student.choose(card_seconds=seconds), lambda saved: None)

    def _answer(self, guess: float) -> None:
        self._guess, self.phase = guess, "marked"
        self.mark(self._drill.answer(guess))
        if self._drill.is_over:
            result = (
                self.kind,
                self._drill.is_passed,
                self._seconds if self.kind == "deck" else None,
            )
            self.ask(
                lambda session: self.student.note_count(*result),
                lambda saved: announce_badges(self.host),
            )
