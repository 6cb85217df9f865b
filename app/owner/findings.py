"""What a check has found, and how findings are summed up and written out."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from app.language import N_, _

_SEVERITY = {"ok": 0, "note": 1, "fault": 2}
_HEADINGS = {
    "ok": N_("{topic}: good"),
    "note": N_("{topic}: a note"),
    "fault": N_("{topic}: a fault"),
}


_TOPICS = {
    "version": N_("Version"),
    "settings": N_("Settings"),
    "display": N_("Display"),
    "touch": N_("Touch"),
    "gpio": N_("GPIO"),
    "sound": N_("Sound"),
    "storage": N_("Storage"),
    "power": N_("Power"),
    "heat": N_("Heat"),
    "speed": N_("Speed"),
}


class Finding(Struct, frozen=True):
    """A `note` is something that the game does without; a `fault` needs putting right."""

    topic: Literal[
        "version", "settings", "display", "touch", "gpio", "sound", "storage", "power", "heat",
        "speed",
    ]  # fmt: skip
    status: Literal["ok", "note", "fault"]
    found: str
    advice: str = ""

    @property
    def heading(self) -> str:
        return _(_TOPICS[self.topic])


def gravest_of_each_topic(findings: Sequence[Finding]) -> list[Finding]:
    return [
        max((one for one in findings if one.topic == topic), key=lambda one: _SEVERITY[one.status])
        for topic in dict.fromkeys(one.topic for one in findings)
    ]


def as_sections(findings: Sequence[Finding]) -> list[tuple[str, list[str]]]:
    """A heading and a paragraph for each finding, with the faults first."""
    return [
        (_(_HEADINGS[one.status], topic=one.heading), [_paragraph(one)])
        for one in sorted(findings, key=lambda one: one.status != "fault")
    ]


def _paragraph(finding: Finding) -> str:
    # Advice must not seem to be part of a quoted line of the settings file.
    gap = " " if finding.found.endswith((".", "?")) else "\n"
    return f"{finding.found}{gap}{finding.advice}".strip()


def as_text(findings: Sequence[Finding]) -> str:
    return "\n".join(f"{heading}\n  {words}" for heading, [words] in as_sections(findings))
