"""How each felt and card back looks. A new one is a line here and one in `config.settings`."""

from typing import Literal

from msgspec import Struct

from app.ui.theme import Colour, rgb


class Felt(Struct, frozen=True):
    cloth: Colour
    """Where the light is brightest. Pale text must be easy to read on it."""
    wood: Colour


class BackDesign(Struct, frozen=True):
    ground: Colour
    thread: Colour
    pattern: Literal["lattice", "rings", "fans"]
    emblem: str
    """The suit in its middle."""


_WALNUT, _MAPLE = rgb(0x94501F), rgb(0xC08A48)

FELT_STYLES = {
    "green": Felt(rgb(0x10704A), _WALNUT),
    "blue": Felt(rgb(0x1A5A9E), _WALNUT),
    "red": Felt(rgb(0x8E1C2E), _MAPLE),
    "purple": Felt(rgb(0x5E3794), _MAPLE),
    "teal": Felt(rgb(0x0B6A74), _WALNUT),
    "charcoal": Felt(rgb(0x434953), _MAPLE),
}
DEFAULT_FELT = "green"

BACKS = {
    "ruby": BackDesign(rgb(0xA3122B), rgb(0xFFD9C4), "lattice", "S"),
    "sapphire": BackDesign(rgb(0x183F94), rgb(0xCFE2FF), "rings", "D"),
    "emerald": BackDesign(rgb(0x0B5C48), rgb(0xF0DE9C), "fans", "C"),
    "onyx": BackDesign(rgb(0x1C1D26), rgb(0xEDBE55), "fans", "S"),
    "amethyst": BackDesign(rgb(0x56268C), rgb(0xEBD4FF), "lattice", "D"),
    "sunset": BackDesign(rgb(0xC9501A), rgb(0xFFEDC2), "rings", "H"),
}
DEFAULT_BACK = "ruby"


def felt_named(name: str) -> Felt:
    return FELT_STYLES.get(name, FELT_STYLES[DEFAULT_FELT])


def back_named(name: str) -> BackDesign:
    return BACKS.get(name, BACKS[DEFAULT_BACK])
