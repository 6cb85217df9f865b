"""A set-up travels to another device on a USB stick."""

import pytest

from app.games.dice import Call
from app.games.errors import RefusedError
from app.views.preferences import Preferences
from app.views.progress import ignore_progress
from tests.owner.cabinets import png
from tests.play.sessions import throw
from tests.ui.appliance import appliance

PIN = "80412795"
SETTINGS = f"""
[device]
name = "Café"
[buttons]
hit = 5
[keys]
stay = "left alt"
[owner]
pin = "{PIN}"  # so remember {PIN}
[tables]
offered = ["High Rollers", "dice"]
[tables.High Rollers]
based_on = "vegas"
pairs_pays = 5, 10, 30
"""


@pytest.fixture
def device():
    with appliance() as device:
        device.plug_in()
        yield device


@pytest.fixture
def first(build, device):
    """It has played a round, and left a backup on the stick."""
    cabinet = build(SETTINGS)
    (cabinet.folder / "logo.png").write_bytes(png())
    cabinet.edit.change("theme.felt", "blue")
    cabinet.edit.save_table("Lessons", cabinet.setup.catalog.find("casino").rules, maker=1)
    cabinet.session.sit("dice")
    throw(cabinet.session, Call.OVER, 100)
    cabinet.jobs.backups.back_up(ignore_progress)
    return cabinet


def take(cabinet, job):
    (backup,) = cabinet.jobs.backups.for_a_new_card()
    if job == "restore":
        cabinet.jobs.backups.restore(backup, ignore_progress, after_fault=False)
    else:
        cabinet.jobs.backups.copy_setup(backup, ignore_progress)
    return cabinet.restart()


def test_the_stick_holds_no_readable_pin(first, device):
    (file,) = device.sticks()[0].iterdir()
    assert PIN.encode() not in file.read_bytes()
    assert first.session.setup.load().values == {"theme.felt": "blue"}


@pytest.mark.parametrize(
    ("job", "games", "more"), [("restore", 1, ["lessons"]), ("copy_setup", 0, [])]
)
def test_a_new_card_becomes_the_same_device(first, build, job, games, more):
    second = take(build(name="two"), job)
    for section in ("device", "theme", "buttons", "keys"):
        assert getattr(second.setup.settings, section) == getattr(first.setup.settings, section)
    assert (second.offered, second.setup.faults) == (["high_rollers", "dice", *more], ())
    assert second.setup.catalog.find("high_rollers").rules.pairs_pays == (5, 10, 30)
    assert second.installation.read_logo() == first.installation.read_logo()
    assert second.session.records.stats(table="dice").games == games
    second.jobs.pin.check(PIN)
    with pytest.raises(RefusedError, match="Wrong PIN"):
        second.jobs.pin.check("0000")


def test_copying_keeps_the_players_and_their_tables(first, build):
    second = build(name="two")
    ada = second.session.players.add("Ada")
    second.edit.save_table("Hers", second.setup.catalog.find("casino").rules, maker=ada.id)
    assert take(second, "copy_setup").setup.may_edit_table("hers", ada.id)


def test_copying_takes_the_preferences_but_leaves_a_device_its_own_name(first, build):
    first.session.prefer(brightness=40, volume=20, pace="fast", coach="always", bots=2)
    first.jobs.backups.back_up(ignore_progress)
    second = build(name="two")
    second.edit.change("device.name", "Terrace")
    chosen = take(second, "copy_setup").session.preferences()
    assert chosen == Preferences(brightness=40, volume=20, pace="fast", coach="always")
    assert second.setup.settings.device.name == "Terrace"


def test_a_dozen_copies_of_one_set_up_have_backups_of_different_names(first, build, device):
    (original,) = first.jobs.backups.for_a_new_card()
    for number in range(11):
        device.become(f"copy {number}")
        jobs = build(name=f"copy {number}").jobs.backups
        jobs.copy_setup(original, ignore_progress)
        jobs.back_up(ignore_progress)
    names = {its[0].device for its in jobs.on_sticks()}
    assert len(names) == 12
    assert all(name.startswith("Café · ") for name in names)


def test_the_cards_own_file_wins_and_a_clash_is_named(first, build):
    second = take(build('[device]\nname = "Bar"\n[buttons]\nstay = 5', "two"), "copy_setup")
    assert second.setup.settings.device.name == "Bar"
    assert [fault.keys for fault in second.setup.faults] == [("buttons.hit", "buttons.stay")]


def test_what_was_copied_can_be_forgotten(first, build):
    second = take(build(name="two"), "copy_setup")
    assert second.setup.copied == ("logo.png",)
    second.edit.forget_copied(ignore_progress)
    assert (second.setup.copied, second.setup.saved.logo) == ((), None)
    assert second.setup.settings.buttons.hit == 5, "the buttons have a screen of their own"
    assert second.setup.settings.device.name == "Café"
    jobs = second.jobs.backups
    kept = next(one for one in jobs.on_the_card() if one.title == "Replaced by a restore")
    jobs.copy_setup(kept, ignore_progress)
    assert second.setup.copied == ("logo.png",)


def test_a_devices_own_backup_does_not_outlive_an_edit_of_its_file(first):
    setup = take(first, "restore").restart('[owner]\npin = ""').setup
    assert (setup.saved.values, list(setup.made)) == ({"theme.felt": "blue"}, ["lessons"])


def test_a_backup_without_a_set_up_copies_nothing(build, device):
    build().jobs.backups.back_up(ignore_progress)
    second = build(name="two")
    second.edit.change("device.name", "Bar")
    with pytest.raises(RefusedError, match="no set-up"):
        take(second, "copy_setup")
    assert second.restart().setup.settings.device.name == "Bar"


def test_only_each_devices_newest_backup_is_offered_to_a_new_card(first, device):
    (device.sticks()[0] / "Thumbs.db").write_text("x")
    first.jobs.backups.back_up(ignore_progress)
    assert [one.title for one in first.jobs.backups.for_a_new_card()] == ["Backup 2"]
