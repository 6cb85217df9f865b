import random
import subprocess
import sys
import unicodedata

import numpy as np
import pytest
from kivy.core.text import Label

from app.language.characters import characters
from app.ui.drawing.lettering import SURELY_IN_ROBOTO, Lettering
from app.ui.text import fonts, typeset
from app.ui.text.typeset import runs_of
from deploy.tools.gallery.scripts import SCOTLAND

SIZE = 24
FAMILY = "👨\u200d👩\u200d👧"

lettering = Lettering(1)


def ink(line):
    return np.asarray(typeset.draw(runs_of(line), SIZE, False).letters)[..., 3]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("line", ["Zoë −$5 · 3×…", "Жанна", "Nguyễn", "Zoe\u0308"])
def test_a_line_that_roboto_covers_is_kivys_own(line, bold):
    label = Label(text=unicodedata.normalize("NFC", line), font_size=SIZE, bold=bold)
    label.refresh()
    label.texture.bind()
    texture = lettering.texture(line, SIZE, bold)
    texture.bind()
    assert any(texture.pixels)
    assert texture.pixels == label.texture.pixels


def test_roboto_has_all_that_is_taken_for_granted():
    known = [chr(at) for at in range(0x20, 0x2300) if SURELY_IN_ROBOTO.fullmatch(chr(at))]
    assert len(known) > 500
    assert [each for each in known if fonts.font_for(each) != fonts.ROBOTO] == []


def test_european_text_loads_no_more_libraries():
    script = (
        "import sys, tests.ui.machine; from app.ui.drawing.lettering import Lettering;"
        "Lettering(1).wrap('Zoë, Жанна and Νίκος’s −$5…', 20, 30);"
        "print({'regex', 'PIL.ImageFont', 'app.ui.text'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_hebrew_starts_on_the_right():
    # Lamed rises above every other letter.
    drawn = ink("לאאא")
    top_row = drawn[drawn.any(axis=1)][0]
    assert top_row.nonzero()[0].min() > drawn.shape[1] * 0.7


def test_arabic_is_joined():
    def gaps(line):
        return not np.trim_zeros(ink(line).max(axis=0) > 99).all()

    assert (gaps("محمد"), gaps("\u200c".join("محمد"))) == (False, True)


def test_without_fribidi_hebrew_still_starts_on_the_right(monkeypatch):
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    monkeypatch.setattr(fonts, "open_font", fonts.open_font.__wrapped__)
    test_hebrew_starts_on_the_right()


@pytest.mark.parametrize("emoji", ["🇯🇵", SCOTLAND, FAMILY, "👍🏽"])
def test_a_sequence_is_one_picture_in_colour(emoji):
    assert lettering.width(emoji, SIZE) == lettering.width("🎲", SIZE)
    letters, picture = typeset.draw(runs_of(emoji), SIZE, False)
    assert not np.asarray(letters)[..., 3].any()
    assert len(set(np.asarray(picture)[..., 0].flat)) > 10


def test_a_mixed_line_stands_on_the_same_baseline_as_a_plain_one():
    def foot_below_the_middle(line):
        texture = lettering.texture(line, SIZE, False)
        texture.bind()
        alpha = np.frombuffer(texture.pixels, np.uint8).reshape(texture.height, -1, 4)[..., 3]
        return (alpha[:, :10] > 128).any(axis=1).nonzero()[0].max() - texture.height / 2

    for line in ("H さ", "H น้ำที่ปู่", "H 🎲"):
        assert foot_below_the_middle(line) == pytest.approx(foot_below_the_middle("H"), abs=0.5)


def test_a_right_to_left_name_is_not_wrapped_while_it_fits_a_line():
    name = "שרה כהן"
    room = lettering.width(f"Pay {name}", SIZE) - 5
    assert lettering.wrap(f"Pay {name}", SIZE, room) == ["Pay", name]
    assert lettering.wrap(name, SIZE, lettering.width(name, SIZE) - 5) == name.split()


@pytest.mark.parametrize("character", ["🇯🇵", SCOTLAND, FAMILY, "हु", "ที่", "שָׂ", "e\u0301"])
def test_wrapping_and_eliding_keep_characters_whole(character):
    for room in range(5, 120, 23):
        lines = lettering.wrap(character * 12, SIZE, room)
        assert [each for line in lines for each in characters(line)] == [character] * 12
        assert lettering.elide(character * 12, SIZE, room).replace(character, "") == "…"


def test_any_text_is_drawn_as_wide_as_it_was_measured():
    chance = random.Random(1)
    odd = (
        "a \t\0\r\x85\u2029\ud800\u200d\u200f\u202e\u2067\u0301\ufe0f\U000e0067\U0010ffffשم٣さ्🇯🎲…"
    )
    for _ in range(150):
        line = "".join(chance.choices(odd, k=chance.randint(0, 8))) + " さ"
        assert lettering.texture(line, SIZE, False).width == lettering.width(line, SIZE)
        assert "".join(lettering.wrap(line, SIZE, 60)).replace(" ", "") == line.replace(" ", "")
