"""What a player chooses on the Settings screen, and the last table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Pace = Literal["relaxed", "normal", "fast", "instant"]


Coaching = Literal["off", "request", "mistakes", "always"]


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
    hint_seen: bool = False
    bots: Annotated[int, Meta(ge=0, le=4)] = 0
    """How many computer players fill free seats in ordinary play."""
    last_table: str | None = None
