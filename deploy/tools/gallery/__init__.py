"""Every screen, in its plain and its hard cases.

Each module here has scenes: generators that take `start`, which makes a Machine, play it to some
state, and yield a name for each picture. A scene is played once, and each of its pictures is then
laid out for every display, by the layout test and by `python -m deploy.tools.gallery`.
"""

import inspect
import pkgutil
import re
from contextlib import ExitStack
from fnmatch import fnmatchcase
from importlib import import_module
from tempfile import TemporaryDirectory

from tests.ui.long_language import Multilingual, speaking


def scenes():
    for found in pkgutil.iter_modules(__path__):
        if not found.name.startswith("_"):
            module = import_module(f"{__name__}.{found.name}")
            for _, each in inspect.getmembers(module, inspect.isgeneratorfunction):
                if each.__module__ == module.__name__:
                    yield each


def pictures(scene):
    """Yield each picture's name, with the machine that is showing it."""
    from tests.ui.machine import Machine  # It opens a window, which the scenes' helpers need not.

    with speaking(Multilingual()), TemporaryDirectory() as folder, ExitStack() as running:
        started = []

        def start(**options):
            started.append(running.enter_context(Machine(folder, **options)))
            return started[-1]

        for name in scene(start):
            yield name, started[-1]


def chosen_pictures(patterns):
    """Only the scenes whose source may yield a wanted name are played."""

    def is_wanted(name):
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    for scene in scenes():
        is_whole = is_wanted(scene.__name__) or is_wanted(scene.__module__.rpartition(".")[2])
        yielded = re.findall(r'yield f?"(.*)"', inspect.getsource(scene))
        stems = [name.partition("{")[0] for name in yielded if "{" in name]
        may_match = any(pattern.startswith(tuple(stems)) for pattern in patterns)
        if is_whole or may_match or any(map(is_wanted, yielded)):
            yield from (each for each in pictures(scene) if is_whole or is_wanted(each[0]))
