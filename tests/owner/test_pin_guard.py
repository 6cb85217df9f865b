import pytest

from app.games.errors import RefusedError
from app.owner.pin_guard import PinGuard
from config.pin import LOCKED


class Uptime:
    now = 5000.0

    def __call__(self):
        return self.now


@pytest.fixture
def uptime():
    return Uptime()


@pytest.fixture
def guard(tmp_path, uptime):
    return PinGuard(lambda: "0042", tmp_path, uptime)


def miss(guard, times=1):
    for _ in range(times):
        with pytest.raises(RefusedError, match="Wrong PIN"):
            guard.check("42")


def test_without_a_pin_anything_passes(tmp_path):
    guard = PinGuard(lambda: "", tmp_path)
    guard.check("1")
    assert not guard.required
    assert not list(tmp_path.iterdir())


def test_waits_double_up_to_a_quarter_of_an_hour(guard, uptime):
    waits = []
    for _ in range(11):
        miss(guard)
        waits.append(guard.seconds_to_wait())
        uptime.now += waits[-1]
    assert waits == [0, 0, 10, 20, 40, 80, 160, 320, 640, 900, 900]


def test_the_right_pin_waits_too_and_then_clears_the_count(guard, uptime):
    miss(guard, 3)
    with pytest.raises(RefusedError, match="Try again in 10 seconds"):
        guard.check("0042")
    uptime.now += 10
    guard.check("0042")
    miss(guard, 2)
    assert guard.seconds_to_wait() == 0


def test_the_wait_survives_a_restart_of_the_program_or_the_machine(guard, uptime, tmp_path):
    miss(guard, 3)
    uptime.now += 4
    assert PinGuard(lambda: "0042", tmp_path, uptime).seconds_to_wait() == 6
    uptime.now = 1
    assert PinGuard(lambda: "0042", tmp_path, uptime).seconds_to_wait() == 9


def test_setting_the_date_does_not_end_the_wait(tmp_path, monkeypatch):
    miss(PinGuard(lambda: "0042", tmp_path), 3)
    monkeypatch.setattr("time.time", lambda: 4e9)
    assert PinGuard(lambda: "0042", tmp_path).seconds_to_wait() > 0


def test_guessing_is_slow_without_storage_too(tmp_path, uptime):
    (tmp_path / "file").touch()
    guard = PinGuard(lambda: "0042", tmp_path / "file", uptime)
    miss(guard, 3)
    assert guard.seconds_to_wait() == 10


@pytest.mark.parametrize("typed", ["", LOCKED])
def test_nothing_opens_a_lock(tmp_path, typed):
    with pytest.raises(RefusedError, match="Fix the settings"):
        PinGuard(lambda: LOCKED, tmp_path).check(typed)
