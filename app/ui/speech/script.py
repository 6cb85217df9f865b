"""Reads a page into words: whatever its widgets would paint as text, and its cards.

Text that lies on a target is that target's name. The rest is read out in the order in which it
was drawn. A screen that should sound otherwise says so with `Page.spoken_as`.
"""

import re
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from app.controls.presses import Side
from app.games.cards import card_name
from app.language import N_, _
from app.ui.art.cards import CardFace, MiniCard
from app.ui.drawing.brush import Brush, Widget
from app.ui.drawing.sprite import Sprite
from app.ui.geometry import Box
from app.ui.page import Page, Spoken, Target
from app.ui.widgets.buttons import Button
from app.ui.widgets.controls import ListRow, Mark, Switch
from app.ui.widgets.graph import Graph
from app.ui.widgets.icons import Glyph

_ICONS = {
    "plus": N_("More"),
    "minus": N_("Less"),
    "next": N_("Next"),
    "back": N_("Back"),
    "menu": N_("Menu"),
}
_MARKS = {"ok": N_("Good"), "fault": N_("Not good")}
_NEW_PARAGRAPH = re.compile(r"\n+(?=[^a-z])")
_SMALL_MARK = 16
"""A larger mark stands over words that say the same."""


class Phrase(NamedTuple):
    text: str
    box: Box | None = None
    """Where it is written, if it is."""
    is_detail: bool = False
    """It is said only to a player who asks."""
    source: Hashable = None
    """Tells a new card from one of the same name."""


class Script(Struct, frozen=True):
    """All that can be said of a page."""

    title: str
    phrases: list[Phrase]
    names: dict[Hashable, str]
    """What each target that the two buttons can reach is called, by its key."""


def script_of(page: Page) -> Script:
    reachable = [target for target in page.targets.values() if _is_reachable(target, page)]
    for_fingers = [
        target
        for target in page.targets.values()
        if target.action and not isinstance(target.key, Side)
    ]
    labels: dict[Hashable, list[Phrase]] = {target.key: [] for target in reachable}
    phrases: list[Phrase] = []
    for at, item in enumerate(page.items):
        if isinstance(item, Spoken):
            phrases += [
                Phrase(item.words, None, at in page.details),
                Phrase(item.detail, None, True),
            ]
            continue
        for phrase in _phrases_of(item, page):
            if target := _target_under(phrase, reachable):
                labels[target.key].append(phrase)
            elif at in page.details and at not in page.unspoken:
                phrases.append(phrase._replace(is_detail=True))
            elif at not in page.unspoken and not _is_key(item, phrase, for_fingers):
                phrases.append(phrase)
    names = {
        target.key: target.words or _name(labels[target.key]) or _icon_name(target, page, phrases)
        for target in reachable
    }
    return Script(page.title, list(_in_lines(phrases)), names)


def _is_reachable(target: Target, page: Page) -> bool:
    if isinstance(target.key, Side):
        return bool(target.action) and not page.shows_focus
    return target.by_buttons


def _target_under(phrase: Phrase, targets: list[Target]) -> Target | None:
    assert phrase.box is not None
    return next((each for each in reversed(targets) if each.glow.contains(phrase.box.centre)), None)


def _name(labels: list[Phrase]) -> str:
    """Beside words, cards on a target are only its picture. A state comes after the name."""
    words = [each for each in labels if each.source is None]
    words.sort(key=lambda each: each.text == _("chosen"))
    return _listed(each.text for each in words or labels)


def _is_key(item: Widget | Sprite, phrase: Phrase, for_fingers: list[Target]) -> bool:
    """The label of a button that only a finger can press is of no use to the ear."""
    return isinstance(item, Button) and _target_under(phrase, for_fingers) is not None


class _Reader(Brush):
    """Paints nothing, and notes each text whole, before it is wrapped or cut short."""

    def __init__(self, page: Page) -> None:
        super().__init__(page.lettering)
        self.texts: list[tuple[str, Box]] = []

    def text(self, box: Box, text: str, *style: Any, **more_style: Any) -> None:
        paragraphs = (" ".join(each.split()) for each in _NEW_PARAGRAPH.split(text))
        if words := _listed(filter(None, paragraphs), ". "):
            self.texts.append((words, box))

    def _skip(self, *shape: Any, **style: Any) -> None:
        pass

    fill = stroke = panel = gradient = shadow = frame = disc = picture = _skip


def _phrases_of(item: Widget | Sprite, page: Page) -> list[Phrase]:
    if isinstance(item, Sprite):
        is_face_down = item.pose.face < 0
        here = Box.around(item.pose.x, item.pose.y, 0, 0)
        if is_face_down or not item.pose.opacity:
            return []
        if isinstance(item.widget, CardFace | MiniCard):
            return [Phrase(card_name(item.widget.card), here, source=item.key)]
        return [Phrase(each.text, here, source=item.key) for each in _phrases_of(item.widget, page)]
    if isinstance(item, Mark):
        mark = _MARKS.get(item.status) if item.radius <= _SMALL_MARK else None
        return [Phrase(_(mark), Box.around(item.x, item.y, 0, 0))] if mark else []
    if isinstance(item, Graph):  # Its axes mean nothing without its lines.
        return []
    item.paint(reader := _Reader(page))
    if not isinstance(item, Button | ListRow | Switch):
        return [Phrase(*text) for text in reader.texts]
    if isinstance(item, Button) and item.style == "disabled":
        return []
    words = _listed([*(text for text, _box in reader.texts), *_states_of(item)])
    is_detail = isinstance(item, ListRow) and item.style == "disabled"
    return [Phrase(words, item.box, is_detail)] if words else []


def _states_of(widget: Widget) -> list[str]:
    """What a control shows by its look alone."""
    match widget:
        case Switch(is_on=is_on):
            return [_("On") if is_on else _("Off")]
        case ListRow(style="disabled"):
            return [_("not available")]
        case Button(style="chosen") | ListRow(style="chosen") | ListRow(icon="tick"):
            return [_("chosen")]
        case Button(best=True):
            return [_("best")]
    return []


def _icon_name(target: Target, page: Page, phrases: list[Phrase]) -> str:
    """A button that has only an icon is named after that, and after the words beside it."""
    for item in page.items:
        if isinstance(item, Glyph | Button) and item.icon in _ICONS:
            place = (item.x, item.y) if isinstance(item, Glyph) else item.box.centre
            if target.glow.contains(place):
                beside = [each.text for each in phrases if _is_level(each.box, target.glow)]
                return _listed([_(_ICONS[item.icon]), *beside])
    return ""


def _in_lines(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """Join what stands side by side, so that a figure that changes is heard with its label."""
    line: Phrase | None = None
    for phrase in (each for each in phrases if any(map(str.isalnum, each.text))):
        if line and line.is_detail == phrase.is_detail and _is_level(phrase.box, line.box):
            source = line.source, phrase.source
            line = line._replace(text=_listed([line.text, phrase.text]), source=source)
        else:
            yield from filter(None, [line])
            line = phrase
    yield from filter(None, [line])


def _is_level(one: Box | None, other: Box | None) -> bool:
    return bool(one and other and abs(one.centre[1] - other.centre[1]) <= other.height / 2)


def _listed(texts: Iterable[str], between: str = ", ") -> str:
    listed = ""
    for text in texts:
        listed += (" " if listed[-1:] in ".?!:…" else between) + text
    return listed.strip()
