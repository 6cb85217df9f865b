"""Settings, and behind it a player's own language and accessibility. Each takes effect at once."""

from functools import partial
from typing import Any

from app.language import LANGUAGES, N_, _, number, percent
from app.play.names import is_numbered
from app.play.session import Session
from app.ui import screens, theme
from app.ui.geometry import FILL, Box, Share
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import DataScreen, Screen
from app.ui.screens.choosing import ChooserScreen, Option
from app.ui.screens.paging import Pager
from app.ui.screens.rows import SettingRow, draw_rows
from app.ui.widgets.basics import Meter, Text
from app.ui.widgets.buttons import Button
from app.ui.widgets.controls import Switch
from app.ui.widgets.icons import Icon
from app.views.preferences import HOLD_TIMES, Coaching, Hold, Pace

_PACES: dict[Pace, str] = {
    "relaxed": N_("Relaxed"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}
_COACHING: dict[Coaching, str] = {
    "off": N_("Off"),
    "request": N_("On request"),
    "mistakes": N_("After mistakes"),
    "always": N_("Always"),
}
_SWITCHES = {
    "show_count": N_("Show the count"),
    "four_colour": N_("Four-colour suits"),
    "reduced_motion": N_("Reduced motion"),
}
_NAMES = {
    "pace": N_("Pace"),
    "coach": N_("Coach"),
    "volume": N_("Volume"),
    "brightness": N_("Brightness"),
}
_PERSONAL = N_("Language and accessibility")

_LABEL_WIDTH = 166
_MUTE_WIDTH = 160
_STEP = 10
_UNLOCKED_SECONDS = 60
# Silence is what Mute is for, and a black screen could never be turned up again.
_LOWEST_LEVEL = 10


class SettingsScreen(Screen):
    name = "settings"
    _is_unlocked = False

    def deactivate(self) -> None:
        super().deactivate()
        self._lock()

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Settings"))
        if page.is_portrait:
            rows = room.rows([Share(1.6)] * 2 + [Share(1.45)] * 2 + [Share(2)] * 2, 12)
            pace, coach, sound, light, switches, ways = rows
            mute, *others = switches.grid(2, 2)
            personal, rest = ways.rows(2)
        else:
            pace, coach, sound, light, switches, ways = room.at_most(height=440).rows(6)
            (sound, mute), others = sound.cut_right(_MUTE_WIDTH), switches.columns(3)
            light = light.cut_right(_MUTE_WIDTH)[0]
            personal, rest = ways.columns([FILL, Share(1.3)])
        self._draw_choice(page, self._labelled(page, pace, _("Pace")), "pace", _PACES)
        self._draw_choice(page, self._labelled(page, coach, _("Coach")), "coach", _COACHING)
        volume = self._labelled(page, sound, _("Volume"), self._why_silent())
        self._draw_level(page, volume, "volume")
        self._draw_switch(page, mute, "mute", _("Mute"))
        self._draw_brightness(page, self._labelled(page, light, _("Brightness")))
        for box, (setting, label) in zip(others, _SWITCHES.items(), strict=True):
            self._draw_switch(page, box, setting, _(label))
        page.button("personal", personal, _(_PERSONAL), self.opens(AccessibilityScreen))
        owner, self_test = rest.columns(2)
        enter = partial(self.as_owner, self.opens(screens.OwnersMenuScreen))
        icon: Icon | None = "lock" if self.setup.has_pin else None
        page.button("owner", owner, _("Owner’s menu"), enter, icon=icon)
        page.button("self-test", self_test, _("Self-test"), self.opens(screens.SelfTestScreen))

    def _why_silent(self) -> str:
        if not self.settings.sound.enabled:
            return _("Sound is off")
        return "" if self.host.status.has_sound else _("No sound card")

    def _labelled(self, page: Page, row: Box, label: str, note: str = "") -> Box:
        """Label a row, and return the rest of it."""
        words, rest = page.split(row, [28 if page.is_portrait else _LABEL_WIDTH, FILL], 2)
        with page.spoken_as():  # It is heard with its control.
            if note and page.is_portrait:
                page.add(Text(words, note, theme.SMALL, theme.MUTED, align="right"))
            elif note:
                words, below = words.inset(0, 3).cut_bottom(22, 0)
                page.add(Text(below, note, theme.SMALL, theme.MUTED, align="left"))
            page.add(Text(words, label, theme.BODY + 1, theme.HEADING, bold=True, align="left"))
        return rest

    def _draw_choice(self, page: Page, row: Box, setting: str, labels: dict[Any, str]) -> None:
        """A finger touches a value. To the buttons the row is one stop, and STAY goes round."""
        values, chosen = list(labels), getattr(self.host.preferences, setting)
        following = values[(values.index(chosen) + 1) % len(values)]
        turn, words = (
            partial(self._set, setting, following),
            f"{_(_NAMES[setting])}, {_(labels[chosen])}",
        )
        page.target(setting, row, turn, by_touch=False, words=words)
        for box, value in zip(row.columns(len(values), 6), values, strict=True):
            page.add(Button(box, _(labels[value]), style="chosen" if value == chosen else "plain"))
            page.target(
                (setting, value), box, partial(self._pick, setting, value), by_buttons=False
            )

    def _draw_brightness(self, page: Page, row: Box) -> None:
        """It is the device's and not a player's, so a PIN guards it."""
        if self._is_unlocked or not self.setup.has_pin:
            self._draw_level(page, row, "brightness")
        else:
            level = percent(self.host.preferences.brightness / 100)
            unlock = partial(self.as_owner, self._unlock)
            page.add(Button(row, level, icon="lock"))
            page.target("brightness", row, unlock, words=f"{_(_NAMES['brightness'])}, {level}")

    def _unlock(self) -> None:
        self._is_unlocked, self.focus = True, ("brightness", "minus")
        self.after(_UNLOCKED_SECONDS, self._lock, "brightness")

    def _lock(self) -> None:
        self._is_unlocked = False

    def _draw_level(self, page: Page, row: Box, setting: str) -> None:
        level = getattr(self.host.preferences, setting)
        less, bar, figure, more = row.columns([64, FILL, 56, 64])
        is_muted = setting == "volume" and self.host.preferences.mute
        colour = theme.MUTED if is_muted else theme.ACCENT
        with page.spoken_as():
            page.add(
                Meter(Box.around(*bar.centre, bar.width, 12), level / 100, colour),
                Text(figure, percent(level / 100), align="right"),
            )
        steps: list[tuple[Box, Icon, int]] = [(less, "minus", -_STEP), (more, "plus", _STEP)]
        for box, icon, step in steps:
            # At the end of its range it stays a target, or the focus would jump away.
            wanted = min(100, max(_LOWEST_LEVEL, level + step))
            page.add(Button(box, "", style="plain" if wanted != level else "disabled", icon=icon))
            way = _("More") if step > 0 else _("Less")
            words = f"{_(_NAMES[setting])} {percent(level / 100)}, {way}"
            page.target((setting, icon), box, partial(self._adjust, setting, wanted), words=words)

    def _draw_switch(self, page: Page, box: Box, setting: str, label: str) -> None:
        is_on = getattr(self.host.preferences, setting)
        page.add(Switch(box, label, is_on))
        page.target(setting, box, partial(self._set, setting, not is_on))

    def _set(self, setting: str, value: object) -> None:
        self.host.prefer(**{setting: value})

    def _pick(self, setting: str, value: object) -> None:
        self.focus = setting
        self._set(setting, value)

    def _adjust(self, setting: str, level: int) -> None:
        if setting == "volume":
            self.host.prefer(volume=level, mute=False)
            # By then the new volume is in force.
            self.after(0.1, partial(self.host.play_sound, "chip"))
        else:
            self._set(setting, level)


class AccessibilityScreen(DataScreen[str | None]):
    """The preferences that belong to a person. `data` is the name that they are kept under."""

    name = "accessibility"
    seats_the_player = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._pager = Pager()

    def load(self, session: Session) -> str | None:
        overview = session.overview()
        return None if overview.guest or is_numbered(overview.player.name) else overview.player.name

    def draw(self, page: Page) -> None:
        room, below = self.frame(page, _(_PERSONAL)).cut_bottom(56)
        chosen = self.host.preferences
        language = LANGUAGES[chosen.language]
        rows = [
            SettingRow("language", _("Language"), language, self.opens(LanguageScreen)),
            self._switch("large_text", _("Large text")),
            self._switch("speech", _("Speech")),
            SettingRow("hold", _("Time to hold"), _seconds(chosen.hold), self._offer_holds),
            self._switch("exam_clock", _("Clock in the exam")),
        ]
        draw_rows(page, room, rows, self._pager)
        if self.data:
            lifetime = _("These are kept for {name}.", name=self.data)
        else:
            lifetime = _("These last until you leave. Play under your name to keep them.")
        page.add(Text(below, lifetime, theme.SMALL, theme.MUTED, elide=bool(self.data)))

    def _switch(self, setting: str, label: str) -> SettingRow:
        is_on = getattr(self.host.preferences, setting)
        turn = partial(self.host.prefer, **{setting: not is_on})
        return SettingRow(setting, label, "", turn, is_on)

    def _offer_holds(self) -> None:
        labels = {hold: _seconds(hold) for hold in HOLD_TIMES}
        self.host.go(ChooserScreen, _("Time to hold"), _options(self.host, "hold", labels))


class LanguageScreen(ChooserScreen):
    """Each language under its own name, for anybody to choose."""

    name = "language"

    def __init__(self, host: Host) -> None:
        super().__init__(host, _("Language"), _options(host, "language", LANGUAGES))


def _options(host: Host, setting: str, labels: dict[Any, str]) -> list[Option]:
    def choose(value: object) -> None:
        host.prefer(**{setting: value})
        host.back()

    chosen = getattr(host.preferences, setting)
    return [Option(label, "", partial(choose, one), one == chosen) for one, label in labels.items()]


def _seconds(hold: Hold) -> str:
    return _("{number} seconds", number=number(HOLD_TIMES[hold], 1))
