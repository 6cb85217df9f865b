"""The solver against figures that other programs worked out."""

import numpy as np
import pytest

from app.coach.solutions import chart, house_edge
from app.games.cards import parse_cards
from app.games.moves import Move
from app.odds.card_pool import CardPool
from app.odds.dealer import Dealer
from app.odds.decision import evaluate
from app.odds.question import full_counts, situation_of
from app.play.tables import Catalog
from tests.odds.figures import rows, rules_of

NO_PEEK = [
    row
    for row in rows("published")
    if (row["peek"], row["strategy"], row["shuffle"]) == ("0", "composition", "every round")
]


def solve(row, **keys):
    rules = rules_of(row, **keys)
    hand, (upcard,), removed = (parse_cards(row[name]) for name in ("player", "upcard", "removed"))
    return evaluate(rules, situation_of(rules, hand, upcard, removed)).values


@pytest.mark.parametrize("decks", sorted({row["decks"] for row in rows("decisions")}))
def test_decisions(decks):
    chosen = [row for row in rows("decisions") if row["decks"] == decks]
    for row in chosen:
        expected = {move: float(row[move]) for move in Move if row.get(move)}
        if Move.DOUBLE in expected:
            expected[Move.SURRENDER] = -0.5
        assert solve(row) == pytest.approx(expected, abs=1e-8), row
        if row["split2"]:
            two_hands = solve(row, max_hands=2)[Move.SPLIT]
            assert two_hands == pytest.approx(float(row["split2"]), abs=1e-8), row


def test_dealer_totals():
    for row in rows("dealer"):
        rules, (upcard,) = rules_of(row), parse_cards(row["upcard"])
        pool, nothing = CardPool(full_counts(rules)), np.zeros((1, 10), int)
        dealer = Dealer(rules, upcard)
        showdown = dealer.showdown(pool, nothing, np.array([0]))
        shown, no_blackjack = showdown.dealt.item(), showdown.no_blackjack.item()
        found = {total: chance.item() / shown for total, chance in dealer.endings(pool, 0).items()}
        found["blackjack"] = 1 - no_blackjack / shown
        found["bust"] = showdown.win.item() / shown
        if row["given_no_blackjack"] == "1":
            rest = 1 - found["blackjack"]
            found = {name: chance / rest for name, chance in found.items()} | {"blackjack": 0}
        expected = {name: float(row.get(name) or row[f"p{name}"]) for name in found}
        assert len(found) == 7
        assert found == pytest.approx(expected, abs=1e-8), row


@pytest.mark.parametrize("row", rows("house_edge"), ids=lambda row: "-".join(row.values()))
def test_house_edges(row):
    assert -house_edge(rules_of(row)) == pytest.approx(float(row["player_ev"]), abs=1e-8)


@pytest.mark.parametrize("row", NO_PEEK, ids=lambda row: f"{row['decks']} {row['source']}")
def test_published_edges_without_a_peek(row):
    expected = float(row["house_edge_percent"])
    assert 100 * house_edge(rules_of(row)) == pytest.approx(expected, abs=0.003)


@pytest.mark.parametrize(
    ("table", "percent"),
    [
        ("casino", 0.3302621),
        ("proteus", 2.5771221),
        ("chaser", 9.0979501),
        ("pocket", 4.2462276),
        ("dice", 100 / 6),
    ],
)
def test_the_built_in_tables(table, percent):
    assert house_edge(Catalog().find(table).rules) == pytest.approx(percent / 100, abs=1e-9)


@pytest.mark.parametrize("dealer", ["S17", "H17"])
def test_the_six_deck_chart_is_the_published_one(dealer):
    published = [row for row in rows("basic_strategy") if row["dealer_soft17"] == dealer]
    drawn = chart(rules_of(published[0]))
    expected = [
        (row["kind"], row["hand"], [row[upcard] for upcard in drawn.columns]) for row in published
    ]
    found = [(row.kind, row.label, [cell.code for cell in row.cells]) for row in drawn.rows]
    assert found == expected
