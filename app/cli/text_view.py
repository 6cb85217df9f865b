"""The table as a person reads it."""

import os
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence

import click

from app.cli.output import columns, plain, show, show_columns, tell
from app.cli.terminal_bets import TerminalBets
from app.games import narration
from app.games.cards import Card, rank_name
from app.games.challenges import MOST_STARS
from app.games.events import DEALER, Dealt, Event, Settled
from app.games.explain import explain, summary
from app.games.hand import Hand, high_ace_busts, with_high_ace
from app.games.money import dollars, format_money, has_betting
from app.games.moves import Move, Turn, is_even_money
from app.games.payout import insurance_stake
from app.games.scene import Scene, replay
from app.play.state import SeatState, TableState
from app.views.matches import ChallengeState, MatchPlace, MatchState, spell_score
from app.views.seats import Tally
from config.faults import either

_SUITS = dict(zip("SHDC", "♠♥♦♣", strict=True))
_RED_CARD = re.compile(r"(10|[2-9AJQK])[♥♦]")
_ENDINGS = ("bust", "blackjack", "doubled", "surrendered")


class TextView:
    """`interactive` means that someone is at the keyboard to answer a pause."""

    def __init__(self, interactive: bool) -> None:
        self._interactive = interactive
        self._practice = False

    def opened(self, state: TableState, practice: bool) -> None:
        show(f"{state.table.title}: {summary(state.table.rules)}")
        self._practice = practice
        if practice:
            show("Practice: nothing is saved.")
        if state.match and state.match.played:
            show("This match was left unfinished. Type leave to give it up.")
        if state.turn:
            show("This round was left unfinished.")
        elif has_betting(state.table.rules) and not state.match:
            seat = state.seats[0]
            show(f"{seat.player.name} has {format_money(state.table.rules, seat.balance)}.")
        if self._interactive:
            show("Type rules to learn the game, or quit to leave.")

    def played(self, state: TableState, events: tuple[Event, ...]) -> None:
        round_ = state.round
        assert round_ is not None
        scene = replay(round_.events[: len(round_.events) - len(events)])
        stepping = self._interactive and round_.rules.dealer_chases
        for event in events:
            if stepping and _is_dealers_draw(event, scene):
                _draw(scene, round_.names, None)
                _ask("Press Enter for the dealer’s next card.")
                sys.stdin.readline()
            scene.apply(event)
            if remark := narration.remark(event, scene):
                show(remark)
        _draw(scene, round_.names, state.turn)
        for settled in (event for event in events if isinstance(event, Settled)):
            after = f"{_money_word(state)}: {dollars(settled.balance)}."
            if not round_.rules.betting:
                seat = state.seat_of(round_.players[settled.seat])
                after = _running_score(seat.tally) if seat else ""
            show(f"{narration.say(settled, scene, round_.names)} {after}".rstrip())

    def to_call(self, state: TableState, seat: SeatState) -> None:
        show(f"{seat.player.name} calls.")

    def rolled(self, state: TableState) -> None:
        for seat in state.rolls:
            verdict, left = (
                narration.roll_verdict(seat.roll),
                format_money(state.table.rules, seat.roll.balance),
            )
            result = f"{narration.roll_headline(seat.roll)}. {_money_word(state)}: {left}."
            if len(state.rolls) == 1:
                show(verdict)
                show(result)
            else:
                show(f"{seat.player.name}: {verdict} {result}")

    def standings(self, state: TableState, match: MatchState) -> None:
        """Print the final standings. Until the match is over, each prompt shows them."""
        if match.over:
            show()
            show("The match is over.")
            rows = []
            for one in match.standings:
                is_listed = one.rank and not self._practice
                note = f"number {one.rank} in the high scores" if is_listed else ""
                score = spell_score(state.table.rules, one.score)
                rows.append((f"{one.place}.", one.player.name, score, note))
            show_columns(rows, "><><")
            if match.challenge:
                _show_review(match.challenge)

    def named(self, place: MatchPlace, name: str) -> None:
        show(f"{name} is number {place.rank} in the high scores.")

    def bets_set(self, state: TableState, bets: TerminalBets) -> None:
        amounts = ", ".join(format_money(state.table.rules, amount) for amount in bets.amounts)
        sentences = [f"The bet is {amounts}."] if amounts else []
        sentences += [f"{dollars(stake)} goes on {name}." for name, stake in bets.side.items()]
        if bets.hands > 1 or not sentences:
            sentences.append(f"Hands for each player: {bets.hands}.")
        show(" ".join(sentences))

    def broke(self, state: TableState, seat: SeatState) -> None:
        rules, run = state.table.rules, seat.run
        verdict = "Out" if state.match else "Game over"
        show(f"{verdict}: {seat.player.name} cannot cover the smallest bet.")
        rounds = f"{run.rounds:,} round{'' if run.rounds == 1 else 's'}"
        sentences = [f"The run lasted {rounds} and peaked at {format_money(rules, run.peak)}."]
        if run.best_win:
            best = f"best hand, {card_row(run.best_cards)}," if run.best_cards else "best throw"
            sentences.append(f"Its {best} won {format_money(rules, run.best_win)}.")
        show(" ".join(sentences))

    def started_afresh(self, state: TableState, seat: SeatState) -> None:
        bankroll = format_money(state.table.rules, seat.balance)
        show(f"{seat.player.name} starts afresh with {bankroll}.")

    def refused(self, move: str, reason: str) -> None:
        tell(reason)

    def explain(self, state: TableState) -> None:
        for heading, sentences in explain(state.table.rules):
            show(heading)
            for line in textwrap.wrap(" ".join(sentences), 76):
                show(f"  {line}")

    def prompt(self, state: TableState, choices: list[str]) -> None:
        if state.match and not state.match.over:
            show(_standings_line(state, state.match))
        if state.turn:
            choices = [_move_label(state, move) for move in state.turn.moves]
        elif self._interactive and choices[0] in ("deal", "afresh"):
            choices = [f"{choices[0]} (Enter)", *choices[1:]]
        (_ask if self._interactive else show)(f"{either(choices)}?")


