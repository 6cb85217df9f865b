"""Types a player's name."""

from functools import partial

from app.language import _, ngettext
from app.language.characters import characters
from app.play import names
from app.play.session import Session
from app.ui import theme
from app.ui.destinations.players import ToNaming
from app.ui.host import Host
from app.ui.page import Page
from app.ui.screens.keys import Key, KeyRow, TypingScreen
from app.ui.screens.players.alphabets import ALPHABETS, capital
from app.ui.widgets.basics import Text
from app.ui.widgets.controls import Field
from app.views.players import Player

_ROW_GAP = 5


class NamingScreen(TypingScreen[ToNaming]):
    name = "naming"

    def __init__(self, host: Host, request: ToNaming) -> None:
        super().__init__(host, request)
        self._player = player = request.player
        self._alphabet = next(iter(ALPHABETS))
        self._set(player.name if player else "")

    def type(self, text: str) -> None:
        if text == "\n":
            self.act(self._save, self._saved)
        elif text == "\b":
            self._set("".join(characters(self._typed)[:-1]))
        else:
            typed = self._typed + text
            self._set(names.shortened(typed))
            if typed != self._typed:
                self.refused(names.too_long())

    def refused(self, reason: str) -> None:
        self._complaint = reason

    def draw(self, page: Page) -> None:
        room = self.frame(page, _("Rename the player") if self._player else _("Add a player"))
        top, room = room.cut_top(50, 0)
        remark, room = room.cut_top(26, 4)
        field, edits = top.cut_right(276)
        *letters, bottom = room.band(0, room.height - 2).rows(5, _ROW_GAP)
        words = self._complaint or ngettext(
            "{typed} of {count} character",
            "{typed} of {count} characters",
            names.LONGEST_NAME,
            typed=names.length(self._typed),
        )
        colour = theme.BAD if self._complaint else theme.MUTED
        page.add(
            Field(field, self._typed),
            Text(remark.inset(16, 0), words, theme.SMALL, colour, align="left", elide=True),
        )
        rows = list(map(KeyRow, letters, map(self._letter_keys, ALPHABETS[self._alphabet])))
        rows += [KeyRow(bottom, self._bottom_keys()), KeyRow(edits, self._edit_keys())]
        self.draw_keys(page, rows)

    def _letter_keys(self, letters: str) -> list[Key]:
        shown = map(capital, letters) if self._is_shifted else letters
        return [Key(letter, partial(self.type, letter)) for letter in shown]

    def _bottom_keys(self) -> list[Key]:
        return [
            Key(_("Shift"), self._shift, "chosen" if self._is_shifted else "plain"),
            Key(_("Space"), partial(self.type, " ")),
            *(
                Key(
                    name,
                    partial(self._turn_to, name),
                    "chosen" if name == self._alphabet else "plain",
                )
                for name in ALPHABETS
            ),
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

    def _save(self, session: Session) -> Player:
        if self._player:
            return session.players.rename(self._player.id, self._typed)
        return session.players.add(self._typed)

    def _saved(self, player: Player) -> None:
        self.back()
        if self.request.then:
            self.request.then(player)
