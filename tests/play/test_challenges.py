from hashlib import sha256

import pytest
from msgspec import structs

from app.games import challenges
from app.games.challenges import BET, ROUNDS, RULES, FixedChance
from app.games.errors import RefusedError
from app.games.moves import Move
from app.play import bots
from app.play.tables import Catalog
from app.views.badges import BADGES, ChallengeFinished
from app.views.seats import Bet
from tests.play.sessions import changed, open_saved, practice


def by_chart(situation):
    return bots.move(RULES, situation)


def timidly(situation):
    return Move.STAY if Move.STAY in situation.moves else Move.DECLINE


def play_rounds(session, rounds=ROUNDS, choose=by_chart):
    """Returns the match as it then stands, and the first three cards of each round."""
    state, openings = session.state(), []
    for _ in range(rounds):
        state = session.deal(state.repeat_bets).state
        openings.append([one.card for one in state.round.events if hasattr(one, "card")][:3])
        while state.turn:
            state = session.move(choose(state.situation)).state
    return state.match, openings


def test_the_generator_gives_the_known_values_of_splitmix64():
    chance = FixedChance(1234567)
    assert [chance.randrange(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_the_deals_and_their_par_never_change():
    """If this fails, mend the code: every score ever made depends on these cards."""
    digest = sha256()
    for number in (1, 2, 77, challenges.LAST_NUMBER):
        for played in range(ROUNDS):
            round_ = challenges.deal(number, played, 100_000)
            cards = [one.card for one in round_.events if hasattr(one, "card")]
            digest.update(" ".join([*cards, round_.hole or "", *round_.shoe.cards]).encode())
    assert digest.hexdigest()[:16] == "e36ee9e7bf2c8cec"
    assert [challenges.pars(number, by_chart)[-1] for number in (1, 2, 56)] == [
        105_000,
        107_500,
        142_500,
    ]


def test_the_rules_are_those_that_the_casino_table_is_shipped_with():
    casino = Catalog().find("casino").rules
    assert structs.replace(casino, seats=1, min_bet=50, max_bet=50) == RULES


def test_most_deals_need_a_decision():
    deals = [challenges.deal(number, 0, 100_000) for number in range(1, 201)]
    hands = [one.situation() for one in deals if one.turn]
    assert sum(hand.soft or 9 <= hand.total <= 16 for hand in hands) > 165


def test_the_cards_depend_on_neither_earlier_moves_nor_the_owners_casino(tmp_path):
    first = practice()
    first.start_challenge(5)
    with open_saved(tmp_path, tables=changed("casino", "decks=1", "max_bet=10"), seed=9) as other:
        other.start_challenge(5)
        match, openings = play_rounds(other, choose=timidly)
    charted, same_openings = play_rounds(first)
    assert (openings, match.challenge.par) == (same_openings, charted.challenge.par)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_following_the_chart_makes_par_and_three_stars(number):
    session = practice()
    session.start_challenge(number)
    match, _ = play_rounds(session)
    assert (match.over, match.standings[0].score) == (True, match.challenge.par)
    assert (match.challenge.stars, match.challenge.mistakes) == (3, ())
    assert session.challenges.next().tried == {number: 3}


def test_mistakes_are_told_only_at_the_end_and_staying_on_all_hides_none():
    one_by_one, all_at_once = practice(), practice()
    one_by_one.start_challenge(1)
    assert play_rounds(one_by_one, 9, timidly)[0].challenge.mistakes == ()
    told = play_rounds(one_by_one, 1, timidly)[0].challenge
    state = all_at_once.start_challenge(1)
    while not state.match.over:
        state = all_at_once.deal({1: BET}).state
        state = all_at_once.stay_on_all().state if state.turn else state
    assert state.match.challenge.mistakes == told.mistakes != ()
    assert all(one.move == Move.STAY != one.best for one in told.mistakes)
    assert told.stars < 3


def test_stars_go_by_the_number_of_mistakes():
    assert [challenges.stars_for(count) for count in range(8)] == [3, 2, 2, 1, 1, 0, 0, 0]


@pytest.mark.parametrize("bets", [[Bet(500)], [Bet(BET)] * 2, [Bet(BET, {"pairs": 500})]])
def test_the_bet_is_fixed(bets):
    session = practice()
    session.start_challenge(1)
    with pytest.raises(RefusedError):
        session.deal({1: bets})


def test_only_the_first_try_is_ranked_even_after_the_scores_are_cleared():
    session = practice()
    session.start_challenge(1)
    first, _ = play_rounds(session, choose=timidly)
    session.rematch()
    second, _ = play_rounds(session)
    assert (first.standings[0].rank, second.standings[0].rank) == (1, None)
    assert second.challenge.best.score == first.standings[0].score
    assert session.challenges.next().tried == {1: first.challenge.stars}
    session.scores.clear()
    assert not session.start_challenge(1).match.challenge.is_ranked


def test_giving_up_is_the_first_try_even_if_the_match_is_brought_back():
    session = practice()
    session.sit("pocket")
    session.start_challenge()
    play_rounds(session, 2)
    assert session.leave_match().table.name == "pocket"
    assert session.challenges.next().number == 2
    session.removed.bring_back(session.removed.all()[0].id)
    session.sit("Challenge")
    assert play_rounds(session, 8)[0].standings[0].rank is None
    assert session.scores.challenge_lists() == ()


def test_players_take_turns_without_losing_a_try_and_a_restart_keeps_it(tmp_path):
    with open_saved(tmp_path) as session:
        session.start_challenge()
        play_rounds(session, 3, timidly)
        hand = session.deal({1: BET}).state
        session.start_challenge(player="Ann")
        best = play_rounds(session)[0].standings[0].score
    with open_saved(tmp_path) as session:
        session.players.switch(1)
        number, to_beat, is_under_way, _ = structs.astuple(session.challenges.next())
        assert (number, to_beat.name, to_beat.score, is_under_way) == (1, "Ann", best, True)
        resumed = session.start_challenge()
        assert (resumed.round, resumed.match.challenge.is_ranked) == (hand.round, True)


def test_a_guest_signs_a_score_and_the_next_guest_starts_at_one():
    session = practice()
    session.players.start_guest()
    session.start_challenge()
    session.scores.name(play_rounds(session)[0].standings[0].unnamed_score, "Zoë")
    assert session.challenges.next().number == 2
    session.players.start_guest()
    coming = session.challenges.next()
    assert (coming.number, coming.best.name) == (1, "Zoë")
    assert session.scores.lists() == ()


def test_a_series_is_counted_until_the_line_up_changes_and_a_challenge_leaves_it_alone():
    def series_after(ids):
        state = session.start_match("proteus", 1, ids)
        while not state.match.over:
            state = session.deal(state.repeat_bets).state
            state = session.stay_on_all().state if state.turn else state
        for one in state.match.standings:
            won[one.player.id] = won.get(one.player.id, 0) + (one.place == 1)
        return {one.player.id: one.series_wins for one in state.match.standings}

    session, won = practice(), {}
    session.players.fill_seats(3)
    for ids in ([1, 2], [2, 1], [1, 2]):
        assert series_after(ids) == won
    session.start_challenge()
    assert [one.id for one in session.players.last_line_up()] == [1, 2]
    won = {}
    assert series_after([1, 3]) == won


def test_only_a_first_try_earns_a_challenges_badges():
    session = practice()
    session.start_challenge(1)
    session.leave_match()
    of_challenges = {badge.key for badge in BADGES if badge.deed is ChallengeFinished}
    for number, expected in ((1, 0), (2, 2)):
        session.start_challenge(number)
        play_rounds(session)
        assert len(session.badges.earned(1) & of_challenges) == expected


def test_the_menu_never_leads_a_player_into_anothers_try():
    session = practice()
    session.start_challenge(3, player="Ann")
    play_rounds(session, 2)
    ann = session.overview().player
    session.players.switch(1)
    menu = session.overview()
    assert (menu.last_table, menu.matches) == (None, frozenset())
    assert "Challenge" not in [table.name for table in menu.tables]
    session.players.switch(ann.id)
    assert session.overview().last_table.name == "Challenge"


def test_a_challenge_goes_and_comes_back_with_its_player():
    session = practice()
    state = session.start_challenge(3, player="Ann")
    hand, ann = session.deal(state.repeat_bets).state, session.overview().player
    assert hand.turn
    session.players.remove(ann.id)
    session.removed.bring_back(session.removed.all()[0].id)
    assert session.start_challenge(player="Ann") == hand
