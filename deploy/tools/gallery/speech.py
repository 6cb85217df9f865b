"""What shows of spoken play."""

from hardware.fingers import Touch


def spoken_play(start):
    machine = start().press_both(2.1).press_both(2.1).settle()
    yield "speech"
    for phase, seconds in (("down", 0.1), ("up", 1)):
        for finger in (1, 2):
            machine.kivy.sources.report(Touch(finger, phase, finger / 3, 0.5))
        machine.wait(seconds)
    yield "speech-by-touch"
