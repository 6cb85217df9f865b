"""Over/Under 7."""

from functools import partial

from app.games import dice
from app.games.dice import Call
from app.games.explain import edge_words
from app.games.money import WHOLE, Cents, coins, largest_bet
from app.games.narration import roll_headline, roll_verdict
from app.games.rules import DiceRules
from app.language import _
from app.play.state import Update
from app.ui import theme
from app.ui.destinations.table import ToTable
from app.ui.geometry import Box
from app.ui.host import Host
from app.ui.pace import beat_seconds
from app.ui.page import Page
from app.ui.screens.table.choices import Choice, Choices, TopBar, restart_choice
from app.ui.screens.table.dice_pieces import draw_dice
from app.ui.screens.table.felt import Zones, draw_banner
from app.ui.screens.table.frame import NEAR_MISS, TableScreen
from app.ui.screens.table.stakes import draw_chip_row
from app.ui.widgets.basics import Panel, Text
from hardware.patterns import Pattern

CALL_LABELS = {Call.UNDER: "Under 7", Call.SEVEN: "Seven", Call.OVER: "Over 7"}

_FIRST_STAKE = 10 * WHOLE
_TUMBLES = 9
_SETTLING = 4
"""For this many last tumbles the dice slide on with their true faces up."""
_RESTING_FACES = (3, 4)


class DiceScreen(TableScreen):
    name = "dice"

    def __init__(self, host: Host, request: ToTable) -> None:
        super().__init__(host, request)
        self._call, self._stake = Call.UNDER, 0
        self._tumbles = 0
        """How many more times the dice turn before they come to rest."""
        self._throws = 0
        self._is_staking = False

    @property
    def rules(self) -> DiceRules:
        rules = self.data.table.rules
        assert isinstance(rules, DiceRules)
        return rules

    @property
    def led(self) -> Pattern:
        return Pattern.OFF if self._tumbles else Pattern.IDLE if self._throws else Pattern.YOUR_MOVE

    def loaded(self) -> None:
        seat, roll = self.data.seats[0], self.data.roll
        self._tumbles = 0
        self._call = roll.call if roll else self._call
        self._keep_stake(seat.last_bet or self.host.options.bet or min(_FIRST_STAKE, self._most))
        self.prompt_changed()

    def intercept(self) -> bool:
        if not self._tumbles:
            return False
        self._land()
        return True

    def holds_for_more(self, choices: Choices) -> bool:
        return bool(self._most)

    def choices(self) -> Choices:
        if self._tumbles:
            return Choices(Choice("bet", _("BET"), None), Choice("roll", _("ROLL"), None, "tick"))
        if not self._most:
            fresh = restart_choice(self.rules, self._start_afresh)
            return Choices(
                Choice("menu", _("MENU"), self.back, "menu"), fresh, lines=["You are out of coins."]
            )
        calls = list(Call)
        following = calls[(calls.index(self._call) + 1) % len(calls)]
        change = Choice(
            "bet",
            _("BET"),
            partial(self._choose_call, following),
            note=f"change to\n{CALL_LABELS[following].lower()}",
        )
        if not self._stake:
            stake = Choice("stake", _("STAKE"), partial(self.browse, True), "plus")
            return Choices(change, stake, lines=["Add chips to make a stake."])
        words = f"{coins(self._stake)} on {CALL_LABELS[self._call].lower()}"
        edge = edge_words(float(dice.player_ev(self.rules, self._call)))
        return Choices(
            change,
            Choice("roll", _("ROLL"), self._roll, "tick", coins(self._stake)),
            lines=[f"{words} · {edge}"],
        )

    def top_bar(self) -> TopBar:
        seat, roll = self.data.seats[0], self.data.roll
        unshown = roll.net + roll.stake if roll and self._tumbles else 0
        return TopBar(seat.player.name, coins(seat.balance - unshown))

    def draw_felt(self, page: Page, felt: Box, row: Box) -> None:
        zones, roll = Zones.of(felt), self.data.roll
        faces = roll.dice if roll else _RESTING_FACES
        if roll and not self._tumbles:
            draw_banner(page, zones.middle, roll.result, roll_headline(roll), roll_verdict(roll))
        elif not self._tumbles:
            page.add(Text(zones.middle, "WILL TWO DICE MAKE 7?", 20, theme.GOLD, bold=True))
        page.target("calls", zones.player.inset(-8, 6 - NEAR_MISS), None)
        for call, box in zip(Call, zones.player.inset(0, 6).columns(3), strict=True):
            self._draw_call(page, box, call)
        if self._most and not self._tumbles:
            # The first chip starts a new stake, rather than adding to the last roll's.
            stake = self._stake if self._is_staking else 0
            draw_chip_row(page, row, stake, self._most, self._set_stake)
        if self._tumbles > _SETTLING:
            faces = (self._throws + 2 * self._tumbles) % 6 + 1, 5 * self._tumbles % 6 + 1
        if not (self._tumbles and self.host.preferences.reduced_motion):
            draw_dice(page, zones.dealer, faces, self._throws)

    def _draw_call(self, page: Page, box: Box, call: Call) -> None:
        chosen = call == self._call
        ink = theme.INK if chosen else theme.TEXT
        odds = f"pays {dice.pays(self.rules, call)} to 1\n{float(dice.chance_of(call)):.1%} chance"
        page.add(
            Panel(box, theme.GOLD if chosen else theme.PANEL, theme.EDGE),
            Text(box.band(10, 38), CALL_LABELS[call], 28, ink, bold=True),
            Text(box.band(50, 46), odds, theme.SMALL, ink),
        )
        page.target(call, box, partial(self._choose_call, call), by_buttons=False)

    @property
    def _most(self) -> Cents:
        return largest_bet(self.rules, self.data.seats[0].balance)

    def _keep_stake(self, stake: Cents) -> None:
        """A stake that can no longer be covered is chosen anew, never quietly changed."""
        self._stake, self._is_staking = stake if stake <= self._most else 0, False

    def _set_stake(self, stake: Cents) -> None:
        self._stake, self._is_staking = stake, True
        self.host.play_sound("chip")

    def _choose_call(self, call: Call) -> None:
        self._call = call
        self.host.play_sound("tick")

    def _roll(self) -> None:
        def throw(update: Update) -> None:
            self.data, self._tumbles = update.state, _TUMBLES + 1
            self._throws += 1
            self.host.play_sound("dice")
            self._tumble()

        call, stake = self._call, self._stake
        self.act(lambda session: session.roll(call, stake), throw)

    def _tumble(self) -> None:
        self._tumbles -= 1
        if self._tumbles and (beat := beat_seconds(self.host.preferences)):
            self.after(beat / 3, self._tumble, "playback")
        else:
            self._land()

    def _land(self) -> None:
        assert self.data.roll is not None
        self.cancel("playback")
        self._tumbles = 0
        self._keep_stake(self._stake)
        self.announce(self.data.roll.result)

    def _start_afresh(self) -> None:
        player = self.data.seats[0].player.id

        def carry_on(update: Update) -> None:
            self.data = update.state
            self._stake = min(_FIRST_STAKE, self._most)
            self.prompt_changed()

        self.act(lambda session: session.start_afresh(player), carry_on)
