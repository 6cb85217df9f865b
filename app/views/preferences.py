"""What a player chooses under Settings, and the last table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.language import LANGUAGES

Pace = Literal["relaxed", "normal", "fast", "instant"]
Coaching = Literal["off", "request", "mistakes", "always"]
Hold = Literal["normal", "long", "longest"]

HOLD_TIMES: dict[Hold, float] = {"normal": 0.6, "long": 1.2, "longest": 2}
"""In seconds."""


class Preferences(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Field names are the stored names. Volume and brightness are percentages."""

    pace: Pace = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    mute: bool = False
    brightness: Annotated[int, Meta(ge=10, le=100)] = 100
    coach: Coaching = "request"
    show_count: bool = False
    four_colour: bool = False
    reduced_motion: bool = False
    bots: Annotated[int, Meta(ge=0, le=4)] = 0
    """How many computer players fill free seats in ordinary play."""
    last_table: str | None = None

    language: Annotated[str, Meta(pattern=f"^({'|'.join(LANGUAGES)})$")] = "en"
    speech: bool = False
    speech_speed: Annotated[int, Meta(ge=100, le=400)] = 175
    """In words a minute."""
    speech_volume: Annotated[int, Meta(ge=10, le=100)] = 80
    large_text: bool = False
    hold: Hold = "normal"
    """How long a press takes to become a hold."""
    exam_clock: bool = True


PERSONAL = frozenset(
    {"language", "speech", "speech_speed", "speech_volume", "large_text", "hold", "exam_clock"}
)
"""These end with a visit, or are kept for a named player. The rest belong to the device."""
