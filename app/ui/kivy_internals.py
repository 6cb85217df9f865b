"""All that Hitstay uses of Kivy beyond its documented API. A test fails if any of it changes."""

import ctypes
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

# Modules that Kivy always imports and we never need, with the little that it takes from each.
_UNUSED: dict[str, Any] = {
    "asyncio": SimpleNamespace(wait_for=None),
    "ctypes.util": SimpleNamespace(find_library=lambda _: None),  # Python has libc loaded.
    "zipfile": SimpleNamespace(),
    "filetype": SimpleNamespace(guess_extension=lambda _: None),  # A file's name then tells.
    **{
        f"kivy.input.providers.{name}": SimpleNamespace()
        for name in ("tuio", "probesysfs", "mtdev", "hidinput", "linuxwacom", "leapfinger")
    },
}


def load_sdl() -> ctypes.CDLL:
    """Reach SDL through Kivy's extension, which is linked to the very copy that Kivy uses.

    Kivy's own audio layer can neither close the sound card nor open it off the UI thread.
    """
    kivy = find_spec("kivy")
    if kivy and kivy.origin:
        for extension in Path(kivy.origin).parent.glob("core/audio/audio_sdl2.*so"):
            return ctypes.CDLL(str(extension))
    raise OSError("this Kivy was built without SDL audio")


def import_kivy_lightly() -> None:
    """Call this before Kivy makes its window. It has no switch for any of what is skipped here,
    which is a quarter of its start."""
    stand_ins = {name: _UNUSED[name] for name in _UNUSED.keys() - sys.modules.keys()}
    sys.modules.update(stand_ins)
    try:
        _skip_widget_styles()
        for part in ("clock", "graphics", "graphics.tesselator", "input"):
            import_module(f"kivy.{part}")
    finally:
        for name in stand_ins:
            del sys.modules[name]
    _skip_system_fonts()


def _skip_widget_styles() -> None:
    """We show no stock widget, so Kivy's note of where their styles lie names an empty file."""
    from kivy import kivy_data_dir, resources

    resources.Cache.append("kv.resourcefind", str(Path(kivy_data_dir, "style.kv")), os.devnull)


def _skip_system_fonts() -> None:
    """The first label would list every font on the disk, though Kivy draws only its own Roboto."""
    from kivy import kivy_data_dir
    from kivy.core.text import LabelBase

    LabelBase._fonts_dirs = [str(Path(kivy_data_dir, "fonts"))]
