"""Kivy must be set up, and have its window, before anything here imports it."""

import tests.ui.machine  # noqa: F401
