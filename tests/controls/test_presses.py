import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.controls.presses import Guard, Presses, Side

LEFT, RIGHT = Side.LEFT, Side.RIGHT
BUTTONS = {"hit": LEFT, "stay": RIGHT}


class Player:
    """Works the controls on fake time, and notes what the game hears."""

    def __init__(self):
        self.now = 100.0
        self.presses = Presses(lambda: self.now, self)
        self.actions = []
        self.reports = []
        self.lit = None
        self.asleep = False
        self.confirms = False
        self.guard_after_action = None

    def intercept(self):
        was_asleep, self.asleep = self.asleep, False
        return was_asleep

    def would_intercept(self):
        return self.asleep

    def has_let_go(self, source):
        return False

    def highlight(self, target):
        assert (target is None) != (self.lit is None)
        self.lit = target

    def tap(self, target):
        self._acted("tap", target)

    def hold(self, target):
        self._acted("hold", target)

    def confirm(self, target):
        self._acted("confirm", target)

    def tap_pair(self):
        self._acted("tap", "pair")

    def hold_pair(self):
        self._acted("hold", "pair")

    def stuck(self, source, is_stuck):
        self.reports.append((source, is_stuck))

    def _acted(self, kind, target):
        self.actions.append((kind, target))
        if self.guard_after_action:
            self.presses.change(self.guard_after_action)

    def wait(self, seconds):
        """Sleep as the UI loop does: wake only at the deadlines that are announced."""
        end = self.now + seconds
        while (deadline := self.presses.next_deadline) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.presses.tick()
        self.now = end

    def close(self, button, then=0.0):
        self.presses.down(button, BUTTONS[button], self.now, confirms=self.confirms, bounces=True)
        self.wait(then)

    def open(self, button, then=0.0):
        self.presses.up(button, self.now)
        self.wait(then)

    def press(self, button, seconds=0.08, then=0.05):
        self.close(button, seconds)
        self.open(button, then)

    def chatter(self, button):
        for _ in range(4):
            self.press(button, 0.001, 0.002)


@pytest.fixture
def player():
    return Player()


def test_a_press_lights_at_once_and_acts_on_release(player):
    player.close("hit", 0.006)
    assert (player.lit, player.actions) == (LEFT, [])
    player.open("hit", 0.03)
    assert (player.lit, player.actions) == (None, [("tap", LEFT)])
    assert player.presses.next_deadline is None


def test_a_click_with_no_length_acts_without_a_tick(player):
    player.presses.down("mouse", "rules")
    assert player.lit == "rules"
    player.presses.up("mouse")
    assert player.actions == [("tap", "rules")]


def test_bounce_at_both_ends_acts_once(player):
    player.chatter("stay")
    player.press("stay", 0.1, 0.002)
    player.chatter("stay")
    player.wait(1)
    assert player.actions == [("tap", RIGHT)]


def test_a_spike_neither_acts_nor_wakes_nor_spoils_a_press(player):
    player.asleep = True
    player.press("hit", 0.001, 1)
    assert player.asleep
    player.asleep = False
    player.close("stay", 0.05)
    player.press("hit", 0.001)
    player.open("stay", 1)
    assert player.actions == [("tap", RIGHT)]


def test_a_closing_is_lit_early_but_does_nothing_unless_it_lasts(player):
    player.close("hit", 0.0005)
    assert player.lit is None
    player.wait(0.004)
    assert player.lit == LEFT
    player.open("hit", 1)
    assert (player.lit, player.actions) == (None, [])


@pytest.mark.parametrize("obstacle", ["asleep", "confirms", "guard", "other button"])
def test_a_closing_that_might_not_count_is_not_lit_early(player, obstacle):
    if obstacle == "guard":
        player.presses.change(Guard.PROMPT)
    elif obstacle == "other button":
        player.close("stay", 0.1)
    else:
        setattr(player, obstacle, True)
    player.close("hit", 0.004)
    assert player.lit != LEFT


def test_a_spike_that_was_lit_does_not_spoil_a_touch(player):
    player.close("hit", 0.002)
    player.presses.down("finger", RIGHT)
    player.open("hit", 0.05)
    player.presses.up("finger")
    assert player.actions == [("tap", RIGHT)]


