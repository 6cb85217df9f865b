"""Prints the tables of rules and side bets for the manual: `python -m deploy.tools.rules_table`."""

import json

from app.games.rules import BlackjackRules, Need, rule_definitions
from app.games.side_bets import SIDE_BETS
from config.reader import field_kinds
from config.values import describe_allowed


def table_of_rules() -> str:
    rows = ["| Key | Default | In the editor | Meaning and values | Depends on |", "|---" * 5 + "|"]
    for key, rule in rule_definitions().items():
        default = getattr(BlackjackRules(), key)
        is_switch = isinstance(default, bool) and not rule.names
        allowed = "" if is_switch else describe_allowed(field_kinds(BlackjackRules)[key])
        meaning = f"{rule.meaning} {allowed}".strip()
        needs = ", ".join(dict.fromkeys(f"`{need.key}`" for need in Need if need in rule.needs))
        rows.append(f"| `{key}` | `{json.dumps(default)}` | {rule.label} | {meaning} | {needs} |")
    return "\n".join(rows) + "\n"


def table_of_side_bets() -> str:
    rows = ["| Side bet | How it wins | Lines, weakest first | Usually pays |", "|---" * 4 + "|"]
    for name, kind in SIDE_BETS.items():
        lines, pays = ", ".join(kind.lines.values()), ", ".join(map(str, kind.usual_pays[0]))
        rows.append(f"| `{name}` | {kind.aim} | {lines.capitalize()} | {pays} |")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    print(table_of_rules(), table_of_side_bets(), sep="\n", end="")
