"""Amounts are integer cents, and a coin is 100 of them too, so nothing is ever rounded."""

from app.games.errors import RefusedError
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.language import _, ngettext, number, pgettext

Cents = int

WHOLE = 100
_USUAL_BETS = (5, 10, 25, 50, 100, 250, 500)

_currency = "$"


def use_currency(sign: str) -> None:
    """Change the sign that `dollars` writes, for the whole program."""
    global _currency
    _currency = sign


def dollars(amount: Cents, *, signed: bool = False, with_cents: bool = False) -> str:
    """An amount at a card table. A whole one has no cents, unless `with_cents` asks for them."""
    whole, cents = divmod(abs(amount), WHOLE)
    digits = number(abs(amount) / WHOLE, 2) if cents or with_cents else number(whole)
    money = pgettext("money", "{currency}{amount}", currency=_currency, amount=digits)
    return _sign(amount, signed) + money


def coins(amount: Cents, *, signed: bool = False) -> str:
    return _sign(amount, signed) + ngettext("{count} coin", "{count} coins", abs(amount) // WHOLE)


def format_money(rules: Rules, amount: Cents, *, signed: bool = False) -> str:
    """An amount in the money of the table."""
    return (coins if isinstance(rules, DiceRules) else dollars)(amount, signed=signed)


def as_number(amount: Cents) -> int | float:
    """Dollars or coins, for JSON and CSV."""
    return amount / WHOLE if amount % WHOLE else amount // WHOLE


def _sign(amount: Cents, signed: bool) -> str:
    return "−" if amount < 0 else "+" if signed and amount else ""


def has_betting(rules: Rules) -> bool:
    return isinstance(rules, DiceRules) or rules.betting


def starting_bankroll(rules: Rules) -> Cents:
    return rules.bankroll * WHOLE if has_betting(rules) else 0


def smallest_bet(rules: Rules) -> Cents:
    if isinstance(rules, DiceRules):
        return WHOLE
    return rules.min_bet * WHOLE if rules.betting else 0


def largest_bet(rules: Rules, funds: Cents) -> Cents:
    affordable = funds - funds % WHOLE
    if isinstance(rules, DiceRules):
        return affordable
    return min(affordable, rules.max_bet * WHOLE) if rules.betting else 0


def is_broke(rules: Rules, funds: Cents) -> bool:
    return funds < smallest_bet(rules)


def bet_steps(rules: Rules, funds: Cents) -> list[Cents]:
    """The amounts that one button steps through, smallest first."""
    low, high = smallest_bet(rules), largest_bet(rules, funds)
    steps = {low, *(bet * WHOLE for bet in _USUAL_BETS)}
    if isinstance(rules, BlackjackRules):
        steps.add(rules.max_bet * WHOLE)
    return sorted(step for step in steps if low <= step <= high)


def check_bet(rules: Rules, bet: Cents, funds: Cents) -> None:
    if not (smallest := smallest_bet(rules)):
        if bet:
            raise RefusedError(_("Nobody bets at this table."))
    elif bet % WHOLE:
        raise RefusedError(_("A bet must be a whole amount."))
    elif bet < smallest:
        raise RefusedError(
            _("The smallest bet here is {amount}.", amount=format_money(rules, smallest))
        )
    elif isinstance(rules, BlackjackRules) and bet > rules.max_bet * WHOLE:
        largest = dollars(rules.max_bet * WHOLE)
        raise RefusedError(_("The largest bet here is {amount}.", amount=largest))
    elif bet > funds:
        raise RefusedError(
            _("That is more than the bankroll of {amount}.", amount=format_money(rules, funds))
        )
