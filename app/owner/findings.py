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
        (_(_HEADINGS[one.status], topic=one.heading), [_paragraph(one)])
        for one in sorted(findings, key=lambda one: one.status != "fault")
    ]


def _paragraph(finding: Finding) -> str:
    # Advice must not seem to be part of a quoted line of the settings file.
    gap = " " if finding.found.endswith((".", "?")) else "\n"
    return f"{finding.found}{gap}{finding.advice}".strip()


def as_text(findings: Sequence[Finding]) -> str:
    return "\n".join(f"{heading}\n  {words}" for heading, [words] in as_sections(findings))
