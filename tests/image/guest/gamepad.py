"""Runs in the guest: an arcade encoder made with uinput. Usage: gamepad.py PIPE

Each line in the pipe is "NUMBER SECONDS" for a press that bounces as it closes, or "unplug".
"""

import fcntl
import itertools
import os
import struct
import sys
import time

EV_SYN, EV_KEY = 0, 1
BTN_JOYSTICK, BUTTONS, BUS_USB = 0x120, 12, 3
CREATE, SETUP, SET_EVENT, SET_KEY = 0x5501, 0x405C5503, 0x40045564, 0x40045565


def plug_in():
    pad = os.open("/dev/uinput", os.O_WRONLY)
    fcntl.ioctl(pad, SET_EVENT, EV_KEY)
    for button in range(BUTTONS):
        fcntl.ioctl(pad, SET_KEY, BTN_JOYSTICK + button)
    fcntl.ioctl(pad, SETUP, struct.pack("4H80sI", BUS_USB, 0, 0, 0, b"Test gamepad", 0))
    fcntl.ioctl(pad, CREATE)
    return pad


def report(pad, number, levels):
    code = BTN_JOYSTICK + number - 1
    events = [event for level in levels for event in ((EV_KEY, code, level), (EV_SYN, 0, 0))]
    os.write(pad, b"".join(struct.pack("2qHHi", 0, 0, *event) for event in events))


def main(pipe):
    pad = plug_in()
    with os.fdopen(os.open(pipe, os.O_RDWR)) as commands:
        for line in itertools.takewhile("unplug\n".__ne__, commands):
            number, seconds = line.split()
            report(pad, int(number), (1, 0, 1))
            time.sleep(float(seconds))
            report(pad, int(number), (0,))


if __name__ == "__main__":
    main(*sys.argv[1:])
