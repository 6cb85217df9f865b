"""`hitstay doctor`."""

import click

from app.cli.options import installation
from app.cli.output import progress, show_columns
from app.owner.diagnostics import diagnose


@click.command()
def doctor() -> None:
    """Check the display, touch, GPIO, sound, storage and power."""
    with progress("Checking the saved data") as report:
        findings = diagnose(installation(warn=False), report)
    rows: list[tuple[str, ...]] = []
    for finding in findings:
        rows.append((finding.heading, finding.status, finding.found))
        if finding.advice:
            rows.append(("", "", finding.advice))
    show_columns(rows, "<<<")
    if topics := dict.fromkeys(one.topic for one in findings if one.status == "fault"):
        raise click.ClickException(f"There is a fault in: {', '.join(topics)}.")
