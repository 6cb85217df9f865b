"""The lessons after the chart, on a real casino. Every figure is solved for the table's rules."""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import Any

from msgspec import structs

from app.coach import solutions
from app.coach.tutorials import Bar, Question, Signal, Step, Tutorial
from app.games.cards import DECK, count_values
from app.games.explain import edge_words
from app.games.money import WHOLE, Cents, dollars, smallest_bet
from app.games.payout import INSURANCE_PAYS
from app.games.rules import BlackjackRules
from app.games.side_bets import SIDE_BETS
from app.language import N_, _, ngettext, number, percent
from app.odds.question import counts_without
from app.odds.side_bets import side_bet_returns
from app.store.cache import Cache

EVENING = 200
"""The rounds in about three hours at a casino's table."""

_ROUND_BET = 10 * WHOLE
_BAD_RULES: dict[str, tuple[str, Any, Any]] = {
    "blackjack_pays": (N_("Blackjack pays 6 to 5"), "3:2", "6:5"),
    "dealer_hits_soft_17": (N_("Dealer hits soft 17"), False, True),
    "double_on": (N_("Double on 10 or 11 only"), "any", "10-11"),
    "double_after_split": (N_("No double after a split"), True, False),
}
"""By rule key: what the bad rule is called, the good value and the bad one."""


def casino_lessons(rules: BlackjackRules, table: str) -> tuple[Tutorial, ...]:
    """None for a game that no casino deals: one without bets, blackjacks or an upcard."""
    if not (rules.betting and rules.has_blackjacks and rules.has_upcard):
        return ()
    return (
        Tutorial("signals", N_("Words and signals"), _signals),
        Tutorial("bad-rules", N_("Bad rules"), _bad_rules),
        Tutorial("extra-bets", N_("Insurance and side bets"), _extra_bets),
        Tutorial("systems", N_("Betting systems"), _systems),
        Tutorial("evening", N_("What an evening costs"), _evening, (table,)),
    )


