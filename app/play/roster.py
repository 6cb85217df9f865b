"""The players, and who sits at the table."""

import re
from collections.abc import Sequence
from itertools import count

from app.games.errors import RefusedError
from app.games.rules import MAX_SEATS
from app.language import _, table_title
from app.play import names
from app.store.database import Connection, Store
from app.store.errors import only_logged
from app.store.heartbeat import heartbeat
from app.store.queries import challenges, experience, players, removed, series, sittings, tables
from app.views.players import Player, bot, guest, visitor
from app.views.progress import Progress, ignore_progress

MOST_PLAYERS = 100
"""No more can be added. Any who are saved already, or are brought back, stay."""


class Roster:
    """A change of seats counts from the next round: an open one stays with its players."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> tuple[Player, ...]:
        with self._store.reading() as db:
            return players.everyone(db)

    def seated(self) -> tuple[Player, ...]:
        """One to five players, the current one first."""
        with self._store.reading() as db:
            return players.seated(db)

    def last_line_up(self) -> tuple[Player, ...]:
        """Who played the last match, without any who have been removed since."""
        with self._store.reading() as db:
            known = {player.id: player for player in players.everyone(db)}
            ids = [one for one in series.wins(db) if one < 0 or one in known]
        return tuple(known.get(one) or visitor(one) for one in ids)

    def add(self, name: str) -> Player:
        with self._store.writing() as db:
            return _add(db, name)

    def rename(self, player_id: int, name: str) -> Player:
        with self._store.writing() as db:
            player = _existing(db, player_id)
            name = names.checked(name, (one for one in players.everyone(db) if one != player))
            players.rename(db, player_id, name)
        return Player(player_id, name)

    def translate_names(self, language: str, earlier: str = "en") -> None:
        """Put names such as "Player 1" into the owner's language. A new card stays new."""
        if language == earlier:
            return
        with (
            only_logged("The numbered players keep their names."),
            self._store.transaction(write=True, is_change=False) as db,
        ):
            for player in players.everyone(db):
                number = re.sub("[^0-9]", "", player.name)
                name = names.numbered_wording(language).format(number=number)
                is_free = not names.named(name, players.everyone(db))
                if is_free and names.is_numbered(player.name, [earlier]):
                    players.rename(db, player.id, name)

    def switch(self, player_id: int) -> None:
        """Give a player the first seat. One who is seated already swaps with its holder."""
        with self._store.writing() as db:
            _switch(db, _existing(db, player_id))

    def seat(self, player_ids: Sequence[int]) -> None:
        """Seat exactly these players. The first becomes the current player."""
        _check_seat_count(len(player_ids))
        if len(set(player_ids)) < len(player_ids):
            raise RefusedError(_("A player can have only one seat."))
        with self._store.writing() as db:
            players.seat(db, [_existing(db, player_id).id for player_id in player_ids])
            sittings.set_guest(db, False)

    def fill_seats(self, seats: int) -> None:
        """Seat this many: those seated already, then other players, then new ones."""
        with self._store.writing() as db:
            _fill_seats(db, seats)
            sittings.set_guest(db, False)

    def start_guest(self) -> None:
        """Let a new guest play, with a bankroll and cards of their own at every table.

        The last guest's unfinished matches can be brought back.
        """
        with self._store.writing() as db:
            for saved in tables.of_guests(db):
                (removed.remove_match if saved.seating.match else tables.discard)(db, saved)
            challenges.forget_guest(db)
            series.forget_guests(db)
            sittings.set_guest(db, True)
            experience.forget_guests(db)

    def end_guest(self) -> None:
        """Go back to the seated players, whose hands and matches are as they left them."""
        with self._store.writing() as db:
            sittings.set_guest(db, False)

    def new_sitting(self) -> None:
        """Start the figures of "this sitting" and the running scores from nothing."""
        with self._store.writing() as db:
            sittings.begin(db)

    def remove(self, player_id: int, progress: Progress = ignore_progress) -> None:
        """Take a player away with their bankrolls, stats and history. All can be brought back."""
        with heartbeat(progress), self._store.writing() as db:
            player = _existing(db, player_id)
            _expect_not_playing(db, player)
            if len(players.everyone(db)) == 1:
                raise RefusedError(_("The only player cannot be removed. Add another one first."))
            removed.remove_player(db, player.id, player.name)
            players.seat(db, [one.id for one in players.seated(db) or players.everyone(db)[:1]])
        self._store.back_up_soon()

    def clear_stats(self, player_id: int | None, progress: Progress = ignore_progress) -> None:
        """Clear the figures and history of one player or of everyone. They can be brought back."""
        with heartbeat(progress), self._store.writing() as db:
            if player_id is None:
                removed.clear_stats(db, [player.id for player in players.everyone(db)], None)
            else:
                removed.clear_stats(db, [player_id], _existing(db, player_id).name)
        self._store.back_up_soon()


