"""What lies around every screen: the title bar, and the footer that explains the two buttons."""

from app.language import _
from app.ui import theme
from app.ui.geometry import Box
from app.ui.page import Action, Page
from app.ui.widgets.basics import Bar, Text
from app.ui.widgets.icons import Glyph

BAR_HEIGHT = 48
BACK = "back"

_HINT_LINE = 22


def room_of(page: Page) -> Box:
    """What is left between the bar, the footer and the margins."""
    footer = footer_of(page)
    return Box(footer.x, BAR_HEIGHT + 12, footer.width, footer.y - BAR_HEIGHT - 14)


def footer_of(page: Page) -> Box:
    margin, lines = (16, 2) if page.is_portrait else (20, 1)
    return page.box.inset(margin, 0).cut_bottom(lines * _HINT_LINE + 8)[1]


def draw_bar(page: Page) -> None:
    display = page.display.inset(-2)
    page.add(Bar(display._replace(height=BAR_HEIGHT - display.y)))


def draw_title_bar(page: Page, title: str, remark: str, back: Action | None) -> None:
    """The title is centred if it can be. The remark goes beside it, or under it in portrait."""
    draw_bar(page)
    bar = page.box.band(0, BAR_HEIGHT)
    left = _draw_back(page, back) if back else 12
    right = 12.0
    if remark and not page.is_portrait:
        corner = bar.inset(12, 0).at("right", 180, BAR_HEIGHT)
        page.add(Text(corner, remark, theme.SMALL, theme.NOTICE, align="right"))
        right += corner.width + 6
    room = bar.inset(max(left, right), 0)
    if page.lettering.width(title, theme.TITLE, bold=True) > room.width:
        room = Box(left, 0, bar.width - left - right, BAR_HEIGHT)
    if remark and page.is_portrait:
        room, below = room.inset(0, 1).cut_bottom(21, 0)
        page.add(Text(below, remark, theme.SMALL, theme.NOTICE))
    page.title = title
    with page.spoken_as():
        page.add(Text(room, title, theme.TITLE, theme.HEADING, bold=True, elide=True))


def draw_footer(page: Page, hit: str, hold: str, stay: str) -> None:
    footer = footer_of(page).inset(0, 4)
    sides = footer.band(0, _HINT_LINE)
    middle = footer.cut_bottom(_HINT_LINE)[1]
    if not page.is_portrait and hit:
        left, right = (page.lettering.width(hint, theme.SMALL) + 12 for hint in (hit, stay))
        middle = sides.inset(max(left, right), 0)
        if page.lettering.width(hold, theme.SMALL) > middle.width:
            middle = Box(sides.x + left, sides.y, sides.width - left - right, sides.height)
    with page.spoken_as(detail=". ".join(filter(None, (hit, stay, hold)))):
        page.add(
            Text(sides, hit, theme.SMALL, theme.MUTED, align="left"),
            Text(middle, hold, theme.SMALL, theme.MUTED),
            Text(sides, stay, theme.SMALL, theme.MUTED, align="right"),
        )


def _draw_back(page: Page, back: Action) -> float:
    """Returns how wide the button is."""
    label = _("Back")
    corner = Box(0, 0, 58 + page.lettering.width(label, theme.BODY), BAR_HEIGHT)
    page.add(Glyph(24, BAR_HEIGHT / 2, "back"), Text(corner.cut_left(28, 0)[1], label))
    page.target(BACK, corner, back, glow=corner.inset(6))
    return corner.width
