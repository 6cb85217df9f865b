"""Reads every touchscreen and gamepad, including one that appears late or is plugged in again."""

import logging
import os
import select
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Thread

from hardware import board, input_events
from hardware.fingers import Fingers, Touch
from hardware.gamepads import PadButtons, PadEdge
from hardware.input_scan import Gamepad, Touchscreen, find_inputs

log = logging.getLogger(__name__)

RESCAN_SECONDS = 2.0


class InputDevices:
    """Reports touches and gamepads' buttons, from a thread of its own.

    Each touchscreen is grabbed, so that no tap arrives a second time as SDL's mouse. A desktop
    reads those itself, so there it goes without `touchscreens`.
    """

    def __init__(
        self,
        report: Callable[[Touch | PadEdge], None],
        root: Path = board.ROOT,
        *,
        touchscreens: bool = True,
    ) -> None:
        self._report = report
        self._root, self._reads_touchscreens = root, touchscreens
        self._open: dict[int, tuple[str, Fingers | PadButtons]] = {}
        self._thread = Thread(target=self._serve, name="input", daemon=True)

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
        for found in find_inputs(self._root):
            if found.plug not in known and (self._reads_touchscreens or isinstance(found, Gamepad)):
                try:
                    self._adopt(found)
                    known.add(found.plug)
                except OSError as error:  # udev may not have set its permissions yet.
                    log.debug("%s cannot be read yet: %s", found.path, error)

    def _adopt(self, found: Touchscreen | Gamepad) -> None:
        device = os.open(found.path, os.O_RDONLY | os.O_NONBLOCK)
        if isinstance(found, Gamepad):
            self._open[device] = found.plug, PadButtons(found.plug, found.buttons)
            log.info("gamepad: %s", found.name)
            return
        try:
            input_events.grab(device)
            self._open[device] = found.plug, Fingers(device, found.plug, found.multitouch)
        except OSError:
            os.close(device)
            raise
        log.info("touchscreen: %s", found.name)

    def _read(self, device: int) -> None:
        try:
            events = os.read(device, 64 * input_events.EVENT.size)
        except OSError:
            events = b""
        if not events:
            self._drop(device)
            return
        _, follower = self._open[device]
        for _, _, kind, code, value in input_events.EVENT.iter_unpack(events):
            if (kind, code) == (input_events.EV_SYN, input_events.SYN_DROPPED):
                # The kernel's queue overflowed. Opening afresh reads the true state.
                self._drop(device)
                self._scan()
                return
            self._tell(follower.feed(kind, code, value))

    def _drop(self, device: int) -> None:
        _, follower = self._open.pop(device)
        os.close(device)
        self._tell(follower.lost())

    def _tell(self, news: Iterable[Touch | PadEdge]) -> None:
        for each in news:
            try:
                self._report(each)
            except Exception:  # It would end the thread that brings all later input.
                log.exception("A touch or a press was lost")
