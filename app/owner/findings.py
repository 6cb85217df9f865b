"""Arranges the diagnostics' findings for the self-test screen and the saved report."""

from collections.abc import Sequence

from app.language import N_, _
from app.owner.diagnostics import Finding

_SEVERITY = {"ok": 0, "note": 1, "fault": 2}
_HEADINGS = {
    "ok": N_("{topic}: good"),
    "note": N_("{topic}: a note"),
    "fault": N_("{topic}: a fault"),
}


def gravest_of_each_topic(findings: Sequence[Finding]) -> list[Finding]:
    return [
        max((one for one in findings if one.topic == topic), key=lambda one: _SEVERITY[one.status])
        for topic in dict.fromkeys(one.topic for one in findings)
    ]


def as_sections(findings: Sequence[Finding]) -> list[tuple[str, list[str]]]:
    """A heading and a paragraph for each finding, with the faults first."""
    return [
        (_(_HEADINGS[one.status], topic=one.heading), [f"{one.found} {one.advice}".strip()])
        for one in sorted(findings, key=lambda one: one.status != "fault")
    ]


def as_text(findings: Sequence[Finding]) -> str:
    return "\n".join(f"{heading}\n  {words}" for heading, [words] in as_sections(findings))
