"""Checks that the rules which someone has written can be played together."""

from collections.abc import Collection, Iterator

from msgspec import structs

from app.games.errors import RefusedError
from app.games.rules import BlackjackRules, Need, rule_definitions
from app.games.side_bets import MOST_AT_A_TABLE, offered
from app.language import _

_PLAIN = BlackjackRules()


class ContradictionError(RefusedError):
    """Rules that cannot be played together. `keys` are the ones at odds."""

    def __init__(self, reason: str, keys: tuple[str, ...]) -> None:
        super().__init__(reason)
        self.keys = keys


def reconcile(rules: BlackjackRules, stated: Collection[str]) -> BlackjackRules:
    """Return rules that can be played, or raise ContradictionError.

    `stated` holds the keys that the author set. A feature that was only inherited gives way to
    them, so `peek = false` at the casino turns surrender off; one that was stated is refused.
    A pay table that was written best first is turned round.
    """
    while clash := next(_unmet_needs(rules), None):
        feature, need = clash
        if feature in stated:
            settings = {"feature": _setting(rules, feature), "other": _setting(rules, need.key)}
            raise ContradictionError(_(need.message, **settings), (feature, need.key))
        rules = structs.replace(rules, **{feature: getattr(_PLAIN, feature)})
    if rules.betting:
        for key in ("max_bet", "bankroll"):
            if (low := rules.min_bet) > (high := getattr(rules, key)):
                reason = _("min_bet ({low}) is above {key} ({high}).", low=low, key=key, high=high)
                raise ContradictionError(reason, ("min_bet", key))
    return _with_pay_tables_in_order(rules)


def _unmet_needs(rules: BlackjackRules) -> Iterator[tuple[str, Need]]:
    for need in Need:
        if not need.is_met(rules):
            for key, rule in rule_definitions().items():
                if need in rule.needs and getattr(rules, key) != getattr(_PLAIN, key):
                    yield key, need


def _with_pay_tables_in_order(rules: BlackjackRules) -> BlackjackRules:
    kinds = offered(rules).values()
    if len(kinds) > MOST_AT_A_TABLE:
        reason = _("A table has room for {most} side bets.", most=MOST_AT_A_TABLE)
        raise ContradictionError(reason, tuple(kind.rule_key for kind in kinds))
    pays = {kind.rule_key: kind.weakest_first(getattr(rules, kind.rule_key)) for kind in kinds}
    return structs.replace(rules, **pays)


def _setting(rules: BlackjackRules, key: str) -> str:
    value = getattr(rules, key)
    return f"{key} = {list(value) if isinstance(value, tuple) else str(value).lower()}"