def card_row(cards: Iterable[Card]) -> str:
    return " ".join(rank_name(card) + _SUITS[card[1]] for card in cards)


def _money_word(state: TableState) -> str:
    return "Chips" if state.match else "Bankroll"


def _running_score(tally: Tally) -> str:
    return f"Won {tally.wins:,}, lost {tally.losses:,}, tied {tally.ties:,}."


def _standings_line(state: TableState, match: MatchState) -> str:
    places = []
    for one in match.standings:
        score = "out" if one.out else spell_score(state.table.rules, one.score)
        places.append(f"{one.place}. {one.player.name} ({score})")
    line = f"Round {match.played + 1} of {match.rounds}: {' · '.join(places)}"
    if match.challenge:
        line += f" · {_par_and_best(match.challenge)}"
    if len(match.standings) > 1 and not state.turn:
        line += f". {match.up[0].name} {'plays' if match.by_wins else 'bets'} first."
    return line


def _par_and_best(challenge: ChallengeState) -> str:
    best = f" · best {dollars(challenge.best.score)}" if challenge.best else ""
    return f"par {dollars(challenge.par)}{best}"


def _show_review(challenge: ChallengeState) -> None:
    stars = f"{challenge.stars} of {MOST_STARS} stars"
    show(f"Challenge {challenge.number}: {stars} · {_par_and_best(challenge)}")
    if not challenge.is_ranked:
        show("Only a first try is ranked.")
    for one in challenge.mistakes:
        hand = f"{card_row(one.cards)} against {card_row([one.upcard])}"
        show(f"Round {one.round}, {hand}: you chose {one.move}, and the chart says {one.best}.")


def _ask(question: str) -> None:
    print(plain(question), end=" ", flush=True)


def _is_dealers_draw(event: Event, scene: Scene) -> bool:
    return isinstance(event, Dealt) and event.seat == DEALER and len(scene.dealer.cards) >= 2


def _move_label(state: TableState, move: Move) -> str:
    assert state.round is not None
    assert state.turn is not None
    hand = replay(state.round.events).hand(state.turn.seat, state.turn.hand)
    if move == Move.INSURE:
        even = is_even_money(state.round.rules, hand)
        return "insure (even money)" if even else f"insure ({dollars(insurance_stake(hand.bet))})"
    if move == Move.ACE_HIGH and high_ace_busts(hand.total):
        return "11 (busts)"
    return move


def _draw(scene: Scene, names: Sequence[str], turn: Turn | None) -> None:
    coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    show()
    for line in columns(list(_rows(scene, names, turn)), "<<<<>"):
        print(_RED_CARD.sub(lambda card: click.style(card[0], "red"), line) if coloured else line)
    show()


def _rows(scene: Scene, names: Sequence[str], turn: Turn | None) -> Iterator[tuple[str, ...]]:
    if scene.dealer.cards:
        hole = " ??" if scene.hole_down else ""
        total = "" if scene.hole_down else _total(scene.dealer)
        yield "", "Dealer", card_row(scene.dealer.cards) + hole, total, ""
    for index, seat in enumerate(scene.seats):
        for position, hand in enumerate(seat.hands):
            marker = ">" if turn and (turn.seat, turn.hand) == (index, position) else " "
            name = names[index] + (f", hand {position + 1}" if len(seat.hands) > 1 else "")
            bet = dollars(hand.bet) if hand.bet else ""
            yield marker, name, card_row(hand.cards), _total(hand), bet


def _total(hand: Hand) -> str:
    if hand.ace_waiting:
        return f"{hand.total} or {with_high_ace(hand.total)}"
    total = f"soft {hand.total}" if hand.soft and hand.total < 21 else str(hand.total)
    return f"{total}, {hand.ending}" if hand.ending in _ENDINGS else total
