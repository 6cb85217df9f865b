"""Each shape of field, read from a file and from the text of a flag."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, inspect

from app.games.rules import BlackjackRules, DiceRules
from config import syntax
from config.reader import Reader
from config.settings import Settings
from config.values import describe_allowed

Payout = Annotated[int, Meta(ge=1, le=1000, extra={"suffix": ":1"})]


class Shapes(Struct, frozen=True):
    surrender: bool | Literal["early", "early_ten"] = False
    charlie: Literal["none"] | Annotated[int, Meta(ge=5, le=7)] = "none"
    pays: Annotated[tuple[Payout, ...], Meta(extra={"lengths": (0, 3)})] = (1, 1, 1)


def read(entries):
    reader = Reader()
    return reader.stated(entries.items(), Shapes()), [fault.message for fault in reader.faults]


@pytest.mark.parametrize(
    ("key", "written", "value"),
    [
        ("surrender", "false", False),
        ("surrender", "yes", True),
        ("surrender", '"early"', "early"),
        ("surrender", '"Early Ten"', "early_ten"),
        ("charlie", '"none"', "none"),
        ("charlie", "7", 7),
        ("pays", "[]", ()),
        ("pays", "[6, 12, 25]", (6, 12, 25)),
        ("pays", '"6,120,250"', (6, 120, 250)),
        ("pays", '["6:1", "12:1", "25:1"]', (6, 12, 25)),
    ],
)
def test_a_file_and_a_flag_read_alike(key, written, value):
    for entries in (syntax.parse(f"{key} = {written}"), {key: written.strip('"')}):
        values, faults = read(entries)
        assert (values, type(values[key]), faults) == ({key: value}, type(value), [])


@pytest.mark.parametrize(
    ("key", "written", "advice"),
    [
        ("surrender", "erly", 'Use true, false, "early" or "early_ten". Did you mean early?'),
        ("charlie", "4", 'Use a whole number from 5 to 7, or "none".'),
        *[
            ("pays", bad, "Use a list of 0 or 3 items, each a whole number from 1 to 1000.")
            for bad in ("6,12", "[6, 12, 25, 50]", "0,12,25", "6,x,25")
        ],
    ],
)
def test_a_bad_value_is_refused_with_what_would_do(key, written, advice):
    assert read({key: written}) == ({}, [f'"{written}" is not allowed. {advice}'])


def test_every_key_can_say_what_it_allows():
    sections = [field.type for field in inspect.type_info(Settings).fields]
    for section in (*sections, *map(inspect.type_info, (BlackjackRules, DiceRules))):
        for field in section.fields:
            assert describe_allowed(field.type).startswith("Use ")
