"""The owner's set-up takes effect on the running device, and moves to a new card."""

import pytest

from app.games.money import dollars
from app.ui.art import themes
from app.views.progress import ignore_progress
from config.definitions import definitions
from tests.owner.cabinets import Cabinet, png
from tests.play.sessions import sql
from tests.ui.appliance import appliance

OLD_DEVICE = """
device.name = "Café"
buttons.hit = 5
display.rotation = 180
keys.hit = "x"
owner.pin = "0427"
"""


def change(machine, key, value):
    machine.app.maintain(lambda jobs: jobs.setup.change(key, value), lambda _: None, blocks=True)
    return machine.settle()


def test_a_change_takes_effect_at_once(start):
    machine = start()
    assert "Café" in change(machine, "device.name", "Café").text
    assert change(machine, "theme.felt", "blue").stage.cloth.felt == "blue"
    assert change(machine, "sound.max_volume", 50).app.device.sounds.volume == pytest.approx(0.35)
    change(machine, "device.currency", "€")
    assert dollars(500) == "€5"
    assert change(machine, "owner.pin", "0427").tap("more", "Quit", "quit").screen == "pin"


def test_the_language_changes_at_once_and_words_the_files_faults_after_a_restart(start):
    machine = start(settings="[buttons]\nhit = 99")
    assert "Bitte prüfen" in change(machine, "device.language", "de").text
    assert "99 ist nicht erlaubt" in machine.restart().app.status.notices[0]
    assert "Please check" in change(machine, "device.language", "en").text


def test_the_settings_offer_every_felt_and_back_that_can_be_drawn():
    for key, drawn in (("theme.felt", themes.FELT_STYLES), ("theme.card_back", themes.BACKS)):
        assert list(definitions()[key].kind.extra["choices"]) == list(drawn)


def test_the_logo_reaches_the_screens_and_a_broken_one_is_named(start, tmp_path):
    (tmp_path / "logo.png").write_bytes(png())
    machine = start()
    assert (machine.app.logo[:4], machine.app.status.notices) == (b"\x89PNG", ())
    machine.tap("more", "back")
    assert machine.page.items[0].logo.png == machine.app.logo
    (tmp_path / "logo.png").write_text("Not a picture.")
    assert machine.restart().app.logo is None
    assert "logo.png: This is not a PNG" in machine.app.status.notices[0]


@pytest.fixture
def device():
    with appliance() as device:
        yield device


def back_up(folder, settings):
    old = Cabinet(folder, settings)
    old.session.players.add("Ada")
    old.jobs.backups.back_up(ignore_progress)
    old.close()


@pytest.mark.parametrize(("answer", "players"), [("restore", 2), ("copy-setup", 1)])
def test_a_new_card_takes_a_backup_with_one_answer(start, device, tmp_path, answer, players):
    device.plug_in()
    back_up(tmp_path / "old", OLD_DEVICE)
    machine = start()
    assert ("Café · " in machine.text, "Player 1, Ada" in machine.text) == (True, True)
    machine.choose(answer)
    assert (machine.screen, len(machine.session.players.all())) == ("menu", players)
    assert ("Café" in machine.text, machine.stage.viewport.rotation) == (True, 180)
    first = machine.top.focus
    second = machine.press("hit").top.focus
    assert len({first, second, machine.key(ord("x")).top.focus}) == 3
    assert (machine.restart().screen, machine.app.setup.has_pin) == ("menu", True)


@pytest.mark.parametrize(("seconds", "screen", "dimmed"), [(0, "menu", False), (20, "demo", True)])
def test_a_copied_set_up_changes_the_idle_times_at_once(
    start, device, tmp_path, seconds, screen, dimmed
):
    device.plug_in()
    back_up(tmp_path / "old", f"[display]\ndemo_after = {seconds}\ndim_after = {2 * seconds}")
    machine = start().tap("copy-setup")
    assert machine.wait(21).screen == screen
    assert machine.wait(20).app.idleness.dimmed == dimmed
    assert machine.wait(300).app.idleness.dimmed == dimmed


def test_a_new_card_asks_which_device(start, device, tmp_path):
    device.plug_in()
    for name in ("Bar", "Hall"):
        device.become(name)
        back_up(tmp_path / name, f'device.name = "{name}"')
    machine = start().tap("choose", ("backup", 0), "copy-setup")
    assert (machine.screen, machine.app.setup.settings.device.name) == ("menu", "Hall")


def test_a_late_stick_is_offered_once_and_never_to_somebody_who_is_busy(start, device, tmp_path):
    machine = start()
    device.plug_in()
    back_up(tmp_path / "old", "")
    assert machine.wait(4).screen == "new-card"
    assert machine.tap("not-now").wait(10).screen == "menu"
    device.sticks()[0].rename(tmp_path / "pocket")
    machine.restart().press("hit")
    (tmp_path / "pocket").rename(device.plug_in())
    assert machine.wait(10).screen == "menu"


def test_a_card_that_was_only_trained_on_is_not_new(start, device, tmp_path):
    machine = start()
    machine.session.grades.choose(1, system="ko")
    device.plug_in()
    back_up(tmp_path / "old", "")
    assert machine.restart().wait(4).screen == "menu"


def test_a_damaged_backup_leaves_the_offer_standing(start, device, tmp_path):
    stick = device.plug_in()
    back_up(tmp_path / "old", "")
    sql(next(stick.iterdir()), "DROP TABLE ledger")
    machine = start()
    for answer in ("restore", "copy-setup"):
        assert machine.tap(answer).screen == "not-done"
        assert machine.press("stay").screen == "new-card"


def test_a_guessed_code_page_is_a_notice_on_the_screen(start, tmp_path):
    machine = start()
    (tmp_path / "hitstay.toml").write_bytes('device.name = "Dvořák"'.encode("cp1250"))
    assert '"Dvoøák" was read as Windows-1252' in machine.restart().text
