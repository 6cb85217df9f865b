"""A table's rules in plain words, generated so that they cannot disagree with the game."""

from collections.abc import Iterator
from typing import NamedTuple

from app.games import dice, side_bets
from app.games.money import WHOLE, dollars, format_money, starting_bankroll
from app.games.payout import INSURANCE_PAYS
from app.games.rules import BlackjackRules, DiceRules, Rules
from app.games.side_bets import SideBetKind
from app.language import N_, _, ngettext, number, percent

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
    return _explain_blackjack(rules)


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
    if not rules.betting:
        facts.append(_("no betting"))
    elif rules.min_bet == rules.max_bet:
        facts.append(_("every bet {bet}", bet=dollars(rules.min_bet * WHOLE)))
    else:
        facts.append(_("bets {low} to {high}", **_bet_limits(rules)))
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


def _explain_blackjack(rules: BlackjackRules) -> list[Section]:
    """Each heading that applies to the table, with its sentences."""
    parts = (
        (_("The aim"), _aim()),
        (_("What cards count"), _card_values(rules)),
        (_("Your turn"), _turn(rules)),
        (_("More moves"), _more_moves(rules)),
        (_("The dealer’s turn"), _dealer(rules)),
        (_("21 with two cards"), _two_card_21(rules)),
        (_("Money"), _money(rules)),
        (_("Side bets"), _side_bets(rules)),
        *((kind.title, _pay_table(rules, kind)) for kind in side_bets.offered(rules).values()),
        (_("The cards"), _shoe(rules)),
    )
    return [Section(heading, said) for heading, part in parts if (said := list(part))]


def _bet_limits(rules: BlackjackRules) -> dict[str, str]:
    """The smallest and the largest bet, as the placeholders `low` and `high`."""
    return {"low": dollars(rules.min_bet * WHOLE), "high": dollars(rules.max_bet * WHOLE)}


def _aim() -> Iterator[str]:
    yield _("Finish closer to 21 than the dealer, without going over.")
    yield _("Going over 21 is a bust, and loses at once. If the dealer busts, you win.")
    yield _("Equal totals tie.")


def _card_values(rules: BlackjackRules) -> Iterator[str]:
    yield _("2 to 10 count their number. Jack, queen and king count 10.")
    if rules.fixed_aces:
        yield _("You fix each of your aces as 1 or 11 when it arrives, and cannot change it.")
        yield _("The dealer’s ace counts 11, and drops to 1 if that would bust.")
    else:
        yield _(
            "An ace counts 11, and drops to 1 if that would bust. Until then the hand is “soft”."
        )


def _turn(rules: BlackjackRules) -> Iterator[str]:
    if rules.has_upcard:
        yield _("You start with two cards, and can see one of the dealer’s.")
    else:
        yield _("You start with two cards. The dealer gets none until you have finished.")
    if rules.charlie == "none" or rules.fixed_aces:
        yield _("Hit takes another card. Stay ends your turn. 21 stays by itself.")
    else:
        yield _("Hit takes another card. Stay ends your turn. A hard 21 stays by itself.")
    if rules.charlie != "none":
        yield ngettext(
            "{count} card without a bust is a Charlie, and wins whatever the dealer’s total.",
            "{count} cards without a bust are a Charlie, and win whatever the dealer’s total.",
            rules.charlie,
        )
        if rules.has_blackjacks and not rules.dealer_peeks:
            yield _("Only a dealer blackjack beats a Charlie.")
    if rules.card_limit != "none":
        yield ngettext(
            "With {count} card you must stay. That is not a win by itself.",
            "With {count} cards you must stay. That is not a win by itself.",
            rules.card_limit,
        )


def _more_moves(rules: BlackjackRules) -> Iterator[str]:
    if rules.double_on == "any":
        yield _("Double: on any two cards, double your bet and take exactly one more card.")
    elif rules.double_on != "none":
        yield _(
            "Double: on two cards that make a hard {lowest} to 11, double your bet and take "
            "exactly one more card.",
            lowest=rules.lowest_double,
        )
    if rules.max_hands > 1:
        yield from _splitting(rules)
    if rules.surrender:
        yield _("Surrender: give up your first two cards and get half of the bet back.")
    if rules.surrender == "early":
        yield _("That half is yours even if the dealer then has a blackjack.")
    elif rules.surrender == "early_ten":
        yield _("That half is yours whatever the dealer draws. You cannot surrender to an ace.")
    if rules.insurance:
        yield _(
            "Insurance: when the dealer shows an ace, you can stake half your bet again on a "
            "dealer blackjack. It pays {pays} to 1.",
            pays=INSURANCE_PAYS,
        )