class TestAButtonThatHasProvedClean:
    @pytest.fixture
    def player(self, player):
        player.press("hit", 0.08, 0.003)
        assert player.actions == []
        player.wait(1)
        player.actions.clear()
        return player

    def test_a_quick_tap_does_not_wait_out_the_debouncing(self, player):
        player.press("hit", 0.08, 0.003)
        assert (player.lit, player.actions) == (None, [("tap", LEFT)])

    def test_a_spike_does_not_end_a_hold(self, player):
        player.press("hit", 0.1, 0.001)
        player.press("hit", 0.6)
        assert player.actions == [("hold", LEFT)]

    def test_nor_does_a_longer_gap_once_it_is_no_quick_tap(self, player):
        player.press("hit", 0.3, 0.01)
        player.press("hit", 0.4)
        assert player.actions == [("hold", LEFT)]

    def test_a_late_bounce_acts_once_and_ends_the_trust(self, player):
        player.press("hit", 0.08, 0.008)
        player.press("hit", 0.008, 1)
        assert player.actions == [("tap", LEFT)]
        player.press("hit", 0.08, 1)
        player.press("hit", 0.1, 0.008)
        player.press("hit", 0.6)
        assert player.actions == [("tap", LEFT), ("tap", LEFT), ("hold", LEFT)]

    @settings(derandomize=True, max_examples=100)
    @given(st.lists(st.tuples(st.floats(0.0001, 0.1), st.floats(0.0001, 0.0119)), max_size=12))
    def test_no_run_of_gaps_makes_two_actions_of_one_press(self, bounces):
        player = Player()
        player.press("hit", 0.08, 1)
        for seconds, gap in bounces:
            player.press("hit", seconds, gap)
        player.press("hit", 0.05, 1)
        assert (len(player.actions), player.lit) == (2, None)


@pytest.mark.parametrize(("seconds", "kind"), [(0.599, "tap"), (0.601, "hold"), (4.9, "hold")])
def test_the_length_of_a_press_decides_its_kind(player, seconds, kind):
    player.press("hit", seconds)
    assert player.actions == [(kind, LEFT)]


def test_a_hold_acts_while_still_down_despite_a_loose_contact(player):
    player.press("hit", 0.3, 0.01)
    player.close("hit", 0.3)
    assert (player.lit, player.actions) == (None, [("hold", LEFT)])


def test_a_repeating_key_is_one_hold(player):
    for _ in range(40):
        player.presses.down("h", LEFT)
        player.wait(0.03)
    player.presses.up("h")
    assert player.actions == [("hold", LEFT)]


def test_a_slow_touch_on_an_ordinary_button_is_a_tap(player):
    player.presses.down("finger", "rules", holds=False)
    player.wait(2)
    player.presses.up("finger")
    assert player.actions == [("tap", "rules")]


def test_a_finger_that_slides_off_does_nothing(player):
    player.presses.down("finger", LEFT)
    player.presses.cancel("finger")
    player.wait(10)
    player.presses.up("finger")
    assert (player.lit, player.actions, player.reports) == (None, [], [])


def test_both_buttons_together_do_nothing(player):
    player.close("hit", 0.01)
    player.close("stay", 1)
    player.open("hit", 0.05)
    player.press("hit")
    player.open("stay", 0.05)
    assert (player.lit, player.actions) == (None, [])
    player.press("hit")
    assert player.actions == [("tap", LEFT)]


@pytest.mark.parametrize(("touched", "actions"), [(LEFT, [("tap", LEFT)]), (RIGHT, [])])
def test_a_touch_with_a_button_acts_only_if_they_agree(player, touched, actions):
    player.presses.down("finger", touched)
    player.press("hit")
    player.presses.up("finger")
    assert player.actions == actions


def test_a_press_carried_over_a_change_does_nothing(player):
    player.close("hit", 0.1)
    player.presses.change()
    assert player.lit is None
    player.wait(1)
    player.open("hit", 0.05)
    assert player.actions == []


def test_menus_take_presses_as_fast_as_they_come(player):
    player.guard_after_action = Guard.NONE
    for _ in range(10):
        player.press("hit", 0.04, 0.04)
    assert player.actions == [("tap", LEFT)] * 10


