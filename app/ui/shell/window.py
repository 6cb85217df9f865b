"""Opens Kivy's window. Kivy makes it on import, and nothing can be drawn before that."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from app.ui.kivy_internals import import_kivy_lightly, load_sdl
from hardware.displays import display_sizes
from hardware.service import is_appliance

DEFAULT_SIZE = (800, 480)
FULL_HD = (1920, 1080)
REFRESH_RATE = 60

_SDL_INIT_VIDEO = 0x20


class NoDisplayError(Exception):
    pass


def is_on_console() -> bool:
    """Whether the app has the display to itself, with no desktop to hand it touches."""
    return os.environ.get("SDL_VIDEODRIVER", "").lower() == "kmsdrm"


def reduced_size(offered: list[tuple[int, int]]) -> tuple[int, int] | None:
    """The size to use in place of a display's own, if that is more than a Pi can fill.

    The 10-inch Touch Display 2, at 1200×1920, is the largest that is used as it is.
    """
    if not offered or (max(offered[0]) <= 1920 and min(offered[0]) <= 1200):
        return None
    fitting = [size for size in offered if max(size) <= FULL_HD[0] and min(size) <= FULL_HD[1]]
    return max(fitting, default=None)


def open_window(
    size: tuple[int, int] | None = None, meanwhile: Callable[[], object] = lambda: None
) -> Any:
    """`meanwhile` is called while the graphics driver loads. It may import all but the window."""
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL falls back to drawing where nobody can see it.
        desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        os.environ["SDL_VIDEODRIVER"] = "x11,wayland" if desktop else "kmsdrm"
    kivy_is_loaded = Event()
    driver = Thread(target=_load_driver, args=[kivy_is_loaded], name="driver", daemon=True)
    driver.start()

    from kivy.config import Config

    reduced = reduced_size(display_sizes()) if is_on_console() else None
    width, height = reduced or size or DEFAULT_SIZE
    graphics = {
        "width": width,
        "height": height,
        "fullscreen": 1 if reduced else "auto" if is_on_console() else 0,
        "show_cursor": int(not is_appliance()),
        "multisamples": 0,
        "maxfps": 0,  # The app does its own waiting.
        "vsync": 1,  # Without it, page flips garble the official display.
    }
    Config.setall("graphics", graphics)
    Config.setall("kivy", {"exit_on_escape": 0, "keyboard_mode": "system"})
    # Input is read from the window and the touchscreens directly, so no tap can come twice.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    import_kivy_lightly()
    kivy_is_loaded.set()
    meanwhile()
    driver.join()

    from kivy.core.window import Window

    if Window is None:
        raise NoDisplayError(
            "No display could be opened. Start Hitstay on a desktop or at the Pi's own screen, "
            "or use 'hitstay play'."
        )
    if reduced:
        _set_mode(*reduced)
    return Window


def _load_driver(kivy_is_loaded: Event) -> None:
    """Do the slowest part of opening a window ahead of Kivy, which would stop all Python for it.

    A call through ctypes lets other threads run. If one fails, Kivy tries again and says why.
    Only one library loads at a time, so Mesa's, which are huge, wait until Kivy has its own.
    """
    if is_on_console():  # There SDL loads no driver until it has a window.
        kivy_is_loaded.wait()
        ctypes.CDLL(None).dlopen(b"libEGL_mesa.so.0", os.RTLD_LAZY)
    elif os.environ.get("SDL_VIDEODRIVER", "").startswith("x11") and os.environ.get("DISPLAY"):
        with suppress(OSError):
            if (sdl := load_sdl()).SDL_InitSubSystem(_SDL_INIT_VIDEO) == 0:
                kivy_is_loaded.wait()
                sdl.SDL_GL_LoadLibrary(None)


def _set_mode(width: int, height: int) -> None:
    """SDL would keep the refresh rate of the display's own mode, which at 4K may be 30 or 120."""
    sdl = load_sdl()
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    # An SDL_DisplayMode: any format, the size and the rate, and room for the driver's pointer.
    mode = (ctypes.c_int * 6)(0, width, height, REFRESH_RATE)
    sdl.SDL_SetWindowDisplayMode(ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()), mode)
