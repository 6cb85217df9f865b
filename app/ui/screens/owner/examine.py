from typing import TYPE_CHECKING

from app.owner.diagnostics import Finding, diagnose
from app.views.progress import Progress

if TYPE_CHECKING:
    from app.ui.touch_app import TouchApp


def examine(app: "TouchApp", progress: Progress) -> tuple[Finding, ...]:
    """This reads the whole database, so never call it on the UI thread."""
    panel, sound_works = app.device.panel, app.device.sounds.available
    return diagnose(app.installation, progress, panel=panel, sound_works=sound_works)
