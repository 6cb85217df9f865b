"""Every setting with its type, range and default. `hitstay.toml` says what each one does."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GpioPin = Annotated[int, Meta(ge=0, le=27, extra={"prefixes": ("gpio", "bcm")})]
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


class DeviceSettings(Struct, frozen=True, kw_only=True):
    name: Label = "Hitstay"


class ButtonSettings(Struct, frozen=True, kw_only=True):
    hit: GpioPin = 17
    stay: GpioPin = 27
    pressed: Level = "low"
    chip: Literal["auto"] | Label = "auto"


class LedSettings(Struct, frozen=True, kw_only=True):
    pins: Annotated[tuple[GpioPin, ...], Meta(extra={"lengths": (0, 1, 3)})] = (22,)
    lit: Level = "high"


class DisplaySettings(Struct, frozen=True, kw_only=True):
    # msgspec 0.19 cannot inspect one Literal of both text and numbers.
    rotation: Literal["auto"] | Literal[0, 90, 180, 270] = "auto"
    demo_after: IdleSeconds = 120
    dim_after: IdleSeconds = 300
    dim_brightness: Percent = 10


class SoundSettings(Struct, frozen=True, kw_only=True):
    enabled: bool = True
    output: Literal["auto", "usb", "hat", "hdmi", "jack"] = "auto"


class TableSettings(Struct, frozen=True, kw_only=True):
    offered: tuple[Label, ...] = ()
    """Empty offers every table."""


class OwnerSettings(Struct, frozen=True, kw_only=True):
    pin: str = ""
    """Digits, empty for no PIN, or `config.pin.LOCKED`."""


class Settings(Struct, frozen=True, kw_only=True):
    device: DeviceSettings = DeviceSettings()
    buttons: ButtonSettings = ButtonSettings()
    led: LedSettings = LedSettings()
    display: DisplaySettings = DisplaySettings()
    sound: SoundSettings = SoundSettings()
    tables: TableSettings = TableSettings()
    owner: OwnerSettings = OwnerSettings()
