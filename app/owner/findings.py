"""The findings of the diagnostics, as the self-test and the saved report put them."""

from collections.abc import Sequence

from app.owner.diagnostics import Finding

_GRAVITY = {"ok": 0, "note": 1, "fault": 2}
_STATUS_WORDS = {"ok": "good", "note": "a note", "fault": "a fault"}


def gravest_of_each_topic(findings: Sequence[Finding]) -> list[Finding]:
    return [
        max((one for one in findings if one.topic == topic), key=lambda one: _GRAVITY[one.status])
        for topic in dict.fromkeys(one.topic for one in findings)
    ]


def as_sections(findings: Sequence[Finding]) -> list[tuple[str, list[str]]]:
    """The faults come first."""
    return [
        (f"{one.heading}: {_STATUS_WORDS[one.status]}", [f"{one.found} {one.advice}".strip()])
        for one in sorted(findings, key=lambda one: one.status != "fault")
    ]


def as_text(findings: Sequence[Finding]) -> str:
    return "\n".join(f"{heading}\n  {words}" for heading, [words] in as_sections(findings))
