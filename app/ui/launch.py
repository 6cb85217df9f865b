"""Starts the touch app."""

import logging
from contextlib import suppress
from importlib import import_module
from logging.handlers import RotatingFileHandler
from pathlib import Path

from app.owner.installation import LOG_NAME
from app.owner.launch import LaunchOptions
from app.ui.shell.window import open_window
from hardware.memory import share_one_heap

_LOG_BYTES = 128 * 1024


def launch(options: LaunchOptions) -> None:
    share_one_heap()
    _start_logging(options)
    open_window(options.size, meanwhile=_import_the_app)

    from app.ui.shell.kivy_app import HitstayApp  # It needs the window.

    HitstayApp(options).run()


def _import_the_app() -> None:
    for module in ("app.ui.shell.touch_app", "app.ui.screens.menu", "kivy.app"):
        import_module(module)


class _QuietFile(RotatingFileHandler):
    """A full or read-only disk is reported on screen; the log must not make it worse."""

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # At the first start there is no data folder yet.
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        pass


def _matters(record: logging.LogRecord) -> bool:
    """Kivy reports an error for each optional library that it lacks. What it calls critical, such
    as the reason why no display opened, is."""
    return not record.name.startswith("kivy") or record.levelno >= logging.CRITICAL


def _start_logging(options: LaunchOptions) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger().handlers[0].addFilter(_matters)
    for package in ("app", "hardware"):
        logging.getLogger(package).setLevel(logging.INFO)
    if not options.practice:
        path = options.installation.data_dir / LOG_NAME
        errors = _QuietFile(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
        errors.setLevel(logging.WARNING)
        errors.addFilter(_matters)
        errors.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logging.getLogger().addHandler(errors)
