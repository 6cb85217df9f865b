"""Amounts, labels and sentences follow the language and the currency in use."""

from gettext import NullTranslations

import pytest

from app import language
from app.coach.advice import CANNOT_TELL
from app.coach.spots import spot_title
from app.coach.words import move_noun, percent
from app.games import money
from app.games.dice import Call, call_label
from app.games.explain import explain
from app.games.moves import Move, move_label
from app.games.narration import outcome_label, say
from app.games.rules import DiceRules
from app.games.scene import Scene
from tests.games.tables import CASINO, PROTEUS, played


class Bracketed(NullTranslations):
    """Marks where each message starts and ends, and writes numbers as German does."""

    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, one, many, count):
        return f"[{one if count == 1 else many}]"

    def pgettext(self, context, message):
        written = {"thousands separator": ".", "decimal separator": ","}
        return (written | {"money": "{amount} {currency}"}).get(context, f"[{message}]")


@pytest.fixture
def bracketed():
    language.use(Bracketed())
    yield
    language.use(NullTranslations())
    money.use_currency("$")


def test_amounts_follow_the_language_and_the_currency(bracketed):
    money.use_currency("€")
    assert money.dollars(-123450) == "−1.234,50 €"
    assert money.dollars(500, signed=True, with_cents=True) == "+5,00 €"
    assert money.coins(100_000) == "[1.000 coins]"
    assert percent(0.5012, unlike=0.5) == "[50,1%]"


def test_labels_are_translated_when_they_are_shown(bracketed):
    assert (move_label(Move.HIT), move_label(Move.HIT, capitals=True)) == ("[Hit]", "[HIT]")
    assert (call_label(Call.OVER), outcome_label("bust")) == ("[Over]", "[Bust]")
    assert spot_title("pair A v 10") == "[Two aces against 10]"
    assert move_noun(Move.HIT) == "[hitting]"
    assert CANNOT_TELL.why.startswith("[")


def test_no_sentence_is_left_untranslated(bracketed):
    said = [
        sentence
        for rules in (CASINO, PROTEUS, DiceRules())
        for section in explain(rules)
        for sentence in (section.heading, *section.sentences)
    ]
    scene = Scene()
    for event in played(CASINO, "8 A 8 6 T 9 T", "insure split hit stay").events:
        scene.apply(event)
        said.append(say(event, scene, ["Ann"]))
    assert [text for text in said if text and (text[0], text[-1]) != ("[", "]")] == []
