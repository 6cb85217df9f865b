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
from deploy.tools.messages import all_messages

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
_JOINT = re.compile("( · |, )")
_FOLDER = re.compile(r"/\S+/")
_made = {}


class Message(str):
    """English text that can still say what it would have been in another language."""

    def __new__(cls, english, say):
        message = super().__new__(cls, english)
        message.said_in = say
        return message

    def format(self, **values):
        def say(translations):
            return self.said_in(translations).format(**_said_in(values, translations))

        filled = Message(str.format(self, **values), say)
        if " " in filled:  # One word alone could be a key, or a name.
            _made[filled] = filled
        if _FOLDER.search(filled):  # A screen may show a file without its folder.
            short = Message(_FOLDER.sub("", filled), lambda to: _FOLDER.sub("", say(to)))
            _made[short] = short
        return filled

    def join(self, items):
        items = dict(enumerate(items))

        def say(translations):
            return self.said_in(translations).join(_said_in(items, translations).values())

        return Message(str.join(self, items.values()), say)

    def __reduce__(self):
        return str, (str(self),)


def _said_in(values, translations):
    def said(value):
        if isinstance(value, Message):
            return value.said_in(translations)
        return joined_said_in(value, translations) if isinstance(value, str) else value

    return {name: said(value) for name, value in values.items()}


def joined_said_in(text, translations):
    """Joining `Message`s makes plain text, so its sentences, or the items of its list, are looked
    up among those made."""
    stops = [stop.end() for stop in _STOP.finditer(text)]
    if end := max((at for at in stops if text[:at].strip() in _made), default=0):
        gap, said = text[: len(text) - len(text.lstrip())], _made[text[:end].strip()]
        return gap + said.said_in(translations) + joined_said_in(text[end:], translations)
    label, colon, rest = text.partition(": ")
    if colon and text not in _made:
        return label + colon + joined_said_in(rest, translations)
    if not _JOINT.search(text):
        return text
    items = _JOINT.split(text.removesuffix("."))
    said = "".join(_made[item].said_in(translations) if item in _made else item for item in items)
    return said + "." * text.endswith(".")


class Multilingual(NullTranslations):
    """English, as `Message`s: what a screen has kept can then be shown in any language."""

    def gettext(self, message):
        return Message(message, methodcaller("gettext", message))

    def ngettext(self, one, many, count):
        return Message(one if count == 1 else many, methodcaller("ngettext", one, many, count))

    def pgettext(self, context, message):
        return Message(message, methodcaller("pgettext", context, message))


class Retelling(NullTranslations):
    """A language that also translates the kept English that is filled into its messages."""

    def __init__(self, translations):
        class Template(str):
            def format(self, **values):
                return str.format(self, **_said_in(values, translations))

        self.gettext = lambda *message: Template(translations.gettext(*message))
        self.ngettext = lambda *message: Template(translations.ngettext(*message))
        self.pgettext = translations.pgettext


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


def english_in(text):
    """The phrases of the source's messages that stand in a text as they are."""
    return [phrase for phrase in _phrases() if phrase in text]


@cache
def _phrases():
    pieces = {piece.strip() for each in all_messages() for piece in _PLACEHOLDER.split(each)[::2]}
    return sorted(piece for piece in pieces if len(re.findall("[A-Za-z]{2,}", piece)) > 1)
