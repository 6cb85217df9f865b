"""The settings in force. Loading never fails: what is wrong comes back as faults."""

import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, structs

from app.language import _
from config import document, locations
from config.definitions import PIN_KEY
from config.document import UnusableFileError
from config.encoding import UNKNOWN_LETTER
from config.faults import SettingsFault
from config.last_good import LastGood, LastGoodFile
from config.pin import LOCKED, intended_pin, pin_advice, read_pin
from config.reader import Reader, Section, dotted
from config.settings import OwnerSettings, Settings
from config.values import fold
from config.wiring import resolve_clashes


class LoadedSettings(Struct, frozen=True, kw_only=True):
    path: Path
    """The file that was read, or else where it would be."""
    found: bool = False
    ignored: Path | None = None
    """A `.toml.txt` that lost to the `.toml` beside it."""
    settings: Settings = Settings()
    own_tables: Mapping[str, Section] = {}
    """The `[tables.NAME]` sections as written; the game judges their rules."""
    faults: tuple[SettingsFault, ...] = ()


def load(path: Path | None = None, data_dir: Path | None = None) -> LoadedSettings:
    """Read the settings. The arguments are the flags; the last good file is kept in the data."""
    wanted = locations.settings_path(path)
    kept = LastGoodFile(wanted, locations.data_dir(data_dir))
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
        text = document.read_text(source.path) if found else ""
        if kept.last_good.pin and not text.strip():
            raise UnusableFileError(
                _('The file is missing or empty. To remove the PIN, set pin = "".')
            )
        loaded, pin = _read_settings(text, source)
    except UnusableFileError as error:
        return _fall_back(source, error.fault, text, kept.last_good)
    earlier = kept.last_good.pin
    if pin is None:
        return _with_fallback_pin(loaded, earlier, intended_pin(text) or LOCKED)
    if not pin and loaded.faults:
        # Any mistake may be the PIN in disguise, so only a faultless file removes it.
        return _with_fallback_pin(loaded, earlier, intended_pin(text))
    kept.keep(LastGood(kept.last_good.text if loaded.faults else text, pin))
    return _with_pin(loaded, pin)


def _read_settings(text: str, source: LoadedSettings) -> tuple[LoadedSettings, str | None]:
    """Return the settings without the PIN, and the PIN, which is None if it is set badly."""
    reader = Reader(Settings)
    sections = reader.folded(_without_garbled(document.parse(text), reader).items())
    own_tables = _take_own_tables(sections)
    pin = _take_pin(sections, reader)
    settings = resolve_clashes(reader.read(sections, Settings()), reader)
    if pin == "" and intended_pin(text) and not reader.faults and own_tables:
        pin = None  # It has strayed into a table, whose keys are judged later.
    faults = tuple(reader.faults)
    return structs.replace(source, settings=settings, own_tables=own_tables, faults=faults), pin


def _without_garbled(section: Section, reader: Reader, within: str = "") -> Section:
    """Report and leave out each entry with letters that could not be decoded."""
    kept: dict[str, object] = {}
    for key, value in section.items():
        place = dotted(within, fold(key))
        if UNKNOWN_LETTER not in key and isinstance(value, Mapping):
            kept[key] = _without_garbled(value, reader, place)
        elif _is_garbled([key, value]):
            message = _("Some letters here cannot be read. Save the file as UTF-8.")
            reader.report(message, place)
        else:
            kept[key] = value
    return kept


def _is_garbled(value: object) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_is_garbled, value))
    return isinstance(value, str) and UNKNOWN_LETTER in value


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
    source: LoadedSettings, fault: SettingsFault, text: str | None, last_good: LastGood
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
