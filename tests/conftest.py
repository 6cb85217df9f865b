"""Keeps every test, and every program that it starts, away from the real user's files."""

import os

import pytest

_USER_FOLDERS = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME")


def _move_home(patch, home):
    for name in _USER_FOLDERS:
        patch.setenv(name, str(home if name == "HOME" else home / name.split("_")[1].lower()))


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(tmp_path_factory):
    """Covers the fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("HITSTAY_")]:
            patch.delenv(name)
        _move_home(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A home folder of this test's own, apart from `tmp_path`."""
    folder = tmp_path_factory.mktemp("home")
    _move_home(monkeypatch, folder)
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A log may name a file whose name is not UTF-8, which xdist cannot pass between processes."""
    report = yield
    report.sections = [
        (title, text.encode(errors="backslashreplace").decode()) for title, text in report.sections
    ]
    return report
