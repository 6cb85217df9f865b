"""The lessons before the chart, which teach the game by playing it at the table's own rules."""

from collections.abc import Iterator

from app.coach import solutions
from app.coach.spots import value_label
from app.coach.tutorials import Bar, Cue, Question, SetHand, Step, Tutorial
from app.games.money import dollars, smallest_bet
from app.games.moves import Move
from app.games.rules import BlackjackRules
from app.language import N_, _, percent
from app.odds.question import situation_of
from app.store.cache import Cache

_LOW_UPCARDS, _HIGH_UPCARDS = "23456", "789TA"


def basics(rules: BlackjackRules) -> tuple[Tutorial, ...]:
    """A table that has aces fixed has no soft hands, and one without bets no payouts."""
    dealer = rules.dealer_stays_on, rules.draws_on_soft_17, rules.dealer_chases, rules.has_upcard
    pays = rules.blackjack_pays if rules.has_blackjacks else "none", rules.double_on != "none"
    return (
        Tutorial("goal", N_("The goal"), _goal),
        *[Tutorial("soft", N_("Soft and hard"), _soft_and_hard)] * (not rules.fixed_aces),
        Tutorial("dealer", N_("The dealer"), _dealer, dealer),
        *[Tutorial("payouts", N_("What it pays"), _payouts, pays)] * rules.betting,
    )


def _goal(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    aim = _("Get closer to 21 than the dealer. You have only 8, so HIT for another card.")
    enough = _("Pictures count 10, so you have 18. That is close enough: STAY.")
    yield SetHand(
        ("5H", "3C"),
        ("TS", "7D"),
        (Cue(aim, Move.HIT, "QD"), Cue(enough, Move.STAY)),
        _("The dealer plays after you. The higher total wins, unless it is over 21."),
    )
    yield SetHand(
        ("9C", "6D"),
        ("KH", "9S"),
        (Cue(_("15 is seldom enough. Take the risk, and HIT."), Move.HIT, "8S"),),
        _("Over 21 is a bust. It loses at once, whatever the dealer holds."),
    )
    yield SetHand(
        ("KD", "TC"),
        ("JS", "QC"),
        (Cue(_("You have 20. What now?"), Move.STAY),),
        _("Equal totals tie."),
    )


def _soft_and_hard(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    soft = _("An ace counts 11 while it can. This is a soft 16, which no card can bust: HIT.")
    hard = _("24 would bust, so the ace dropped to 1. That is a hard 14, and still too low: HIT.")
    yield SetHand(
        ("AH", "5C"),
        ("9S", "TD"),
        (
            Cue(soft, Move.HIT, "8D"),
            Cue(hard, Move.HIT, "6S"),
            Cue(_("You have 20. What now?"), Move.STAY),
        ),
        _("A hand is soft while its ace counts 11. Any other hand is hard."),
    )
    words, answers = _("Is this hand soft or hard?"), (_("SOFT"), _("HARD"))
    moral = _("With the ace as 11 it would be 26. So the ace counts 1, for a hard 16.")
    yield Question(words, answers, 1, moral, cards=("AS", "6H", "9C"))
    moral = _("The ace can count 11, for a soft 18. After a high card it would drop to 1.")
    yield Question(words, answers, 0, moral, cards=("3D", "AC", "4H"))


def _dealer(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    rule = _(
        "The dealer has no choices, and draws while below {total}.", total=rules.dealer_stays_on
    )
    moral = [_("16 was ahead of you, but the dealer had to draw, and bust.")]
    if rules.draws_on_soft_17:
        moral.append(_("The dealer also draws on a soft 17."))
    watch = _("STAY, and watch.")
    yield SetHand(
        ("9H", "4S"), ("6C", "TD", "KH"), (Cue(f"{rule} {watch}", Move.STAY),), " ".join(moral)
    )
    cues = (Cue(_("You have 20. What now?"), Move.STAY),)
    if rules.dealer_chases:
        chase = _("The dealer also draws while below your total, but accepts a tie.")
        yield SetHand(("JH", "TS"), ("9D", "KC", "7S"), cues, chase)
    elif rules.dealer_stays_on < 20:
        stop = _("The dealer had to stop on 19, although that loses to you.")
        yield SetHand(("JH", "TS"), ("9D", "KC"), cues, stop)
    if rules.has_upcard:
        yield from _weak_upcards(rules)


def _weak_upcards(rules: BlackjackRules) -> Iterator[Question]:
    """Nothing, under rules so odd that the low cards are not the weak ones."""
    busts = {}
    for upcard in _LOW_UPCARDS + _HIGH_UPCARDS:
        outlook = solutions.outlook(rules, situation_of(rules, "T3", upcard))
        assert outlook is not None
        busts[upcard] = outlook.dealer_busts
    if min(busts[card] for card in _LOW_UPCARDS) > max(busts[card] for card in _HIGH_UPCARDS):
        yield Question(
            _("You see one of the dealer’s cards. With which does the dealer bust more often?"),
            ("6", "10"),
            0,
            _(
                "2 to 6 are weak: the dealer is far from stopping, and must draw on the totals "
                "that bust. This is how often each card ends in a bust."
            ),
            cards=("6D", "TS"),
            bars=tuple(Bar(value_label(up), share, percent(share)) for up, share in busts.items()),
        )


def _payouts(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    staked = _("You have bet {bet}, and you have 20. What now?", bet=dollars(smallest_bet(rules)))
    yield SetHand(
        ("QS", "KH"),
        ("8D", "TC"),
        (Cue(staked, Move.STAY),),
        _("A win pays as much as the bet. A loss takes the bet, and a tie returns it."),
    )
    if rules.has_blackjacks:
        won, bet = rules.blackjack_ratio
        moral = _(
            "An ace and a ten as your first two cards are a blackjack. It pays {won} to {staked}.",
            won=won,
            staked=bet,
        )
        yield SetHand(("AS", "JH"), ("9C", "TH"), (), moral)
    if rules.double_on != "none":
        double = _("To double is to bet twice as much, for exactly one more card.")
        cue = Cue(" ".join([double, _("11 is the hand for it: choose Double.")]), Move.DOUBLE, "9S")
        moral = _("A double wins twice as much, and can lose twice as much.")
        yield SetHand(("6H", "5S"), ("6D", "TC", "KH"), (cue,), moral)
