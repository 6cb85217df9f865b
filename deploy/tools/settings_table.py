"""Prints the table of keys for docs/settings.md: `python -m deploy.tools.settings_table`."""

import json
from itertools import groupby

from config.definitions import PIN_KEY, definitions
from config.values import describe_allowed


def table_of_keys():
    """Neighbouring keys with one description, such as the buttons' pins, share a row."""
    rows = ["| Key | Default | In the owner's menu | Meaning and values |", "|---|---|---|---|"]
    for (label, meaning), group in groupby(definitions(), _label_and_meaning):
        keys = list(group)
        defaults = [json.dumps(definitions()[key].default, ensure_ascii=False) for key in keys]
        defaults = defaults[:1] if len(set(defaults)) == 1 else defaults
        rows.append(f"| {_as_code(keys)} | {_as_code(defaults)} | {label} | {meaning} |")
    return "\n".join(rows) + "\n"


def _label_and_meaning(key):
    one = definitions()[key]
    allowed = "" if key == PIN_KEY else f" {describe_allowed(one.kind)}"
    return one.label, one.description + allowed


def _as_code(texts):
    return ", ".join(f"`{text}`" for text in texts)


if __name__ == "__main__":
    print(table_of_keys(), end="")
