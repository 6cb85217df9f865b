import pytest

TIMID = "decline\nstay\ndeal\n" * 10


def test_a_challenge_deals_at_once_and_ends_with_par_and_stars(hitstay):
    first = hitstay("play", "--challenge", 2, "--json", stdin=TIMID)
    assert [one["event"] for one in first.events()[:4]] == ["table", "match", "shuffled", "turn"]
    (over,) = first.events("match_over")
    assert (over["challenge"], over["par"], over["rounds"], over["ranked"]) == (2, 1075, 10, True)
    assert over["stars"] < 3
    assert {one["move"] for one in over["mistakes"]} == {"stay"}
    again = hitstay("play", "--challenge", 2, "--json", stdin=TIMID)
    assert again.events("settled") == first.events("settled")
    assert again.events("match_over")[0]["standings"][0]["rank"] is None
    (score,) = hitstay("scores", "--challenge", 2, "--json").json
    assert score["chips"] == over["standings"][0]["chips"]
    assert hitstay("scores", "--json").json == []


def test_a_challenge_is_resumed_and_a_guest_signs_it(hitstay):
    hitstay("play", "--challenge", 1, "--guest", stdin="decline\nstay\ndeal\n" * 3)
    rest = hitstay("play", "--challenge", 1, "--guest", stdin=TIMID + "name Zoë\nleave\n").out
    assert "Round 4 of 10" in rest
    assert "of 3 stars · par $1,050" in rest
    assert "you chose stay, and the chart says" in rest
    assert "Casino:" in rest
    assert "Zoë" in hitstay("scores", "--challenge", 1).out


@pytest.mark.parametrize("flags", ["--bet 5", "--seed 1", "--table pocket", "--rule decks=1"])
def test_no_flag_changes_a_challenge(hitstay, flags):
    refusal = hitstay("play", "--challenge", 1, *flags.split()).refusal
    assert f"Leave out {flags.split()[0]}" in refusal


@pytest.mark.parametrize("number", ["0", "1000000", "x"])
def test_a_number_out_of_range_is_refused(hitstay, number):
    assert "--challenge" in hitstay("play", "--challenge", number).refusal


def test_challenges_are_found_under_the_table_name_that_the_records_show(hitstay):
    played = hitstay("play", "--challenge", 2, stdin=TIMID).out
    assert "every bet $50" in played
    assert "bet N" not in played
    (standing,) = hitstay("stats", "--json").json["standings"]
    assert hitstay("stats", "--table", standing["table"], "--json").json["games"] == 10
    assert len(hitstay("history", "--table", "challenge", "--json").json) == 10
