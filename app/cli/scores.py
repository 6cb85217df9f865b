"""`hitstay scores`."""

import click

from app.cli.json_view import chips_of
from app.cli.options import installation, json_option
from app.cli.output import show, show_columns, show_json, tell
from app.games.challenges import LAST_NUMBER
from app.games.errors import RefusedError
from app.play.scores import Scores
from app.views.matches import LONGEST_MATCH, ScoreList, spell_score


@click.command()
@click.option("--table", metavar="NAME", help="Only this table.")
@click.option(
    "--rounds", type=click.IntRange(1, LONGEST_MATCH), metavar="N", help="Only this length."
)
@click.option(
    "--challenge", type=click.IntRange(1, LAST_NUMBER), metavar="N", help="This challenge's list."
)
@json_option
def scores(table: str | None, rounds: int | None, challenge: int | None, as_json: bool) -> None:
    """Show the ten best matches of each table and length."""
    if challenge and (table or rounds):
        raise RefusedError("A challenge has one list. Leave out --table and --rounds.")
    catalog = installation().catalog
    tables = catalog.tables if table is None else [catalog.find(table)]
    with Scores.open(installation().data_dir, tables) as saved:
        lists = saved.lists(rounds=rounds)
        if challenge:
            lists = (one,) if (one := saved.challenge_list(challenge)).scores else ()
    if as_json:
        show_json(_best_first(lists))
    elif not lists:
        flag = f"--challenge {challenge}" if challenge else "--match 10"
        tell(f"There are no high scores yet. Play a match: hitstay play {flag}")
    else:
        for number, one in enumerate(lists):
            if number:
                show()
            title = f"{one.title} {one.challenge}" if one.challenge else one.title
            show(f"{title}, {one.rounds} round{'s' if one.rounds > 1 else ''}")
            rows = [(f"{s.rank}.", s.name, spell_score(one.rules, s.score)) for s in one.scores]
            show_columns(rows, "><>")


def _best_first(lists: tuple[ScoreList, ...]) -> list[dict[str, object]]:
    """Scores at players' own tables come after all others, as their rules may be generous."""
    entries = [(chips_of(one.rules, s.score), one, s) for one in lists for s in one.scores]
    return [
        {"table": one.table, "rounds": one.rounds, "player": s.name, "chips": chips, "rank": s.rank}
        for chips, one, s in sorted(entries, key=lambda entry: (entry[1].players_own, -entry[0]))
    ]
