"""What all tables and drills share: the table top, the two sides, and the other moves."""

from collections.abc import Hashable, Sequence
from functools import partial

from app.controls.presses import Guard, Side
from app.games.events import Result
from app.language import _
from app.ui import theme
from app.ui.art.moments import Moment
from app.ui.geometry import Box
from app.ui.page import Action, Page, Spoken
from app.ui.screens.base import Screen
from app.ui.screens.table import panels
from app.ui.screens.table.choices import COACH, DEAL, MENU, Choice, Choices, TopBar, Values
from app.ui.screens.table.hands import Deck
from app.ui.screens.table.plan import MARGIN, TablePlan, TableShape, plan_table
from app.ui.screens.table.scenery import draw_table_top
from app.ui.widgets.basics import Panel, Text
from app.ui.widgets.buttons import Button, Style
from app.ui.widgets.icons import Icon
from hardware.patterns import Pattern

# Taps that miss a corner or the row by this much do nothing, rather than hit or stay.
NEAR_MISS = 10

_LEAVE = "leave"
_RESULT_PATTERNS = {"win": Pattern.WIN, "loss": Pattern.LOSS, "tie": Pattern.TIE}


class TwoSidedScreen(Screen):
    """A screen with a large button at each side, for HIT and STAY.

    A hold starts *browsing*: as in a menu, HIT then steps through the page and STAY chooses.
    Whenever the sides change their meaning, presses are ignored until that can have been seen.
    """

    browsing = False
    _meanings: tuple[Hashable, ...] = ()
    _values_shown: Values | None = None
    _next_player = ""
    has_menu = False
    """Without one, the corner and a hold go back."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def shape(self) -> TableShape:
        return TableShape()

    @property
    def printed_lines(self) -> Sequence[str]:
        """A large line and a small one for the felt, as far as there are any."""
        return ()

    @property
    def way_out(self) -> Choice:
        """Back to the main menu. At a table, "menu" always means the table's own."""
        return Choice("leave-table", _("LEAVE"), self.back)

    def choices(self) -> Choices:
        raise NotImplementedError

    def top_bar(self) -> TopBar:
        raise NotImplementedError

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        raise NotImplementedError

    def holds_for_more(self, choices: Choices) -> bool:
        return any(choice.action for choice in self._extras(choices))

    def coach_room(self, page: Page, plan: TablePlan) -> Box:
        return plan.coach

    def open_menu(self) -> None:
        self.back()

    def activate(self) -> None:
        self.browsing = False
        super().activate()

    def deck(self, plan: TablePlan) -> Deck:
        back = self.settings.theme.card_back
        return Deck(self.host.preferences.four_colour, back, plan.shoe, plan.tray)

    def announce(self, result: Result, moment: Moment | None = None) -> None:
        self.host.play_sound(moment or result)
        self.host.flash(Pattern.BLACKJACK if moment else _RESULT_PATTERNS[result])
        self.host.guard(Guard.RESULT)

    def prompt_changed(self) -> None:
        self.host.guard(Guard.PROMPT)

    def hand_over(self, name: str) -> None:
        """Say whose turn it now is, and take no press until the last player has stopped."""
        self._next_player = name
        self.host.guard(Guard.HANDOVER)

    def stop_browsing(self) -> None:
        self.browsing, self.focus = False, None

    def draw(self, page: Page) -> None:
        choices, plan = self.choices(), plan_table(page, self.shape)
        draw_table_top(page, plan, self.printed_lines, self.settings, self.host.logo)
        # Targets that come later lie on top, so the two halves are only what is left bare.
        halves = page.display.columns(2, 0)
        for side, box, half in zip(Side, (plan.left, plan.right), halves, strict=True):
            page.side(side, None, box, half)
        page.target("top edge", page.display._replace(height=plan.title.bottom + NEAR_MISS), None)
        page.target("row", _near_the_row(page, plan), None)
        self.draw_felt(page, plan)
        self._draw_words(page, plan, choices)
        self.draw_controls(page, plan, choices)

    def draw_controls(self, page: Page, plan: TablePlan, choices: Choices) -> None:
        self._draw_row(page, plan, choices)
        bar = self.top_bar()
        self.draw_corners(page, plan, bar)
        page.add(
            _spoken_corners(bar, is_news=bool(choices.right.key == DEAL and choices.right.action))
        )
        # The buttons reach the likeliest move first, then the other moves, and then the felt.
        keys = [choices.likeliest, *(each.key for each in self._extras(choices))]
        for key in dict.fromkeys([*keys, *page.focus_order()]):
            if key in page.focus_order():
                page.targets[key] = page.targets.pop(key)
        self._draw_sides(page, plan, choices)

    def draw_corners(self, page: Page, plan: TablePlan, bar: TopBar) -> None:
        note = panels.rounds_note(bar.match) if bar.match else self.mode_label
        icon: Icon = "menu" if self.has_menu else "back"
        with page.spoken_as(detail=self.mode_label):
            panels.draw_title(page, plan.title, self.title, note, icon, self.open_menu)
            panels.draw_purse(page, plan.purse, bar)

    def _extras(self, choices: Choices) -> list[Choice]:
        """All the choices but the two sides."""
        return [each for each in (*choices.more, choices.aside, self._link(choices)) if each]

    def _link(self, choices: Choices) -> Choice | None:
        """Turns the coach's panel from words to values, and back."""
        if choices.values is None:
            return None
        if choices.values == self._values_shown:
            return Choice(COACH, _("Why"), partial(self._show_values, None))
        return Choice(COACH, _("Values"), partial(self._show_values, choices.values))

    def _show_values(self, values: Values | None) -> None:
        self._values_shown = values
        self.stop_browsing()

    def _action_of(self, choice: Choice) -> Action | None:
        def act() -> None:
            assert choice.action is not None
            self.stop_browsing()
            choice.action()

        return act if choice.action and not choice.repeats else choice.action

    def _draw_words(self, page: Page, plan: TablePlan, choices: Choices) -> None:
        room, link = self.coach_room(page, plan), self._link(choices)
        if aside := choices.aside:
            width = page.lettering.width
            words = max(width(aside.label, theme.BODY, True), width(aside.note, theme.SMALL))
            height = theme.SMALLEST_TARGET + 6 * bool(aside.note)
            box = room.at_most(max(104, words + 28), height, "bottom-left")
            page.button(aside.key, box, aside.label, self._action_of(aside), note=aside.note)
            beside, above = room.cut_left(box.width, 6)[1], room.cut_bottom(box.height, 6)[0]
            room = beside if page.is_portrait else above
        if link and self._values_shown and choices.values == self._values_shown:
            panels.draw_values(page, room, self._values_shown, link)
        else:
            self._values_shown = None
            panels.draw_coach(page, room, choices, link)

    def _draw_row(self, page: Page, plan: TablePlan, choices: Choices) -> None:
        row, more = plan.row, choices.more
        if self._next_player and self.host.status.quiet_needed:
            words = _("Your turn, {name}", name=self._next_player)
            page.add(Panel(row, theme.GOLD), Text(row, words, 28, theme.INK, bold=True, elide=True))
            return
        self._next_player = ""
        if choices.question:
            panels.draw_question(page, plan.message, choices.question)
        boxes = row.at_most(width=len(more) * 200).columns(len(more), MARGIN)
        for box, choice in zip(boxes, more, strict=True):
            action = self._action_of(choice)
            if not action:
                page.add(Panel(box, theme.BAR))  # The rail would show through it.
            page.button(
                choice.key, box, choice.label, action, note=choice.note, best=choice.is_best
            )

    def _draw_sides(self, page: Page, plan: TablePlan, choices: Choices) -> None:
        sides, hold = (choices.left, choices.right), self._hold(choices)
        if choices.right.key == DEAL:
            page.target(DEAL, plan.right, choices.right.action, by_touch=False, by_buttons=False)
        if self.browsing:
            page.target(_LEAVE, plan.right, hold.action, by_touch=False, words=_("Back"))
            sides = self._browsing_sides(page, choices)
        self._guard_new_meanings(sides)
        page.hold_words = _spoken_hold(hold, self._extras(choices))
        page.on_hold, page.shows_focus = hold.action, self.browsing
        if quiet := self.host.status.quiet_needed:
            self.after(quiet, lambda: None, "quiet")  # The page is drawn again when it is over.
        for side, choice in zip(Side, sides, strict=True):
            words = ", ".join(filter(None, (choice.label, *choice.note.splitlines())))
            target = page.targets[side]._replace(action=choice.action, words=words)
            page.targets[side] = target
            note = choice.note or hold.label
            live: Style = "chosen" if self.browsing else "ivory"
            with page.spoken_as():
                page.add(
                    Button(
                        target.glow,
                        choice.label,
                        note,
                        live if choice.action and not quiet else "dull",
                        theme.HUGE - 2,
                        elide=choice.key == DEAL,
                        best=choice.is_best,
                    )
                )

    def _guard_new_meanings(self, sides: Sequence[Choice]) -> None:
        meanings = tuple(choice.key for choice in sides)
        if self._meanings not in ((), meanings) and not self.host.status.quiet_needed:
            self.prompt_changed()
        self._meanings = meanings

    def _hold(self, choices: Choices) -> Choice:
        if self.browsing:
            return Choice(_LEAVE, _("hold to go back"), self.stop_browsing)
        if choices.on_hold:
            return choices.on_hold
        if self.holds_for_more(choices):
            usual = _("hold for values") if choices.values else _("hold for options")
            return Choice("more", choices.hold_note or usual, self._start_browsing)
        label = _("hold for menu") if self.has_menu else _("hold to go back")
        return Choice(MENU, label, self.open_menu)

    def _start_browsing(self) -> None:
        """It opens on BACK, so that after a press that was only slow, neither side makes a move."""
        self.browsing, self.focus = True, _LEAVE
        self.host.toast(_("HIT now steps through the buttons, and STAY presses one."))

    def _browsing_sides(self, page: Page, choices: Choices) -> tuple[Choice, Choice]:
        """The right side names what it would choose."""
        if self.focus not in page.focus_order():
            self.focus = _LEAVE
        labels = {each.key: each.label for each in self._extras(choices)}
        labels |= {_LEAVE: _("BACK"), MENU: _("MENU") if self.has_menu else _("LEAVE")}
        label = labels.get(self.focus, _("CHOOSE")).upper()
        step = Choice("step", _("NEXT"), partial(self.focus_next, page))
        return step, Choice("choose", label, partial(self.choose, page))


def _spoken_corners(bar: TopBar, is_news: bool) -> Spoken:
    """The bankroll and the rounds left are news between rounds. At other times, a player asks."""
    purse = bar.player or bar.balance
    if bar.player and bar.balance:
        purse = _("{name} has {total}.", name=bar.player, total=bar.balance)
    words = " ".join((purse, panels.rounds_note(bar.match) if bar.match else ""))
    return Spoken(words, bar.note) if is_news else Spoken("", f"{words} {bar.note}")


def _spoken_hold(hold: Choice, extras: Sequence[Choice]) -> str:
    """That a hold leads to the menu is the rule, and goes without saying."""
    if hold.key != "more":
        return "" if hold.key in (MENU, _LEAVE) else hold.label
    others = [each.label for each in extras if each.action]
    return _("Hold for: {choices}", choices=", ".join(others)) if others else ""


def _near_the_row(page: Page, plan: TablePlan) -> Box:
    row = plan.row
    if page.is_portrait:
        return row.inset(-MARGIN, -MARGIN)
    between = Box(plan.left.right, row.y, plan.right.x - plan.left.right, row.height)
    return between.band(-NEAR_MISS, page.display.bottom - row.y + NEAR_MISS)
