import pytest

from app.games.errors import RefusedError
from app.play import names
from app.views.players import Player
from deploy.tools.gallery.scripts import SCOTLAND


@pytest.mark.parametrize(
    "name",
    ["שרה\u200f", "\u200eAnn", "محمد\u061c", "Ann 🇯🇵", f"Ann {SCOTLAND}", SCOTLAND * 24, "हु" * 24],
)
def test_marks_and_flags_are_accepted_and_a_character_counts_once(name):
    assert names.checked(name, []) == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((f"a{chr(at)}b", "control") for at in (*range(0x202A, 0x202F), *range(0x2066, 0x206A))),
        ("Ann" + SCOTLAND[1:], "control"),
        (SCOTLAND[:-1], "control"),
        ("\u200f \u200e", "at least one"),
        ("🇯🇵" * 25, "at most 24"),
        ("e" + "\u0301" * 40, "at most 24"),
    ],
)
def test_overrides_hidden_text_and_too_much_are_refused(name, reason):
    with pytest.raises(RefusedError, match=reason):
        names.checked(name, [])


def test_a_direction_mark_does_not_make_a_new_name():
    with pytest.raises(RefusedError, match="already"):
        names.checked("שרה\u200f", [Player(1, "שרה")])


def test_the_limit_falls_between_characters():
    assert names.shortened("x" * 23 + SCOTLAND * 2) == "x" * 23 + SCOTLAND
    assert names.length(f"Zoe\u0308 {SCOTLAND}") == 5
