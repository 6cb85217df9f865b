"""A table's rules in plain words, generated so that they cannot disagree with the game."""

from typing import NamedTuple

from app.games import dice, side_bets
from app.games.explain_blackjack import bet_limits, topics
from app.games.money import format_money, starting_bankroll
from app.games.payout import INSURANCE_PAYS
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.language import N_, _, ngettext, percent

_CALL_ODDS = {
    dice.Call.UNDER: N_("Under wins {chance} of the time and pays {pays} to 1."),
    dice.Call.SEVEN: N_("Seven wins {chance} of the time and pays {pays} to 1."),
    dice.Call.OVER: N_("Over wins {chance} of the time and pays {pays} to 1."),
}


class Section(NamedTuple):
    heading: str
    sentences: list[str]


def explain(rules: Rules) -> list[Section]:
    """The whole game, for someone who has never played."""
    if isinstance(rules, DiceRules):
        return _explain_dice(rules)
    return [Section(*topic) for topic in topics(rules)]


def summary(rules: Rules) -> str:
    """What sets the table apart, in one line."""
    if isinstance(rules, DiceRules):
        return _("Two dice · seven pays {pays} to 1", pays=rules.seven_pays)
    if rules.decks == "endless":
        facts = [_("Endless deck")]
    else:
        facts = [ngettext("{count} deck", "{count} decks", rules.decks)]
    if rules.fixed_aces:
        facts.append(_("you fix each ace"))
    if rules.dealer_chases:
        facts.append(_("the dealer chases you"))
    elif rules.charlie != "none":
        facts.append(ngettext("{count} card wins", "{count} cards win", rules.charlie))
    elif side_bets.offered(rules):
        facts.append(_("side bets"))
    elif rules.has_upcard and not rules.peek:
        facts.append(_("no hole card"))
    facts.append(
        _("bets {low} to {high}", **bet_limits(rules)) if rules.betting else _("no betting")
    )
    return " · ".join(facts)


def felt_lines(rules: BlackjackRules) -> tuple[str, str]:
    """The two lines printed on the felt: a large one and a small one."""
    if rules.dealer_chases:
        notes = [_("Dealer stays on {total} unless behind", total=rules.dealer_stays_on)]
    else:
        notes = [_("Dealer stays on {total}", total=rules.dealer_stays_on)]
    if rules.draws_on_soft_17:
        notes.append(_("hits soft 17"))
    if rules.card_limit != "none":
        notes.append(ngettext("{count} card at most", "{count} cards at most", rules.card_limit))
    elif rules.charlie != "none":
        notes.append(ngettext("{count} card wins", "{count} cards win", rules.charlie))
    elif rules.insurance:
        notes.append(_("insurance pays {pays} to 1", pays=INSURANCE_PAYS))
    if not rules.betting:
        large = _("CLOSEST TO 21 WINS")
    elif rules.has_blackjacks:
        won, staked = rules.blackjack_ratio
        large = _("BLACKJACK PAYS {won} TO {staked}", won=won, staked=staked)
    else:
        large = _("WINS PAY 1 TO 1")
    return large, " · ".join(notes)


def edge_words(player_ev: float) -> str:
    """Who is ahead in the long run, and by how much of each bet."""
    edge = _edge(player_ev)
    if player_ev > 0:
        return _("Player edge {edge}", edge=edge)
    return _("House edge {edge}", edge=edge)


def _explain_dice(rules: DiceRules) -> list[Section]:
    aim = [
        _("Two dice are rolled. Bet on whether they add up to under 7, exactly 7, or over 7."),
        _("Under and over both lose on a 7."),
    ]
    coins = [
        _(
            "They are play money. You start with {bankroll}, and can stake any that you hold.",
            bankroll=format_money(rules, starting_bankroll(rules)),
        ),
        _("With none left the game is over, and you can start afresh."),
    ]
    return [
        Section(_("The aim"), aim),
        Section(_("The bets"), [_call_odds(rules, call) for call in dice.Call]),
        Section(_("Coins"), coins),
    ]


def _call_odds(rules: DiceRules, call: dice.Call) -> str:
    chance, player_ev = float(dice.chance_of(call)), float(dice.player_ev(rules, call))
    odds = _(_CALL_ODDS[call], chance=percent(chance, 1), pays=dice.pays(rules, call))
    edge = N_("Player edge {edge}.") if player_ev > 0 else N_("House edge {edge}.")
    return f"{odds} {_(edge, edge=_edge(player_ev))}"


def _edge(player_ev: float) -> str:
    return percent(abs(player_ev), 1 if abs(player_ev) >= 0.1 else 2)
