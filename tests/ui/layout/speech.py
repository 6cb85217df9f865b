"""Finds what is wrong with the words that a page would speak."""

from app.games.cards import DECK, card_name
from app.ui.art.cards import CardBack
from app.ui.drawing.sprite import Sprite
from app.ui.speech.script import script_of


def speech_faults(page):
    """Each as a kind and a subject."""
    script = script_of(page)
    for key, name in script.names.items():
        if not any(map(str.isalnum, name)):
            yield "nothing to say", f"{key!r} needs text on it, or page.target(..., words=...)"
    sprites = [item for item in page.items if isinstance(item, Sprite)]
    if any(each.pose.face < 0 or isinstance(each.widget, CardBack) for each in sprites):
        face_up = {getattr(each.widget, "card", None) for each in sprites if each.pose.face > 0}
        words = all_words(script)
        for card in DECK:
            if card not in face_up and card_name(card) in words:
                yield "hole card given away", card_name(card)


def all_words(script):
    return " ".join([script.title, *(each.text for each in script.phrases), *script.names.values()])


def transcript(page):
    """The page as it is read out. What is said only on request is in brackets."""
    script = script_of(page)
    said = [f"({each.text})" if each.is_detail else each.text for each in script.phrases]
    names = " / ".join(script.names.values())
    return f"{script.title}\n  {' | '.join(said)}\n  > {names} {page.hold_words}"