@pytest.mark.parametrize(
    ("guard", "delay", "count"),
    [
        (Guard.PROMPT, 0.299, 0),
        (Guard.PROMPT, 0.301, 1),
        (Guard.RESULT, 0.699, 0),
        (Guard.RESULT, 0.701, 1),
    ],
)
def test_a_guard_goes_by_when_the_press_began_and_is_never_shortened(player, guard, delay, count):
    player.presses.change(guard)
    player.presses.change(Guard.NONE)
    player.wait(delay)
    player.press("stay", 0.4)
    assert len(player.actions) == count


def test_mashing_cannot_get_past_a_result(player):
    player.guard_after_action = Guard.RESULT
    for _ in range(30):
        player.press("stay", 0.2, 0.6)
    assert player.actions == [("tap", RIGHT)]
    player.wait(0.11)
    player.press("stay")
    assert len(player.actions) == 2


def test_quiet_after_a_result_starts_when_the_last_press_ends(player):
    player.close("stay", 0.1)
    player.presses.change(Guard.RESULT)
    player.wait(1)
    player.close("hit", 0.1)
    player.open("stay", 1)
    player.open("hit", 0.6)
    player.press("stay")
    assert player.actions == []


def test_the_press_that_wakes_the_screen_does_nothing_else(player):
    player.asleep = True
    player.press("hit", 1)
    assert (player.asleep, player.actions) == (False, [])
    player.press("hit")
    assert player.actions == [("tap", LEFT)]


def test_a_button_down_at_start_never_acts_but_is_found_stuck(player):
    player.open("stay", 0.1)
    player.presses.down("hit", None, player.now, bounces=True)
    player.wait(6)
    player.open("hit", 0.1)
    assert (player.actions, player.reports) == ([], [("hit", True), ("hit", False)])


def test_a_stuck_button_is_ignored_until_released_and_the_rest_play_on(player):
    player.presses.change(Guard.RESULT)
    player.close("hit", 4.99)
    assert not player.presses.stuck
    player.wait(0.02)
    assert (player.presses.stuck, player.presses.next_deadline) == ({"hit"}, None)
    player.press("stay")
    player.open("hit", 0.05)
    player.press("hit")
    assert player.actions == [("tap", RIGHT), ("tap", LEFT)]
    assert player.reports == [("hit", True), ("hit", False)]


def test_something_resting_on_an_ordinary_button_never_taps_it(player):
    player.presses.down("mug", "quit", holds=False)
    player.wait(6)
    assert player.lit is None
    player.presses.up("mug")
    assert player.actions == []


def test_edges_delivered_after_a_stall_keep_their_meaning(player):
    player.guard_after_action = Guard.NONE
    start = player.now
    player.now += 2
    for offset in (0.0, 0.5):
        player.presses.down("hit", LEFT, start + offset, bounces=True)
        player.presses.up("hit", start + offset + 0.1)
    player.presses.tick()
    # The first is no hold, and the second was aimed at the screen that the first replaced.
    assert player.actions == [("tap", LEFT)]


STEPS = st.tuples(
    st.sampled_from(["down", "down", "up", "up", "cancel", *Guard]),
    st.sampled_from(["hit", "stay", "finger", "key"]),
    st.sampled_from([0, 0.001, 0.01, 0.05, 0.4, 0.8, 6]),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(STEPS, max_size=40))
def test_any_burst_of_overlapping_presses_acts_at_most_once(steps):
    player = Player()
    down = set()
    allowed = 0
    for step, source, pause in steps:
        at = player.now if source in BUTTONS else None
        if step == "down":
            if down <= player.presses.stuck and source not in down:
                allowed = len(player.actions) + 1 + (player.lit is not None)
            down.add(source)
            player.presses.down(source, BUTTONS.get(source, LEFT), at, bounces=at is not None)
        elif step == "up":
            down.discard(source)
            player.presses.up(source, at)
        elif step == "cancel":
            down.discard(source)
            player.presses.cancel(source)
        else:
            player.presses.change(step)
            allowed = len(player.actions)
        player.wait(pause)
        assert len(player.actions) <= allowed

    for source in down:
        player.presses.up(source)
    player.wait(1)
    assert (player.lit, player.presses.stuck, player.presses.next_deadline) == (None, set(), None)
    player.actions.clear()
    player.press("stay")
    assert player.actions == [("tap", RIGHT)]


