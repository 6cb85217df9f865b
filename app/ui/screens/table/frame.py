"""What all tables and drills share: the top bar, the two sides, and the row of other moves."""

from functools import partial

from app.controls.presses import Guard, Side
from app.games.events import Result
from app.language import _
from app.play.session import Session
from app.play.state import TableState
from app.ui import theme
from app.ui.destinations.table import ToPause, ToTable
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.screens.base import DataScreen, Request, Screen
from app.ui.screens.chrome import BAR_HEIGHT, draw_bar
from app.ui.screens.table.choices import Choice, Choices, TopBar
from app.ui.widgets.basics import Meter, Panel, Text
from app.ui.widgets.buttons import SidePanel, Style
from app.ui.widgets.icons import Glyph
from hardware.patterns import Pattern

MENU = "menu"
_LEAVE = "leave"

_SIDE_WIDTH = 144
_ROW_HEIGHT = 60
# Taps that miss the bar or the row by this much do nothing, rather than hit or stay.
NEAR_MISS = 12
_RESULT_PATTERNS = {"win": Pattern.WIN, "loss": Pattern.LOSS, "tie": Pattern.TIE}


class TwoSidedScreen(Screen[Request]):
    """Holding a button turns the two sides into next and choose, to reach the other moves."""

    browsing = False
    _next_player = ""
    has_menu = False
    """Without one, the corner and a hold go back."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    def choices(self) -> Choices:
        raise NotImplementedError

    def top_bar(self) -> TopBar:
        raise NotImplementedError

    def draw_felt(self, page: Page, felt: Box, row: Box) -> None:
        """`row` is where the other moves go, for a moment that has none."""
        raise NotImplementedError

    def holds_for_more(self, choices: Choices) -> bool:
        return bool(choices.more)

    def open_menu(self) -> None:
        self.back()

    def activate(self) -> None:
        self.browsing = False
        super().activate()

    def draw(self, page: Page) -> None:
        choices = self.choices()
        below = page.box.inset(10, 0).band(BAR_HEIGHT + 10, page.box.height - BAR_HEIGHT - 20)
        left, rest = below.cut_left(_SIDE_WIDTH)
        centre, right = rest.cut_right(_SIDE_WIDTH)
        row = centre.cut_bottom(_ROW_HEIGHT)[1]
        self._draw_sides(page, choices, left, right)
        page.target(
            "bar", page.display._replace(height=BAR_HEIGHT + NEAR_MISS - page.display.y), None
        )
        page.target(
            "row", Box(row.x - NEAR_MISS, row.y - NEAR_MISS, row.width + 2 * NEAR_MISS, 200), None
        )
        self.draw_felt(page, centre.band(-3, 308), row)
        self._draw_lines(page, centre.band(308, 42), choices)
        for box, choice in zip(row.columns(len(choices.more), 8), choices.more, strict=True):
            style: Style = "chosen" if choice.is_best else "plain"
            action = self._then_stop_browsing(choice.action)
            page.button(choice.key, box, choice.label, action, note=choice.note, style=style)
        self._draw_bar(page)
        if self._next_player and self.host.status.quiet_needed:
            words = _("Your turn, {name}", name=self._next_player)
            page.add(Panel(row, theme.GOLD), Text(row, words, 28, theme.INK, bold=True, elide=True))
        else:
            self._next_player = ""

    def _then_stop_browsing(self, action: Action | None) -> Action | None:
        def act() -> None:
            assert action is not None
            self.browse(False)
            action()

        return act if action else None

    def announce(self, result: Result, blackjack: bool = False) -> None:
        self.host.play_sound("blackjack" if blackjack else result)
        self.host.flash(Pattern.BLACKJACK if blackjack else _RESULT_PATTERNS[result])
        self.host.guard(Guard.RESULT)

    def prompt_changed(self) -> None:
        self.host.guard(Guard.PROMPT)

    def hand_over(self, name: str) -> None:
        """Say whose turn it now is, and take no press until the last player has stopped."""
        self._next_player = name
        self.host.guard(Guard.HANDOVER)

    def browse(self, browsing: bool) -> None:
        if self.browsing and not browsing:
            self.prompt_changed()
        self.browsing, self.focus = browsing, None

    def _draw_sides(self, page: Page, choices: Choices, left: Box, right: Box) -> None:
        sides = choices.left, choices.right
        if choices.right.key == "deal":
            page.target("deal", right, choices.right.action, by_touch=False, by_buttons=False)
        if self.browsing:
            # It opens on leaving again, or a slow press and one more would double the bet.
            page.target(_LEAVE, right, partial(self.browse, False), by_touch=False)
            leaving = self.focus in (None, _LEAVE)
            choose = (
                Choice("back", _("BACK"), partial(self.choose, page), "back")
                if leaving
                else Choice("choose", _("CHOOSE"), partial(self.choose, page), "tick")
            )
            sides = Choice("next", _("NEXT"), partial(self.focus_next, page)), choose
            hint, page.on_hold = _("hold to go back"), partial(self.browse, False)
        elif self.holds_for_more(choices):
            hint, page.on_hold = _("hold for more"), partial(self.browse, True)
        else:
            hint = _("hold for menu") if self.has_menu else _("hold to go back")
            page.on_hold = self.open_menu
        page.shows_focus = self.browsing
        if quiet := self.host.status.quiet_needed:
            self.after(quiet, lambda: None, "quiet")  # The page is drawn again when it is over.
        looks = zip(
            Side,
            (left, right),
            page.display.columns(2, 0),
            sides,
            (theme.GOLD, theme.TEXT),
            strict=True,
        )
        for side, box, half, choice, accent in looks:
            lit = accent if choice.action and not quiet else None
            panel = SidePanel(box, choice.label, choice.icon, lit, hint, choice.is_best)
            colour = theme.GOLD if choice.is_best else theme.MUTED
            page.add(panel, Text(panel.note_box, choice.note, 18, colour, top=True))
            page.side(side, choice.action, box, half)

    def _draw_lines(self, page: Page, box: Box, choices: Choices) -> None:
        lines: list[str] = []
        for sentence in filter(None, choices.lines):
            wrapped = page.lettering.wrap(sentence, theme.SMALL, box.width)
            if not lines or len(lines) + len(wrapped) <= 2:
                lines += wrapped
        page.add(Text(box, "\n".join(lines), 18, theme.GOLD, elide=True))

    def _draw_bar(self, page: Page) -> None:
        top_bar, bar = self.top_bar(), page.box.band(0, BAR_HEIGHT)
        draw_bar(page)
        corner, rest = bar.cut_left(56, 0)
        page.add(Glyph(*corner.centre, "menu" if self.has_menu else "back"))
        page.target(MENU, corner, self.open_menu, glow=corner.inset(6))
        middle = Box.around(*bar.centre, 196, bar.height)
        title = rest.cut_left(middle.x - rest.x - 6)[0]
        right = bar.cut_left(middle.right, 4)[1]
        if label := self.mode_label:
            title, below = title.inset(0, 3).rows(2, 0)
            page.add(Text(below, label, theme.SMALL, theme.GOLD, align="left"))
        page.add(Text(title, self.title, bold=True, align="left", elide=True))
        if top_bar.shoe is not None:
            rows = middle.inset(0, 3).rows(2 if top_bar.shoe_note else 1, 0)
            word, meter = Box.around(*rows[0].centre, 140, rows[0].height).cut_left(42, 4)
            page.add(
                Text(word, _("Shoe"), theme.SMALL, theme.MUTED, align="left"),
                Meter(
                    Box.around(*meter.centre, meter.width, 8),
                    round(top_bar.shoe, 2),
                    mark=top_bar.cut,
                ),
            )
            if top_bar.shoe_note:
                page.add(Text(rows[1], top_bar.shoe_note, theme.SMALL, theme.GOLD))
        worth = page.lettering.width(top_bar.balance, theme.LARGE, True)
        name, balance = right.cut_right(14, 0)[0].cut_right(min(worth + 1, 190), 12)
        page.add(
            Text(name, top_bar.player, theme.SMALL + 1, theme.MUTED, align="right", elide=True),
            Text(balance, top_bar.balance, theme.LARGE, theme.GOLD, bold=True, align="right"),
        )


class TableScreen(TwoSidedScreen[ToTable], DataScreen[ToTable, TableState]):
    """A game in progress. Its menu opens over it, so that the round stays in reach."""

    has_menu = True
    arrival_guard = Guard.ARRIVAL

    @property
    def title(self) -> str:
        return self.data.table.title

    def load(self, session: Session) -> TableState:
        return session.sit(self.request.table)

    def open_menu(self) -> None:
        self.host.go(ToPause(self.data))
