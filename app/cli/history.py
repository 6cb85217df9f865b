"""`hitstay history`."""

from collections.abc import Iterator

import click
import msgspec

from app.cli.options import json_option
from app.cli.output import show, show_columns, show_json, tell
from app.cli.saved_data import open_records, scope_options
from app.cli.text_view import card_row
from app.games import narration
from app.games.errors import RefusedError
from app.games.money import format_money, has_betting
from app.games.scene import Scene, replay
from app.play.export import rows_of
from app.views.history import PastRound

_MOST_ROUNDS = 10_000


@click.command()
@scope_options
@click.option(
    "--limit",
    type=click.IntRange(1, _MOST_ROUNDS),
    default=20,
    metavar="N",
    show_default=True,
    help="How many rounds.",
)
@click.option("--round", "number", type=click.IntRange(1), metavar="N", help="One, card by card.")
@json_option
def history(
    table: str | None, player: str | None, limit: int, number: int | None, as_json: bool
) -> None:
    """List past rounds, newest first."""
    with open_records(player, table) as (records, player_id, name):
        if number is None:
            rounds = records.history(player_id, name, limit=limit)
        else:
            rounds = records.history(player_id, name, before=number + 1, limit=1)
            if not rounds or rounds[0].id != number:
                raise RefusedError(f"There is no round {number}. 'hitstay history' lists them.")
    if as_json:
        show_json([msgspec.to_builtins(row) for past in rounds for row in rows_of(past, player_id)])
    elif number is not None:
        for sentence in _story(rounds[0]):
            show(sentence)
    elif rounds:
        heading = ("Round", "Table", "Player", "Hand", "Against", "Result", "Net")
        rows = (row for past in rounds for row in _lines(past, player_id))
        show_columns([heading, *rows], "><<<<<>")
    else:
        tell("No rounds have been played.")


def _lines(past: PastRound, player_id: int | None) -> Iterator[tuple[str, ...]]:
    scene = replay(past.events)
    for seat in past.seats_of(player_id):
        if past.rolls:
            roll = past.rolls[seat.seat]
            hand, against = str(roll.call), " + ".join(map(str, roll.dice))
        else:
            hand = " | ".join(card_row(one.cards) for one in scene.seats[seat.seat].hands)
            against = card_row(scene.dealer.cards)
        net = format_money(past.rules, seat.net, signed=True) if has_betting(past.rules) else ""
        table = f"{past.table} (match)" if past.in_match else past.table
        yield str(past.id), table, seat.name, hand, against, seat.result, net


def _story(past: PastRound) -> Iterator[str]:
    yield f"Round {past.id} at {past.title}" + (", in a match" if past.in_match else "")
    scene, names = Scene(), [seat.name for seat in past.seats]
    for name, roll in zip(names, past.rolls, strict=False):
        who = f"{name}: " if len(names) > 1 else ""
        yield f"{who}{narration.roll_verdict(roll)} {narration.roll_headline(roll)}."
    for event in past.events:
        scene.apply(event)
        if sentence := narration.say(event, scene, names):
            yield sentence
