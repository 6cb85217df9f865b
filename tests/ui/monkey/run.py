"""A seeded monkey at a whole machine, and the watch that is kept on it."""

import logging
import shutil
from collections import Counter
from contextlib import ExitStack, contextmanager
from random import Random
from unittest import mock

from app.play.archive import Archive
from app.store.errors import StorageError
from app.ui.screens.sitting_down import go_to_table
from deploy.tools.gallery.tables import HIGH_STAKES
from tests.ui.appliance import appliance
from tests.ui.machine import turned
from tests.ui.monkey.antics import PIN, Antics
from tests.ui.monkey.errands import ROUTES, follow, skip_the_guide
from tests.ui.monkey.places import orientation_of, place_of
from tests.ui.monkey.slow_machine import SlowMachine
from tests.ui.monkey.way_home import go_home

# isort: split
from app.ui.shell.presenter import Presenter
from tests.ui.monkey.losses import watching_losses

WAYS = ("touch", "buttons")

_DEMO_AFTER, _DIM_AFTER = 70, 80
_IDLING = f"[display]\ndemo_after = {_DEMO_AFTER}\ndim_after = {_DIM_AFTER}\n"
# The owner edits the settings between one start and the next.
_SETTINGS = (
    "",
    f'[owner]\npin = "{PIN}"\n',
    HIGH_STAKES,
    '[tables]\noffered = ["pocket", "dice"]\n[buttons]\nstya = 5\n',
    '[tables.one_deck]\nbased_on = "casino"\ndecks = 1\npenetration = 1.0\nbankroll = 20\n',
)
# Pixels are slow without a GPU. A frame renders all the artwork that was staged since the last,
# and frees the textures that were dropped.
_INPUTS_A_FRAME = 500
_STAGED = "A fault staged for the monkey."


class _Log(logging.Handler):
    """Notes each error that was not staged."""

    def __init__(self):
        super().__init__()
        self.errors = []

    def emit(self, record):
        message = self.format(record)
        if record.levelno >= logging.ERROR and _STAGED not in message:
            self.errors.append(message)


def _noting_screens(screens):
    """Count a screen once it has drawn a page, even if it is gone before the next input."""
    draw = Presenter.draw

    def noting(presenter, screen):
        earlier = presenter.drawn
        if (drew := draw(presenter, screen)) and screen is not earlier:
            screens[screen.name, orientation_of(presenter.page)] += 1
        return drew

    return mock.patch.object(Presenter, "draw", noting)


