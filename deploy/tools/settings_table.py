"""Prints the table of keys for docs/settings.md: `python -m deploy.tools.settings_table`."""

import json

from config.allowed import describe_allowed
from config.definitions import PIN_KEY, definitions


def table_of_keys():
    rows = ["| Key | Default | In the owner's menu | Meaning and values |", "|---|---|---|---|"]
    for key, one in definitions().items():
        default = json.dumps(one.default, ensure_ascii=False)
        allowed = "" if key == PIN_KEY else f" {describe_allowed(one.kind)}"
        rows.append(f"| `{key}` | `{default}` | {one.label} | {one.description}{allowed} |")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    print(table_of_keys(), end="")
