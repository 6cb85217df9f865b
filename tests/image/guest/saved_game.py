"""Runs in the guest: prints what is on the card as JSON, without the help of Hitstay's own code."""

import json
import sqlite3
import zlib

from msgspec import msgpack

MOVED = 7  # the tag of a player's move among a round's events

db = sqlite3.connect("file:/var/lib/hitstay/hitstay.db?mode=ro", uri=True)
db.execute("BEGIN")
games, wins, losses, balance = db.execute(
    "SELECT total(games), total(wins), total(losses), total(balance) FROM accounts"
).fetchone()
(sealed,) = db.execute("SELECT max(round) FROM table_states").fetchone()
hand = sealed and msgpack.decode(sealed[1:-4])
saved = {
    "games": int(games),
    "wins": int(wins),
    "losses": int(losses),
    "balance": int(balance),
    "phase": hand and hand["phase"],
    "moves": hand and [event[3] for event in hand["events"] if event[0] == MOVED],
    "round_and_shoe": sealed and zlib.crc32(sealed[:-4]),
}
print(json.dumps(saved))