def _splitting(rules: BlackjackRules) -> Iterator[str]:
    yield ngettext(
        "Split: two cards of equal value become two hands, each with the same bet, "
        "up to {count} hand.",
        "Split: two cards of equal value become two hands, each with the same bet, "
        "up to {count} hands.",
        rules.max_hands,
    )
    if rules.double_on != "none":
        if rules.double_after_split:
            yield _("You can double after a split.")
        else:
            yield _("You cannot double after a split.")
    if rules.hit_split_aces and rules.resplit_aces:
        yield _("Split aces can hit and be split again, but cannot double.")
    elif rules.hit_split_aces:
        yield _("Split aces can hit, but cannot double or be split again.")
    elif rules.resplit_aces:
        yield _("Split aces get one card each, and can be split again.")
    else:
        yield _("Split aces get one card each, and cannot be split again.")


def _dealer(rules: BlackjackRules) -> Iterator[str]:
    yield _(
        "The dealer has no choices, and draws while below {total}.", total=rules.dealer_stays_on
    )
    if rules.draws_on_soft_17:
        yield _("The dealer also draws on a soft 17.")
    if rules.dealer_chases:
        yield _("The dealer also draws while below your total, but accepts a tie.")
    if rules.card_limit != "none":
        yield ngettext(
            "The dealer stops at {count} card, whatever the total.",
            "The dealer stops at {count} cards, whatever the total.",
            rules.card_limit,
        )


def _two_card_21(rules: BlackjackRules) -> Iterator[str]:
    if not rules.has_blackjacks:
        yield _("An ace and a ten are an ordinary 21 here.")
        return
    if rules.betting:
        won, staked = rules.blackjack_ratio
        yield _(
            "An ace and a ten as the first two cards are a blackjack. It beats any other 21, "
            "and pays {won} to {staked}.",
            won=won,
            staked=staked,
        )
    else:
        yield _("An ace and a ten as the first two cards are a blackjack. It beats any other 21.")
    if rules.dealer_peeks:
        yield _("The dealer checks for one before you play. If so, the round ends at once.")
    elif rules.original_bets_only:
        yield _(
            "A dealer blackjack shows only after you have played. It takes your first bet, and "
            "returns what you added to double or split."
        )
    elif rules.betting:
        yield _("A dealer blackjack shows only after you have played, and takes every stake.")
    else:
        yield _("A dealer blackjack shows only after you have played.")
    if rules.max_hands > 1:
        yield _("Two blackjacks tie. 21 after a split is no blackjack.")
    else:
        yield _("Two blackjacks tie.")


def _money(rules: BlackjackRules) -> Iterator[str]:
    if rules.betting:
        bankroll = dollars(starting_bankroll(rules))
        yield _("It is play money. You start with {bankroll}.", bankroll=bankroll)
        if rules.min_bet == rules.max_bet:
            yield _(
                "Every bet is {bet}. A win pays as much as the bet, and a tie returns it.",
                bet=dollars(rules.min_bet * WHOLE),
            )
        else:
            yield _(
                "Bets are {low} to {high}. A win pays as much as the bet, and a tie returns it.",
                **_bet_limits(rules),
            )
        yield _("Below the smallest bet the game is over, and you can start afresh.")


def _side_bets(rules: BlackjackRules) -> Iterator[str]:
    if rules.has_side_bets:
        yield _(
            "A side bet is {low} up to your bet. It is settled on the deal, whatever your hand "
            "does afterwards.",
            low=dollars(WHOLE),
        )


def _pay_table(rules: BlackjackRules, kind: SideBetKind) -> Iterator[str]:
    yield kind.aim
    for line, pays in kind.pay_table(rules):
        yield _("{line}: {pays} to 1.", line=line, pays=number(pays))


def _shoe(rules: BlackjackRules) -> Iterator[str]:
    if rules.decks == "endless":
        yield _("The deck is endless: any card can come at any time.")
    elif rules.penetration:
        yield ngettext(
            "The shoe holds {count} deck, shuffled between rounds once {share} is dealt.",
            "The shoe holds {count} decks, shuffled between rounds once {share} is dealt.",
            rules.decks,
            share=percent(rules.penetration),
        )
    else:
        yield ngettext(
            "The shoe holds {count} deck, shuffled before every round.",
            "The shoe holds {count} decks, shuffled before every round.",
            rules.decks,
        )
    if rules.seats > 1:
        yield ngettext(
            "Up to {count} player can sit, each against the dealer.",
            "Up to {count} players can sit, each against the dealer.",
            rules.seats,
        )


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
