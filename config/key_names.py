"""The names of a keyboard's keys, and the codes that the window reports for them."""

from string import ascii_lowercase, digits

_PUNCTUATION = {
    "comma": ",",
    "period": ".",
    "slash": "/",
    "backslash": "\\",
    "minus": "-",
    "equals": "=",
    "semicolon": ";",
    "apostrophe": "'",
    "backquote": "`",
    "left_bracket": "[",
    "right_bracket": "]",
}
_KEYPAD = {
    "keypad_period": (266, "."),
    "keypad_slash": (267, "/"),
    "keypad_star": (268, "*"),
    "keypad_minus": (269, "-"),
    "keypad_plus": (270, "+"),
}
_ARROWS = {"up": 273, "down": 274, "right": 275, "left": 276}
_MODIFIERS = {"shift": (304, 303), "ctrl": (305, 306), "alt": (308, 307)}
_BY_SCANCODE = {
    **dict(enumerate(ascii_lowercase, 4)),
    **dict(enumerate("-=[]\\", 45)),
    **dict(enumerate(";'`,./", 51)),
}
"""What a US keyboard has in each place, by its USB scancode."""

KEY_CODES: dict[str, tuple[int, ...]] = {
    **{char: (ord(char),) for char in ascii_lowercase + digits},
    **{name: (ord(char),) for name, char in _PUNCTUATION.items()},
    **{name: (code,) for name, code in _ARROWS.items()},
    **{f"f{number}": (281 + number,) for number in range(1, 13)},
    **{f"keypad_{number}": (256 + number,) for number in range(10)},
    **{name: (code,) for name, (code, _sign) in _KEYPAD.items()},
    **_MODIFIERS,
    **{f"left_{name}": (left,) for name, (left, right) in _MODIFIERS.items()},
    **{f"right_{name}": (right,) for name, (left, right) in _MODIFIERS.items()},
    "backspace": (8,),
    "tab": (9,),
    "enter": (13, 271),
    "escape": (27,),
    "space": (32,),
    "delete": (127,),
    "insert": (277,),
    "home": (278,),
    "end": (279,),
    "page_up": (280,),
    "page_down": (281,),
}

OTHER_NAMES = {
    **{name: name for name in KEY_CODES},
    **_PUNCTUATION,
    **{name: f"keypad {sign}" for name, (_code, sign) in _KEYPAD.items()},
    **{name: f"{name} arrow" for name in _ARROWS},
    **{f"{side}_{name}": side[0] + name for side in ("left", "right") for name in _MODIFIERS},
    "ctrl": "control",
    "enter": "return",
    "escape": "esc",
    "space": "spacebar",
}
"""A second way to write each name."""


def latin(code: int, scancode: int) -> int:
    """A key's code. In a layout such as Russian it is that of the Latin key in the same place."""
    return ord(_BY_SCANCODE[scancode]) if code > 127 and scancode in _BY_SCANCODE else code
