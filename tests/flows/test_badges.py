import pytest

from app.ui import screens


@pytest.mark.parametrize("by", ["tap", "choose"])
def test_a_badge_is_announced_once_and_kept_on_the_players_page(start, by):
    machine = start(table="casino", cards="AH 9 KS 8 T 9 T 8").press("stay")
    assert "New badge for Player 1: Natural" in machine.text
    assert "New badge" not in machine.press("stay").text
    assert machine.session.state().turn  # The news took no press.
    assert "New badge" not in machine.press("stay").text
    machine.app.go(screens.PlayerScreen, 1)
    assert "Badges 1 of 20" in machine.settle().text
    assert "Natural Be dealt 21 in two cards" in getattr(machine, by)("badges").text


@pytest.mark.parametrize(
    ("coach", "presses", "earned"),
    [
        ("request", [], {"patience"}),
        ("mistakes", [], {"patience"}),
        ("request", ["hint"], set()),
        ("always", [], set()),
    ],
)
def test_a_good_play_counts_only_without_a_hint(start, coach, presses, earned):
    machine = start(table="casino", cards="T 6 3 T T")
    machine.app.prefer(coach=coach)
    machine.settle().tap("right", *presses, "right")
    assert machine.session.records.stats().player_wins == 1
    assert machine.session.badges.earned(1) == earned
