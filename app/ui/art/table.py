"""The table itself. It is drawn once, into the one texture that lies behind the page."""

from typing import NamedTuple

from msgspec import Struct

from app.ui.art.cloth import PlainCloth, draw_felt
from app.ui.art.prints import Print, draw_print
from app.ui.art.rail import Rail, draw_rail
from app.ui.art.themes import DEFAULT_FELT, felt_named
from app.ui.drawing.brush import Brush
from app.ui.drawing.pen import Pen
from app.ui.drawing.textures import decoded
from app.ui.geometry import Box
from app.ui.theme import rgb

_TIGHTEST_ARC, _FLATTEST_ARC = 380, 900
# A little of the cloth shows through what is printed on it.
_LOGO_INK = rgb(0xFFFFFF, 0.85)


class Logo(NamedTuple):
    png: bytes
    box: Box


class TableTop(Struct, frozen=True):
    page: Box
    rail: Rail
    prints: tuple[Print, ...] = ()
    felt: str = DEFAULT_FELT
    logo: Logo | None = None

    def paint(self, brush: Brush) -> None:
        brush.backdrop(PlainCloth() if brush.lettering.is_large else self)

    def draw(self, pen: Pen, display: Box, scale: float) -> None:
        felt, middle = felt_named(self.felt), self.page.centre[0]
        draw_felt(pen, display, scale, felt.cloth, (middle, 0.52 * self.rail.middle))
        if self.logo:
            _draw_logo(pen, self.logo, scale)
        radius = max(_TIGHTEST_ARC, 1 / max(2 * self.rail.bend(self.page), 1 / _FLATTEST_ARC))
        for line in self.prints:
            draw_print(pen, line, middle, radius, scale)
        draw_rail(pen, self.rail, self.page, display, 1 / scale, felt.wood)


def _draw_logo(pen: Pen, logo: Logo, scale: float) -> None:
    texture = decoded(logo.png, round(logo.box.width * scale), round(logo.box.height * scale))
    if texture:
        place = Box.around(*logo.box.centre, texture.width / scale, texture.height / scale)
        pen.image(texture, place, _LOGO_INK)
