"""What import-linter cannot see: how screens and destinations pair up, and Kivy's private parts."""

import ast
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import get_args, get_origin

import pytest

from app.ui.kivy_internals import load_sdl
from app.ui.shell.window import open_window
from tests.ui.every_screen import every_screen

ROOT = Path(__file__).parents[2]


def nodes_in(*folders):
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        yield from ((path, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def every_destination():
    from app.ui import destinations

    for found in pkgutil.iter_modules(destinations.__path__, f"{destinations.__name__}."):
        for each in vars(import_module(found.name)).values():
            if isinstance(each, type) and "screen" in vars(each):
                yield each


def test_each_destination_leads_to_a_screen_that_takes_it():
    from app.ui.destinations import Destination
    from app.ui.shell.stack import screen_class

    leads_to = {each: screen_class(each) for each in every_destination()}
    assert set(leads_to.values()) == every_screen()
    for destination, screen in leads_to.items():
        bases = (base for each in screen.__mro__ for base in getattr(each, "__orig_bases__", ()))
        named = (get_origin(each) or each for base in bases for each in get_args(base))
        taken = [each for each in named if isinstance(each, type) and issubclass(each, Destination)]
        assert issubclass(destination, taken[0]), screen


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
