"""The yardstick: an empty Kivy app that says when it has drawn its first frame.

It is lean: multisampling is off, as Hitstay has it.
"""

import os
import socket

os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")

from kivy.config import Config

Config.setall("graphics", {"width": 800, "height": 480, "multisamples": 0})

from kivy.app import App  # noqa: E402
from kivy.core.window import Window  # noqa: E402


def announce(*_):
    Window.unbind(on_flip=announce)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])


Window.bind(on_flip=announce)
App().run()
