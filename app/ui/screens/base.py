"""What every screen has in common."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Concatenate, Generic, ParamSpec, TypeVar

from app.controls.presses import Guard, Side
from app.games.errors import RefusedError
from app.language import N_, _
from app.owner.assigning import Control
from app.owner.setup import Setup
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import Box
from app.ui.host import Host, Then
from app.ui.page import Action, Page
from app.ui.screens.chrome import BACK, draw_footer, draw_title_bar, footer_of, room_of
from app.ui.widgets.basics import Text
from config.settings import Settings
from hardware.patterns import Pattern

if TYPE_CHECKING:
    from app.owner.maintenance import Maintenance

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Data = TypeVar("Data")

_MODE_LABELS = {"practice": N_("Practice: not saved"), "unsaved": N_("Not saving")}
# A screen that has its data by now never shows that it was loading.
LOADING_SECONDS = 0.3


class Screen:
    """Holds some state and draws a page from it. The page is drawn again after every press.

    Slow work goes through `act`, `ask`, `maintain` and `solve`. Their `then`, and a timer set with
    `after`, are dropped if the screen has been left or covered meanwhile.
    """

    name: ClassVar[str]
    """What the log calls it."""
    keeps: ClassVar[int | None] = None
    """How many of the lowest screens stay beneath it when it opens; None for all of them."""
    allows_demo = True
    owner_only = False
    """With a PIN set, it closes when it is left alone, as does whatever lies over it."""
    seats_the_player = False
    """Whoever opens it is the current player, so what they have chosen is kept for that player."""
    arrival_guard = Guard.NONE
    """Keeps the second half of a double tap from answering this screen."""
    takes_text = False
    """A real keyboard types into it, through `type`."""
    takes_letters = True
    """If not, a letter such as H or S stays a button while the screen takes text."""
    shows_held_buttons = False
    takes_controls = False
    """Every button, key and spare pin goes to `take_control`, and means nothing else."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.focus: Hashable = None
        """The key of the target that STAY would choose."""
        self._visit = object()

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        """Called whenever the screen comes to the top, also when another one closes."""

    def deactivate(self) -> None:
        self._visit = object()

    @property
    def is_animating(self) -> bool:
        """While it is, a press does nothing but `skip_animation`."""
        return False

    def skip_animation(self) -> None:
        pass

    def type(self, text: str) -> None:
        """Take text from a real keyboard; "\\b" is Backspace and "\\n" is Enter."""

    def take_control(self, control: Control) -> None:
        pass

    def refused(self, reason: str) -> None:
        """Called when a job or an action could not be done, and has changed nothing."""
        self.host.toast(reason)

    @property
    def led(self) -> Pattern:
        return Pattern.IDLE

    @property
    def setup(self) -> Setup:
        return self.host.setup

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def mode_label(self) -> str:
        """What to say on screen if play is not being saved."""
        label = _MODE_LABELS.get(self.host.status.mode or "")
        return _(label) if label else ""

    def act(self, job: Callable[[Session], Result], then: Then[Result]) -> None:
        """Change the game. No press acts until it is saved."""
        self.host.ask(job, self._if_still_here(then), blocks=True)

    def ask(self, job: Callable[[Session], Result], then: Then[Result]) -> None:
        self.host.ask(job, self._if_still_here(then), blocks=False)

    def maintain(
        self, job: "Callable[[Maintenance], Result]", then: Then[Result], *, blocks: bool = True
    ) -> None:
        self.host.maintain(job, self._if_still_here(then), blocks=blocks)

    def solve(self, job: Callable[[], Result], then: Then[Result]) -> None:
        self.host.solve(job, self._if_still_here(then))

    def after(self, seconds: float, call: Action, name: str = "screen") -> None:
        """Set a timer, in place of any other of this name."""
        self.host.set_timer(name, seconds, partial(self._if_still_here(lambda none: call()), None))

    def cancel(self, name: str) -> None:
        self.host.set_timer(name, 0, None)

    def opens(
        self,
        screen: Callable[Concatenate[Host, Arguments], "Screen"],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Action:
        """The action of a button that leads to another screen."""
        return lambda: self.host.go(screen, *args, **kwargs)

    def back(self) -> None:
        self.host.back()

    def as_owner(self, then: Action) -> None:
        """Call `then` at once if no PIN is set, or else once the keypad has been passed.

        Whatever `then` opens is closed again when it is left alone.
        """
        if self.setup.has_pin:
            self.host.go(screens.KeypadScreen, then)
        else:
            then()

    def render(self, page: Page) -> bool:
        """Fill in an empty page. False leaves the last one up a moment longer."""
        self.draw(page)
        self._finish(page)
        return True

    def frame(self, page: Page, title: str) -> Box:
        """Draw the top bar with its Back button, and the footer. Returns the room between."""
        back = self.back if self.host.status.can_go_back else None
        draw_title_bar(page, title, self.mode_label, back)
        self.footer(page)
        return room_of(page)

    def draw_waiting(self, page: Page) -> None:
        page.add(Text(self.frame(page, ""), _("One moment…"), theme.LARGE, theme.MUTED))

    def bar(self, page: Page, title: str) -> None:
        """Draw the top bar alone, for a screen that cannot be left."""
        draw_title_bar(page, title, self.mode_label, None)

    def button_hints(self) -> tuple[str, str, str]:
        """What the footer says of HIT, of a hold, and of STAY."""
        hold = _("Hold either: back") if self.host.status.can_go_back else ""
        return _("HIT: next"), hold, _("STAY: choose")

    def footer(self, page: Page) -> None:
        """Have the footer drawn. That comes last, as its words depend on the focus."""
        page.has_footer = True

    def focus_next(self, page: Page) -> None:
        if order := page.focus_order():
            at = order.index(self.focus) if self.focus in order else -1
            self.focus = order[(at + 1) % len(order)]

    def choose(self, page: Page) -> None:
        if (target := page.targets.get(self.focus)) and target.action and not target.needs_hold:
            target.action()

    def _finish(self, page: Page) -> None:
        self._add_button_control(page)
        if page.has_footer:
            hit, hold, stay = self.button_hints()
            if page.needs_hold(self.focus):
                hold, stay = hold and _("Hold HIT: back"), _("Hold STAY: confirm")
            draw_footer(page, hit, hold, stay)

    def _add_button_control(self, page: Page) -> None:
        """Unless the page has its own two sides, HIT steps through its targets and STAY chooses."""
        if BACK in page.targets:
            # Back is drawn first, but is the last thing that anyone wants to step to.
            page.targets[BACK] = page.targets.pop(BACK)
        order = page.focus_order()
        if self.focus not in order:
            self.focus = next(iter(order), None)
        if Side.LEFT in page.targets:
            return
        footer = footer_of(page).inset(-10, 2).band(0, 26)
        focused = page.targets.get(self.focus)
        chosen = focused.glow if focused else footer.cut_right(120)[1]
        page.side(Side.LEFT, partial(self.focus_next, page), footer.cut_left(90)[0])
        page.side(Side.RIGHT, partial(self.choose, page), chosen)
        page.shows_focus = True
        page.on_hold = page.on_hold or self.back

    def _if_still_here(self, then: Then[Result]) -> Then[Result]:
        visit = self._visit
        return lambda result: visit is self._visit and then(result)


class LoadingScreen(Screen, Generic[Data]):
    """A screen that is drawn once its data has come from another thread."""

    data: Data
    _has_data = _is_slow = False

    def reload(self) -> None:
        """Ask for the data, which is then handed to `_take`."""
        raise NotImplementedError

    def loaded(self) -> None:
        """Called when `data` is new."""

    def activate(self) -> None:
        self.after(LOADING_SECONDS, lambda: setattr(self, "_is_slow", True), "loading")
        self.reload()

    def render(self, page: Page) -> bool:
        if self._has_data:
            return super().render(page)
        if self._is_slow:
            self.draw_waiting(page)
            self._finish(page)
        return self._is_slow

    def _take(self, data: Data) -> None:
        self.data, self._has_data = data, True
        self.cancel("loading")
        self.loaded()


class DataScreen(LoadingScreen[Data]):
    """A screen that reads from the session each time that it comes to the top."""

    def load(self, session: Session) -> Data:
        """Runs on the game's thread, so it must change nothing on the screen."""
        raise NotImplementedError

    def activate(self) -> None:
        self._has_data = self._is_slow = False
        super().activate()

    def reload(self, *, blocks: bool = True) -> None:
        """Read `data` again. If that `blocks`, no press acts on the old data meanwhile."""
        (self.act if blocks else self.ask)(self._read, lambda outcome: outcome())

    def _read(self, session: Session) -> Callable[[], None]:
        try:
            return partial(self._take, self.load(session))
        except RefusedError as refusal:
            return partial(self._turn_away, str(refusal))

    def _turn_away(self, reason: str) -> None:
        """Only a refused `load` closes the screen: another job's refusal may arrive meanwhile."""
        self.refused(reason)
        if not self._has_data:
            self.back()
