"""A counter's plan as it is read: its verdict, its figures, and one printable page."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from math import ceil, floor, log10

from app.coach.plan import (
    LONG_RUN_HOURS,
    ROUNDS_AN_HOUR,
    SPREAD,
    TRIP_HOURS,
    CountOdds,
    PlacedBet,
    Plan,
    bet_at,
)
from app.coach.printed_chart import chart_rules
from app.coach.systems import CountingSystem, count_text
from app.games.money import WHOLE, dollars
from app.language import _, number, percent

_STYLE = """
body { font: 11pt sans-serif; color: #000; max-width: 170mm; margin: auto }
h1 { font-size: 16pt }
table { border-collapse: collapse; margin: 4mm 0 }
td, th { border: 1px solid #777; padding: 1mm 3mm; text-align: right }
th[scope=row] { text-align: left }
"""


def verdict(plan: Plan) -> str:
    """Whether the game is worth playing with this ramp and this bankroll."""
    found = plan.prospects
    amount = _money(abs(found.win) * ROUNDS_AN_HOUR)
    if found.win <= 0 and not plan.game.can_be_beaten:
        return unbeatable()
    if found.win <= 0:
        return _("This plan loses {amount} an hour.", amount=amount)
    if found.risk_of_ruin <= plan.risk:
        return _("This plan wins {amount} an hour.", amount=amount)
    return _(
        "This plan wins {amount} an hour, but needs a bankroll of {needed}.",
        amount=amount,
        needed=dollars(_rounded_up(found.bankroll_for(plan.risk)) * WHOLE),
    )


def unbeatable() -> str:
    return _(
        "No plan beats this game, even raising bets {spread}-fold. Bet the least.", spread=SPREAD
    )


def assumptions(plan: Plan) -> str:
    if plan.game.with_indices:
        return _(
            "For one seat, {rounds} rounds an hour and flawless play with indices.",
            rounds=ROUNDS_AN_HOUR,
        )
    return _(
        "For one seat, {rounds} rounds an hour and flawless play by the chart.",
        rounds=ROUNDS_AN_HOUR,
    )


def risks(plan: Plan) -> list[tuple[str, str]]:
    """The two chances that nobody should play without knowing."""
    found, hours = plan.prospects, LONG_RUN_HOURS
    return [
        (_("Risk of ruin"), chance_text(found.risk_of_ruin)),
        (_("Behind after {hours} hours", hours=hours), chance_text(found.chance_behind(hours))),
    ]


def figures(plan: Plan) -> Iterator[tuple[str, str]]:
    found = plan.prospects
    yield _("Bankroll"), dollars(plan.bankroll * WHOLE)
    yield _("Average bet"), _money(found.average_bet)
    yield _("Win for each round"), _money(found.win, signed=True)
    yield _("Win for each hour"), _money(found.win * ROUNDS_AN_HOUR, signed=True)
    yield _("Standard deviation of a round"), _money(found.sd)
    if found.n0 and found.score:
        yield _("Rounds until the win equals one deviation (N0)"), number(found.n0)
        yield _("SCORE"), number(found.score, 1)
    yield (
        _("Ruin on a trip of {hours} hours", hours=TRIP_HOURS),
        chance_text(found.risk_within(TRIP_HOURS)),
    )
    yield from risks(plan)


def count_name(system: CountingSystem) -> str:
    """The count that a system's bets and indices go by."""
    return _("True count") if system.is_balanced else _("Running count")


def ramp_rows(plan: Plan) -> list[list[str]]:
    """A heading, and a row for each band of counts. Every step of the ramp begins a band."""
    bands = plan.game.bands([step.count for step in plan.game.steps] + [at for at, _b in plan.ramp])
    rows = [[count_name(plan.game.system), _("Rounds"), _("Edge"), _("Bet")]]
    for band, counts in zip(bands, band_names(bands), strict=True):
        edge = _("{number}%", number=number(band.edge * 100, 2, signed=True))
        rows.append([counts, percent(band.share, 1), edge, bet_text(bet_at(plan.ramp, band.count))])
    return rows


def band_names(bands: Sequence[CountOdds]) -> list[str]:
    """The counts that each band covers."""
    names: list[str] = []
    for band, following in pairwise(bands):
        low, high = count_text(band.count), count_text(following.count - 1)
        between = low if low == high else _("{low} to {high}", low=low, high=high)
        names.append(between if names else _("{count} or less", count=high))
    return [*names, _("{count} or more", count=count_text(bands[-1].count))]


def bet_verdict(plan: Plan, placed: PlacedBet) -> str:
    bet, count = bet_text(placed.amount), placed.count.text
    if plan.allows(placed):
        return _("Your last bet, {bet} at {count}, kept to your plan.", bet=bet, count=count)
    planned = bet_text(bet_at(plan.ramp, placed.count.deciding))
    return _(
        "Your last bet was {bet} at {count}. Your plan: {planned}.",
        bet=bet,
        count=count,
        planned=planned,
    )


def bet_text(bet: float) -> str:
    return dollars(round(bet * WHOLE)) if bet else _("Sit out")


def chance_text(chance: float) -> str:
    """A chance that is small, or short of certain, never reads as 0% or 100%."""
    if chance < 0.001:
        return f"< {percent(0.001, 1)}"
    return percent(chance if chance == 1 else min(chance, 0.99), 1 if chance < 0.0995 else 0)


def plan_page(title: str, plan: Plan) -> str:
    """A page of HTML that needs no other file."""
    heading = escape(_("{system} plan for {table}", system=plan.game.system.title, table=title))
    rules = plan.game.rules
    dealt = _("Dealt before a shuffle: {share}", share=percent(rules.penetration))
    head, *rows = ([escape(cell) for cell in row] for row in ramp_rows(plan))
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html>\n<meta charset="utf-8">\n<title>{heading}</title>',
            f"<style>{_STYLE}</style>\n<h1>{heading}</h1>",
            f"<p>{escape(chart_rules(rules))} · {escape(dealt)}</p>",
            f"<p><b>{escape(verdict(plan))}</b></p>",
            "<table>\n<tr>" + "".join(f'<th scope="col">{cell}</th>' for cell in head) + "</tr>",
            *("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows),
            f"</table>\n<p>{escape(count_rule(plan))}</p>\n<table>",
            *(
                f'<tr><th scope="row">{escape(name)}</th><td>{escape(value)}</td></tr>'
                for name, value in figures(plan)
            ),
            f"</table>\n<p>{escape(assumptions(plan))}</p>\n</html>\n",
        ]
    )


def count_rule(plan: Plan) -> str:
    """How to arrive at the count that the ramp goes by."""
    if plan.game.system.is_balanced:
        return _("Take the true count before the deal, and round it down.")
    decks = plan.game.rules.decks
    assert decks != "endless"
    start = count_text(plan.game.system.start(decks))
    return _("Take the running count before the deal. It starts at {start}.", start=start)


def _money(amount: float, *, signed: bool = False) -> str:
    return dollars(round(amount * WHOLE), signed=signed, with_cents=abs(amount) < 1000)


def _rounded_up(amount: float) -> int:
    """To two significant digits."""
    unit: int = 10 ** max(floor(log10(amount)) - 1, 0)
    return ceil(amount / unit) * unit
