"""What the owner sets on the screen, and how the settings file wins over it."""

import pytest
from msgspec import structs

from app.games.errors import RefusedError
from app.views.progress import ignore_progress
from app.views.setup import SavedSetup
from config.definitions import value_of

CHOSEN = {
    "device.name": "Café Royal",
    "device.currency": "€",
    "theme.felt": "blue",
    "theme.card_back": "onyx",
    "sound.max_volume": 40,
    "tables.offered": ("dice", "casino"),
    "tables.players_own": False,
}


def test_every_choice_is_in_force_at_once_and_for_commands_and_after_a_restart(build):
    cabinet = build()
    for key, value in CHOSEN.items():
        cabinet.edit.change(key, value)
    assert cabinet.offered == ["dice", "casino"]
    for seen in (cabinet.setup, cabinet.as_a_command_sees_it().setup, cabinet.restart().setup):
        assert {key: value_of(seen.settings, key) for key in CHOSEN} == CHOSEN
        assert seen.faults == ()


def test_the_file_wins_and_locks_only_where_it_differs_from_the_default(build):
    cabinet = build()
    cabinet.edit.change("device.name", "Screen")
    cabinet.edit.change("theme.felt", "blue")
    cabinet.restart('[device]\nname = "File"\n[theme]\nfelt = "green"')
    settings = cabinet.setup.settings
    assert (settings.device.name, settings.theme.felt) == ("File", "blue")
    assert cabinet.setup.locked == {"device.name"}
    with pytest.raises(RefusedError, match=r"set in hitstay\.toml"):
        cabinet.edit.change("device.name", "Other")
    assert cabinet.restart("").setup.settings.device.name == "Screen"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("device.name", " "),
        ("device.name", "x" * 41),
        ("device.name", "a\x1b[2J"),
        ("theme.felt", "tartan"),
        ("sound.max_volume", 101),
        ("tables.offered", ("poker",)),
        ("owner.pin", "123"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(build, key, value):
    cabinet = build()
    with pytest.raises(RefusedError):
        cabinet.edit.change(key, value)
    assert cabinet.session.setup.load() == SavedSetup()


def test_a_saved_value_that_makes_no_sense_gives_way_but_a_pin_locks(build):
    cabinet = build()
    values = {"theme.felt": 7, "no.such": 1, "device.name": "Kept", "owner.pin": "1234"}
    cabinet.session.setup.save(SavedSetup(values=values))
    settings = cabinet.restart().setup.settings
    assert (settings.theme.felt, settings.device.name) == ("green", "Kept")
    with pytest.raises(RefusedError, match="locked"):
        cabinet.jobs.pin.check("1234")


def test_a_pin_holds_at_once_and_is_nowhere_in_the_data(build):
    cabinet = build()
    cabinet.edit.change("owner.pin", "80412795")
    with pytest.raises(RefusedError, match="Wrong PIN"):
        cabinet.jobs.pin.check("80412796")
    cabinet.restart().jobs.pin.check("80412795")
    files = [path for path in cabinet.folder.rglob("*") if path.is_file()]
    assert [path for path in files if b"80412795" in path.read_bytes()] == []
    cabinet.edit.change("owner.pin", "")
    assert not cabinet.restart().jobs.pin.required


def test_a_pin_outlasts_a_damaged_database(build):
    cabinet = build()
    cabinet.edit.change("owner.pin", "0427")
    cabinet.close()
    (cabinet.folder / "data/hitstay.db").write_bytes(b"noise" * 1000)
    assert cabinet.as_a_command_sees_it().setup.has_pin
    cabinet.restart().jobs.pin.check("0427")
    assert cabinet.setup.has_pin


def test_a_pin_in_the_file_erases_a_forgotten_one(build):
    cabinet = build()
    cabinet.edit.change("owner.pin", "0427")
    cabinet.restart('[owner]\npin = "1111"').jobs.pin.check("1111")
    assert not cabinet.restart('[owner]\npin = ""').setup.has_pin


def casino(cabinet, **changes):
    return structs.replace(cabinet.setup.catalog.find("casino").rules, **changes)


def test_a_made_table_can_be_played_at_once_and_commands_know_it(build):
    cabinet = build()
    rules = casino(cabinet, decks=2, blackjack_pays="6:5", pairs_pays=(6, 12, 25))
    table = cabinet.edit.save_table("High Rollers", rules)
    assert cabinet.session.sit("high_rollers").table == table
    assert cabinet.as_a_command_sees_it().catalog.find_offered("High Rollers").rules == rules


@pytest.mark.parametrize("start", ["Challenge", "since_removed"])
def test_a_table_can_be_made_from_any_whose_rules_are_shown(build, start):
    cabinet = build()
    rules = casino(cabinet, seats=1, min_bet=50, max_bet=50)
    assert cabinet.edit.save_table("Mine", rules, based_on=start, maker=1).rules == rules


def test_editing_keeps_the_name_and_a_new_table_never_inherits_records(build):
    cabinet = build()
    cabinet.edit.save_table("Mine", casino(cabinet))
    table = cabinet.edit.save_table("Ours", casino(cabinet, decks=1), name="mine")
    assert (table.name, table.title, table.rules.decks) == ("mine", "Ours", 1)
    state = cabinet.session.sit("mine")
    cabinet.session.deal({state.seats[0].player.id: 500})
    cabinet.edit.remove_table("mine")
    assert cabinet.edit.save_table("Mine", casino(cabinet)).name == "mine_2"


@pytest.mark.parametrize("maker", [None, 1])
def test_a_table_is_brought_back_as_it_was_before_an_edit(build, maker):
    cabinet = build()
    rules = casino(cabinet, decks=2, pairs_pays=(6, 12, 25))
    cabinet.edit.save_table("Mine", rules, maker=maker)
    cabinet.edit.save_table("Mine", rules, name="mine")
    assert cabinet.session.removed.all() == ()
    cabinet.edit.save_table("Spoilt", casino(cabinet, decks=8), name="mine")
    for listed, decks in (("Mine", 2), ("Spoilt", 8)):
        (item,) = cabinet.session.removed.all()
        cabinet.jobs.bring_back(item.id, ignore_progress)
        table = cabinet.setup.catalog.find("mine")
        assert (item.name, table.title, table.rules.decks) == (listed, listed, decks)


@pytest.mark.parametrize(
    ("title", "changes", "reason"),
    [
        ("casino", {}, "already a table"),
        ("", {}, "1 to 40"),
        ("Odd", {"min_bet": 600}, "bet"),
        ("Odd", {"decks": 9}, "1 to 8"),
    ],
)
def test_a_table_that_the_file_would_refuse_is_refused(build, title, changes, reason):
    cabinet = build()
    with pytest.raises(RefusedError, match=reason):
        cabinet.edit.save_table(title, casino(cabinet, **changes))
    assert cabinet.restart().setup.made == {}


def test_a_new_table_joins_a_short_list_and_leaves_it_without_a_fault(build):
    cabinet = build()
    cabinet.edit.change("tables.offered", ("dice",))
    cabinet.edit.save_table("Mine", casino(cabinet))
    assert cabinet.offered == ["dice", "mine"]
    cabinet.edit.remove_table("mine")
    assert (cabinet.offered, cabinet.setup.faults) == (["dice"], ())


def test_a_players_tables_are_theirs_and_go_with_them(build):
    cabinet = build('[tables]\noffered = ["dice"]')
    ada, bo = (cabinet.session.players.add(name).id for name in ("Ada", "Bo"))
    for title in "ABC":
        cabinet.edit.save_table(title, casino(cabinet), maker=ada)
    with pytest.raises(RefusedError, match="3 tables"):
        cabinet.edit.save_table("D", casino(cabinet), maker=ada)
    assert cabinet.offered == ["dice", "a", "b", "c"]
    assert [cabinet.setup.may_edit_table("a", player) for player in (ada, bo)] == [True, False]
    cabinet.jobs.remove_player(ada, ignore_progress)
    assert cabinet.offered == ["dice"]


def test_the_owner_can_turn_players_tables_off_without_losing_them(build):
    cabinet = build()
    everything = cabinet.offered
    cabinet.edit.save_table("Mine", casino(cabinet), maker=1)
    cabinet.edit.change("tables.players_own", False)
    assert cabinet.offered == everything
    with pytest.raises(RefusedError, match="turned"):
        cabinet.edit.save_table("Another", casino(cabinet), maker=1)
    cabinet.edit.change("tables.players_own", True)
    assert cabinet.offered == [*everything, "mine"]


def test_a_guest_is_told_why_they_cannot_keep_a_table(build):
    cabinet = build()
    cabinet.session.players.start_guest()
    with pytest.raises(RefusedError, match="guest"):
        cabinet.edit.save_table("Mine", casino(cabinet), maker=cabinet.session.overview().guest.id)


def test_a_section_in_the_file_wins_over_a_made_table(build):
    cabinet = build()
    cabinet.edit.save_table("Mine", casino(cabinet, decks=1))
    cabinet.restart('[tables.Mine]\nbased_on = "casino"\ndecks = 2')
    assert (cabinet.setup.catalog.find("mine").rules.decks, cabinet.setup.faults) == (2, ())
    with pytest.raises(RefusedError, match="made on the screen"):
        cabinet.edit.remove_table("mine")
