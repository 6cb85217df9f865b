"""The sounds that there are."""

from typing import Literal

SAMPLE_RATE = 44_100

SoundName = Literal[
    "tick", "card", "flip", "shuffle", "chip", "chips", "sweep", "dice",
    "win", "loss", "tie", "blackjack", "five_cards", "big_win", "fanfare",
]  # fmt: skip
