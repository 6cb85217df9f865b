"""A table's rules, to and from their stored type. Both go by the keys of a table file."""

from functools import lru_cache

from msgspec import DecodeError, convert, json, structs, to_builtins

from app.games.rules import BlackjackRules, DiceRules, Rules
from app.store.errors import UnreadableError
from app.store.stored import v1


@lru_cache(maxsize=32)
def store_rules(rules: BlackjackRules) -> v1.StoredBlackjackRules:
    return convert(structs.asdict(rules), v1.StoredBlackjackRules)


@lru_cache(maxsize=32)
def load_rules(stored: v1.StoredBlackjackRules) -> BlackjackRules:
    return convert(structs.asdict(stored), BlackjackRules)


@lru_cache(maxsize=32)
def rules_text(rules: Rules) -> str:
    """JSON without the keys that have their default, so a new key changes no table's text."""
    stored: v1.StoredRules = convert(to_builtins(rules), v1.StoredRules)
    plain = to_builtins(type(stored)())
    keys = to_builtins(stored).items()
    return json.encode({key: v for key, v in keys if key == "game" or v != plain[key]}).decode()


@lru_cache(maxsize=32)
def rules_from(text: str) -> Rules:
    """Raises UnreadableError."""
    try:
        stored = json.decode(str(text), type=v1.StoredRules)
        if isinstance(stored, v1.StoredDiceRules):
            return convert(structs.asdict(stored), DiceRules)
        return load_rules(stored)
    except DecodeError as error:
        raise UnreadableError(str(error)) from error
