"""Tells systemd that the app is ready and alive. Outside the service, all of it does nothing."""

import logging
import os

log = logging.getLogger(__name__)

FEEDS_PER_TIMEOUT = 4


def is_appliance() -> bool:
    return os.environ.get("HITSTAY_APPLIANCE") == "1"


def announce_ready() -> None:
    _notify(b"READY=1")


def watchdog_interval() -> float | None:
    """The seconds to leave between calls of `feed_watchdog`, or None if nothing watches."""
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    return int(microseconds) / 1e6 / FEEDS_PER_TIMEOUT if microseconds.isdecimal() else None


def feed_watchdog() -> None:
    _notify(b"WATCHDOG=1")


def _notify(message: bytes) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    import socket

    if address.startswith("@"):
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.sendto(message, socket.MSG_DONTWAIT, address)
    except OSError as error:
        log.warning("systemd did not get %s: %s", message.decode(), error)
