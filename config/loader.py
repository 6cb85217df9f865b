"""Loads the settings file. That never fails: what is wrong comes back as faults.

The way is bytes to text (here), text to dicts (`syntax`), dicts to `Settings` (`reader`).
"""

import codecs
import os
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, structs

from app.language import _
from config import files, locations, syntax
from config.definitions import PIN_KEY
from config.faults import SettingsFault, UnusableFileError, excerpt
from config.pin import LOCKED, intended_pin, pin_advice, read_pin, starred
from config.reader import Reader, Section
from config.settings import OwnerSettings, Settings
from config.values import fold
from config.wiring import resolve_clashes

MAX_BYTES = 256 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_BEYOND_ASCII = r"[A-Za-z]{0,20}[^\0-\x7f][^\0-@[-`{-\x7f]*"


class LoadedSettings(Struct, frozen=True, kw_only=True):
    path: Path
    """The file that was read, or else where it would be."""
    found: bool = False
    ignored: Path | None = None
    """A `.toml.txt` that lost to the `.toml` beside it."""
    doubtful: str = ""
    """A word with letters beyond ASCII that was read as Windows-1252, which is only a guess."""
    settings: Settings = Settings()
    own_tables: Mapping[str, Section] = {}
    """The `[tables.NAME]` sections as written; the game judges their rules."""
    faults: tuple[SettingsFault, ...] = ()


class _LastGood(Struct, frozen=True):
    """What is kept in the data folder, to use while the file is broken."""

    text: str = ""
    """The file when it last had no faults."""
    pin: str = ""
    """The PIN when it was last set properly, whatever else was wrong."""


def load(path: Path | None = None, data_dir: Path | None = None) -> LoadedSettings:
    """Read the settings. The arguments are the flags; the last good file is kept in the data."""
    wanted = locations.settings_path(path)
    # One for each path, so that trying another file does not disturb this one's copy.
    name = f"last-good-settings-{zlib.crc32(os.fsencode(wanted.absolute())):08x}.json"
    kept_at = locations.data_dir(data_dir) / name
    last_good = files.load_record(kept_at, _LastGood)
    spellings = (wanted, Path(f"{wanted}.txt"))
    # Path.exists raises when the folder may not be read.
    found = [one for one in spellings if os.path.exists(one)]  # noqa: PTH110
    source = LoadedSettings(
        path=found[0] if found else wanted,
        found=bool(found),
        ignored=found[1] if len(found) > 1 else None,
    )
    text = None
    try:
        text, encoding = read_text(source.path) if found else ("", "")
        if last_good.pin and not text.strip():
            raise UnusableFileError(
                _('The file is missing or empty. To remove the PIN, set pin = "".')
            )
        loaded, pin = _read_settings(text, source, encoding)
    except UnusableFileError as error:
        return _fall_back(source, error.fault, text, last_good)
    earlier = last_good.pin
    if pin is None:
        return _with_fallback_pin(loaded, earlier, intended_pin(text) or LOCKED)
    if not pin and loaded.faults:
        # Any mistake may be the PIN in disguise, so only a faultless file removes it.
        return _with_fallback_pin(loaded, earlier, intended_pin(text))
    if (good := _LastGood(last_good.text if loaded.faults else text, pin)) != last_good:
        files.save_record(kept_at, good)
    return _with_pin(loaded, pin)


def read_text(path: Path) -> tuple[str, str]:
    """The file's text, and the encoding that it was read in. Raises UnusableFileError."""
    from charset_normalizer import from_bytes  # A start with no file does without it.

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = _("The file cannot be read: {reason}.", reason=error.strerror)
        raise UnusableFileError(message) from error
    if len(data) > MAX_BYTES:
        raise UnusableFileError(
            _("The file is over {size} KB. Keep only settings in it.", size=MAX_BYTES // 1024)
        )
    readings = from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=MAX_BYTES,
        threshold=1,
    )
    # Its own order is for prose, and puts "Barâ„¢" above "Bar™".
    best = max(readings, key=lambda one: ("=" in str(one), one.encoding == "utf_8"), default=None)
    text = re.sub(r"\r+\n?|[\u2028\u2029]", "\n", str(best).rstrip("\x1a")).lstrip("\ufeff")
    if best is None or "\0" in text or text.startswith("{\\rtf"):
        raise UnusableFileError(_("The file is not plain text. Save it as plain text, in UTF-8."))
    return text, best.encoding


