"""Typing on the screen. A finger touches any key; the two buttons choose a row, and then a key."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from app.language import N_, _, ngettext
from app.language.characters import characters
from app.play import names
from app.ui import theme
from app.ui.geometry import FILL, Box, Share, Sizes
from app.ui.host import Host
from app.ui.page import Action, Page
from app.ui.screens.base import Screen
from app.ui.widgets.basics import Text
from app.ui.widgets.buttons import Button, Style
from app.ui.widgets.controls import Field

ALPHABETS = {
    "abc": ("abcdefg", "hijklmn", "opqrstu", "vwxyz-'"),
    "123": ("12345", "67890", ".,_()", "!?&#@"),
    "àéï": ("àáâãäåāăą", "æçćčďđðèé", "êëēėęěğìí", "îïīįıķļľł"),
    "ñöü": ("ñńņňòóôõö", "øőœřśşšșß", "ťțþùúûüūů", "űųýÿźżž"),
    "αβγ": ("αβγδεζηθι", "κλμνξοπρσ", "ςτυφχψωάέ", "ήίόύώϊϋΐ"),
    "абв": ("абвгдеёжзий", "клмнопрстуф", "хцчшщъыьэюя", "ґєіїўђјљњћџ"),
}

# Turkish has the plain I on the first page already, and needs the dotted capital.
_CAPITALS = {"ı": "İ"}  # noqa: RUF001
KEY_GAP = 6
# Speech passes over a sign that stands alone.
_SIGNS = {"-": N_("hyphen"), "'": N_("apostrophe"), ".": N_("full stop")}
_KEY_HEIGHT = 56
_TALLEST_KEY = 84


def capital(letter: str) -> str:
    """A letter without a capital of its own, such as ß, stays as it is."""
    upper = _CAPITALS.get(letter, letter.upper())
    return upper if len(upper) == 1 else letter


class Key(NamedTuple):
    label: str
    action: Action | None
    style: Style = "plain"
    repeats: bool = False
    """Its row stays open, so that STAY can press it again."""
    width: float = 1
    """Beside the other keys of its row."""


class KeyRow(NamedTuple):
    box: Box
    keys: Sequence[Key]


class TypingScreen(Screen):
    takes_text = True
    is_secret = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._open_row: int | None = None

    def button_hints(self) -> tuple[str, str, str]:
        hold = super().button_hints()[1]
        if self._open_row is None:
            return _("HIT: next row"), hold, _("STAY: choose row")
        return _("HIT: next key"), hold, _("STAY: choose key")

    def draw_keys(self, page: Page, rows: Sequence[KeyRow]) -> None:
        """The buttons go through the rows in this order, from the first again after each key."""
        if self._open_row is not None:
            page.on_hold = self._close_row
        for number, (row, keys) in enumerate(rows):
            if self._open_row is None and any(key.action for key in keys):
                open_row, words = partial(self._open, number), self._spoken(keys, _("Row"))
                page.target(("row", number), row, open_row, by_touch=False, words=words)
            is_open = number == self._open_row
            boxes = row.columns([Share(key.width) for key in keys], KEY_GAP)
            for at, (box, key) in enumerate(zip(boxes, keys, strict=True)):
                size = theme.LARGE if len(key.label) == 1 else theme.BODY
                style = key.style if key.action else "disabled"
                press = key.action and partial(self._press, key.action, is_open and key.repeats)
                page.add(Button(box, key.label, style=style, size=size))
                words = self._spoken([key], _("Key"))
                page.target(("key", number, at), box, press, by_buttons=is_open, words=words)

    def draw_digits(self, page: Page, box: Box, enter: str, *, is_enabled: bool = True) -> None:
        """A telephone's keypad, with Delete and a key labelled `enter` beside the 0."""

        def key(label: str, text: str) -> Key:
            return Key(label, partial(self.type, text) if is_enabled else None)

        rows = [[key(digit, digit) for digit in row] for row in ("123", "456", "789")]
        delete = key(_("Delete"), "\b")._replace(repeats=True)
        rows.append([delete, key("0", "0"), key(enter, "\n")._replace(style="primary")])
        self.draw_keys(page, list(map(KeyRow, box.rows(len(rows), KEY_GAP), rows)))

    def close_keys(self) -> None:
        self._open_row = self.focus = None

    def _spoken(self, keys: Sequence[Key], kind: str) -> str:
        """On a keypad for a secret, no digit is named, nor where it lies."""
        if self.is_secret and any(key.label.isdigit() for key in keys):
            return kind
        return ", ".join(_(_SIGNS[key.label]) if key.label in _SIGNS else key.label for key in keys)

    def _open(self, row: int) -> None:
        self._open_row, self.focus = row, None

    def _close_row(self) -> None:
        self._open_row, self.focus = None, ("row", self._open_row)

    def _press(self, action: Action, stays_open: bool) -> None:
        if not stays_open:
            self.close_keys()
        action()


