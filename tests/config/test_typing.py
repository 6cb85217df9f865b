"""Settings as people type them: read as meant, or refused with the line as it should be."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.play.tables import Catalog
from config import syntax
from config.locations import DEFAULT_FILE
from config.pin import LOCKED
from config.settings import Settings

MINE = '[tables.mine]\nbased_on = "casino"\n'


def rules_of(loaded):
    catalog = Catalog(loaded.own_tables)
    return catalog.find("mine").rules, loaded.faults + catalog.faults


@pytest.mark.parametrize(
    ("key", "spellings", "value"),
    [
        ("blackjack_pays", ["6:5", "6 : 5", "6 to 5", "6-to-5", "6/5", "6-5"], "6:5"),
        ("double_on", ["9-11", "9 to 11", "9 – 11"], "9-11"),
        ("min_bet", ["$25", "25$", "€ 25", "£25.00", "25,00 €", "25 dollars", "USD 25"], 25),
        ("bankroll", ["10,000", "10 000", "10'000", "$10,000.00", "10.000,00", "10_000"], 10_000),
        ("bankroll", ["1.000.000", "1,000,000 chips"], 1_000_000),
        ("penetration", ["0.750", "0,75", ".75", "75%", "75 %"], 0.75),
        (
            "pairs_pays",
            [
                "6, 12, 25",
                "6 12 25",
                "[6:1, 12:1, 25:1]",
                "6 to 1, 12 to 1, 25 to 1",
                "6:1 12:1 25:1",
                "6 to 1 12 to 1 25 to 1",
            ],
            (6, 12, 25),
        ),
        (
            "three_card_pays",
            ["5, 10, 30, 40, 100", "5/10/30/40/100", "5-10-30-40-100"],
            (5, 10, 30, 40, 100),
        ),
        ("pairs_pays", ["none", "off", "[]"], ()),
        ("charlie", ["5", "5 cards", "5-card"], 5),
        ("charlie", ["none", "off", "false"], "none"),
        ("blackjack_pays", ["1:1", "even money"], "1:1"),
        ("surrender", ["late", "yes"], True),
        ("surrender", ["none", "no"], False),
        ("decks", ["2 decks"], 2),
        ("decks", ["endless", "Endless"], "endless"),
    ],
)
def test_a_rule_reads_alike_bare_quoted_and_as_a_flag(load, key, spellings, value):
    for typed in spellings:
        for written in (typed, f'"{typed}"', f"{typed}  # a note"):
            rules, faults = rules_of(load(f"{MINE}{key} = {written}"))
            assert (getattr(rules, key), faults) == (value, ()), written
        assert getattr(Catalog().find("casino").with_rules([f"{key}={typed}"]).rules, key) == value


@pytest.mark.parametrize(
    ("written", "readings"),
    [("10.000", "10 or 10000"), ('"10.000"', "10 or 10000"), ("$2.500", "2.5 or 2500")],
)
def test_a_dot_before_three_digits_is_ambiguous(load, written, readings):
    rules, (fault,) = rules_of(load(f"{MINE}bankroll = {written}"))
    assert (rules.bankroll, fault.keys) == (1000, ("tables.mine.bankroll",))
    assert f"ambiguous: it could mean {readings}" in fault.message


@pytest.mark.parametrize(
    "line",
    ["min_bet = 25¢", "min_bet = 2 5", "min_bet = $2.50", "decks = $2", "blackjack_pays = 3 for 2"],
)
def test_what_only_resembles_a_value_is_a_fault(load, line):
    rules, (fault,) = rules_of(load(MINE + line))
    assert rules == Catalog().find("casino").rules
    assert "is not allowed" in fault.message


@pytest.mark.parametrize(
    ("key", "spellings", "value"),
    [
        ("buttons.hit", ["GPIO 5", "gpio-5", "GPIO_05", "BCM 5", "5 #1", "5.000"], 5),
        ("buttons.pressed", ["high", "HIGH"], "high"),
        ("led.pins", ["5, 6, 12", "5 6 12", "[5 6 12]", "[GPIO 5, GPIO 6,\n12]"], (5, 6, 12)),
        ("led.pins", ["none", '"None"', "off", "false"], ()),
        ("display.rotation", ["auto"], "auto"),
        ("display.rotation", ["90°", "90 degrees"], 90),
        ("display.dim_brightness", ["25%", "25 %", "25 percent"], 25),
        ("display.dim_after", ["90s", "90 seconds", "1.5 min"], 90),
        ("display.dim_after", ["never", "off"], 0),
        ("device.name", ["Bob's bar, Soho", "Bob's bar, Soho  # ours"], "Bob's bar, Soho"),
        ("device.name", ["राहुल 🎲"], "राहुल 🎲"),
        (
            "tables.offered",
            ["dice, casino", "[dice, casino]", '["dice" "casino"]'],
            ("dice", "casino"),
        ),
    ],
)
def test_a_setting_needs_no_quotes(load, key, spellings, value):
    section, name = key.split(".")
    for written in spellings:
        loaded = load(f"[{section}]\n{name.replace('_', ' ')} = {written}\n")
        assert (getattr(getattr(loaded.settings, section), name), loaded.faults) == (value, ())


@pytest.mark.parametrize("name", ["High Rollers", "Café", "Bob's No. 1", "Table #2", "Казино"])
def test_a_table_name_needs_no_quotes(load, name):
    loaded = load(f"[tables.{name}]  # ours\nbased_on = dice")
    assert (loaded.own_tables, loaded.faults) == ({name: {"based_on": "dice"}}, ())


def test_a_section_may_come_twice(load):
    loaded = load(
        f"[buttons]\nhit = 5\n{MINE}[buttons]\nhit = 5\nstay = 6\n[tables.mine]\ndecks = 2"
    )
    rules, faults = rules_of(loaded)
    buttons = loaded.settings.buttons
    assert (buttons.hit, buttons.stay, rules.decks, faults) == (5, 6, 2, ())


def test_a_key_with_two_values_is_the_only_fault(load):
    loaded = load("[buttons]\nhit = 5\n[buttons]\nhit = 6\nstay = 12")
    assert [str(fault) for fault in loaded.faults] == [
        "buttons.hit: This is set twice. Keep one of them."
    ]
    assert (loaded.settings.buttons.hit, loaded.settings.buttons.stay) == (5, 12)


@pytest.mark.parametrize(
    ("typed", "correction"),
    [
        ("hit: 5", "hit = 5"),
        ("hit 5  # ours", "hit = 5"),
        ("hit == 5", "hit = 5"),
        ("hit = 5, stay = 6", "hit = 5"),
        ("hit =", "hit = 17"),
        ("bankroll: 5000", "bankroll = 5000"),
        ("blackjack_pays 6:5", 'blackjack_pays = "6:5"'),
        ('name = "Kitchen', 'name = "Kitchen"'),
        ('name = Kitchen"', 'name = "Kitchen"'),
        ('name = "Kitchen";', 'name = "Kitchen"'),
        ('name = "The "Ace" bar"', r'name = "The \"Ace\" bar"'),
        (r'name = "A\Z"', r'name = "A\\Z"'),
        ("name = Table #1", 'name = "Table #1"'),
        ("name = [VIP] room", 'name = "[VIP] room"'),
        ("pins = [5, 6, 12", "pins = [5, 6, 12]"),
        ("pins = {5, 6, 12}", "pins = [5, 6, 12]"),
        ('offered = "dice", "casino"', 'offered = ["dice", "casino"]'),
        *[
            (header, "[led]")
            for header in ("[led", "led]", "[led]]", "led:", "(led)", "[led] x = 1")
        ],
        ("[tables.High Rollers", '[tables."High Rollers"]'),
        ("Wired by Sam", "# Wired by Sam"),
        ("; the red one", "# the red one"),
        ("// hit = 5", "# hit = 5"),
    ],
)
def test_a_line_that_cannot_be_read_is_shown_as_it_should_be(load, typed, correction):
    loaded = load(f'[device]\nname = """two\nlines"""\n{typed}\n[sound]\nenabled = false\n')
    (fault,) = loaded.faults
    assert (fault.line, loaded.settings) == (4, Settings())
    assert str(fault).endswith(f"The line should read: {correction}")
    tomllib.loads(correction)


def test_a_correction_never_reaches_the_terminal_as_a_command(load):
    assert str(load("\x1b[2J oops").faults[0]).isprintable()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Казино", "cp1251"),
        ("Казино", "koi8-r"),
        ("Казино", "cp866"),
        ("Καζίνο", "cp1253"),
        ("Łódź", "cp1250"),
        ("Dvořák", "cp1250"),
        ("Şans", "cp1254"),
        ("קזינו", "cp1255"),
        ("カジノ", "shift_jis"),
        ("娱乐场", "gbk"),
        ("카지노", "euc-kr"),
        ("Café", "mac-roman"),
        ("Café", "cp850"),
    ],
)
def test_another_code_page_is_never_misread_in_silence(load, name, encoding):
    for padding in ("", " "):  # A file of an even length could pass for UTF-16.
        text = f'[device]\nname = "{name}"{padding}\n[owner]\npin = "4821"'
        loaded = load(text.encode(encoding))
        assert loaded.doubtful or "UTF-8" in loaded.faults[0].message
        assert loaded.settings.owner.pin in ("4821", LOCKED)


def test_another_code_page_does_not_matter_in_a_note(load):
    loaded = load("# Казино\n[buttons]\npressed = “high”".encode("cp1251"))
    assert (loaded.settings.buttons.pressed, loaded.faults, loaded.doubtful) == ("high", (), "")


@pytest.mark.parametrize(
    "name", ["Grüße", "São João", "Cœur à l’été", "¡Olé! 5 €", "Þór", "Café²", "ÀÉÎÕÜ", "Bar™"]
)
def test_windows_1252_is_read_with_a_notice(load, name):
    loaded = load(f'[device]\nname = "{name}"'.encode("cp1252"))
    assert (loaded.settings.device.name, loaded.faults) == (name, ())
    assert loaded.doubtful == name.split()[0].removesuffix("!")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Bar™", "🎰", "♠♥ Bar ♦♣", "★★★", "كازينو", "カジノ", "Dvořák"])
def test_unicode_is_read_as_it_is(load, name, encoding):
    for text in ('[device]\nname = "Hitstay"\n', DEFAULT_FILE.read_text()):
        loaded = load(text.replace('"Hitstay"', f'"{name}"').encode(encoding))
        assert (loaded.settings.device.name, loaded.faults, loaded.doubtful) == (name, (), "")


@pytest.mark.parametrize("name", ["club", "High Rollers"])
def test_a_header_may_have_double_brackets(load, name):
    loaded = load(f"[[tables.{name}]]\nbased_on = dice\n[[buttons]]\nhit = 5")
    assert (loaded.own_tables, loaded.faults) == ({name: {"based_on": "dice"}}, ())
    assert loaded.settings.buttons.hit == 5


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[ # note\n" + "".join(f"{as_toml(item)},\n" for item in value) + "]"
    return json.dumps(value, ensure_ascii=False)


TEXTS = st.text("ab \"'“’\\#=.,[]{}\n", max_size=6)
VALUES = st.recursive(
    TEXTS | st.booleans() | st.integers() | st.sampled_from([0.75, -1e-9]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(name=TEXTS, key=TEXTS, value=VALUES)
def test_strict_toml_keeps_its_meaning(name, key, value):
    text = f"[tables.{as_toml(name)}]\n{as_toml(key)} = {as_toml(value)} # note\nz.y = '''a\n'b''''"
    assert syntax.parse(text) == tomllib.loads(text)