class Monkey:
    def __init__(self, machine, device, log, screens, losses, chance):
        self.machine, self.losses = machine, losses
        self.screens = screens
        """How often each was reached, by screen and orientation."""
        self.done = Counter()
        self.escapes = Counter()
        """How often the menu was found again, by screen, orientation and way."""
        self._device, self._log, self._chance = device, log, chance
        self._antics = antics = Antics(machine, chance)
        self._inputs = {
            antics.tap_a_target: 400,
            antics.press: 250,
            antics.tap_anywhere: 110,
            antics.type_text: 60,
            antics.strike_a_key: 50,
            antics.hold: 40,
            antics.drag: 20,
            antics.bounce: 20,
            antics.press_with_another: 20,
            antics.press_both: 10,
            antics.tap_twice_in_one_frame: 20,
            self.walk_away: 3,
        }
        self._habits = {
            **self._inputs,
            self.carry_on_through_a_stall: 40,
            self.play_a_short_match: 6,
            self.run_an_errand: 12,
            self.restart: 2,
            self.restart_slowly: 0.5,
            self.give_up_on_a_solve: 1,
            self.wait_for_a_challenge: 1,
            self.plug_or_pull_the_stick: 2,
            self.stage_a_fault: 1,
        }

    def act(self):
        habit = self._pick(self._habits)
        screen = self.machine.screen
        self.done[habit.__name__] += 1
        try:
            habit()
            self._check()
        except Exception as error:
            error.add_note(f"At input {self.done.total()}, {habit.__name__} on {screen}.")
            raise

    def mash(self, inputs):
        """Short presses and taps alone, as a small child gives them."""
        antics = self._antics
        antics.is_hasty = True
        for _ in range(inputs):
            self._pick({antics.tap_a_target: 5, antics.press: 4, antics.bounce: 1})()
            assert not self.losses.unconfirmed, f"Unconfirmed: {self.losses.unconfirmed}"
        antics.is_hasty = False

    def audit(self):
        """The saved books, whether or not the game is being saved just now."""
        with Archive.open(self.machine.data_dir) as archive:
            audit = archive.audit()
        assert not audit.problems, audit.problems
        return audit

    def walk_away(self):
        self.machine.wait(self._chance.choice((20, _DEMO_AFTER + 3, _DIM_AFTER + 3)))

    def carry_on_through_a_stall(self):
        with self.machine.stalling(self._chance.choice(("game", "solver"))):
            self._fidget()

    def restart_slowly(self):
        self.audit()
        with self.machine.starting_slowly():
            self._fidget()

    def run_an_errand(self, screen=None):
        """It likes best the screens that it has yet to leave both ways in this orientation."""
        orientation = orientation_of(self.machine.page)
        weights = {name: 1 if self._has_left(name, orientation) else 20 for name in ROUTES}
        screen = screen or self._pick(weights)
        self._set_out_for(screen)
        if self.machine.screen != screen:
            self._lift_the_owners_limits()
            self._set_out_for(screen)

    def give_up_on_a_solve(self):
        """Only while the solver is held up does its screen stay for long enough to be left."""
        machine = self.machine
        go_home(machine, self._chance.choice(WAYS))
        *way_there, last_step = ROUTES["indices"]
        follow(machine, self._device, way_there)
        with machine.stalling("solver"):
            follow(machine, self._device, [last_step])
            self._escape()

    def wait_for_a_challenge(self):
        """Its first screen shows only while the game's thread is held up."""
        machine = self.machine
        go_home(machine, self._chance.choice(WAYS))
        with machine.stalling("game"):
            machine.tap("challenge", settle=False).wait(1)
            self._fidget()

    def play_a_short_match(self):
        """The menu's shortest has ten rounds, which a monkey would seldom sit through."""
        machine, chance = self.machine, self._chance
        go_home(machine, chance.choice(WAYS))
        table = chance.choice(machine.session.overview().tables)
        rounds, guests, bots = chance.randint(1, 2), chance.randint(0, 1), chance.randint(0, 2)
        machine.app.ask(
            lambda session: session.start_match(table.name, rounds, guests=guests, bots=bots),
            lambda state: go_to_table(machine.app, table),
            blocks=True,
        )
        machine.settle()
        skip_the_guide(machine, self._device)
        table_screen = machine.top
        for _ in range(chance.randrange(30)):
            if machine.top is table_screen:
                machine.press(chance.choice(("hit", "stay", "stay", "stay")))

    def restart(self):
        """The power is cut, and the panel may have been turned meanwhile."""
        self._restart_with(self._chance.choice(_SETTINGS), is_turned=self._chance.random() < 0.5)

    def plug_or_pull_the_stick(self):
        if sticks := self._device.sticks():
            shutil.rmtree(sticks[0])
        else:
            self._device.plug_in()

    def stage_a_fault(self):
        if self.machine.screen != "error":
            self.machine.app.fail(self._chance.choice((RuntimeError, StorageError))(_STAGED))
            self.machine.step()

    def _set_out_for(self, screen):
        go_home(self.machine, self._chance.choice(WAYS))
        self.audit()  # An errand may replace the card.
        follow(self.machine, self._device, ROUTES[screen])

    def _lift_the_owners_limits(self):
        """Those in the settings file, and those that the monkey set in the owner's menu."""
        machine, everything = self.machine, {"tables.offered": [], "tables.players_own": True}
        self._restart_with("", is_turned=machine.page.is_portrait)
        go_home(machine, "touch")
        machine.app.maintenance.setup.change_all(everything)

    def _restart_with(self, settings, is_turned):
        self.audit()
        settings = turned(_IDLING + settings) if is_turned else _IDLING + settings
        self.machine.app.options.installation.file.path.write_text(settings, encoding="utf-8")
        self.machine.restart()

    def _fidget(self):
        for _ in range(self._chance.randrange(2, 7)):
            self._pick(self._inputs)()

    def _pick(self, weights):
        return self._chance.choices(list(weights), list(weights.values()))[0]

    def _check(self):
        machine = self.machine
        if self.done.total() % _INPUTS_A_FRAME == 0:
            machine.frame()
        if machine.screen == "leaving" and self._chance.random() < 0.5:
            self.restart()
        # Soon after a screen is first seen, and at random ever after.
        if self._chance.random() < (0.004 if self._has_left(*place_of(machine)) else 0.5):
            self._escape()
        assert not self._log.errors, self._log.errors[0]
        assert not self.losses.unconfirmed, f"Unconfirmed: {self.losses.unconfirmed}"
        if machine.screen == "menu":
            self.losses.is_allowed = False

    def _has_left(self, screen, orientation):
        return all(self.escapes[screen, orientation, way] for way in WAYS)

    def _escape(self):
        place = place_of(self.machine)
        way = min(WAYS, key=lambda way: self.escapes[*place, way])
        go_home(self.machine, way)
        self.escapes[*place, way] += 1


@contextmanager
def let_loose(folder, seed, portrait=False):
    log, logger, screens = _Log(), logging.getLogger("app"), Counter()
    with ExitStack() as stack:
        for patch in (
            mock.patch.multiple(logger, handlers=[log], propagate=False),
            mock.patch("app.ui.screens.train.menu.SystemRandom", return_value=Random(seed)),
            mock.patch("app.ui.screens.table.count_checks.SystemRandom", return_value=Random(seed)),
            _noting_screens(screens),
        ):
            stack.enter_context(patch)
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.INFO)
        device = stack.enter_context(appliance())
        device.plug_in()
        losses = stack.enter_context(watching_losses())
        machine = stack.enter_context(
            SlowMachine(folder, settings=_IDLING, seed=seed, portrait=portrait, beginners=True)
        )
        machine.crashes_are_expected = True  # The log tells a staged fault from a real one.
        yield Monkey(machine, device, log, screens, losses, Random(seed))
