"""Takes the bets for a round: who plays which seat, and what is remembered for the next one."""

from collections.abc import Mapping, Sequence

from app.games.errors import RefusedError
from app.games.money import has_betting
from app.games.rules import seats_at
from app.language import _
from app.play import bots, matches
from app.play.loaded_table import LoadedTable
from app.views.players import Player
from app.views.seats import Bet

PlacedBets = dict[Player, tuple[Bet, ...]]
"""In the order that the players sit. One who sits out has no bets."""


def gather(here: LoadedTable, bets: Mapping[int, Sequence[Bet]]) -> PlacedBets:
    """The people's bets, and then the computers' while there is room. Raises RefusedError."""
    rules = here.table.rules
    up = matches.up(here, here.match) if here.match else here.players
    placed = {one: tuple(bets.get(one.id, ())) for one in up if not one.is_bot}
    if bets.keys() - {player.id for player in placed}:
        raise RefusedError(_("Only a seated player can play."))
    if here.match and not all(placed.values()):
        raise RefusedError(_("Nobody sits out in a match. Place every bet first."))
    if not here.match and not any(placed.values()):
        raise RefusedError(_("Everyone is sitting out. Place a bet first."))
    if here.match and not has_betting(rules) and any(own[1:] for own in placed.values()):
        raise RefusedError(_("Where wins are the score, each player has one hand."))
    room = len(up) if here.match else max(0, seats_at(rules) - sum(map(len, placed.values())))
    for player in [one for one in up if one.is_bot][:room]:
        placed[player] = (bots.bet(rules, player, here.purse(player)),)
    return {player: placed[player] for player in here.players if player in placed}


def seat(here: LoadedTable, placed: PlacedBets) -> None:
    """Give each bet its seat and remember it, once the rules have accepted them all."""
    here.seating.players = [player.id for player, own in placed.items() for _bet in own]
    for player, own in placed.items() if has_betting(here.table.rules) else ():
        here.remember_bets(player, own)
