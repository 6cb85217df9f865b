-- Which solver worked `player_ev` out. The figure of any other version is solved again.
ALTER TABLE rule_sets ADD COLUMN solver_version INTEGER;

-- The cards and the seating at a table. A guest's game and a match each have their own row, so
-- neither touches the hand that a player has left open.
CREATE TABLE table_states (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    guest INTEGER NOT NULL,
    in_match INTEGER NOT NULL,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    shoe BLOB,   -- between rounds
    round BLOB,  -- the open round, which holds the shoe meanwhile
    seating BLOB NOT NULL,
    last_round_id INTEGER REFERENCES rounds ON DELETE SET NULL,
    UNIQUE (table_id, guest, in_match)
) STRICT;

-- One row: who is at the machine now.
CREATE TABLE sitting (
    number INTEGER NOT NULL,
    guest INTEGER NOT NULL,
    guest_table TEXT,  -- the guest's last table
    seen_at INTEGER    -- what the clock said at the last round, right or wrong
) STRICT;
INSERT INTO sitting VALUES (0, FALSE, NULL, NULL);

CREATE TABLE scores (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    rounds INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a guest
    guest_name TEXT,
    score INTEGER NOT NULL  -- cents, or wins where nobody bets
) STRICT;

ALTER TABLE rounds ADD COLUMN in_match INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN time_trusted INTEGER;
-- If a computer or a guest played: the player id of each seat, between spaces, with 0 for others.
ALTER TABLE rounds ADD COLUMN visitors TEXT;

ALTER TABLE accounts ADD COLUMN last_bets BLOB;
ALTER TABLE accounts ADD COLUMN peak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN biggest_win INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN side_bets INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN side_staked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN side_net INTEGER NOT NULL DEFAULT 0;
-- Since the present bankroll began.
ALTER TABLE accounts ADD COLUMN run_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN run_peak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN run_best_win INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN run_best_cards TEXT NOT NULL DEFAULT '';
-- Since the present sitting began.
ALTER TABLE accounts ADD COLUMN sitting_games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN sitting_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN sitting_losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN sitting_net INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN sitting_biggest_win INTEGER NOT NULL DEFAULT 0;
