"""The screens: state in, a page out. `__init__.pyi` lists those that other files can open.

`host.go(screens.RulesScreen, table)` opens one, with the arguments of its `__init__`. Its module
is imported when its name is first used, so screens can lead to each other in a circle, and the
first frame waits for none but the menu.
"""

import re
from importlib import import_module
from pkgutil import get_data

_LIST = get_data(__name__, "__init__.pyi").decode()
_MODULES = {name: module for module, name in re.findall(r"from (\.\S+) import (\w+)", _LIST)}


def __getattr__(name: str) -> type:
    if name not in _MODULES:
        raise AttributeError(f"{name} is not in the list of {__name__}")
    return getattr(import_module(_MODULES[name], __name__), name)
