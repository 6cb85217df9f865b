"""Runs in the guest: a multitouch panel made with uinput. Usage: touchscreen.py WIDTH HEIGHT PIPE

Each line in the pipe is "X Y SECONDS" for a touch, or "unplug". Like the Pi's panels it reports
every finger twice, by slot and as a single touch.
"""

import fcntl
import itertools
import os
import struct
import sys
import time

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
ABS_X, ABS_Y, SLOT, MT_X, MT_Y, TRACKING_ID = 0, 1, 0x2F, 0x35, 0x36, 0x39
BTN_TOUCH, PROP_DIRECT, BUS_I2C = 0x14A, 1, 0x18
CREATE, SETUP, ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
SET_EVENT, SET_KEY, SET_PROPERTY = 0x40045564, 0x40045565, 0x4004556E


def plug_in(width, height):
    panel = os.open("/dev/uinput", os.O_WRONLY)
    fcntl.ioctl(panel, SET_EVENT, EV_KEY)
    fcntl.ioctl(panel, SET_EVENT, EV_ABS)
    fcntl.ioctl(panel, SET_KEY, BTN_TOUCH)
    fcntl.ioctl(panel, SET_PROPERTY, PROP_DIRECT)
    counts = {ABS_X: width, ABS_Y: height, MT_X: width, MT_Y: height, SLOT: 10, TRACKING_ID: 65536}
    for axis, count in counts.items():
        fcntl.ioctl(panel, ABS_SETUP, struct.pack("H6i", axis, 0, 0, count - 1, 0, 0, 0))
    fcntl.ioctl(panel, SETUP, struct.pack("4H80sI", BUS_I2C, 0, 0, 0, b"Test touchscreen", 0))
    fcntl.ioctl(panel, CREATE)
    return panel


def report(panel, touching, axes):
    events = [(EV_ABS, axis, value) for axis, value in axes.items()]
    events += [(EV_KEY, BTN_TOUCH, touching), (EV_SYN, 0, 0)]
    os.write(panel, b"".join(struct.pack("2qHHi", 0, 0, *event) for event in events))


def main(width, height, pipe):
    panel = plug_in(int(width), int(height))
    with os.fdopen(os.open(pipe, os.O_RDWR)) as commands:
        for finger, line in enumerate(itertools.takewhile("unplug\n".__ne__, commands)):
            *place, seconds = line.split()
            x, y = map(int, place)
            report(
                panel, True, {SLOT: 0, TRACKING_ID: finger, MT_X: x, MT_Y: y, ABS_X: x, ABS_Y: y}
            )
            time.sleep(float(seconds))
            report(panel, False, {TRACKING_ID: -1})


if __name__ == "__main__":
    main(*sys.argv[1:])