class KeyboardScreen(TypingScreen):
    """A subclass says what `submit` does. A refusal shows under the text, which stays."""

    def __init__(self, host: Host, title: str, text: str, longest: int) -> None:
        super().__init__(host)
        self._title, self._longest = title, longest
        self._alphabet = next(iter(ALPHABETS))
        self._set(text)

    def submit(self, text: str) -> None:
        raise NotImplementedError

    def type(self, text: str) -> None:
        if text == "\n":
            self.submit(self._typed)
        elif text == "\b":
            self._set("".join(characters(self._typed)[:-1]))
        else:
            typed = self._typed + text
            self._set(names.shortened(typed, self._longest))
            if typed != self._typed:
                self.refused(names.too_long(self._longest))

    def refused(self, reason: str) -> None:
        self._complaint = reason

    def draw(self, page: Page) -> None:
        room = self.frame(page, self._title)
        if page.is_portrait:
            sizes: Sizes = [_KEY_HEIGHT, 42, FILL, _KEY_HEIGHT, _KEY_HEIGHT, _KEY_HEIGHT]
            field, remark, letters, spacing, alphabets, edits = room.rows(sizes, KEY_GAP)
            rows = [KeyRow(spacing, self._spacing_keys()), KeyRow(alphabets, self._alphabet_keys())]
        else:
            top, remark, letters, bottom = room.rows([50, 20, FILL, _KEY_HEIGHT], KEY_GAP)
            field, edits = top.cut_right(330)
            rows = [KeyRow(bottom, self._spacing_keys() + self._alphabet_keys())]
        page.add(Field(field, self._typed), self._remark(remark.inset(16, 0)))
        self.draw_keys(page, [*self._letter_rows(letters), *rows, KeyRow(edits, self._edit_keys())])

    def _remark(self, box: Box) -> Text:
        words = self._complaint or ngettext(
            "{typed} of {count} character",
            "{typed} of {count} characters",
            self._longest,
            typed=names.length(self._typed),
        )
        colour = theme.BAD if self._complaint else theme.MUTED
        return Text(box, words, theme.SMALL, colour, align="left", top=True, elide=True)

    def _letter_rows(self, room: Box) -> list[KeyRow]:
        """The alphabet's own rows, or more and shorter ones if their keys would be too narrow."""
        rows = list(ALPHABETS[self._alphabet])
        most = int((room.width + KEY_GAP) // (theme.SMALLEST_TARGET + KEY_GAP))
        if max(map(len, rows)) > most:
            letters = "".join(rows)
            across = ceil(len(letters) / ceil(len(letters) / most))
            rows = [letters[at : at + across] for at in range(0, len(letters), across)]
        block = room.at_most(height=len(rows) * (_TALLEST_KEY + KEY_GAP), anchor="bottom")
        return list(map(KeyRow, block.rows(len(rows), KEY_GAP), map(self._letter_keys, rows)))

    def _letter_keys(self, letters: str) -> list[Key]:
        shown = map(capital, letters) if self._is_shifted else letters
        return [Key(letter, partial(self.type, letter)) for letter in shown]

    def _spacing_keys(self) -> list[Key]:
        return [
            Key(_("Shift"), self._shift, "chosen" if self._is_shifted else "plain", width=1.7),
            Key(_("Space"), partial(self.type, " "), width=2.3),
        ]

    def _alphabet_keys(self) -> list[Key]:
        return [
            Key(name, partial(self._turn_to, name), "chosen" if name == self._alphabet else "plain")
            for name in ALPHABETS
        ]

    def _edit_keys(self) -> list[Key]:
        return [
            Key(_("Clear"), partial(self._set, "")),
            Key(_("Delete"), partial(self.type, "\b"), repeats=True),
            Key(_("Done"), partial(self.type, "\n"), "primary"),
        ]

    def _set(self, typed: str) -> None:
        self._typed, self._complaint = typed, ""
        self._is_shifted = typed[-1:] in ("", " ", "-")

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _turn_to(self, alphabet: str) -> None:
        self._alphabet = alphabet


class TextScreen(KeyboardScreen):
    """Type a name of some kind. The screen has closed before `then` is called."""

    name = "typing"

    def __init__(
        self, host: Host, title: str, text: str, longest: int, then: Callable[[str], object]
    ) -> None:
        super().__init__(host, title, text, longest)
        self._then = then

    def submit(self, text: str) -> None:
        if text.strip():
            self.back()
            self._then(text.strip())
        else:
            self.refused(_("A name needs at least one character."))
