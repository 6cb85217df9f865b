"""Reads every touchscreen, including one that appears late or is plugged in again."""

import logging
import os
import select
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Thread

from hardware import board, input_events
from hardware.fingers import Fingers, Touch

log = logging.getLogger(__name__)

RESCAN_SECONDS = 2.0


class Touchscreens:
    """Reports touches from a thread of its own.

    Each touchscreen is grabbed, so that no tap arrives a second time as SDL's mouse.
    """

    def __init__(self, report: Callable[[Touch], None], root: Path = board.ROOT) -> None:
        self._report = report
        self._root = root
        self._open: dict[int, tuple[str, Fingers]] = {}
        self._thread = Thread(target=self._serve, name="touch", daemon=True)

    @property
    def present(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        self._closing = os.eventfd(0)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            os.eventfd_write(self._closing, 1)
            self._thread.join()
            os.close(self._closing)

    def _serve(self) -> None:
        next_scan = 0.0
        ready: list[int] = []
        while self._closing not in ready:
            for device in ready:
                self._read(device)
            if time.monotonic() >= next_scan:
                self._scan()
                next_scan = time.monotonic() + RESCAN_SECONDS
            wait = max(0, next_scan - time.monotonic())
            ready = select.select([self._closing, *self._open], [], [], wait)[0]
        for device in list(self._open):
            self._drop(device)

    def _scan(self) -> None:
        known = {plug for plug, _ in self._open.values()}
        for touchscreen in board.touchscreens(self._root):
            if touchscreen.plug not in known:
                try:
                    self._adopt(touchscreen)
                except OSError as error:  # udev may not have set its permissions yet.
                    log.debug("%s cannot be read yet: %s", touchscreen.path, error)

    def _adopt(self, touchscreen: board.Touchscreen) -> None:
        device = os.open(touchscreen.path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            input_events.grab(device)
            self._open[device] = (
                touchscreen.plug,
                Fingers(device, touchscreen.plug, touchscreen.multitouch),
            )
        except OSError:
            os.close(device)
            raise
        log.info("touchscreen: %s", touchscreen.name)

    def _read(self, device: int) -> None:
        try:
            events = os.read(device, 64 * input_events.EVENT.size)
        except OSError:
            events = b""
        if not events:
            self._drop(device)
            return
        _, fingers = self._open[device]
        for _, _, kind, code, value in input_events.EVENT.iter_unpack(events):
            if (kind, code) == (input_events.EV_SYN, input_events.SYN_DROPPED):
                # The kernel's queue overflowed. Opening afresh reads the true state.
                self._drop(device)
                self._scan()
                return
            self._tell(fingers.feed(kind, code, value))

    def _drop(self, device: int) -> None:
        _, fingers = self._open.pop(device)
        os.close(device)
        self._tell(fingers.lost())

    def _tell(self, touches: Iterable[Touch]) -> None:
        for touch in touches:
            try:
                self._report(touch)
            except Exception:  # It would end the thread that brings every later touch.
                log.exception("A touch was lost")
