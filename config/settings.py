"""Every setting, defined once: its type, range and default, and its row in the manual.

A setting with a `title` is also in the owner's menu, and is saved with the data. In `extra`,
`choices` are the only values allowed, `offers` are those that the menu suggests, and `preference`
names the player's preference for which the setting is the default.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.language import LANGUAGES, N_
from config.key_names import OTHER_NAMES

GpioPin = Annotated[int, Meta(ge=0, le=27, extra={"prefixes": ("gpio", "bcm")})]
OptionalPin = GpioPin | Literal["none"]
KeyName = Annotated[str, Meta(extra={"choices": OTHER_NAMES})]
Keys = Annotated[tuple[KeyName, ...], Meta(extra={"lengths": range(9)})]
_SECONDS_IN = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
}
IdleSeconds = Annotated[
    int, Meta(ge=0, le=86_400, extra={"units": _SECONDS_IN, "words": {"never": 0, "off": 0}})
]
Percent = Annotated[int, Meta(ge=0, le=100, extra={"units": {"%": 1, "percent": 1}})]
Label = Annotated[str, Meta(min_length=1, max_length=40)]
Level = Literal["low", "high"]

_ButtonPin = Annotated[
    GpioPin, Meta(description="The button's pin. All pins are GPIO (BCM) numbers.")
]
_ExtraButtonPin = Annotated[OptionalPin, Meta(description="An extra button's pin.")]
_LampPin = Annotated[OptionalPin, Meta(description="The pin of that button's lamp.")]
_ButtonKeys = Annotated[Keys, Meta(description="The keys that press that button.")]
_PadButton = Annotated[
    Annotated[int, Meta(ge=1, le=76)] | Literal["none"],
    Meta(description="The gamepad's button that presses that button, counted from 1."),
]

ORIENTATIONS = {
    0: N_("Landscape"),
    90: N_("Portrait"),
    180: N_("Landscape, upside down"),
    270: N_("Portrait, upside down"),
}
"""What each rotation makes of a landscape panel."""
_CURRENCIES = {sign: sign for sign in ("$", "€", "£", "¥", "₹", "CHF", "kr", "R$")}
_FELT_LABELS = {
    "green": N_("Green"),
    "blue": N_("Blue"),
    "red": N_("Red"),
    "purple": N_("Purple"),
    "teal": N_("Teal"),
    "charcoal": N_("Charcoal"),
}
_CARD_BACKS = {
    "ruby": N_("Ruby"),
    "sapphire": N_("Sapphire"),
    "emerald": N_("Emerald"),
    "onyx": N_("Onyx"),
    "amethyst": N_("Amethyst"),
    "sunset": N_("Sunset"),
}


class DeviceSettings(Struct, frozen=True, kw_only=True):
    name: Annotated[
        Label,
        Meta(title=N_("Name"), description="On the menu and the felt, and in a USB backup's name."),
    ] = "Hitstay"
    language: Annotated[
        str,
        Meta(
            title=N_("Language"),
            description="The screen's language, unless a player picks one. Commands stay English.",
            extra={"choices": LANGUAGES, "preference": "language"},
        ),
    ] = "en"
    currency: Annotated[
        str,
        Meta(
            title=N_("Currency sign"),
            description="The sign on the screen's play money.",
            min_length=1,
            max_length=3,
            extra={"offers": _CURRENCIES},
        ),
    ] = "$"


class ThemeSettings(Struct, frozen=True, kw_only=True):
    felt: Annotated[
        str,
        Meta(title=N_("Felt"), description="The table's colour.", extra={"choices": _FELT_LABELS}),
    ] = "green"
    card_back: Annotated[
        str,
        Meta(
            title=N_("Card back"), description="The cards' design.", extra={"choices": _CARD_BACKS}
        ),
    ] = "ruby"


class ButtonSettings(Struct, frozen=True, kw_only=True):
    hit: _ButtonPin = 17
    stay: _ButtonPin = 27
    double: _ExtraButtonPin = "none"
    split: _ExtraButtonPin = "none"
    surrender: _ExtraButtonPin = "none"
    deal: _ExtraButtonPin = "none"
    menu: _ExtraButtonPin = "none"
    pressed: Annotated[
        Level, Meta(description='`"low"` if a button joins its pin to ground, not to 3.3 V.')
    ] = "low"
    chip: Annotated[
        Literal["auto"] | Label,
        Meta(description="The label of the GPIO chip, for a board that is not a Pi."),
    ] = "auto"


class LampSettings(Struct, frozen=True, kw_only=True):
    hit: _LampPin = "none"
    stay: _LampPin = "none"
    double: _LampPin = "none"
    split: _LampPin = "none"
    surrender: _LampPin = "none"
    deal: _LampPin = "none"
    menu: _LampPin = "none"
    lit: Annotated[Level, Meta(description="The level at which a lamp is lit.")] = "high"


class KeySettings(Struct, frozen=True, kw_only=True):
    hit: _ButtonKeys = ("h", "left")
    stay: _ButtonKeys = ("s", "right")
    double: _ButtonKeys = ("d",)
    split: _ButtonKeys = ("p",)
    surrender: _ButtonKeys = ("r",)
    deal: _ButtonKeys = ("enter", "space")
    menu: _ButtonKeys = ("escape",)


class PadSettings(Struct, frozen=True, kw_only=True):
    hit: _PadButton = 1
    stay: _PadButton = 2
    double: _PadButton = "none"
    split: _PadButton = "none"
    surrender: _PadButton = "none"
    deal: _PadButton = "none"
    menu: _PadButton = "none"


class LedSettings(Struct, frozen=True, kw_only=True):
    pins: Annotated[
        tuple[GpioPin, ...],
        Meta(
            description="One pin, three for red, green and blue, or `[]` for no LED.",
            extra={"lengths": (0, 1, 3)},
        ),
    ] = (22,)
    lit: Annotated[Level, Meta(description='`"low"` for a common-anode LED.')] = "high"


class DisplaySettings(Struct, frozen=True, kw_only=True):
    rotation: Annotated[
        # msgspec 0.19 cannot inspect one Literal of both text and numbers.
        Literal["auto"] | Literal[0, 90, 180, 270],
        Meta(
            title=N_("Orientation"),
            description='`"auto"` turns a portrait panel to landscape, and `0` keeps it upright.',
            extra={"offers": ORIENTATIONS},
        ),
    ] = "auto"
    demo_after: Annotated[
        IdleSeconds, Meta(description="Idle seconds before the demo game. `0` is never.")
    ] = 120
    dim_after: Annotated[
        IdleSeconds, Meta(description="Idle seconds before the screen dims. `0` is never.")
    ] = 300
    dim_brightness: Annotated[Percent, Meta(description="The dimmed brightness, in percent.")] = 10
    large_text: Annotated[
        bool,
        Meta(
            title=N_("Large text"),
            description="Whether each visitor starts with large text.",
            extra={"preference": "large_text"},
        ),
    ] = False


class SoundSettings(Struct, frozen=True, kw_only=True):
    enabled: Annotated[bool, Meta(description="`false` silences the device.")] = True
    output: Annotated[
        Literal["auto", "usb", "hat", "hdmi", "jack"],
        Meta(description='The only output to use. `"auto"` tries USB, a HAT, HDMI, then the jack.'),
    ] = "auto"
    max_volume: Annotated[
        Percent,
        Meta(title=N_("Largest volume"), description="How loud a player's 100% is, in percent."),
    ] = 100
    speech: Annotated[
        bool,
        Meta(
            title=N_("Speech"),
            description="Whether each visitor starts with the screen read aloud.",
            extra={"preference": "speech"},
        ),
    ] = False


class TableSettings(Struct, frozen=True, kw_only=True):
    offered: Annotated[
        tuple[Label, ...],
        Meta(
            title=N_("Tables on offer"),
            description="The tables that can be played, in order. `[]` offers all.",
        ),
    ] = ()
    players_own: Annotated[
        bool,
        Meta(
            title=N_("Players’ own tables"),
            description="Whether players may make tables of their own, and play at them.",
        ),
    ] = True


class OwnerSettings(Struct, frozen=True, kw_only=True):
    pin: Annotated[str, Meta(title=N_("PIN"), description='4 to 12 digits. `""` is no PIN.')] = ""
    """Digits from the file, a hash from the saved data, empty, or `config.pin.LOCKED`."""


class Settings(Struct, frozen=True, kw_only=True):
    device: DeviceSettings = DeviceSettings()
    theme: ThemeSettings = ThemeSettings()
    buttons: ButtonSettings = ButtonSettings()
    lamps: LampSettings = LampSettings()
    keys: KeySettings = KeySettings()
    pad: PadSettings = PadSettings()
    led: LedSettings = LedSettings()
    display: DisplaySettings = DisplaySettings()
    sound: SoundSettings = SoundSettings()
    tables: TableSettings = TableSettings()
    owner: OwnerSettings = OwnerSettings()
