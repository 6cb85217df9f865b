"""A made-up language: English with an accent on every letter, and 40% more of them.

"Play again" becomes "‹Ṕĺạáý áạĝáíạń›". Only what a translator would be given is changed, so plain
letters on a screen are text that no translator can reach, and the marks show where messages meet.
"""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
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


class Message(str):
    """English text that knows what it would have been in the made-up language."""

    long: str

    def format(self, **values):
        filled = Message(str.format(self, **values))
        longer = {name: getattr(value, "long", value) for name, value in values.items()}
        filled.long = LongLanguage().gettext(str(self)).format(**longer)
        return filled


class Bilingual(LongLanguage):
    """English, as `Message`s: what a screen has kept can then be shown in either language."""

    def gettext(self, message):
        return Message(message)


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
