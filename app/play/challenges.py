"""Playing a challenge: a match of one player, at a table of its own, against par."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from msgspec import structs

from app.games import challenges
from app.games.challenges import BET, LAST_NUMBER, MOST_STARS, ROUNDS, RULES
from app.games.errors import RefusedError
from app.games.events import Event
from app.games.round import Round
from app.language import _, number
from app.play import bots, matches
from app.play.loaded_table import LoadedTable, TableChoice
from app.play.tables import Table
from app.store.database import Connection, Store
from app.store.queries import challenges as saved_tries
from app.store.queries import players, preferences, removed, scores, sittings, tables
from app.store.queries.tables import SavedTable
from app.store.results import results_of
from app.store.seating import Challenge, Match
from app.views.badges import ChallengeFinished
from app.views.matches import ChallengeState, HighScore, NextChallenge
from app.views.players import Player, guest
from app.views.seats import Bet

TABLE = Table("Challenge", "Challenge", RULES)
"""Every other table's name is in lower case, so none of an owner's can be mistaken for it."""

_chart = partial(bots.move, RULES)


class Challenges:
    """Reads how far the current player, or the guest, has come."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def next(self) -> NextChallenge:
        with self._store.reading() as db:
            return _next(db, _player(db))


def start(db: Connection, wanted: int | None) -> None:
    """Put a challenge on its table: by default the player's next. One under way is carried on.

    Any other that is there is put aside, and its player can carry it on in the same way.
    """
    player = _player(db)
    wanted = _next(db, player).number if wanted is None else wanted
    if not 1 <= wanted <= LAST_NUMBER:
        raise RefusedError(_("Challenges are numbered 1 to {most}.", most=number(LAST_NUMBER)))
    there = tables.waiting(db, player.is_guest).get(TABLE.name)
    if _under_way(there.seating.match if there else None, player) == wanted:
        return
    tries = saved_tries.tries(db, player)
    for item, match in removed.matches(db) if tries.get(wanted, 0) is None else ():
        if _under_way(match, player) == wanted:
            removed.swap_match(db, item, there)
            return
    came_from = _came_from(db, there)
    if there:
        removed.remove_match(db, there)
    challenge = Challenge(wanted, challenges.pars(wanted, _chart), wanted not in tries, came_from)
    here = LoadedTable(db, TableChoice(TABLE, most_people=1))
    saved = here.prepare(Match(ROUNDS, [player.id], player.id, challenge=challenge))
    here.remember_bets(player, (Bet(BET),))
    tables.save(db, saved)


def deal(here: LoadedTable, match: Match, challenge: Challenge) -> Round:
    (player,) = here.players
    saved_tries.note(here.db, player, challenge.number)
    return challenges.deal(challenge.number, match.played, here.purse(player).balance)


def advance(here: LoadedTable, match: Match, challenge: Challenge, events: Sequence[Event]) -> None:
    """Judge the round that has just been booked, and go on as any match does."""
    (player,) = here.players
    (result,) = results_of(events)
    funds = result.balance - result.net
    challenge.mistakes += challenges.mistakes(challenge.number, match.played, funds, events, _chart)
    # A try that was given up is not ranked, even if it has been brought back since.
    challenge.is_ranked &= saved_tries.tries(here.db, player).get(challenge.number) is None
    matches.advance(here, match, match.players)
    if match.over:
        stars = _stars(match, challenge) if challenge.is_ranked else 0
        saved_tries.note(here.db, player, challenge.number, stars)


def end_try(here: LoadedTable, challenge: Challenge) -> None:
    """Giving up uses the first try up."""
    saved_tries.note(here.db, here.players[0], challenge.number, 0)


def deeds(
    here: LoadedTable, match: Match, challenge: Challenge
) -> Iterator[tuple[Player, ChallengeFinished]]:
    """What a finished challenge can earn a badge for. Only a first try can."""
    if challenge.is_ranked:
        (player,) = here.players
        reached_par = here.purse(player).balance >= challenge.pars[ROUNDS]
        perfect = list(saved_tries.tries(here.db, player).values()).count(MOST_STARS)
        yield player, ChallengeFinished(reached_par, _stars(match, challenge), perfect)


def state(db: Connection, match: Match, challenge: Challenge) -> ChallengeState:
    """The mistakes are told only at the end, since they would be hints."""
    par = challenge.pars[ROUNDS if match.over else match.played]
    shown = ChallengeState(challenge.number, par, _best(db, challenge.number), challenge.is_ranked)
    if not match.over:
        return shown
    return structs.replace(
        shown, stars=_stars(match, challenge), mistakes=tuple(challenge.mistakes)
    )


def is_anothers(saved: SavedTable, player: Player) -> bool:
    """Whether a table shows somebody else's challenge. To play on would use up their try."""
    match = saved.seating.match
    return bool(match and match.challenge and match.players != [player.id])


def _player(db: Connection) -> Player:
    return guest() if sittings.current(db).guest else players.seated(db)[0]


def _next(db: Connection, player: Player) -> NextChallenge:
    """The one under way, or else the lowest that the player has not tried."""
    tries = saved_tries.tries(db, player)
    there = tables.waiting(db, player.is_guest).get(TABLE.name)
    begun = _under_way(there.seating.match if there else None, player)
    begun = begun or next((one for one, stars in tries.items() if stars is None), None)
    wanted = begun or next(one for one in count(1) if one not in tries)
    return NextChallenge(wanted, _best(db, wanted), is_under_way=bool(begun), tried=tries)


def _under_way(match: Match | None, player: Player) -> int | None:
    """The number of the challenge, if this match is one that the player has yet to finish."""
    is_theirs = match and not match.over and match.players == [player.id]
    return match.challenge_number if match and is_theirs else None


def _came_from(db: Connection, there: SavedTable | None) -> str | None:
    last = sittings.current(db).guest_table or preferences.load(db).last_table
    earlier = there.seating.match.challenge if there and there.seating.match else None
    return earlier.came_from if earlier and last == TABLE.name else last


def _best(db: Connection, wanted: int) -> HighScore | None:
    return next(iter(scores.best(db, TABLE.name, RULES, ROUNDS, wanted)), None)


def _stars(match: Match, challenge: Challenge) -> int:
    """Running out of chips before the last round earns none."""
    return challenges.stars_for(len(challenge.mistakes)) if match.played == ROUNDS else 0
