"""`hitstay chart` and `hitstay indices`."""

import pytest

from app.coach import solutions
from app.coach.printed_chart import chart_rules
from app.play.tables import Catalog


def test_the_chart_in_the_terminal(hitstay):
    lines = [" ".join(line.split()) for line in hitstay("chart").out.splitlines()]
    assert "Dealer has 2 3 4 5 6 7 8 9 10 A" in lines
    assert "Hard 16 S S S S S H H Rh Rh Rh" in lines
    assert "Rh Surrender, or else hit" in lines


def test_the_chart_as_json_follows_the_rules(hitstay):
    def cell(*flags):
        cells = hitstay("chart", "--json", *flags).json
        return next(
            one for one in cells if (one["kind"], one["hand"], one["up"]) == ("hard", 11, "A")
        )

    assert cell()["move"] == "hit"
    assert cell("--table", "vegas").items() >= {("move", "double"), ("otherwise", "hit")}


def test_the_printable_page_keeps_a_title_as_text(hitstay, settings):
    settings.write_text('[tables.own]\nbased_on = "casino"\ntitle = "<b>Café</b>"', "utf-8")
    page = hitstay("chart", "--html", "--table", "own").out
    assert "Best play at &lt;b&gt;Caf&#233;&lt;/b&gt;" in page
    assert '<th scope="row">Two 8s</th>' + '<td class="split">P</td>' * 10 in page


@pytest.mark.parametrize(
    ("base", "change"),
    [
        *(
            ("", change)
            for change in (
                "decks=2", "dealer_hits_soft_17=true", "dealer_stays_on=18", "peek=false",
                "double_on=10-11", "double_after_split=false", "max_hands=2", "resplit_aces=true",
                "hit_split_aces=true", "surrender=false", "charlie=5", "card_limit=5",
                "blackjack_pays=6:5", "two_card_21=ordinary",
            )
        ),
        ("peek=false", "original_bets_only=true"),
        ("peek=false", "surrender=early"),
        ("peek=false", "surrender=early_ten"),
    ],
)  # fmt: skip
def test_the_printable_page_names_each_rule_that_its_chart_depends_on(base, change):
    table = Catalog().find("casino").with_rules(base.split())
    assert chart_rules(table.rules) != chart_rules(table.with_rules([change]).rules)


def test_the_printable_page_lists_the_rules_under_its_heading(hitstay):
    assert (
        "<p>6 decks | blackjack pays 3:2 | dealer stays on every 17 | dealer checks for blackjack"
        " | double on any two cards | split up to 4 hands | double after split"
        " | aces split only once | one card on split aces | late surrender</p>"
    ) in hitstay("chart", "--html").out.replace("&#183;", "|")
    plain = hitstay("chart", "--html", "--table", "proteus").out
    assert all(words in plain for words in ("you fix each ace", "dealer shows no card"))


def test_indices_as_json(hitstay):
    first, *others = hitstay("indices", "--system", "hilo", "--json").json
    wanted = {"kind": "insurance", "hand": None, "up": "A", "above": "insure", "below": "decline"}
    assert {key: first[key] for key in wanted} == wanted
    assert first["index"] == pytest.approx(3, abs=0.1)
    assert all(-10 <= each["index"] <= 10 for each in others)
    assert ("pair", 10, "6") in {(each["kind"], each["hand"], each["up"]) for each in others}


def test_indices_with_tags_of_2_reach_further_and_are_cached(hitstay, monkeypatch):
    command = "indices", "--system", "zen", "--table", "pocket", "--json"
    monkeypatch.setattr(solutions, "indices", solutions.indices.__wrapped__)  # As in a new process.
    found = hitstay(*command).json
    assert 10 < max(abs(each["index"]) for each in found) <= 20
    monkeypatch.delattr("app.coach.index_solver.find_indices")
    assert hitstay(*command).json == found


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("chart --table dice", "played with dice"),
        ("chart --json --html", "not both"),
        ("indices --table proteus", "endless deck has no count"),
        ("indices --system red7", "hiopt2"),
    ],
)
def test_what_cannot_be_had_is_refused(hitstay, command, words):
    assert words in hitstay(*command.split()).refusal


def test_chart_accuracy_forgives_what_only_exact_play_would_not(hitstay, stack):
    stack("TS 4D 2H 9C 5D")
    hitstay("play", "--bet", "5", stdin="stay\n")
    figures = hitstay("stats", "--json").json
    assert (figures["accuracy"], figures["chart_accuracy"]) == (0, 1)
    assert figures["standings"][0]["chart_accuracy"] == 1
