"""Spoken play. These players press buttons and listen, and never look at the page."""

import re
from unittest import mock

import pytest

from app.ui.screens.train.base import FeltScreen
from app.ui.speech.voice import Manner
from hardware.fingers import Touch

PIN = '[owner]\npin = "1590"\n'
SPEAKS = "[sound]\nspeech = true\n"


class Listener:
    """A blind player at the two buttons. `heard` is the answer to the last press."""

    def __init__(self, machine):
        self._press, self._both, self._listen = machine.press, machine.press_both, machine.listen
        self._wait = machine.wait
        self.heard = self.everything = ""

    def hear(self):
        self.heard = self._listen()
        assert self.heard, f"A press got no answer, after: {self.everything[-300:]}"
        self.everything += f" {self.heard}"
        return self.heard

    def wait_for(self, words):
        for _ in range(100):
            if words not in self.heard:
                self._wait(1)
                self.heard += f" {self._listen()}"
        assert words in self.heard
        return self.heard

    def press(self, button, seconds=0.08):
        self._press(button, seconds=seconds, settle=False)
        return self.hear()

    def hold(self, button="hit"):
        return self.press(button, 0.7)

    def both(self, seconds=0.1):
        self._both(seconds)
        return self.hear()

    def step_to(self, name):
        """On a menu, what is said last is the choice that STAY would make, and its note."""
        for _ in range(30):
            if re.search(rf"(^|[.?!] ){name}\b[^.]*\.([^.]*\.)?$", self.heard):
                return
            self.press("hit")
        pytest.fail(f"Never heard {name!r}: {self.everything[-600:]}")

    def choose(self, *names):
        for name in names:
            self.step_to(name)
            self.press("stay")
        return self.heard

    def play_until(self, ending):
        """Hit to 17, turn every offer down, and go on with STAY."""
        for _ in range(200):
            if re.search(ending, self.heard):
                return
            if "HIT or STAY?" in self.heard:
                total = re.findall(r"(?:You have|Player 1 has) (?:soft )?(\d+)\.", self.heard)[-1]
                self.press("hit" if int(total) < 17 else "stay")
            else:
                assert re.search("STAY: |Either button: ", self.heard), self.heard
                self.press("stay")
        pytest.fail(f"Never heard {ending!r}: {self.everything[-600:]}")


@pytest.fixture
def listener(start):
    def listener(**options):
        machine = start(**options)
        player = Listener(machine)
        player.both(2.1)
        return player, machine

    return listener


def touch(machine, *places, seconds=0.1):
    """A finger at each of these shares of the screen's width."""
    for phase, pause in (("down", seconds), ("up", 0.03)):
        for place in places:
            machine.kivy.sources.report(Touch(place, phase, place, 0.5))
        machine.wait(pause)
    return machine.listen()


def test_a_match_is_played_to_the_end_by_ear(listener):
    player, machine = listener(seed=3)
    player.choose("Match", "Start the match")
    player.play_until("RESULTS")
    assert player.everything.count("rounds left") >= 9
    assert re.search(r"\bwins!", player.press("stay"))
    assert machine.screen == "podium"


def test_a_challenge_is_played_to_the_end_by_ear(listener):
    player, machine = listener()
    assert "10 rounds left" in player.choose("Challenge")
    player.play_until("RESULTS")
    assert len(re.findall(r"(behind|ahead of|Level with) par\.", player.everything)) >= 9
    assert re.search(r"\d of 3 stars\..* Your score\. \$[\d,]+", player.press("stay"))
    assert machine.screen == "challenge-result"


def test_a_strategy_drill_is_played_by_ear(listener):
    player, _ = listener()
    player.choose("Train", "Drills", "Hard totals")
    assert re.search(r"You have \w+, \w+.*\. The dealer shows \w+\..*HIT or STAY\?", player.heard)
    assert re.match("Correct|Not quite", player.press("stay"))


def test_a_count_is_kept_by_ear(listener):
    player, _ = listener()
    player.choose("Train", "Card counting", "Single cards")
    ranks = re.findall(r"the (\w+) of \w+s\.", player.wait_for("What is the running count"))
    count = sum(1 if rank in "23456" else 0 if rank in "789" else -1 for rank in ranks)
    for _ in range(abs(count)):
        player.press("stay" if count > 0 else "hit")
    assert len(ranks) > 5
    assert player.hold().startswith("Correct.")


