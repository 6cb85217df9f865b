"""What import-linter cannot see: how screens are found, and Kivy's private parts."""

import ast
from pathlib import Path

import pytest

import tests.ui.machine  # noqa: F401 - it opens the window
from app.ui import screens
from app.ui.kivy_internals import load_sdl
from app.ui.screens.base import Screen
from app.ui.shell.window import open_window

ROOT = Path(__file__).parents[2]


def nodes_in(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        yield from ((path, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def test_each_screen_on_the_list_is_found_by_its_name():
    listed = ast.parse((ROOT / "app/ui/screens/__init__.pyi").read_text("utf-8"))
    names = [node.name for node in ast.walk(listed) if isinstance(node, ast.alias)]
    assert "MenuScreen" in names
    assert all(issubclass(getattr(screens, name), Screen) for name in names)
    assert not hasattr(screens, "NoSuchScreen")


def test_no_screen_opens_a_session():
    opened = [
        f"{path.name}: {ast.unparse(node)}"
        for path, node in nodes_in("app/ui/screens")
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[0] == "Session"
    ]
    assert not opened


@pytest.mark.parametrize("function", ["SDL_InitSubSystem", "Mix_OpenAudioDevice", "Mix_Playing"])
def test_kivys_audio_extension_still_leads_to_sdl(function):
    assert hasattr(load_sdl(), function)


def test_kivy_still_skips_the_styles_of_its_stock_widgets():
    open_window()
    from kivy.lang import Builder

    assert Builder.match_rule_name("Label") == []


def test_kivy_still_lists_none_of_the_systems_fonts():
    from kivy.core.text import Label

    Label(text="Hitstay").refresh()
    assert [Path(folder).parts[-2:] for folder in Label.get_system_fonts_dir()] == [
        ("data", "fonts")
    ]
