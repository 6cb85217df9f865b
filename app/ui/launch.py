"""Starts the touch app."""

import logging
from logging.handlers import RotatingFileHandler

from app.owner.installation import LOG_NAME
from app.owner.launch import LaunchOptions
from app.ui.shell.window import open_window
from hardware.memory import share_one_heap

_LOG_BYTES = 128 * 1024


def launch(options: LaunchOptions) -> None:
    share_one_heap()
    _start_logging(options)
    window = open_window(options.size)

    # These import Kivy's graphics, which must wait for the window.
    from app.ui.shell.loop import Loop
    from app.ui.touch_app import TouchApp

    Loop(TouchApp(options, window.canvas, tuple(window.size)), window).run()


class _QuietFile(RotatingFileHandler):
    """A full or read-only disk is reported on screen; the log must not make it worse."""

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        pass


def _is_ours(record: logging.LogRecord) -> bool:
    """Kivy reports errors for each optional library that it lacks, though none is needed."""
    return not record.name.startswith("kivy")


def _start_logging(options: LaunchOptions) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger().handlers[0].addFilter(_is_ours)
    for package in ("app", "hardware"):
        logging.getLogger(package).setLevel(logging.INFO)
    if not options.practice:
        path = options.installation.data_dir / LOG_NAME
        errors = _QuietFile(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
        errors.setLevel(logging.ERROR)
        errors.addFilter(lambda record: _is_ours(record) or record.levelno >= logging.CRITICAL)
        errors.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logging.getLogger().addHandler(errors)