def seat_players(db: Connection, name: str | None, seats: int) -> None:
    """Give the named player, who may be new, the first seat, and seat at least this many."""
    if name is not None:
        _switch(db, names.named(name, players.everyone(db)) or _add(db, name))
    if len(players.seated(db)) < seats:
        _fill_seats(db, seats)


def match_players(
    db: Connection, player_ids: Sequence[int] | None, guests: int, bots: int
) -> list[Player]:
    """The players of a new match. Without `player_ids`, the guest or else those who are seated.

    If a saved player takes part, the guest's visit ends.
    """
    if player_ids is not None:
        people = [_existing(db, player_id) for player_id in player_ids]
    elif sittings.current(db).guest:
        people, guests = [], max(guests, 1)
    else:
        people = list(players.seated(db))
    if people:
        sittings.set_guest(db, False)
    _check_seat_count(len(people) + guests + bots)
    return [*people, *map(guest, range(1, guests + 1)), *map(bot, range(1, bots + 1))]


def _expect_not_playing(db: Connection, player: Player) -> None:
    for saved in tables.everything(db):
        match = saved.seating.match
        if match and match.challenge:
            continue  # It holds nobody else up, and is put aside.
        where = {"player": player.name, "table": table_title(saved.name, saved.title)}
        if match and not match.over and player.id in match.players:
            raise RefusedError(_("{player} is in a match at {table}. Finish it first.", **where))
        if player.id in saved.seating.players:
            raise RefusedError(
                _("{player} has a hand waiting at {table}. Finish it first.", **where)
            )


def _add(db: Connection, name: str) -> Player:
    known = players.everyone(db)
    if len(known) >= MOST_PLAYERS:
        raise RefusedError(
            _(
                "There is room for {most} players. Remove one, or play as a guest.",
                most=MOST_PLAYERS,
            )
        )
    return players.add(db, names.checked(name, known))


def _switch(db: Connection, player: Player) -> None:
    sittings.set_guest(db, False)
    first, *others = (one.id for one in players.seated(db))
    players.seat(db, [player.id, *(first if one == player.id else one for one in others)])


def _fill_seats(db: Connection, seats: int) -> None:
    _check_seat_count(seats)
    known = list(dict.fromkeys(players.seated(db) + players.everyone(db)))
    while len(known) < seats:
        numbered = (_(names.NUMBERED, number=number) for number in count(len(known) + 1))
        known.append(players.add(db, next(n for n in numbered if not names.named(n, known))))
    players.seat(db, [player.id for player in known[:seats]])


def _existing(db: Connection, player_id: int) -> Player:
    for player in players.everyone(db):
        if player.id == player_id:
            return player
    raise RefusedError(_("There is no such player."))


def _check_seat_count(seats: int) -> None:
    if not 1 <= seats <= MAX_SEATS:
        raise RefusedError(_("There are 1 to {most} seats.", most=MAX_SEATS))