class TestConfirming:
    @pytest.fixture
    def player(self, player):
        player.confirms = True
        return player

    def test_it_fills_and_acts_on_release(self, player):
        player.close("stay", 0.75)
        assert player.presses.filled == pytest.approx(0.5)
        player.wait(1)
        assert (player.presses.filled, player.actions) == (1, [])
        player.open("stay", 0.05)
        assert (player.presses.filled, player.actions) == (None, [("confirm", RIGHT)])

    def test_bounce_at_either_end_does_not_spoil_it(self, player):
        player.chatter("stay")
        player.press("stay", 1.6, 0.002)
        player.chatter("stay")
        player.wait(0.1)
        assert player.actions == [("confirm", RIGHT)]

    @settings(derandomize=True, max_examples=60)
    @given(st.lists(st.tuples(st.floats(0.001, 1.45), st.floats(0.0001, 0.3)), max_size=30))
    def test_no_run_of_shorter_presses_confirms_however_brief_the_gaps(self, presses):
        player = Player()
        player.confirms = True
        for seconds, gap in presses:
            player.press("stay", seconds, gap)
        player.wait(1)
        assert {kind for kind, _ in player.actions} <= {"tap"}

    def test_a_button_that_jams_does_not_confirm_even_when_it_comes_free(self, player):
        player.press("stay", 6)
        assert player.actions == []

    def test_a_button_that_was_down_before_the_question_does_not_confirm(self, player):
        player.close("stay", 0.1)
        player.presses.change()
        player.wait(2)
        player.open("stay", 0.1)
        assert player.actions == []

    @pytest.mark.parametrize("second", [LEFT, RIGHT])
    def test_a_second_press_calls_it_off(self, player, second):
        player.close("stay", 1.6)
        player.presses.down("finger", second, confirms=True)
        player.presses.up("finger")
        player.open("stay", 0.1)
        assert player.actions == []

    def test_a_release_that_was_lost_does_not_confirm(self, player):
        player.has_let_go = lambda source: True
        player.close("stay", 6)
        assert player.actions == [("tap", RIGHT)]

    def test_a_slow_frame_does_not_stretch_a_tap_into_it(self, player):
        player.presses.down("finger", "clear", confirms=True)
        lifted = player.now + 0.1
        player.wait(2)
        player.presses.up("finger", lifted)
        assert player.actions == [("tap", "clear")]

    def test_it_takes_longer_for_a_player_whose_presses_are_slow(self, player):
        player.presses.hold_seconds = 1.5
        player.press("stay", 1.6)
        player.press("stay", 2.5)
        assert player.actions == [("tap", RIGHT), ("confirm", RIGHT)]


class TestPairs:
    def both(self, player, seconds, targets=(LEFT, RIGHT), kinds=("finger", "finger")):
        for source in (0, 1):
            player.presses.down(source, targets[source], kind=kinds[source])
            player.wait(0.1)
        player.wait(seconds)
        for source in (0, 1):
            player.presses.up(source)
            player.wait(0.05)
        return player.actions

    @pytest.mark.parametrize("targets", [(LEFT, RIGHT), (LEFT, LEFT), (None, None)])
    def test_two_held_for_two_seconds_do_nothing_but_that(self, player, targets):
        assert self.both(player, 3, targets) == [("hold", "pair")]

    def test_it_works_during_a_guard(self, player):
        player.presses.change(Guard.RESULT)
        assert self.both(player, 2) == [("hold", "pair")]

    def test_a_finger_and_a_button_are_no_pair(self, player):
        assert self.both(player, 3, kinds=("finger", "button")) == []

    def test_a_short_pair_is_a_gesture_only_when_that_is_asked_for(self, player):
        assert self.both(player, 0.1, (LEFT, LEFT)) == [("tap", LEFT)]
        player.presses.taps_pairs, player.actions = True, []
        assert self.both(player, 0.1, (LEFT, LEFT)) == [("tap", "pair")]

    def test_a_whole_hand_on_the_screen_is_no_pair(self, player):
        for finger in range(3):
            player.presses.down(finger, None, kind="finger")
        player.wait(3)
        assert player.actions == []
