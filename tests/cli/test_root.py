import pytest

from app import __version__
from app.cli import root
from app.play.practice import Practice


def test_no_command_asks_for_the_menu(hitstay):
    options = hitstay().launched
    assert (options.table, options.practice, options.size) == (None, None, None)


def test_the_touch_app_takes_a_table_and_a_size(hitstay):
    options = hitstay("--table", "Pocket", "--size", "1024X600", "--bet", 25).launched
    assert (options.table.name, options.size, options.bet) == ("pocket", (1024, 600), 2500)
    assert options.practice is None


def test_the_touch_app_takes_the_practice_flags(hitstay):
    flags = ("--cards", "10h,a", "--seed", 0, "--rule", "decks=2", "--bankroll", "1,500")
    options = hitstay(*flags, "--seats", 3).launched
    assert options.practice == Practice(cards=("TH", "A"), seed=0, bankroll=150_000)
    assert (options.table.name, options.table.rules.decks, options.seats) == ("casino", 2, 3)


def test_broken_settings_still_start_the_touch_app(hitstay, settings):
    settings.write_text("[led")
    started = hitstay()
    assert started.status == 0
    assert started.launched.installation.faults[0].line == 1


def test_version_and_help(hitstay):
    assert hitstay("--version").out == f"hitstay {__version__}\n"
    assert "simulate" in hitstay("-h").out
    assert "--data-dir" in hitstay("config", "show", "--help").out


@pytest.mark.parametrize("prefix", [(), ("play",)], ids=["touch", "play"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--tabel", "dice"), "--table"),
        (("--table",), "requires an argument"),
        (("--table", "macau"), "casino, vegas"),
        (("--table", ""), "no table"),
        (("--table", "a\nb\x1b"), r"a\nb\x1b"),
        (("--cards", "T X"), "'X' is not a card"),
        (("--cards", "A A A A A", "--table", "pocket"), "A"),
        (("--cards", "A", "--table", "dice"), "--dice"),
        (("--dice", "3 7", "--table", "dice"), "1 to 6"),
        (("--dice", "3 4"), "--table dice"),
        (("--seed", "x"), "--seed"),
        (("--seats", 0), "1 to 5"),
        (("--seats", 2, "--table", "chaser"), "one seat"),
        (("--bet", "nan"), "not an amount"),
        (("--bet", -5), "not an amount"),
        (("--bet", 7.5), "whole"),
        (("--bet", 0), "smallest"),
        (("--bet", 501), "largest"),
        (("--bet", 20, "--bankroll", 10), "more than the bankroll"),
        (("--bet", 5, "--table", "proteus"), "Nobody bets"),
        (("--bankroll", 0), "smallest bet"),
        (("--bankroll", "9" * 30), "not an amount"),
        (("--rule", "decks=9"), "1 to 8"),
        (("--config", ""), "empty"),
        (("extra",), "extra"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(hitstay, home, prefix, flags, cause):
    assert cause in hitstay(*prefix, *flags).refusal
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--size", "800"), "800x480"),
        (("--size", "100x100"), "240"),
        (("--table", "dice", "play"), "hitstay play --help"),
        (("config",), "Missing command"),
        (("play", "--table", "dice", "--bet", 1001), "more than the bankroll"),
        (("play", "--player", "\x1b[31m"), "control characters"),
    ],
)
def test_other_bad_input(hitstay, arguments, cause):
    assert cause in hitstay(*arguments).refusal


@pytest.mark.parametrize("at", [0, 1, 2])
def test_the_file_flags_stand_anywhere_and_beat_the_variable(hitstay, settings, tmp_path, at):
    settings.write_text("buttons.hit = 6")
    (tmp_path / "other.toml").write_text("buttons.hit = 5")
    words = ["config", "show", "--json"]
    words[at:at] = ["--config", tmp_path / "other.toml", "--data-dir", tmp_path / "data"]
    assert hitstay(*words).json["buttons"]["hit"] == 5
    assert (tmp_path / "data").is_dir()


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (KeyboardInterrupt(), "Interrupted."),
        (PermissionError(13, "Permission denied", "/x"), "/x: Permission denied."),
        (ZeroDivisionError("two\nlines"), "This is a bug: ZeroDivisionError"),
    ],
    ids=str,
)
def test_any_other_failure_is_one_line_and_status_1(capsys, error, message):
    def launch(options):
        raise error

    assert root.run(launch, []) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
