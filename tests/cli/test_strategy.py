"""`hitstay chart` and `hitstay indices`."""

import pytest

from app.play import solutions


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
        ("indices --system ko", "hiopt2"),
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