def test_a_hand_sounds_like_this(listener):
    player, _ = listener(cards="TS 6H 4D TC 3S 9H", table="casino")
    assert player.press("stay").endswith(
        "You get the 10 of spades. The dealer gets the 6 of hearts. You get the 4 of diamonds. "
        "You have 14. The dealer shows 6. HIT or STAY? Hold for: Double, Surrender, Hint."
    )
    assert player.hold().startswith("HIT now steps through the buttons, and STAY presses one.")
    assert player.press("hit") == "Hint."
    assert "Stay. " in player.press("stay")
    assert player.press("hit").startswith("You get the 3 of spades. You have 17.")
    assert player.press("stay") == (
        "The dealer turns over the 10 of clubs. The dealer gets the 9 of hearts. "
        "The dealer busts with 25. Win +$5. Player 1 has $1,005. "
        "HIT: BET, change. STAY: DEAL, $5 again."
    )


def test_nothing_that_is_said_depends_on_the_hole_card(tmp_path):
    from tests.ui.machine import Machine

    def all_that_is_said(hole):
        (folder := tmp_path / hole).mkdir()
        with Machine(folder, f"TS 9H 4D {hole} 2S", settings=SPEAKS, table="casino") as machine:
            player = Listener(machine)
            player.press("stay"), player.both(), player.both(), player.press("hit")
            player.hold(), player.press("stay"), player.both(), player.both()
            return player.everything

    assert all_that_is_said("KC") == all_that_is_said("5D")


def test_both_buttons_repeat_and_then_tell_the_whole_table(listener):
    player, _ = listener(cards="TS 6H 4D TC", table="casino")
    dealt = player.press("stay")
    assert player.both() == dealt
    whole = player.both()
    for fact in ("Casino.", "10 of spades, the 4 of diamonds", "face down", "$995", "HIT or STAY?"):
        assert fact in whole


def test_the_cards_wait_for_the_voice_and_a_press_cuts_both_short(listener):
    _, machine = listener(cards="TS 6H 4D TC", table="casino")
    machine.press("stay", settle=False)
    while "You get the 10 of spades." not in machine.voice.transcript:
        machine.wait(0.1)
    assert machine.wait(1.5).cards == "T"
    machine.voice.transcript.clear()
    assert machine.press("hit", settle=False).listen().startswith("You have 14.")


@pytest.mark.parametrize("where", ["table", "demo", "storage", "pin"])
def test_it_is_switched_on_from_any_screen_and_does_nothing_else(start, tmp_path, where):
    if where == "storage":
        (tmp_path / "data").write_text("A file in the folder's place.")
    machine = start(settings=PIN, cards="T 6 4 T")
    if where == "pin":
        machine.tap("more", "settings", "owner")
    elif where != "storage":
        machine.tap("play", "right").wait(200 if where == "demo" else 0)
    assert (machine.screen, machine.listen()) == (where, "")
    assert machine.press_both(2.1).listen().startswith("Speech is on. HIT is the left button")
    assert machine.screen == ("walk-up" if where == "demo" else where)
    assert where != "table" or machine.cards == "6 T 4"


def test_two_fingers_switch_it_on_and_make_the_halves_of_the_screen_buttons(start):
    machine = start()
    assert "HIT is the left half of the screen" in touch(machine, 0.3, 0.6, seconds=2.1)
    touch(machine, 0.2)
    third = touch(machine, 0.2)
    assert (touch(machine, 0.6, 0.8), machine.screen) == (third, "menu")
    touch(machine, 0.9)
    assert machine.screen != "menu"
    touch(machine, 0.9, seconds=0.7)
    assert machine.screen == "menu"
    touch(machine, 0.3, 0.6, seconds=2.1)
    assert touch(machine, 0.3, 0.6, seconds=2.1).startswith("Speech is off.")
    assert machine.tap("more").screen == "more"


def test_speed_and_volume_are_changed_and_speech_is_switched_off_by_ear(listener):
    player, machine = listener()
    assert player.both(2.1) == "Speech. Slower, 175 words a minute."
    assert player.choose("Faster") == "Faster, 200 words a minute."
    assert player.choose("Quieter") == "Quieter, 70%."
    assert machine.voice.manner == Manner("en", 200, 0.7)
    assert player.choose("Switch speech off").startswith("Speech is off.")
    assert machine.press("hit").listen() == ""


