"""All that the main menu leaves out, and the credits."""

from app import __version__
from app.controls.presses import Guard
from app.language import _
from app.ui import screens, theme
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.screens.paging import Reading
from app.ui.widgets.controls import MenuTile
from app.ui.widgets.icons import Icon


class MoreScreen(Screen):
    name = "more"
    arrival_guard = Guard.PROMPT

    def draw(self, page: Page) -> None:
        # Each screen is named inside a lambda, so that it loads only if it is chosen.
        go = self.host.go
        tiles: list[tuple[str, str, Icon, Action]] = [
            ("stats", _("Stats"), "bars", lambda: go(screens.StatsScreen)),
            ("scores", _("High scores"), "podium", lambda: go(screens.ScoresScreen)),
            ("challenges", _("Challenges"), "flag", lambda: go(screens.ChallengesScreen)),
            ("rules", _("Rules"), "book", lambda: go(screens.RulesScreen)),
            ("settings", _("Settings"), "sliders", lambda: go(screens.SettingsScreen)),
        ]
        lesser: list[tuple[str, str, Action]] = [
            ("credits", _("Credits"), lambda: go(CreditsScreen)),
            ("clear", _("Clear stats"), lambda: go(screens.ClearStatsScreen)),
            ("quit", _("Quit"), lambda: go(screens.QuitScreen)),
        ]
        room = self.frame(page, _("More")).at_most(760, 560 if page.is_portrait else 270)
        if notices := self.host.status.notices:
            box, room = room.cut_top(56)
            label = _("{count} to check", count=len(notices))
            page.button("notices", box, label, self.opens(screens.NoticesScreen), style="danger")
        above, below = room.cut_bottom(3 * 56 + 2 * theme.GAP if page.is_portrait else 60, 24)
        cells = above.columns(len(tiles))
        if page.is_portrait:
            first, second = above.rows(2)
            cells = first.columns(3) + second.columns(2)
        for box, (key, label, icon, action) in zip(cells, tiles, strict=True):
            page.add(MenuTile(box, label, icon))
            page.target(key, box, action)
        for box, (key, label, action) in zip(page.split(below, len(lesser)), lesser, strict=True):
            page.button(key, box, label, action)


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