def _read_settings(
    text: str, source: LoadedSettings, encoding: str = ""
) -> tuple[LoadedSettings, str | None]:
    """Return the settings without the PIN, and the PIN, which is None if it is set badly."""
    try:
        document = syntax.parse(text)
    except syntax.BadLineError as error:
        from config.corrections import syntax_error  # Its patterns would slow every start.

        raise syntax_error(text, error.line) from error
    if encoding == "cp1252" and (word := re.search(_BEYOND_ASCII, repr(document))):
        source = structs.replace(source, doubtful=excerpt(word[0]))
    reader = Reader(Settings)
    sections = reader.folded(document.items())
    own_tables = _take_own_tables(sections)
    pin = _take_pin(sections, reader)
    settings = resolve_clashes(reader.read(sections, Settings()), reader)
    if pin == "" and intended_pin(text) and not reader.faults and own_tables:
        pin = None  # It has strayed into a table, whose keys are judged later.
    faults = tuple(structs.replace(one, keys=_pinless(one.keys)) for one in reader.faults)
    return structs.replace(source, settings=settings, own_tables=own_tables, faults=faults), pin


def _pinless(keys: tuple[str, ...]) -> tuple[str, ...]:
    """A mistyped key may hold the PIN, as in `pin4821 = ""`."""
    return tuple(starred(key) if re.search("owner|pin", key) else key for key in keys)


def _take_own_tables(sections: dict[str, object]) -> dict[str, Section]:
    tables = sections.get("tables")
    if not isinstance(tables, Mapping):
        return {}
    own = {name: value for name, value in tables.items() if isinstance(value, Mapping)}
    sections["tables"] = {key: value for key, value in tables.items() if key not in own}
    return own


def _take_pin(sections: dict[str, object], reader: Reader) -> str | None:
    """The PIN is read apart from other values, whose faults quote them."""
    owner = sections.get("owner")
    if not isinstance(owner, Mapping):
        return ""
    sections["owner"] = {key: value for key, value in owner.items() if fold(key) != "pin"}
    pin = read_pin(reader.folded(owner.items(), "owner").get("pin", ""))
    if pin is None:
        reader.report(pin_advice(), PIN_KEY)
    return None if any(PIN_KEY in fault.keys for fault in reader.faults) else pin


def _fall_back(
    source: LoadedSettings, fault: SettingsFault, text: str | None, last_good: _LastGood
) -> LoadedSettings:
    try:
        loaded = _read_settings(last_good.text, source)[0]
    except UnusableFileError:
        loaded = source
    if last_good.text:
        meanwhile = _("Until then the last good settings apply.")
    else:
        meanwhile = _("Until then the defaults apply.")
    fault = structs.replace(fault, message=f"{fault.message} {meanwhile}")
    loaded = structs.replace(loaded, faults=(fault,))
    return _with_fallback_pin(loaded, last_good.pin, LOCKED if text is None else intended_pin(text))


def _with_fallback_pin(loaded: LoadedSettings, earlier: str, intended: str) -> LoadedSettings:
    """Apply the earlier PIN, or else the intended one, and add a fault that says which."""
    if earlier:
        outcome = _("The earlier PIN stays in force until the file is fixed.")
    elif intended == LOCKED:
        outcome = _("No PIN can be read, so what a PIN guards is locked until the file is fixed.")
    elif intended:
        outcome = _(
            'The PIN in the file is in force. Check that it reads pin = "..." under [owner].'
        )
    else:
        return loaded
    faults = (*loaded.faults, SettingsFault(outcome, (PIN_KEY,)))
    return _with_pin(structs.replace(loaded, faults=faults), earlier or intended)


def _with_pin(loaded: LoadedSettings, pin: str) -> LoadedSettings:
    return structs.replace(
        loaded, settings=structs.replace(loaded.settings, owner=OwnerSettings(pin=pin))
    )
