"""What a table returns to a perfect player, to a chart player and on its side bets."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from app.coach.chart import draw_chart
from app.games.cards import Card
from app.games.rules import BlackjackRules
from app.language import _, ngettext
from app.odds.question import counts_without
from app.odds.side_bets import side_bet_returns


class TableReturns(Struct, frozen=True):
    """Net winnings per unit bet. The field names are the JSON keys of `hitstay edge`."""

    player_ev: float
    chart_ev: float
    side_bets: dict[str, float]
    assumes: list[str]


def table_returns(rules: BlackjackRules, removed: Sequence[Card] = ()) -> TableReturns:
    """Solve a table. Raises RefusedError if the shoe cannot spare the `removed` cards."""
    from app.odds.full_shoe import FullShoe  # It loads numpy.

    unseen = counts_without(rules, removed) if removed else None
    best = FullShoe(rules, unseen)
    chart = draw_chart(rules, FullShoe(rules) if unseen else best)
    return TableReturns(
        player_ev=best.player_ev,
        chart_ev=FullShoe(rules, unseen, chart.play).player_ev,
        side_bets=side_bet_returns(rules, removed),
        assumes=list(_assumptions(rules, len(removed))),
    )


def _assumptions(rules: BlackjackRules, removed: int) -> Iterator[str]:
    if rules.decks == "endless":
        yield _("One seat plays from an endless deck, which no card leaves.")
    elif removed:
        yield ngettext(
            "One seat plays one round from a shoe with {count} card gone.",
            "One seat plays one round from a shoe with {count} cards gone.",
            removed,
        )
    else:
        yield _("One seat plays the first round after a shuffle.")
    yield _("Best play goes by the exact cards held; the chart by the total, for a full shoe.")
    if not rules.betting:
        yield _("A win counts 1, a tie 0 and a loss −1.")
    if rules.max_hands > 1:
        yield _("Each split hand is played without sight of the others.")
    if rules.max_hands > 1 or rules.double_on != "none":
        yield _("The bankroll covers every double and split.")
    if rules.insurance:
        yield _("Insurance is never taken.")
