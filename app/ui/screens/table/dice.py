"""Over/Under 7."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from app.games import dice
from app.games.dice import Call, call_label
from app.games.events import result_of
from app.games.money import WHOLE, Cents, coins
from app.games.rules import DiceRules
from app.language import _, number
from app.play.state import SeatRoll, Update
from app.ui.art.dice import THROW_BEATS
from app.ui.art.moments import celebrate
from app.ui.host import Host
from app.ui.pace import beat_seconds
from app.ui.page import Page, Spoken
from app.ui.screens.table.betting import Bets, Betting
from app.ui.screens.table.betting_felt import draw_rack
from app.ui.screens.table.choices import DEAL, Choice, Choices, TopBar
from app.ui.screens.table.dice_felt import DiceSeat, draw_calls, draw_dice, draw_throw_result
from app.ui.screens.table.game import GameScreen
from app.ui.screens.table.panels import Nameplate, colour_of
from app.ui.screens.table.plan import TablePlan, TableShape
from app.ui.screens.table.results import is_big_win
from app.views.players import Player
from hardware.patterns import Pattern

_RESTING_FACES = (3, 4)


class DiceScreen(GameScreen):
    name = "dice"

    def __init__(self, host: Host, table: str) -> None:
        super().__init__(host, table)
        self._is_rolling = self._is_big_win = False
        self._throws = 0

    @property
    def rules(self) -> DiceRules:
        rules = self.data.table.rules
        assert isinstance(rules, DiceRules)
        return rules

    @property
    def led(self) -> Pattern:
        return (
            Pattern.OFF if self._is_rolling else Pattern.YOUR_MOVE if self.betting else Pattern.IDLE
        )

    @property
    def shape(self) -> TableShape:
        return TableShape(is_wide=True, has_standings=bool(self.data.match))

    @property
    def printed_lines(self) -> Sequence[str]:
        return [_("WILL TWO DICE MAKE 7?")]

    @property
    def deal_label(self) -> str:
        return _("ROLL")

    def loaded(self) -> None:
        state = self.shown = self.data
        self._is_rolling = self._is_big_win = False
        self.prompt_changed()
        if not self.can_bet:
            self.betting = None
        elif self.betting:
            self.betting.follow(state)
        elif not self.leaving and (self._throws or not state.roll or state.repeat_bets is None):
            self.start_betting()

    @property
    def is_animating(self) -> bool:
        return self._is_rolling

    def skip_animation(self) -> None:
        self._land()

    def choices(self) -> Choices:
        if self._is_rolling:
            return Choices(Choice("change", _("BET"), None), Choice(DEAL, self.deal_label, None))
        if self.betting:
            return self._with_calls(self.betting)
        return self.between_rounds(again=True)

    def top_bar(self) -> TopBar:
        match = (self.shown if self._is_rolling else self.data).match
        if self.betting:
            seat = self.betting.slip.seat
            return TopBar(seat.player.name, coins(seat.balance), match=match)
        seat = self.data.seats[0]
        unshown = sum(self._unshown(each) for each in self.data.rolls if each.player == seat.player)
        return TopBar(seat.player.name, coins(seat.balance - unshown), match=match)

    def draw_felt(self, page: Page, plan: TablePlan) -> None:
        roll, betting = self.data.roll, self.betting
        behind, in_front = celebrate("big_win", self._throws, plan.dealer.centre)
        page.add(*behind * self._is_big_win)
        if betting:
            lit, seats = betting.slip.stakes.call, self._betting_seats(betting)
        else:
            lit = dice.winning_call(sum(roll.dice)) if roll and not self._is_rolling else None
            seats = [self._rolled_seat(each) for each in self.data.rolls]
        choose = self._choose_call if self.can_bet and not (betting and betting.is_broke) else None
        with (
            nullcontext()
            if roll and not (betting or self._is_rolling)
            else page.spoken_on_request()
        ):
            draw_calls(
                page, plan, self.rules, seats or [DiceSeat(Nameplate(""), None, 0)], lit, choose
            )
        if not (self._is_rolling and self.host.preferences.reduced_motion):
            draw_dice(page, plan, roll.dice if roll else _RESTING_FACES, self._throws)
        if betting and not betting.is_broke:
            stakes = betting.slip.stakes
            call, stake = call_label(stakes.call or Call.UNDER), coins(stakes.amount)
            page.add(Spoken(_("The bet is {amount} on {call}.", amount=stake, call=call)))
            # In landscape the only room for the rack is over the print.
            y = plan.players.y - 73 if page.is_portrait else plan.middle.y - 9
            draw_rack(page, plan.rack._replace(y=y, height=67), betting)
        elif roll and not (self._is_rolling or betting):
            draw_throw_result(page, plan, [each.roll for each in self.data.rolls])
        page.add(*in_front * self._is_big_win)

    def deal(self, bets: Bets) -> None:
        def throw(update: Update) -> None:
            self.data, self.betting = update.state, None
            self._is_rolling, self._is_big_win = True, False
            self._throws += 1
            self.host.play_sound("dice")
            if beat := beat_seconds(self.host.preferences):
                self.after(beat * THROW_BEATS, self._land, "playback")
            else:
                self._land()

        self.act(lambda session: session.throw({who: own[0] for who, own in bets.items()}), throw)

    def _with_calls(self, betting: Betting) -> Choices:
        """The choices at a bet. Left steps through the calls, and a hold reaches the stake."""
        choices, stakes = betting.choices(), betting.slip.stakes
        if betting.is_broke:
            return choices._replace(lines=[_("You are out of coins.")])
        call = stakes.call or Call.UNDER
        lower, undo, _repeat, double = choices.more
        higher = betting.choice_of("raise", _("Raise"), betting.slip.step(1))
        following = list(Call)[(list(Call).index(call) + 1) % len(Call)]
        return choices._replace(
            left=Choice(
                "call",
                _("CALL"),
                partial(self._choose_call, following),
                _("next: {call}", call=call_label(following)),
            ),
            right=choices.right._replace(note=coins(stakes.amount)),
            more=[lower, higher._replace(note=""), undo, double],
            likeliest="raise",
        )

    def _choose_call(self, call: Call) -> None:
        if not self.betting:
            self.start_betting()
        assert self.betting is not None
        self.betting.change(self.betting.slip.stakes._replace(call=call))

    def _betting_seats(self, betting: Betting) -> list[DiceSeat]:
        chosen = {slip.seat.player: slip.stakes for slip in betting.slips}
        seats = []
        for seat in self.data.dealt_in:
            bet = chosen.get(seat.player) or seat.next_bet
            call, stake = (bet.call, bet.amount) if bet else (None, 0)
            plate = self._plate(seat.player, _whole(stake) if stake else _("out"))
            seats.append(DiceSeat(plate, call, stake, is_active=seat is betting.slip.seat))
        return seats

    def _rolled_seat(self, each: SeatRoll) -> DiceSeat:
        roll = each.roll
        if self._is_rolling:
            return DiceSeat(self._plate(each.player, _whole(roll.stake)), roll.call, roll.stake)
        plate = self._plate(each.player, _whole(roll.net, signed=True))
        return DiceSeat(plate, roll.call, roll.stake, roll.net)

    def _plate(self, player: Player, amount: str) -> Nameplate:
        return Nameplate(player.name, amount, colour_of(self.data.match, player))

    def _unshown(self, each: SeatRoll) -> int:
        returned = each.roll.net + each.roll.stake
        return returned if self._is_rolling else self.uncounted(returned)

    def _land(self) -> None:
        self.cancel("playback")
        self.shown, self._is_rolling = self.data, False
        people = [each for each in self.data.rolls if not (each.player and each.player.is_bot)]
        rolls = [each.roll for each in people or self.data.rolls]
        self._is_big_win = any(is_big_win(self.rules, roll.net, roll.balance) for roll in rolls)
        net = sum(roll.net for roll in rolls)
        self.settle(result_of(net), net, "big_win" if self._is_big_win else None)


def _whole(amount: Cents, *, signed: bool = False) -> str:
    """Coins without the word, for a nameplate."""
    return number(amount // WHOLE, signed=signed)
