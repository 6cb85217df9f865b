"""The version, and the credits."""

from app import __version__
from app.language import _
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.paging import Reading


class CreditsScreen(Screen):
    name = "credits"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._reading = Reading()

    def draw(self, page: Page) -> None:
        about = _("Play money only. Cards, chips, dice and sounds are all made in code.")
        libraries = _(
            "Python, Kivy, SDL, gpiozero, lgpio, SQLite, NumPy, Pillow, HarfBuzz, FriBiDi, regex, "
            "msgspec, Click and platformdirs. The type is Roboto, with Noto and DejaVu Sans for "
            "other scripts and emoji."
        )
        figures = _(
            "Hitstay computes its own odds. They are tested against Eric Farmer’s blackjack "
            "engine (possibly-wrong/blackjack), and against the figures that hhoppe/blackjack "
            "records from its own analysis, Wizard of Odds and bjstrat.net."
        )
        sections = (
            (_("Hitstay {version}", version=__version__), [about]),
            (_("Built with"), [libraries]),
            (_("Sources of figures"), [figures]),
        )
        self._reading.draw(page, self.frame(page, _("Credits")), sections)
