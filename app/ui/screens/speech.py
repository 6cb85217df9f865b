"""The speed and volume of speech, and its switch. Holding both buttons opens it while it is on."""

from functools import partial

from app.controls.presses import Guard
from app.language import _, ngettext, percent
from app.ui import theme
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.screens.dialogs import Answer, draw_buttons
from app.ui.widgets.basics import Text

_SPEEDS = range(100, 401, 25)
_VOLUMES = range(10, 101, 10)


class SpeechScreen(Screen):
    name = "speech"
    arrival_guard = Guard.PROMPT

    def __init__(self, host: Host, how_it_works: list[str]) -> None:
        super().__init__(host)
        self._how_it_works = " ".join(how_it_works)

    def draw(self, page: Page) -> None:
        wishes, room = self.host.preferences, self.frame(page, _("Speech"))
        room, foot = room.cut_bottom(70 if page.is_portrait else 46, 4)
        speed = ngettext("{count} word a minute", "{count} words a minute", wishes.speech_speed)
        volume = percent(wishes.speech_volume / 100)
        answers = [
            Answer("slower", _("Slower"), partial(self._step_speed, -1), note=speed),
            Answer("faster", _("Faster"), partial(self._step_speed, 1), note=speed),
            Answer("quieter", _("Quieter"), partial(self._step_volume, -1), note=volume),
            Answer("louder", _("Louder"), partial(self._step_volume, 1), note=volume),
            Answer("how", _("How it works"), partial(self.host.say, self._how_it_works)),
            Answer("switch", _("Switch speech off"), self.switch_off),
        ]
        draw_buttons(page, room, answers)
        hint = _("Holding both buttons, or two fingers, once more also switches speech off.")
        with page.spoken_on_request():
            page.add(Text(foot, hint, theme.SMALL, theme.MUTED))

    def _step_speed(self, by: int) -> None:
        self.host.prefer(speech_speed=_stepped(self.host.preferences.speech_speed, by, _SPEEDS))

    def _step_volume(self, by: int) -> None:
        self.host.prefer(speech_volume=_stepped(self.host.preferences.speech_volume, by, _VOLUMES))

    def switch_off(self) -> None:
        self.host.prefer(speech=False)
        self.back()


def _stepped(level: int, by: int, levels: range) -> int:
    return min(max(level + by * levels.step, levels[0]), levels[-1])