def test_it_speaks_the_language_of_the_screen(start):
    machine = start(settings=f'{SPEAKS}[device]\nlanguage = "de"', cards="T 6 4 T", table="casino")
    assert "Du hast 14. Der Dealer zeigt 6." in machine.press("stay").listen()
    assert machine.voice.manner.language == "de"


def test_a_pin_is_never_spoken(listener):
    player, machine = listener(settings=PIN)
    assert "No digit is spoken" in player.choose("More", "Settings", "Owner’s menu")
    player.everything = ""
    for row, place in [(0, 0), (1, 1), (2, 2), (3, 1)]:
        for button in [*["hit"] * row, "stay", *["hit"] * place, "stay"]:
            player.press(button)
    assert player.everything.endswith("4 digits. Row.")
    said = re.sub(r"\d digits?\.", "", player.everything)
    assert set(said.split()) == {"Row.", "Key.", "Delete."}
    assert machine.key(13).screen == "owner"


def test_a_confirmation_and_a_fault_are_spoken(listener):
    player, machine = listener()
    assert "Quit Hitstay?" in player.choose("More", "Quit")
    assert player.press("hit") == "Quit, Press and hold."
    assert player.press("stay") == "Hold it down until it is full, then let go."
    machine.pin("stay").drive_low()
    assert machine.wait(2).voice.transcript == ["Keep holding.", "Now let go."]
    machine.crashes_are_expected = True
    machine.app.fail(RuntimeError())
    machine.pin("stay").drive_high()
    assert "Something went wrong." in machine.listen()


def test_the_demo_asks_a_listener_first_and_speech_ends_with_the_visit(listener):
    player, machine = listener(settings="[display]\ndemo_after = 30\n")
    assert (machine.wait(290).screen, machine.listen()) == ("menu", "")
    assert machine.wait(15).listen().startswith("Are you still there?")
    player.both()
    assert machine.wait(300).screen == "menu"
    assert machine.wait(60).screen == "demo"
    machine.listen()
    assert machine.press("hit").listen() == ""


def test_with_speech_on_by_default_the_demo_is_silent_and_the_next_visitor_is_greeted(start):
    machine = start(settings=SPEAKS).wait(400)
    machine.listen()
    assert (machine.wait(30).screen, machine.listen()) == ("demo", "")
    heard = machine.press("hit").listen()
    assert heard.startswith("Speech is on.")
    assert "Who is playing?" in heard


@pytest.mark.parametrize(
    ("lack", "told"),
    [("program", "espeak-ng"), ("card", "no sound card"), ("sound", "switched off")],
)
def test_the_screen_says_what_speech_lacks(start, monkeypatch, tmp_path, lack, told):
    machine = start(settings="[sound]\nenabled = false" if lack == "sound" else "")
    if lack == "program":
        monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("app.ui.sound.sounds.Sounds.is_silent", lack == "card")
    assert told in machine.press_both(2.1).text
    assert not machine.app.preferences.speech
    machine.wait(10).app.prefer(speech=True)
    assert told in machine.wait(1.5).text


def test_a_player_is_not_told_that_they_have_declined_insurance(start):
    machine = start(table="casino", cards="T A 6 8", settings=SPEAKS)
    assert "Insure for" in machine.press("stay").listen()
    assert machine.press("stay").listen().startswith("The dealer peeks: no blackjack.")


@pytest.mark.parametrize(("setting", "current"), [("Felt", "Green"), ("Card back", "Ruby")])
def test_the_current_picture_of_a_list_is_heard_as_chosen(listener, setting, current):
    player, _ = listener()
    heard = player.choose("More", "Settings", "Owner’s menu", "Screen and sound", setting)
    assert heard == f"{setting}. {current}, chosen."
    assert "chosen" not in player.press("hit")


@pytest.mark.parametrize(
    "way", [("Course", "Start"), ("Card counting", "Single cards"), ("Course", "Exam")]
)
def test_no_button_is_announced_while_a_lesson_loads(listener, way):
    player, machine = listener()
    player.choose("Train", *way[:-1])
    player.step_to(way[-1])
    with mock.patch.object(FeltScreen, "solve"):
        heard = player.press("stay")
    assert isinstance(machine.top, FeltScreen)
    assert "BACK" not in heard
    assert "BACK" not in machine.listen()
