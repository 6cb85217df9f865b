import shutil

import pytest
from msgspec import structs

from app.games.errors import RefusedError
from app.games.moves import Move
from app.games.rules import DiceRules
from app.play import tables
from app.play.tables import Catalog, Table
from app.views.seats import Bet
from tests.play.sessions import open_saved, play

BUILT_IN = ["casino", "vegas", "european", "friendly", "proteus", "chaser", "pocket", "dice"]
CASINO = Catalog().find("casino")


def names(found):
    return [table.name for table in found]


def test_an_unknown_table_names_the_choices():
    assert names(Catalog().offered) == BUILT_IN
    assert Catalog().find(" Casino ") == CASINO
    with pytest.raises(RefusedError, match=r"Use casino, vegas, .* pocket or dice"):
        Catalog().find("macau")


def test_a_built_in_table_takes_only_a_file(tmp_path, monkeypatch):
    folder = shutil.copytree(tables.TABLES_FOLDER, tmp_path / "tables")
    (folder / "rich.toml").write_text('title = "Rich"\nposition = 0\ngame = "dice"\nseven_pays = 5')
    monkeypatch.setattr(tables, "TABLES_FOLDER", folder)
    monkeypatch.setattr(tables, "_built_in", tables._built_in.__wrapped__)
    assert Catalog().offered[0] == Table("rich", "Rich", DiceRules(seven_pays=5))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (["decks=2", "DECKS = 8"], {"decks": 8}),
        (["decks=Endless"], {"decks": "endless"}),
        (["Dealer-Hits-Soft-17=YES"], {"dealer_hits_soft_17": True}),
        (["double_on=9–11"], {"double_on": "9-11"}),
        (['blackjack_pays="6 : 5"'], {"blackjack_pays": "6:5"}),
        (["penetration=0"], {"penetration": 0}),
        (["penetration=50%"], {"penetration": 0.5}),
        (["penetration=0,5"], {"penetration": 0.5}),
        (["pairs_pays=[6, 12:1, 25]"], {"pairs_pays": (6, 12, 25)}),
        (["pairs_pays=25,12,6"], {"pairs_pays": (6, 12, 25)}),
        (["three_card_pays=100/40/30/10/5"], {"three_card_pays": (5, 10, 30, 40, 100)}),
        (["pairs_pays=[]", "charlie=None"], {}),
        (["surrender=Early-Ten", "peek=no"], {"surrender": "early_ten", "peek": False}),
        (["peek=false"], {"peek": False, "surrender": False}),
    ],
)
def test_rule_changes(changes, expected):
    assert CASINO.with_rules(changes).rules == structs.replace(CASINO.rules, **expected)


@pytest.mark.parametrize("written", ["5", "5:1"])
def test_odds_may_carry_their_suffix(written):
    assert Catalog().find("dice").with_rules([f"seven_pays={written}"]).rules.seven_pays == 5


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        (["decks"], "KEY=VALUE"),
        (["deks=2"], "Did you mean decks"),
        (["decks=0"], "1 to 8"),
        (["decks="], "1 to 8"),
        (["penetration=nan"], "0 to 1"),
        (["penetration=75"], "0 to 1"),
        (["blackjack_pays=3:1"], "6:5"),
        (["charlie=4"], "5 to 7"),
        (["charlie=5", "card_limit=6"], "charlie = 5 cannot go with card_limit = 6"),
        (["surrender=never ever"], '"early" or "early_ten"'),
        (["surrender=early"], "early surrender needs peek = false"),
        (["original_bets_only=true"], "needs peek = false"),
        (["pairs_pays=6,12"], "0 or 3 items"),
        (["pairs_pays=6,0,25"], "1 to 1000"),
        (["three_card_pays=5,10,30,40,x"], "0 or 5 items"),
        (["pairs_pays=6,12,25", "betting=false"], "nobody bets"),
        (["seven_pays=4"], "no such key"),
        (["title=Mine"], "no such key"),
        (["game=dice"], "no such key"),
        (["peek=false", "surrender=true"], "surrender = true cannot go with peek = false"),
        (["min_bet=600"], "above max_bet"),
    ],
)
def test_bad_rule_changes(changes, reason):
    with pytest.raises(RefusedError, match=reason):
        CASINO.with_rules(changes)


