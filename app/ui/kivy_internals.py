"""All that Hitstay uses of Kivy beyond its documented API. A test fails if any of it changes."""

import ctypes
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_SDL_INIT_VIDEO = 0x20


def import_kivy_lean() -> None:
    """Leave out a third of Kivy's start-up, for which it has no switch.

    Call this once its configuration is set, and before anything else of it is imported.
    """
    # Its clock imports asyncio, and with that OpenSSL, in case the app is an async one. It also
    # runs ldconfig to find a timer in libc, and without ctypes.util takes Python's own.
    stand_ins: dict[str, Any] = {"asyncio": SimpleNamespace(wait_for=None), "ctypes.util": None}
    unloaded = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in unloaded})
    try:
        import_module("kivy.clock")
    finally:
        for name in unloaded:
            del sys.modules[name]

    from kivy import kivy_data_dir, resources

    # It parses the styles of all its widgets, none of which we use. So it finds an empty file.
    resources.Cache.append("kv.resourcefind", str(Path(kivy_data_dir, "style.kv")), os.devnull)
    import_module("kivy.lang")


def start_video(*, with_opengl: bool) -> None:
    """Do the slow part of opening a window ahead of Kivy, which would stop every thread for it.

    If this fails, so does Kivy's own attempt, and that says why.
    """
    with suppress(OSError):
        sdl = load_sdl("window/_window_sdl2")
        if sdl.SDL_InitSubSystem(_SDL_INIT_VIDEO) == 0 and with_opengl:
            sdl.SDL_GL_LoadLibrary(None)


def load_sdl(extension: str = "audio/audio_sdl2") -> ctypes.CDLL:
    """Reach SDL through one of Kivy's extensions, which is linked to the very copy that Kivy uses.

    Kivy's own audio layer can neither close the sound card nor open it off the UI thread.
    """
    kivy = find_spec("kivy")
    if kivy and kivy.origin:
        for file in Path(kivy.origin).parent.glob(f"core/{extension}.*so"):
            return ctypes.CDLL(str(file))
    raise OSError(f"this Kivy was built without {extension}")
