"""Decides what is said, and when.

Whenever the voice is free it says what it has been handed, then what is new on the page, and then
what the buttons do. Nothing piles up behind a slow voice, as the page is read only at that moment.
"""

import re
from collections.abc import Callable, Hashable
from functools import partial

from app.controls.presses import Side
from app.language import _
from app.ui.page import Page
from app.ui.screens.base import Screen
from app.ui.speech.script import Phrase, Script, script_of
from app.ui.speech.voice import Manner, Voice

_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!])\.?(?:\s+|$)")
_MOST_REPEATED = 40


def how_it_works(by_touch: bool) -> list[str]:
    sides = _("HIT is the left button, and STAY the right.")
    if by_touch:
        sides = _("HIT is the left half of the screen, and STAY the right. Two fingers are both.")
    return [
        sides,
        _("In a menu, HIT steps on and STAY chooses. Hold one to go back."),
        _("Any press interrupts me."),
        _("Press both to repeat, and again to hear where you are."),
        _("Hold both for speed and volume, or to switch me off."),
    ]


class Narrator:
    """For the UI thread. `post` brings a call back to that thread from the voice's."""

    def __init__(self, voice: Voice, post: Callable[[Callable[[], object]], object]) -> None:
        self.voice, self._post = voice, post
        self.manner: Manner | None = None
        """None while speech is off."""
        self._speech: object | None = None
        """Stands for what the voice is saying."""
        self._handed: list[str] = []
        self._screen: Screen | None = None
        self._page: Page | None = None
        self._title = self._prompt = ""
        self._told: set[Hashable] = set()
        """The phrases that were on the page when it was last read."""
        self._last: list[str] = []
        """All that has been said in answer to the last press that got an answer."""
        self._narrated: set[str] = set()
        """What has been handed in since the last action, and so is not read from the page too."""
        self._owes_answer = False
        """Nothing has been said since the last press."""
        self._has_acted = False
        """That press did something, so its answer need not wait until it is let go."""
        self._has_repeated = self._tells_all = self._retells = False

    @property
    def is_speaking(self) -> bool:
        return self._speech is not None

    def use(self, manner: Manner | None) -> None:
        """Speak in this manner from now on, or not at all."""
        if bool(manner) != bool(self.manner):
            self._stop()
            self._screen = self._page = None
        self.manner = manner

    def say(self, *texts: str) -> None:
        """Say something that is not on the page."""
        if self.manner:
            self._handed += filter(None, texts)

    def say_goodbye(self, text: str) -> None:
        """Say one thing more, if any, and fall silent."""
        manner = self.manner
        self.use(None)
        if manner and text:
            self.voice.say([text], manner, lambda: None)

    def note_press(self) -> None:
        """A press cuts speech short. If it then changes nothing, the buttons are told again."""
        if self.manner:
            self._stop()
            self._owes_answer, self._has_acted = True, False

    def note_action(self) -> None:
        self.note_press()
        self._narrated.clear()
        self._has_acted, self._has_repeated = True, False

    def note_new_choices(self) -> None:
        """A table is to be read afresh, even if it should look as it did."""
        self._retells, self._prompt, self._page = True, "", None

    def repeat(self) -> None:
        """Say the last thing again, or if that was just done, all that there is on the page."""
        self._stop()
        if self._has_repeated or not self._last:
            self.tell_all()
        else:
            self._has_repeated, self._owes_answer = True, False
            self._speak(self._last)

    def tell_all(self) -> None:
        self._tells_all, self._has_repeated, self._page = True, False, None

    def follow(self, screen: Screen, page: Page, is_pressing: bool, is_saving: bool) -> None:
        """Speak, if the voice is free. A page that a press or a job is about to change waits."""
        if not self.manner or self.is_speaking:
            return
        said, self._handed = _sentences(self._handed), []
        self._narrated.update(said)
        is_stale = is_saving and screen is self._screen and not self._tells_all
        may_read = (self._has_acted or not is_pressing) and not is_stale
        if may_read and page is not self._page:
            said += self._read(screen, page)
        if said:
            self._last = said if self._has_acted else [*self._last, *said][-_MOST_REPEATED:]
            self._has_acted = False
        elif self._owes_answer and not (is_pressing or is_saving):
            said, self._owes_answer = _sentences([self._prompt]), False
        if said:
            self._owes_answer = False
            self._speak(said)

    def _read(self, screen: Screen, page: Page) -> list[str]:
        script, in_full = script_of(page), self._tells_all
        is_elsewhere = in_full or screen is not self._screen or script.title != self._title
        phrases = [each for each in script.phrases if in_full or not each.is_detail]
        is_afresh = is_elsewhere or (self._retells and not page.shows_focus)
        new = [each.text for each in phrases if is_afresh or _key(each) not in self._told]
        news = [one for one in _sentences(new) if in_full or one not in self._narrated]
        prompt = prompt_of(script, page, screen.focus)
        said = [script.title, *news] if is_elsewhere else news
        if is_elsewhere or prompt != self._prompt:
            said.append(prompt)
        if in_full and page.shows_focus:
            said.append(_place_of(screen.focus, page))
        self._screen, self._page, self._title, self._prompt = screen, page, script.title, prompt
        self._told, self._tells_all, self._retells = set(map(_key, phrases)), False, False
        return _sentences(said)

    def _speak(self, sentences: list[str]) -> None:
        assert self.manner is not None
        self._speech = speech = object()
        self.voice.say(sentences, self.manner, partial(self._post, partial(self._ended, speech)))

    def _ended(self, speech: object) -> None:
        if speech is self._speech:
            self._speech = None

    def _stop(self) -> None:
        self.voice.hush()
        self._speech, self._handed = None, []


def prompt_of(script: Script, page: Page, focus: Hashable) -> str:
    """What the two buttons would do now."""
    if page.shows_focus:
        return script.names.get(focus, "")
    left, right = (script.names.get(side, "") for side in Side)
    if not (left or right):
        return ""
    if left == right:
        sides = [_("Either button: {choice}", choice=left)]
    elif (left.upper(), right.upper()) == ("HIT", "STAY"):
        sides = [_("HIT or STAY?")]
    else:
        sides = [_side_words("HIT", left), _side_words("STAY", right)]
    return " ".join(_sentences([*sides, page.hold_words]))


def _side_words(button: str, choice: str) -> str:
    return choice if not choice or choice.startswith(button) else f"{button}: {choice}"


def _place_of(focus: Hashable, page: Page) -> str:
    order = page.focus_order()
    if focus not in order:
        return ""
    return _("{number} of {total}", number=order.index(focus) + 1, total=len(order))


def _key(phrase: Phrase) -> Hashable:
    return phrase.text, phrase.source


def _sentences(texts: list[str]) -> list[str]:
    """Each with its full stop, so that the voice pauses there."""
    parts = (part.strip() for text in texts for part in _BETWEEN_SENTENCES.split(text))
    return [part if part[-1] in ".?!…" else f"{part}." for part in parts if part]
