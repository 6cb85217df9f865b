"""A table's rules, stored under the keys of a table file, which no release may change.

A key that has its default is left out, so a new rule needs nothing here and changes no saved table.
"""

from functools import lru_cache
from typing import Any

from msgspec import DecodeError, convert, json, to_builtins

from app.games.rules import BlackjackRules, Rules
from app.store.errors import UnreadableError
from app.store.stored.v1 import StoredRules


@lru_cache(maxsize=32)
def store_rules(rules: Rules) -> StoredRules:
    # Converting checks the values, and makes a share of 1 the same as one of 1.0.
    keys: dict[str, Any] = to_builtins(convert(to_builtins(rules), type(rules)))
    plain = to_builtins(type(rules)())
    return {key: keys[key] for key in sorted(keys) if key == "game" or keys[key] != plain[key]}


def load_rules(stored: StoredRules) -> BlackjackRules:
    return convert(stored, BlackjackRules)


@lru_cache(maxsize=32)
def rules_text(rules: Rules) -> str:
    """The JSON by which a set of rules is looked up. Equal rules have the same text."""
    return json.encode(store_rules(rules)).decode()


@lru_cache(maxsize=32)
def rules_from(text: str) -> Rules:
    """Raises UnreadableError."""
    try:
        rules: Rules = json.decode(str(text), type=Rules)
    except DecodeError as error:
        raise UnreadableError(str(error)) from error
    return rules