def test_an_owners_table_joins_the_others():
    catalog = Catalog({"High-Roller": {"Based_On": "Casino", "MAX_BET": "5,000"}})
    rules = structs.replace(CASINO.rules, max_bet=5000)
    assert catalog.find("high-roller") == Table("high_roller", "High-Roller", rules)
    assert (names(catalog.offered), catalog.faults) == ([*BUILT_IN, "high_roller"], ())


def test_a_pay_table_written_best_first_pays_as_meant_and_keeps_what_was_saved(tmp_path):
    catalog = Catalog({"club": {"based_on": "casino", "pairs_pays": [25, 12, 6]}})
    assert catalog.own["club"]["pairs_pays"] == (6, 12, 25)
    as_saved = Table("club", "Club", structs.replace(CASINO.rules, pairs_pays=(25, 12, 6)))
    mixed_pair, bet = "9H 7S 9C TD", Bet(1000, side={"pairs": 1000})
    with open_saved(tmp_path, mixed_pair, tables=(as_saved,)) as session:
        player = session.sit("club").seats[0].player.id
        session.deal({player: [bet]})
    with open_saved(tmp_path, mixed_pair, tables=catalog.tables) as session:
        assert session.sit("club").table.rules == as_saved.rules
        session.move(Move.STAY)
        assert session.records.stats(None, "club").side_net == 25_000
    with open_saved(tmp_path, mixed_pair, tables=catalog.tables) as session:
        play(session, "club", {player: [bet]}, "stay")
        stats = session.records.stats(None, "club")
        assert (stats.games, stats.side_net) == (2, 25_000 + 6000)


def test_an_owner_can_change_a_built_in_table():
    catalog = Catalog({"casino": {"decks": 2}, "mine": {"based_on": "casino"}})
    assert catalog.tables[0] == CASINO.with_rules(["decks=2"])
    assert catalog.find("mine").rules == CASINO.rules


@pytest.mark.parametrize("name", ["vegas", "casino", "dice"])
def test_an_owners_table_keeps_its_rules_whatever_its_name(name):
    catalog = Catalog({name: {"based_on": "pocket", "decks": 2}})
    rules = Catalog().find("pocket").with_rules(["decks=2"]).rules
    assert (catalog.tables[-1], catalog.faults) == (Table(name, name.title(), rules), ())
    assert names(catalog.tables).count(name) == 1


def test_no_built_in_table_stands_in_for_an_owners_faulty_one():
    with pytest.raises(RefusedError, match="fault in the settings"):
        Catalog({"vegas": {"based_on": "casnio"}}).find("vegas")


def test_a_bad_value_is_inherited_from_the_base():
    catalog = Catalog({"mine": {"based_on": "casino", "decks": 99}})
    assert catalog.find("mine").rules == CASINO.rules
    assert [fault.keys for fault in catalog.faults] == [("tables.mine.decks",)]


@pytest.mark.parametrize(
    ("section", "keys", "reason"),
    [
        ({}, ["based_on"], "missing"),
        ({"basedon": "casino"}, ["based_on"], "missing"),
        ({"based_on": "casnio"}, ["based_on"], "Did you mean casino"),
        ({"based_on": "casino", "peek": False, "surrender": True}, ["surrender", "peek"], "peek"),
    ],
)
def test_a_table_that_cannot_be_played_is_left_out(section, keys, reason):
    catalog = Catalog({"mine": section}, ["mine"])
    assert names(catalog.offered) == BUILT_IN
    assert [fault.keys for fault in catalog.faults] == [tuple(f"tables.mine.{key}" for key in keys)]
    with pytest.raises(RefusedError, match=reason):
        catalog.find("mine")


@pytest.mark.parametrize("name", ["", "a\x1bb", "x" * 41])
def test_a_name_that_will_not_do(name):
    catalog = Catalog({name: {"based_on": "dice"}})
    assert (catalog.tables, len(catalog.faults)) == (Catalog().tables, 1)


def test_offered_chooses_and_orders():
    catalog = Catalog({}, ["Dice", "casnio", "pocket", "dice"])
    assert names(catalog.offered) == ["dice", "pocket"]
    assert "Did you mean casino?" in str(catalog.faults[0])
    assert catalog.find("casino") == CASINO
    with pytest.raises(RefusedError, match="Use dice or pocket"):
        catalog.find_offered("casino")
