"""What a screen shows at one moment, and what each press on it would do."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct

from app.controls.presses import Side
from app.language import _
from app.ui import theme
from app.ui.drawing.brush import Brush, Widget
from app.ui.drawing.lettering import LINE_HEIGHT, Lettering
from app.ui.drawing.sprite import Sprite
from app.ui.drawing.viewport import Viewport
from app.ui.geometry import Box, Point, Sizes
from app.ui.widgets.buttons import Button, HoldButton, Style
from app.ui.widgets.controls import ListRow
from app.ui.widgets.icons import Icon

Action = Callable[[], object]


class Target(NamedTuple):
    """Something to press. One without an action only absorbs touches."""

    key: Hashable
    box: Box
    action: Action | None
    glow: Box
    """What lights up while it is pressed."""
    by_touch: bool
    by_buttons: bool
    """HIT can step to it, and STAY then chooses it."""
    needs_hold: bool = False
    """It acts only when it has been held until it is full, and let go."""
    words: str = ""
    """What speech calls it, if not by the text that lies on it."""


class Spoken(Struct, frozen=True):
    """Words that are heard and not seen. `detail` is said only to a player who asks."""

    words: str
    detail: str = ""

    def paint(self, brush: Brush) -> None:
        pass


class Page:
    """Unless a screen declares its own two sides, HIT steps through targets and STAY chooses."""

    def __init__(self, viewport: Viewport, lettering: Lettering) -> None:
        self.box = viewport.page
        self.display = viewport.display
        """The whole display, which reaches past the page if its shape is unusual."""
        self.rotation = viewport.rotation
        self.lettering = lettering
        self.items: list[Widget | Sprite] = []
        self.targets: dict[Hashable, Target] = {}
        self.on_hold: Action | None = None
        self.shows_focus = False
        self.has_footer = False
        self.title = ""
        """What speech says on arriving here."""
        self.hold_words = ""
        """What speech says of a hold, after what it says of the two sides."""
        self.unspoken: set[int] = set()
        """The places in `items` that speech passes over."""
        self.details: set[int] = set()
        """Those that it reads only to a player who asks."""

    @property
    def is_portrait(self) -> bool:
        return self.box.height > self.box.width

    @property
    def is_large(self) -> bool:
        """The player wants large text, so decoration makes way for it."""
        return self.lettering.is_large

    def split(self, box: Box, sizes: Sizes, gap: float = theme.GAP) -> list[Box]:
        """Parts that lie side by side in landscape, and one above the other in portrait."""
        return box.rows(sizes, gap) if self.is_portrait else box.columns(sizes, gap)

    def text_height(
        self, text: str, width: float, size: float = theme.BODY, bold: bool = False
    ) -> float:
        """The room that text needs when it is wrapped to a width."""
        return len(self.lettering.wrap(text, size, width, bold)) * size * LINE_HEIGHT

    def add(self, *items: Widget | Sprite) -> None:
        self.items += items

    @contextmanager
    def spoken_as(self, words: str = "", detail: str = "") -> Iterator[None]:
        """Speech says these words, or none, for what is drawn within. Targets keep their names."""
        self.add(Spoken(words, detail))
        first = len(self.items)
        yield
        self.unspoken.update(range(first, len(self.items)))

    @contextmanager
    def spoken_on_request(self) -> Iterator[None]:
        """What is drawn within is read only to a player who asks what is on the page."""
        first = len(self.items)
        yield
        self.details.update(range(first, len(self.items)))

    def target(
        self,
        key: Hashable,
        box: Box,
        action: Action | None,
        *,
        glow: Box | None = None,
        by_touch: bool = True,
        by_buttons: bool = True,
        words: str = "",
    ) -> None:
        """Make an area act. Targets are stepped through in this order; the last lies on top."""
        assert key not in self.targets, f"two targets are called {key!r}"
        by_buttons = by_buttons and action is not None
        self.targets[key] = Target(key, box, action, glow or box, by_touch, by_buttons, words=words)

    def button(
        self,
        key: Hashable,
        box: Box,
        label: str,
        action: Action | None,
        *,
        note: str = "",
        style: Style = "plain",
        size: float = theme.BODY,
        elide: bool = False,
        best: bool = False,
        icon: Icon | None = None,
        words: str = "",
    ) -> None:
        """Draw a button, disabled if it has no action. Its key is the same in every language."""
        style = style if action else "disabled"
        self.add(Button(box, label, note, style, size, elide, best, icon))
        self.target(key, box, action, words=words)

    def hold_button(self, key: Hashable, box: Box, label: str, action: Action) -> None:
        """Draw a button that no short press can work: to clear, delete, restore or power off."""
        self.add(HoldButton(box, label, _("Press and hold")))
        self.target(key, box, action)
        self.targets[key] = self.targets[key]._replace(needs_hold=True)

    def row(
        self,
        key: Hashable,
        box: Box,
        title: str,
        action: Action | None,
        *,
        note: str = "",
        icon: Icon | None = "next",
        elide: bool = False,
    ) -> None:
        """Draw a row of a list, disabled if it has no action."""
        self.add(ListRow(box, title, note, "plain" if action else "disabled", icon, elide))
        self.target(key, box, action)

    def side(self, side: Side, action: Action | None, glow: Box, touch: Box | None = None) -> None:
        """Say what HIT or STAY does, and where a touch means the same."""
        self.target(side, touch or glow, action, glow=glow, by_touch=bool(touch), by_buttons=False)

    def target_at(self, point: Point) -> Target | None:
        targets = reversed(self.targets.values())
        return next((each for each in targets if each.by_touch and each.box.contains(point)), None)

    def needs_hold(self, key: Hashable) -> bool:
        return key in self.targets and self.targets[key].needs_hold

    def focus_order(self) -> list[Hashable]:
        return [key for key, target in self.targets.items() if target.by_buttons]
