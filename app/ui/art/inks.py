"""The colours that the artwork shares."""

from app.ui.drawing.pen import Gradient
from app.ui.theme import rgb

WHITE = rgb(0xFFFFFF)
BLACK = rgb(0x000000)
IVORY = rgb(0xFFFDF6)
CREAM = rgb(0xF1E8D2)
SOOT = rgb(0x191B24)
RED = rgb(0xC8102E)
NAVY = rgb(0x1B3C86)
GOLD = rgb(0xEDBE55)
PALE_GOLD = rgb(0xFFE9A6)
OLD_GOLD = rgb(0xB07F24)
GILT = Gradient(PALE_GOLD, rgb(0xD39A2C))
