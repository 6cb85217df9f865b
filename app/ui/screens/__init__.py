"""The screens: state in, a page out. `__init__.pyi` lists those that other files can open.

`host.go(screens.RulesScreen, table)` opens one, with the arguments of its `__init__`. Its module
is imported when its name is first used, so screens can lead to each other in a circle, and the
first frame waits for none but the menu.
"""

import ast
from importlib import import_module
from pkgutil import get_data

_IMPORTS = ast.parse(get_data(__name__, "__init__.pyi")).body
_MODULES = {screen.name: f".{line.module}" for line in _IMPORTS for screen in line.names}


def __getattr__(name: str) -> type:
    if name not in _MODULES:
        raise AttributeError(f"{name} is not in the list of {__name__}")
    return getattr(import_module(_MODULES[name], __name__), name)
