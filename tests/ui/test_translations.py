"""Each language is complete, is compiled, and reaches the screen."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import pytest

from app import language
from app.games.cards import card_name
from app.games.money import coins, dollars
from app.language import number, percent
from app.language.catalogues import catalogue, switch_to
from app.play.tables import Catalog
from deploy.tools.messages import entries
from deploy.tools.translations import (
    TRANSLATED,
    compiled,
    faults,
    missing,
    po_path,
    read,
    updated,
    write,
)
from hardware.buttons import button_label
from tests.ui.long_language import speaking

ROUNDS = 'msgid "{count} round"\nmsgid_plural "{count} rounds"\n'
WINS = 'msgid "{name} wins!"\n'


def in_language(code):
    return speaking(catalogue(code))


def as_compiled(path):
    return GNUTranslations(BytesIO(compiled(read(path, path.stem))))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "de.po"


def test_every_file_is_a_language_on_offer():
    assert {path.stem for path in po_path("en").parent.glob("*.po")} == set(TRANSLATED)


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated(code):
    assert missing(read(po_path(code), code)) == [], "run `make translations`, and fill these in"


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_translation_keeps_its_placeholders_and_plural_forms(code):
    assert list(faults(read(po_path(code), code))) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_compiled_file_is_up_to_date(code):
    on_disk = po_path(code).with_suffix(".mo").read_bytes()
    assert on_disk == compiled(read(po_path(code), code)), "run `make translations`"


BAD = {
    WINS + 'msgstr "Gewonnen!"': "placeholders differ",
    WINS + 'msgstr "{Name} gewinnt!"': "placeholders differ",
    WINS + 'msgstr "{name:d} gewinnt!"': "placeholders differ",
    WINS + 'msgstr "{name gewinnt!"': "unmatched brace",
    ROUNDS + 'msgstr[0] "{count} Runde"\nmsgstr[1] "Runden"': "placeholders differ",
    ROUNDS + 'msgstr[0] "{n} Runde"\nmsgstr[1] "{count} Runden"': "placeholders differ",
}


@pytest.mark.parametrize(("entry", "kind"), BAD.items())
def test_a_bad_translation_is_found(path, entry, kind):
    path.write_text(entry)
    assert [fault.partition(":")[0] for fault in faults(read(path, "de"))] == [kind]


@pytest.mark.parametrize(
    "unfinished",
    [
        WINS + 'msgstr ""\n\n' + ROUNDS + 'msgstr[0] "Eine Runde"\nmsgstr[1] ""',
        "#, fuzzy\n" + WINS + 'msgstr "{name} verliert!"',
    ],
)
def test_an_unfinished_translation_is_missing_and_shows_in_english(path, unfinished):
    path.write_text('msgid "Back"\nmsgstr ""\n"Zu"\n"rück"\n\n' + unfinished, "utf-8")
    assert len(missing(read(path, "de"))) == len(entries()) - 1
    with speaking(as_compiled(path)):
        assert language._("Back") == "Zurück"
        assert language._("{name} wins!", name="Ada") == "Ada wins!"
        assert language.ngettext("{count} round", "{count} rounds", 1) == "1 round"


def test_a_new_language_gets_its_plural_rule_and_an_update_changes_nothing_more(tmp_path):
    path = tmp_path / "pl.po"
    write(path, updated(read(path, "pl")))
    first = path.read_text("utf-8")
    assert "msgstr[2]" in first
    assert as_compiled(path).gettext("Back") == "Back"
    write(path, updated(read(path, "pl")))
    assert path.read_text("utf-8") == first


FORMATS = {
    "en": ["1,234,567.5", "0.43%", "−$1,007.50", "0 coins"],
    "de": ["1.234.567,5", "0,43 %", "−1.007,50 $", "0 Münzen"],
    "es": ["1.234.567,5", "0,43 %", "−1.007,50 $", "0 monedas"],
    "fr": ["1 234 567,5", "0,43 %", "−1 007,50 $", "0 pièce"],
}


@pytest.mark.parametrize(("code", "expected"), FORMATS.items())
def test_numbers_are_written_as_the_language_writes_them(code, expected):
    with speaking(NullTranslations()):
        switch_to(code)
        figures = [number(1234567.5, 1), percent(0.0043, 2), dollars(-100750)]
        assert not any(" " in figure for figure in figures), "a line could break there"
        assert [text.replace("\xa0", " ") for text in [*figures, coins(0)]] == expected


def test_only_a_built_in_title_is_translated():
    own = {
        "mine": {"based_on": "casino", "title": "European"},
        "friendly": {"title": "Back"},
    }
    catalog = Catalog(own)
    with in_language("de"):
        titles = [catalog.find(name).shown_title for name in ("european", "mine", "friendly")]
    assert titles == ["Europäisch", "European", "Back"]


def test_a_card_has_the_article_of_its_rank():
    with in_language("fr"):
        names = list(map(card_name, ("AS", "QH", "TC")))
    assert names == ["l’as de pique", "la dame de cœur", "le 10 de trèfle"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_two_buttons_keep_the_names_that_are_printed_on_them(code):
    with in_language(code):
        assert (button_label("hit"), button_label("stay")) == ("HIT", "STAY")
        assert language._("HIT: next").startswith("HIT")
        assert language._("STAY: choose").startswith("STAY")
