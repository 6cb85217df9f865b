"""Matches: starting one, whose turn it is, and the standings."""

from collections.abc import Sequence

from msgspec import structs

from app.games.errors import RefusedError
from app.games.money import has_betting, is_broke
from app.games.rules import MAX_SEATS, seats_at
from app.language import _
from app.play.loaded_table import LoadedTable
from app.store.queries import removed, scores, series, tables
from app.store.seating import Match
from app.views.matches import LONGEST_MATCH, HighScore, MatchPlace, MatchState
from app.views.players import Player


def start(here: LoadedTable, rounds: int, players: Sequence[Player]) -> None:
    """Begin a match, in the place of a finished one."""
    if not 1 <= rounds <= LONGEST_MATCH:
        raise RefusedError(_("A match has 1 to {most} rounds.", most=LONGEST_MATCH))
    if len(players) > MAX_SEATS or all(player.is_bot for player in players):
        raise RefusedError(
            _("A match has 1 to {most} players, and not only computers.", most=MAX_SEATS)
        )
    if len(set(players)) < len(players):
        raise RefusedError(_("A player can have only one seat."))
    if here.match and not here.match.over:
        raise RefusedError(_("A match is under way here. Finish it or leave it first."))
    here.expect_open()
    if here.match:
        leave(here)
        here = LoadedTable(here.db, here.choice)
    saved = here.prepare(Match(rounds, [player.id for player in players], players[0].id))
    saved.seating.purses = {player.id: here.purse(player) for player in players}
    tables.save(here.db, saved)
    series.note(here.db, [player.id for player in players])


def restart(here: LoadedTable) -> None:
    """Begin a match of the same players and length as the finished one."""
    if here.match is None:
        raise RefusedError(_("There is no match at this table."))
    start(here, here.match.rounds, here.players)


def leave(here: LoadedTable) -> None:
    """Take the match off the table. An unfinished one can be brought back."""
    if not (here.saved and here.match):
        raise RefusedError(_("There is no match at this table."))
    removed.remove_match(here.db, here.saved)


def up(here: LoadedTable, match: Match) -> list[Player]:
    """Who takes part in the next deal, in betting order. Where seats are few, they take turns."""
    if match.over:
        return []
    to_play = [one for one in _betting_order(here, match) if one.id not in match.had_turn]
    return to_play[: seats_at(here.table.rules)]


def advance(here: LoadedTable, match: Match, played: Sequence[int]) -> None:
    """Note that these players' deal is settled, and end the round or the match if it is due."""
    match.had_turn += dict.fromkeys(played)
    still_in = _betting_order(here, match)
    nobody_left = all(player.is_bot for player in still_in)
    if up(here, match) and not nobody_left:
        return
    match.played, match.had_turn = match.played + 1, []
    match.first = next((one.id for one in still_in if one.id != match.first), match.first)
    match.over = nobody_left or match.played == match.rounds
    if match.over:
        _finish(here, match)


def state(here: LoadedTable, match: Match) -> MatchState:
    table, places = here.table, _places(here)
    best: Sequence[HighScore] = ()
    wins = {}
    if match.over:
        best = scores.best(here.db, table.name, table.rules, match.rounds, match.challenge_number)
        wins = series.wins(here.db)
    is_series = len(wins) > 1 and wins.keys() == set(match.players)
    standings = []
    for player in sorted(places, key=places.__getitem__):
        standing = MatchPlace(
            player,
            places[player],
            _score(here, player),
            _is_out(here, player),
            seat=match.players.index(player.id),
            series_wins=wins[player.id] if is_series else None,
        )
        for high in (one for one in best if one.id == match.scores.get(player.id)):
            signed = high.name if player.is_guest and high.is_signed else None
            standing = structs.replace(standing, rank=high.rank, score_id=high.id, signed_as=signed)
        standings.append(standing)
    by_wins = not has_betting(table.rules)
    return MatchState(
        match.rounds, match.played, match.over, tuple(up(here, match)), tuple(standings), by_wins
    )


def _finish(here: LoadedTable, match: Match) -> None:
    """Count the win in the series, and enter the high scores."""
    assert here.saved is not None
    if match.challenge is None:
        winners = [player.id for player, place in _places(here).items() if place == 1]
        series.note(here.db, match.players, winners)
    elif not match.challenge.is_ranked:
        return
    for player in here.players:
        if not (player.is_bot or _is_out(here, player)):
            score = _score(here, player)
            match.scores[player.id] = scores.enter(here.db, here.saved, match, player, score)


def _places(here: LoadedTable) -> dict[Player, int]:
    merits = {player: _merit(here, player) for player in here.players}
    return {
        player: 1 + sum(other > merit for other in merits.values())
        for player, merit in merits.items()
    }


def _betting_order(here: LoadedTable, match: Match) -> list[Player]:
    first = match.players.index(match.first)
    return [one for one in here.players[first:] + here.players[:first] if not _is_out(here, one)]


def _is_out(here: LoadedTable, player: Player) -> bool:
    return is_broke(here.table.rules, here.purse(player).balance)


def _merit(here: LoadedTable, player: Player) -> tuple[bool, int, int]:
    """What places a player: being still in, or else how long they lasted, and then the score."""
    is_out = _is_out(here, player)
    return not is_out, here.purse(player).run.rounds if is_out else 0, _score(here, player)


def _score(here: LoadedTable, player: Player) -> int:
    purse = here.purse(player)
    return purse.balance if has_betting(here.table.rules) else purse.tally.wins