def _signals(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    def ask(signal: Signal, words: str, answers: tuple[str, str], right: int, moral: str) -> Step:
        return Question(words, answers, right, moral, signal=signal)

    draw, stake = (_("HIT"), _("STAND")), (_("DOUBLE"), _("SPLIT"))
    yield ask(
        "tap",
        _("Casinos say “stand” for stay, and want a signal. You tap the felt. What do you mean?"),
        draw,
        0,
        _("A tap asks for a card. Words alone do not count, as the cameras must see each move."),
    )
    yield ask(
        "wave",
        _("You wave a flat hand over your cards. What do you mean?"),
        draw,
        1,
        _("A wave means stand. Never touch cards that are dealt face up."),
    )
    yield ask(
        "two fingers",
        _("You put down a second bet, and spread two fingers. What do you mean?"),
        stake,
        1,
        _("Two fingers ask for two hands."),
    )
    yield ask(
        "one finger",
        _("You put down a second bet, and show one finger. What do you mean?"),
        stake,
        0,
        _("One finger asks for one card. The chips go beside your bet, never on top of it."),
    )
    yield ask(
        "line",
        _("You draw a line behind your bet. What do you mean?"),
        (_("SURRENDER"), _("STAND")),
        0,
        _("That is a surrender. Say it aloud too, as it can be taken for a hit."),
    )


def _bad_rules(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    def edge(**changes: Any) -> float:
        return solutions.house_edge(structs.replace(rules, **changes), saved)

    costs = {
        key: edge(**{key: bad}) - edge(**{key: good}) for key, (_n, good, bad) in _BAD_RULES.items()
    }
    bars = tuple(
        Bar(_(_BAD_RULES[key][0]), cost, percent(cost, 2))
        for key, cost in costs.items()
        if round(cost, 4) > 0
    )
    yield Question(
        _("The felt says what a blackjack pays. Which table do you choose?"),
        (_("3 TO 2"), _("6 TO 5")),
        0,
        _(
            "On {bet}, 3 to 2 pays {good} and 6 to 5 only {bad}. Each bad rule adds this much to "
            "the house edge.",
            bet=dollars(_ROUND_BET),
            good=dollars(_ROUND_BET * 3 // 2),
            bad=dollars(_ROUND_BET * 6 // 5),
        ),
        cards=("AS", "KH"),
        bars=bars,
    )
    if round(cost := costs["dealer_hits_soft_17"], 4) > 0:
        yield Question(
            _("One dealer hits a soft 17, and another stands on it. Which is better for you?"),
            (_("HITS"), _("STANDS")),
            1,
            _(
                "A dealer who hits it often ends higher, which costs you {share} of each bet.",
                share=percent(cost, 2),
            ),
            cards=("AD", "6C"),
        )
    one, eight = edge(decks=1, blackjack_pays="6:5"), edge(decks=8, blackjack_pays="3:2")
    yield Question(
        _("One deck that pays 6 to 5, or eight decks that pay 3 to 2?"),
        (_("1 DECK"), _("8 DECKS")),
        int(eight < one),
        _(
            "Fewer decks help, but read the payout first.\nOne deck: {one}\nEight decks: {eight}",
            one=edge_words(-one),
            eight=edge_words(-eight),
        ),
    )


def _extra_bets(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    unseen = counts_without(rules, "A") or count_values(DECK)
    chance = unseen[-1] / sum(unseen)
    insurance = 1 - (INSURANCE_PAYS + 1) * chance
    yield Question(
        _("The dealer shows an ace, and offers to insure your good hand. Do you?"),
        (_("YES"), _("NO")),
        1,
        _(
            "It is only a bet that the hidden card counts ten. To pay, that must happen one time "
            "in three, but its chance is {chance}. “Even money” for a blackjack is the same bet.",
            chance=percent(chance, 1),
        ),
        cards=("AH",),
    )
    main = solutions.house_edge(rules, saved)
    edges = {_("Your hand"): main, _("Insurance"): insurance, **_side_bet_edges(rules)}
    worse = {label: edge for label, edge in edges.items() if edge >= main}
    if len(worse) > 2:
        yield Question(
            _("Side bets pay big prizes. Are they a better bet than your hand, or a worse one?"),
            (_("BETTER"), _("WORSE")),
            1,
            _("The prizes come too seldom to pay. The house keeps this much of each bet."),
            cards=("8H", "8D"),
            bars=tuple(Bar(label, edge, percent(edge, 1)) for label, edge in worse.items()),
        )


def _side_bet_edges(rules: BlackjackRules) -> dict[str, float]:
    """Of the table's own side bets, or if it has none, of those with the usual pay tables."""
    if not side_bet_returns(rules):
        usual = {kind.rule_key: kind.usual_pays[0] for kind in SIDE_BETS.values()}
        rules = structs.replace(rules, **usual)
    return {SIDE_BETS[name].title: -net for name, net in side_bet_returns(rules).items()}


def _systems(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    answers, bet = (_("YES"), _("NO")), smallest_bet(rules)
    yield Question(
        _("You have lost five rounds in a row. Is a win now due?"),
        answers,
        1,
        _(
            "The cards do not know that you lost. So no pattern of bets changes what each is "
            "worth. {edge}.",
            edge=edge_words(-solutions.house_edge(rules, saved)),
        ),
    )
    losses = (rules.max_bet // rules.min_bet).bit_length()
    stopped = ngettext(
        "After {count} loss you are {down} down, chasing {bet}, and the table’s limit stops you.",
        "After {count} losses you are {down} down, chasing {bet}, and the table’s limit stops you.",
        losses,
        down=dollars(bet * (2**losses - 1)),
        bet=dollars(bet),
    )
    chance = chance_of_a_run(losses, EVENING)
    often = _(
        "Even a fair coin has such a run in {share} of evenings.",
        share=percent(chance, 0 if 0.01 < chance < 0.99 else 2),
    )
    yield Question(
        _("Double your bet after each loss, and one win gets it all back. Does that work?"),
        answers,
        1,
        f"{stopped} {often}",
    )


def chance_of_a_run(length: int, tosses: int) -> float:
    """That a fair coin loses `length` times in a row, somewhere among so many tosses."""
    by_streak = [1.0] + [0.0] * (length - 1)
    for _toss in range(tosses):
        by_streak = [sum(by_streak) / 2, *(chance / 2 for chance in by_streak[:-1])]
    return 1 - sum(by_streak)


def evening(rules: BlackjackRules) -> NormalDist:
    """The result in cents of EVENING rounds at the smallest bet, played by the chart."""
    bet = smallest_bet(rules)
    mean, deviation = solutions.chart_return(rules), solutions.chart_deviation(rules)
    return NormalDist(bet * mean * EVENING, bet * deviation * sqrt(EVENING))


def _evening(rules: BlackjackRules, saved: Cache) -> Iterator[Step]:
    bet, result = smallest_bet(rules), evening(rules)
    total, swing = bet * EVENING, 1.96 * result.stdev
    yield Question(
        _(
            "You play the chart for {rounds} rounds, about three hours, at {bet} each. What is "
            "your average result?",
            rounds=number(EVENING),
            bet=dollars(bet),
        ),
        (_about(result.mean), _about(result.mean - total / 10)),
        0,
        _(
            "You bet {total} in all, and on average end at {mean}. Mistakes, side bets and tips "
            "cost more.",
            total=dollars(total),
            mean=_about(result.mean),
        ),
    )
    step = _rounded(result.stdev)
    far, behind, near = result.cdf(-step), result.cdf(0), result.cdf(step)
    shares = {
        _("Lose over {amount}", amount=dollars(step)): far,
        _("Lose less"): behind - far,
        _("Win less"): near - behind,
        _("Win over {amount}", amount=dollars(step)): 1 - near,
    }
    yield Question(
        _("And how far from that average can one evening end, either way?"),
        (dollars(_rounded(swing / 10)), dollars(_rounded(swing))),
        1,
        _(
            "19 evenings in 20 end between {low} and {high}. Bring only what you can spare.",
            low=_about(result.mean - swing),
            high=_about(result.mean + swing),
        ),
        bars=tuple(Bar(label, share, percent(share)) for label, share in shares.items()),
    )


def _rounded(cents: float) -> Cents:
    """To two figures."""
    return round(float(f"{cents:.2g}"))


def _about(cents: float) -> str:
    return dollars(_rounded(cents), signed=True)
