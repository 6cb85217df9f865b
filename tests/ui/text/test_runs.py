"""Which font and which place each piece of a line gets. It needs the Noto fonts."""

import pytest

from app.ui.text import fonts
from app.ui.text.typeset import REPLACEMENT, runs_of
from deploy.tools.gallery.scripts import SCOTLAND

NO_FONT_HAS = "\U000f1234"


def from_the_left(line):
    return [run.text for run in runs_of(line)]


@pytest.mark.parametrize(
    ("name", "font"),
    [
        ("さくら", "NotoSansCJK-Regular"),
        ("王芳", "NotoSansCJK-Regular"),
        ("김민수", "NotoSansCJK-Regular"),
        ("שָׂרָה", "NotoSansHebrew-Regular"),
        ("محمد", "NotoSansArabic-Regular"),
        ("علی\u200cرضا", "NotoSansArabic-Regular"),  # noqa: RUF001
        ("राहुल", "NotoSansDevanagari-Regular"),
        ("சூர்யா", "NotoSansTamil-Regular"),
        ("สมชาย", "NotoSansThai-Regular"),
        ("ნინო", "NotoSansGeorgian-Regular"),
        ("ሰላም", "NotoSansEthiopic-Regular"),
        ("ᐃᓄᒃ", "NotoSansCanadianAboriginal-Regular"),
        ("བཀྲ", "NotoSerifTibetan-Regular"),
        ("🎲", "NotoColorEmoji"),
        ("❤\ufe0f", "NotoColorEmoji"),
        ("7\ufe0f\u20e3", "NotoColorEmoji"),
        ("🇯🇵", "NotoColorEmoji"),
        (SCOTLAND, "NotoColorEmoji"),
    ],
)
def test_a_name_gets_its_own_font_and_the_sentence_keeps_roboto(name, font):
    assert [(run.text, run.font.stem) for run in runs_of(f"Remove {name}?")] == [
        ("Remove ", "Roboto-Regular"),
        (name, font),
        ("?", "Roboto-Regular"),
    ]


@pytest.mark.parametrize(
    ("line", "pieces"),
    [
        ("שרה $25", ["שרה", " $25"]),
        ("שרה: 16", ["שרה", ": 16"]),
        ("שרה 16", ["שרה", " 16"]),
        ("2 · محمد −$5", ["2 · ", "محمد", " −$5"]),
        ("שרה, محمد", ["שרה", ", ", "محمد"]),
        ("Paid שרה. דוד is next.", ["Paid ", "שרה", ". ", "דוד", " is next."]),
        ("Ann\u200f $25", ["Ann", " $25"]),
    ],
)
def test_a_right_to_left_name_keeps_its_place_in_the_sentence(line, pieces):
    assert from_the_left(line) == pieces


@pytest.mark.parametrize(
    ("name", "pieces"),
    [
        ("שרה כהן", ["כהן", " ", "שרה"]),
        ("ד. כהן", ["כהן", ". ", "ד"]),
        ("שרה 🎲 כהן", ["כהן", " ", "🎲", " ", "שרה"]),
        ("שרה 2\u200f", [" 2", "שרה"]),
        ("שרה כה…", ["…", "כה", " ", "שרה"]),
    ],
)
def test_the_parts_of_a_right_to_left_name_run_from_the_right(name, pieces):
    assert from_the_left(f"{name} wins") == [*pieces, " wins"]


def test_a_character_that_no_font_has_is_one_sign_and_harms_nothing_else():
    line = f"Ann {NO_FONT_HAS}\u0301\u0302 さ"
    assert from_the_left(line) == ["Ann ", REPLACEMENT, " ", "さ"]
    assert fonts.font_for(REPLACEMENT)


def test_a_missing_or_damaged_font_is_passed_over(tmp_path, monkeypatch, caplog):
    damaged = tmp_path / "NotoSansDevanagari-Regular.ttf"
    damaged.write_text("not a font")
    monkeypatch.setattr(fonts, "_installed", lambda: {damaged.stem: damaged})
    uncached = fonts.font_for.__wrapped__
    assert [uncached(each) for each in "र김ש"] == [None, None, fonts.DEJAVU]
    assert "cannot be used" in caplog.text
