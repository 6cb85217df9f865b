"""Colours and sizes. Sizes are pixels at 800×480, and scale with the display."""

Colour = tuple[float, float, float, float]


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return *colour[:3], alpha


BAR = rgb(0x100C09)
BAR_TOP = rgb(0x241A13)
PANEL = rgb(0x0C0B09, 0.72)
SHEET = rgb(0x1A1511)
EDGE = rgb(0xC9AE82, 0.3)
SHADOW = rgb(0x000000, 0.3)
PRESSED = rgb(0xFFFFFF, 0.25)
PRESSED_HALF = rgb(0xFFF6DC, 0.12)

TEXT = rgb(0xFBF8F1)
MUTED = rgb(0xD3CDBF)
HEADING = rgb(0xF1E3C4)
INK = rgb(0x15110D)
GOLD = rgb(0xF4CB6A)
"""Only for whose turn it is, and for what is best."""
ACCENT = rgb(0x7FDDB0)
"""For what is on, chosen or filled."""
NOTICE = rgb(0xFFD2AE)
GOOD = rgb(0x9BEBB4)
BAD = rgb(0xFFC2B8)
ALARM = rgb(0x9C1C1C)

PAPER = rgb(0xFBF8F1)
SCARLET = rgb(0xBE0A0A)
BLUE = rgb(0x1A55A8)
GREEN = rgb(0x14702F)

PLAYERS = rgb(0xF0524F), rgb(0x4DA3FF), rgb(0x58CC6B), rgb(0xC58CFF), rgb(0xFF9F43)
"""A colour for each seat of a match. It always comes with the name."""

SMALL = 16
BODY = 19
TITLE = 22
LARGE = 24
HUGE = 36

SMALLEST_TARGET = 48
RADIUS = 12
GAP = 10
