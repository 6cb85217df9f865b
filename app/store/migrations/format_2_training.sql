-- Training. A standard is 'exact', 'chart', or the name of the system whose indices are played.

CREATE TABLE learners (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    choices TEXT NOT NULL DEFAULT '{}',  -- JSON
    answered INTEGER NOT NULL DEFAULT 0  -- questions in drills: the clock that reviews go by
) STRICT;

-- The coach has graded an account by a standard, or plotted its 'luck', up to this game.
CREATE TABLE grading (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    standard TEXT NOT NULL,
    round_id INTEGER NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (account_id, standard)
) STRICT, WITHOUT ROWID;

-- The grades so far for one cell of the strategy chart.
CREATE TABLE grades (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    standard TEXT NOT NULL,
    betting INTEGER NOT NULL,  -- 1 if costs are cents, 0 if they are games
    spot TEXT NOT NULL,
    seen INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    cost REAL NOT NULL,
    last_mistake BLOB,
    PRIMARY KEY (account_id, standard, betting, spot)
) STRICT, WITHOUT ROWID;

-- A mistake, from the table or from a drill, that is to be asked again.
CREATE TABLE reviews (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    standard TEXT NOT NULL,
    spot TEXT NOT NULL,
    mistake BLOB NOT NULL,
    streak INTEGER NOT NULL,  -- right answers in a row since then
    due INTEGER NOT NULL,     -- against learners.answered
    PRIMARY KEY (player_id, table_name, standard, spot)
) STRICT, WITHOUT ROWID;

-- Lessons, exams and counting drills.
CREATE TABLE attainments (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    subject TEXT NOT NULL,  -- a table's course, or a counting system
    task TEXT NOT NULL,
    tries INTEGER NOT NULL,
    passes INTEGER NOT NULL,
    best_seconds REAL,      -- of the passes that were timed
    PRIMARY KEY (player_id, subject, task)
) STRICT, WITHOUT ROWID;

-- Sums over an account's bets in cents, and the player's edge when each was made.
CREATE TABLE bet_sums (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    games INTEGER NOT NULL,
    bets REAL NOT NULL,
    edges REAL NOT NULL,
    bet_squares REAL NOT NULL,
    edge_squares REAL NOT NULL,
    products REAL NOT NULL
) STRICT;

CREATE TABLE luck_points (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    betting INTEGER NOT NULL,  -- 1 if the sums are cents, 0 if they are games
    game INTEGER NOT NULL,
    actual INTEGER NOT NULL,   -- all three so far
    expected REAL NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (account_id, betting, game)
) STRICT, WITHOUT ROWID;

-- Format 1 graded by exact play alone.
CREATE TEMP VIEW graded_accounts AS
    SELECT accounts.id AS account_id, player_id, tables.name AS table_name, graded_round_id,
        coalesce(json_extract(rules, '$.betting'), 0) AS betting
    FROM accounts JOIN tables ON tables.id = table_id JOIN rule_sets ON rule_sets.id = rule_set_id;
INSERT INTO grading SELECT account_id, 'exact', round_id, game
    FROM graded_accounts JOIN seats USING (account_id) WHERE round_id = graded_round_id;
-- A short luck graph is plotted again, by the shoe at each bet. A long one goes on as it is.
INSERT INTO grading SELECT account_id, 'luck', round_id, game FROM grading WHERE game > 5000;
INSERT INTO grades SELECT account_id, 'exact', betting, spot, seen, mistakes, cost, last_mistake
    FROM graded_accounts JOIN spots USING (account_id);
INSERT INTO reviews SELECT player_id, table_name, 'exact', spot, last_mistake, streak, 0
    FROM graded_accounts JOIN spots USING (account_id) WHERE last_mistake IS NOT NULL;
INSERT INTO luck_points SELECT account_id, betting, game, actual, expected, cost
    FROM graded_accounts JOIN luck USING (account_id);
DROP VIEW graded_accounts;
DROP TABLE spots;
DROP TABLE luck;
ALTER TABLE accounts DROP COLUMN graded_round_id;
