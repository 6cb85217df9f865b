"""`play --json`: one object a line, each with an `event`."""

from msgspec import structs, to_builtins

from app.cli.output import show_json
from app.cli.terminal_bets import TerminalBets
from app.games import events as happened
from app.games.dice import Call
from app.games.events import Event, Settled
from app.games.explain import explain
from app.games.money import as_number, has_betting
from app.games.moves import Turn
from app.games.rules import Rules
from app.games.scene import Scene, replay
from app.play.export import side_bet_rows
from app.play.state import SeatState, TableState
from app.views.matches import ChallengeState, MatchPlace, MatchState
from app.views.players import Player


class JsonView:
    def opened(self, state: TableState, practice: bool) -> None:
        _emit("table", table=state.table.name, practice=practice)

    def played(self, state: TableState, events: tuple[Event, ...]) -> None:
        assert state.round is not None
        scene = replay(state.round.events)
        for event in events:
            if isinstance(event, happened.Shuffled):
                _emit("shuffled")
            elif isinstance(event, Settled):
                _settled(state, scene, event)
        if state.turn:
            _turn(state, scene, state.turn)

    def to_call(self, state: TableState, seat: SeatState) -> None:
        _emit("call", seat=state.seats.index(seat) + 1, player=seat.player.name, moves=list(Call))

    def rolled(self, state: TableState) -> None:
        seated = [seat.player for seat in state.seats]
        for player, roll in map(structs.astuple, state.rolls):
            _emit(
                "settled",
                seat=seated.index(player) + 1,
                result=roll.result,
                net=as_number(roll.net),
                balance=as_number(roll.balance),
                **_who(player),
                call=roll.call,
                dice=roll.dice,
            )

    def standings(self, state: TableState, match: MatchState) -> None:
        standings = [
            {
                **_who(one.player),
                "place": one.place,
                "chips": chips_of(state.table.rules, one.score),
                "out": one.out,
                **({"rank": one.rank} if match.over else {}),
            }
            for one in match.standings
        ]
        more = _challenge(match.challenge, match.over) if match.challenge else {}
        if match.over:
            _emit("match_over", rounds=match.rounds, standings=standings, **more)
        else:
            up = [player.name for player in match.up]
            _emit(
                "match",
                rounds=match.rounds,
                rounds_left=match.rounds_left,
                to_bet=up,
                standings=standings,
                **more,
            )

    def named(self, place: MatchPlace, name: str) -> None:
        _emit("named", player=name, rank=place.rank)

    def bets_set(self, state: TableState, bets: TerminalBets) -> None:
        amounts = list(map(as_number, bets.amounts))
        more: dict[str, object] = {"bets": amounts} if len(amounts) > 1 else {}
        if bets.hands > 1:
            more["hands"] = bets.hands
        if bets.side:
            more["side"] = {name: as_number(stake) for name, stake in bets.side.items()}
        _emit("bet", bet=amounts[0] if amounts else None, **more)

    def broke(self, state: TableState, seat: SeatState) -> None:
        run = structs.asdict(seat.run)
        run.update(peak=as_number(seat.run.peak), best_win=as_number(seat.run.best_win))
        _emit("broke", **_bankroll(state, seat), run=run)

    def started_afresh(self, state: TableState, seat: SeatState) -> None:
        _emit("afresh", **_bankroll(state, seat))

    def refused(self, move: str, reason: str) -> None:
        _emit("refused", move=move, reason=reason)

    def explain(self, state: TableState) -> None:
        _emit("rules", rules=dict(explain(state.table.rules)))

    def prompt(self, state: TableState, choices: list[str]) -> None:
        """Print nothing: the last `turn` tells a script what it may send."""


def chips_of(rules: Rules, score: int) -> float:
    """A match's score as a number: dollars, coins, or wins where nobody bets."""
    return as_number(score) if has_betting(rules) else score


def _emit(event: str, **fields: object) -> None:
    show_json({"event": event, **fields})


def _challenge(challenge: ChallengeState, is_over: bool) -> dict[str, object]:
    best = as_number(challenge.best.score) if challenge.best else None
    fields = {"challenge": challenge.number, "par": as_number(challenge.par), "best": best}
    ending = {"stars": challenge.stars, "mistakes": to_builtins(challenge.mistakes)}
    return {**fields, "ranked": challenge.is_ranked, **(ending if is_over else {})}


def _turn(state: TableState, scene: Scene, turn: Turn) -> None:
    assert state.round is not None
    hand = scene.hand(turn.seat, turn.hand)
    _emit(
        "turn",
        seat=_seat_number(state, turn.seat),
        cards=hand.cards,
        dealer=scene.dealer.cards,
        moves=turn.moves,
        player=state.round.names[turn.seat],
        hand=turn.hand + 1,
        total=hand.total,
    )


def _settled(state: TableState, scene: Scene, settled: Settled) -> None:
    assert state.round is not None
    betting, player = has_betting(state.round.rules), state.round.players[settled.seat]
    assert player is not None
    more = {"side_bets": to_builtins(side_bet_rows(settled.side_bets))} if settled.side_bets else {}
    if not betting and (seat := state.seat_of(player)):
        more["score"] = structs.asdict(seat.tally)
    _emit(
        "settled",
        seat=_seat_number(state, settled.seat),
        result=settled.result,
        net=as_number(settled.net) if betting else None,
        balance=as_number(settled.balance) if betting else None,
        **_who(player),
        hands=[hand.cards for hand in scene.seats[settled.seat].hands],
        dealer=scene.dealer.cards,
        **more,
    )


def _who(player: Player) -> dict[str, object]:
    return {"player": player.name, **({"bot": True} if player.is_bot else {})}


def _bankroll(state: TableState, seat: SeatState) -> dict[str, object]:
    number = state.seats.index(seat) + 1
    return {"seat": number, "balance": as_number(seat.balance), **_who(seat.player)}


def _seat_number(state: TableState, index: int) -> int:
    """A round numbers only those who play, but a seat keeps its number when another sits out."""
    assert state.round is not None
    seated = [seat.player for seat in state.seats]
    numbers = [number for number, one in enumerate(seated, 1) if one in state.round.players]
    same_order = tuple(seated[number - 1] for number in numbers) == state.round.players
    return numbers[index] if same_order else index + 1
