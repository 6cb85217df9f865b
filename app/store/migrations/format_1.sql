-- Amounts are cents. Rows are ordered by id, because most Pis have no clock battery.
-- A BLOB is a version byte, MessagePack and a CRC-32.

CREATE TABLE preferences (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL  -- JSON
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    seat INTEGER UNIQUE  -- 0 is the current player; NULL is not seated
) STRICT;
INSERT INTO players (name, seat) VALUES ('Player 1', 0);

CREATE TABLE rule_sets (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL UNIQUE,  -- JSON
    player_ev REAL               -- per unit bet, once the coach has worked it out
) STRICT;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    shoe BLOB,   -- between rounds
    round BLOB,  -- the open round, which holds the shoe meanwhile
    last_round_id INTEGER REFERENCES rounds ON DELETE SET NULL,
    UNIQUE (name, game)
) STRICT;

-- One player at one table: the bankroll and the running totals.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables,
    balance INTEGER CHECK (balance >= 0),  -- NULL until the first bet; an open round is not in it
    last_bet INTEGER,                      -- 0 sat out
    open_seat INTEGER,                     -- the seat in the table's open round
    games INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    blackjacks INTEGER NOT NULL DEFAULT 0,
    busts INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,     -- wins in a row; losses if negative
    win_streak INTEGER NOT NULL DEFAULT 0,
    loss_streak INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    fresh_bankrolls INTEGER NOT NULL DEFAULT 0,
    graded_round_id INTEGER NOT NULL DEFAULT 0,  -- the coach has come this far
    UNIQUE (player_id, table_id)
) STRICT;

CREATE TABLE ledger (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('opening', 'round', 'fresh', 'carried')),
    amount INTEGER NOT NULL,
    round_id INTEGER,
    PRIMARY KEY (account_id, number)
) STRICT, WITHOUT ROWID;

-- Finished rounds.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    played_at INTEGER NOT NULL,  -- Unix time
    record BLOB NOT NULL         -- the events, or the roll
) STRICT;

CREATE TABLE seats (
    round_id INTEGER NOT NULL REFERENCES rounds,
    seat INTEGER NOT NULL,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game INTEGER NOT NULL,  -- which of the account's games this was
    PRIMARY KEY (round_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_account ON seats (account_id, round_id);

-- The two graphs: evenly spaced games and the latest one, thinned as an account plays on.
CREATE TABLE balances (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (account_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE luck (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game INTEGER NOT NULL,
    actual INTEGER NOT NULL,  -- all three so far, in cents, or in games where nobody bets
    expected REAL NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (account_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE decisions (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    decision BLOB NOT NULL,  -- the situation and the move
    PRIMARY KEY (account_id, game, number)
) STRICT, WITHOUT ROWID;

-- The grades so far for one cell of the strategy chart.
CREATE TABLE spots (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    spot TEXT NOT NULL,
    seen INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    cost REAL NOT NULL,
    last_mistake BLOB,
    streak INTEGER NOT NULL DEFAULT 0,  -- right answers in a row in the drill since then
    PRIMARY KEY (account_id, spot)
) STRICT, WITHOUT ROWID;
