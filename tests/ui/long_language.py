"""A made-up language: English with an accent on every letter, and 40% more of them.

"Play again" becomes "‹Ṕĺạáý áạĝáíạń›". Only what a translator would be given is changed, so plain
letters on a screen are text that no translator can reach, and the marks show where messages meet.
"""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from operator import methodcaller
from string import ascii_letters

from app import language
from tests.ui.messages import all_messages

OPENS, CLOSES = "‹", "›"
GROWTH = 0.4

_ACCENTED = "áþĉďéƒĝĥíĵķĺḿńóṕǫŕśţúṽŵχýźÁßĈĎÉ₣ĜĤÍĴĶĹḾŃÓṔǪŔŚŢÚṼŴЖÝŹ"
_ACCENTS = str.maketrans(ascii_letters, _ACCENTED)
_PADDING = "ạ"
_BACK = str.maketrans(_ACCENTED, ascii_letters, OPENS + CLOSES + _PADDING)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")


class LongLanguage(NullTranslations):
    def gettext(self, message):
        return lengthen(message) if message in all_messages() else message

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


_STOP = re.compile(r"[.?!]\)?")
_sentences = {}


class Message(str):
    """English text that can still say what it would have been in another language."""

    def __new__(cls, english, say):
        message = super().__new__(cls, english)
        message.said_in = say
        return message

    def format(self, **values):
        def say(translations):
            said = {
                name: value.said_in(translations) if isinstance(value, Message) else value
                for name, value in values.items()
            }
            return self.said_in(translations).format(**said)

        filled = Message(str.format(self, **values), say)
        if _STOP.search(filled):
            _sentences[filled] = filled
        return filled

    def __reduce__(self):
        return str, (str(self),)


def sentences_said_in(text, translations):
    """Joining `Message`s makes plain text, so its sentences are looked up among those made."""
    stops = [stop.end() for stop in _STOP.finditer(text)]
    end = max((at for at in stops if text[:at].strip() in _sentences), default=0)
    if not end:
        return text
    gap, rest = text[: len(text) - len(text.lstrip())], text[end:]
    said = _sentences[text[:end].strip()].said_in(translations)
    return gap + said + sentences_said_in(rest, translations)


class Multilingual(NullTranslations):
    """English, as `Message`s: what a screen has kept can then be shown in any language."""

    def gettext(self, message):
        return Message(message, methodcaller("gettext", message))

    def ngettext(self, one, many, count):
        return Message(one if count == 1 else many, methodcaller("ngettext", one, many, count))

    def pgettext(self, context, message):
        return Message(message, methodcaller("pgettext", context, message))


_spoken = [NullTranslations()]


@contextmanager
def speaking(translations):
    """Use a language for a while. None leaves it as it is."""
    _spoken.append(translations or _spoken[-1])
    language.use(_spoken[-1])
    try:
        yield
    finally:
        _spoken.pop()
        language.use(_spoken[-1])


@cache
def lengthen(message):
    pieces = _PLACEHOLDER.split(message)
    words = "".join(pieces[::2])
    letters = sum(char in ascii_letters for char in words)
    if letters <= 2 and " " not in words:  # A sign or an abbreviation is short in any language.
        pieces[::2] = [piece.translate(_ACCENTS) for piece in pieces[::2]]
        return "".join(pieces)
    # The two marks together are as wide as one letter.
    share, owed = max(0, GROWTH * len(words) - 1) / max(letters, 1), 0.5
    for at in range(0, len(pieces), 2):
        longer = ""
        for char in pieces[at]:
            owed += share * (char in ascii_letters)
            longer += char.translate(_ACCENTS) + _PADDING * int(owed)
            owed %= 1
        pieces[at] = longer
    return OPENS + "".join(pieces) + CLOSES


def in_english(text):
    return text.translate(_BACK)
