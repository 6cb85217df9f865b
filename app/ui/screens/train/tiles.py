"""A large button with a few cards on it."""

from collections.abc import Hashable, Sequence

from app.games.cards import Card
from app.ui import theme
from app.ui.art.cards import CardFace
from app.ui.drawing.sprite import Pose, Sprite
from app.ui.geometry import FILL, Box
from app.ui.page import Action, Page
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button, Style

_SCALE = 0.55
_STEP = 26


def draw_tile(
    page: Page,
    key: Hashable,
    box: Box,
    words: tuple[str, str],
    action: Action,
    cards: Sequence[Card],
    four_colours: bool,
    style: Style = "plain",
) -> None:
    """`words` are a title and a note."""
    picture, text = box.inset(12, 6).columns([88, FILL], 10)
    title, note = text.at_most(height=100).rows(2, 0)
    page.add(
        Button(box, "", style=style),
        Text(
            title.at_most(height=34, anchor="bottom"),
            words[0],
            theme.LARGE,
            bold=True,
            align="left",
        ),
        Text(note, words[1], theme.SMALL + 1, align="left", top=True),
    )
    for at, card in enumerate(cards):
        side = at - (len(cards) - 1) / 2
        pose = Pose(picture.centre[0] + _STEP * side, picture.centre[1], _SCALE, 8 * side)
        page.add(Sprite((key, at, box), CardFace(card, four_colours), pose))
    page.target(key, box, action)
