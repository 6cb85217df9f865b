-- From format 2 to format 3.

-- House edges are kept in the cache folder, with every other solved figure.
ALTER TABLE rule_sets DROP COLUMN player_ev;
ALTER TABLE rule_sets DROP COLUMN solver_version;

-- Format 1 plotted luck as if every bet met a full shoe. A graph that has not been taken up since
-- is plotted again from its first game.
DELETE FROM luck_points
    WHERE account_id NOT IN (SELECT account_id FROM grading WHERE standard = 'luck');

-- One row: how much has been saved, and when. Backups are taken, kept and labelled by it.
CREATE TABLE changes (
    count INTEGER NOT NULL,  -- since a copy was last kept before a loss; 0 only on a new card
    last_at INTEGER          -- Unix time; NULL if the clock was not set
) STRICT;
INSERT INTO changes SELECT
    (user_version > 0) + (SELECT coalesce(max(id), 0) FROM rounds),
    (SELECT iif(time_trusted, played_at, NULL) FROM rounds ORDER BY id DESC LIMIT 1)
    FROM pragma_user_version;

-- Whatever has been cleared or removed, and can be brought back. What it holds refers to it, and
-- is left out of every list meanwhile, so deleting this row erases all of that for good.
CREATE TABLE removed (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('stats', 'player', 'table', 'match', 'scores')),
    name TEXT,              -- whose it is, or what it was called; NULL for everyone's
    size INTEGER NOT NULL   -- in games; a match in rounds played, and scores by their number
) STRICT;

ALTER TABLE players ADD COLUMN removed_id INTEGER REFERENCES removed ON DELETE CASCADE;
-- Cleared stats belong to a hidden copy of their player. This is the player that it copies.
ALTER TABLE players ADD COLUMN copy_of INTEGER REFERENCES players ON DELETE CASCADE;
ALTER TABLE scores ADD COLUMN removed_id INTEGER REFERENCES removed ON DELETE CASCADE;

-- Rows of `made_tables`.
CREATE TABLE removed_tables (
    removed_id INTEGER NOT NULL REFERENCES removed ON DELETE CASCADE,
    name TEXT NOT NULL,
    maker INTEGER REFERENCES players ON DELETE CASCADE,
    section TEXT NOT NULL
) STRICT;

-- Rows of `table_states`.
CREATE TABLE removed_matches (
    removed_id INTEGER PRIMARY KEY REFERENCES removed ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables,
    guest INTEGER NOT NULL,
    rule_set_id INTEGER NOT NULL REFERENCES rule_sets,
    shoe BLOB,
    round BLOB,
    seating BLOB NOT NULL
) STRICT;

-- A player chose this table's rules, so it counts in no shared ranking, even once it is removed.
ALTER TABLE tables ADD COLUMN players_own INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET players_own = name IN (SELECT name FROM made_tables WHERE maker IS NOT NULL);

-- The number of the challenge whose list a score is in, or 0 for an ordinary match.
ALTER TABLE scores ADD COLUMN challenge INTEGER NOT NULL DEFAULT 0;
CREATE INDEX scores_by_challenge ON scores (challenge);

-- Each player's first try at each challenge.
CREATE TABLE challenge_tries (
    player_id INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for the present guest
    number INTEGER NOT NULL,
    stars INTEGER  -- NULL while it is under way
) STRICT;
CREATE UNIQUE INDEX one_first_try ON challenge_tries (coalesce(player_id, 0), number);

-- Who played the last match, in the order that they sat, and how many matches each has won since
-- the line-up changed. Guests and computers have their negative ids.
CREATE TABLE series (
    seat INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    wins INTEGER NOT NULL
) STRICT;

-- What a named player has chosen for themselves, such as a language or large text.
CREATE TABLE player_preferences (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,  -- JSON
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

-- Who is no longer new to blackjack: they were offered the guided round, or have played.
CREATE TABLE experience (
    player_id INTEGER UNIQUE REFERENCES players ON DELETE CASCADE,  -- NULL for the guests
    rounds INTEGER NOT NULL  -- counted only while they are a beginner
) STRICT;
INSERT INTO experience
    SELECT player_id, sum(games) FROM accounts JOIN tables ON tables.id = table_id
    WHERE game = 'blackjack' GROUP BY player_id HAVING sum(games);

-- Format 2 held no more than 5,000 waiting games to the chart. An account that lacks any decision
-- is graded again from its first game, and 'chart reviewed' marks how far Train has had its mistakes.
UPDATE grading SET standard = 'chart reviewed' WHERE standard = 'chart'
    AND (SELECT total(seen) FROM grades WHERE account_id = grading.account_id AND standard = 'chart')
        < (SELECT count(*) FROM decisions WHERE account_id = grading.account_id AND game <= grading.game);
DELETE FROM grades WHERE standard = 'chart'
    AND account_id IN (SELECT account_id FROM grading WHERE standard = 'chart reviewed');

-- A cell's grades are kept apart by the move that was made, so that a habit counts only its own.
-- Those of format 2 have no move, and go by that of their last mistake.
CREATE TABLE grades_by_move (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    standard TEXT NOT NULL,
    betting INTEGER NOT NULL,  -- 1 if costs are cents, 0 if they are games
    spot TEXT NOT NULL,
    move TEXT NOT NULL,
    seen INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    cost REAL NOT NULL,
    last_mistake BLOB,
    PRIMARY KEY (account_id, standard, betting, spot, move)
) STRICT, WITHOUT ROWID;
INSERT INTO grades_by_move
    SELECT account_id, standard, betting, spot, '', seen, mistakes, cost, last_mistake FROM grades;
DROP TABLE grades;
ALTER TABLE grades_by_move RENAME TO grades;

CREATE TABLE badges (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge TEXT NOT NULL,  -- its key in app/views/badges.py
    announced INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player_id, badge)
) STRICT, WITHOUT ROWID;
-- Those that the records so far prove.
INSERT INTO badges SELECT player_id, badge, TRUE FROM (
    SELECT player_id, 'natural' AS badge FROM accounts JOIN tables ON tables.id = table_id
        WHERE blackjacks AND NOT players_own
    UNION SELECT player_id, 'streak' FROM accounts JOIN tables ON tables.id = table_id
        WHERE win_streak >= 5 AND game = 'blackjack' AND NOT players_own
    UNION SELECT player_id, iif(task = 'exam', 'graduate', 'first_lesson') FROM attainments
        WHERE passes AND subject LIKE 'course %'
);

-- The menu no longer shows a hint to newcomers.
DELETE FROM preferences WHERE name = 'hint_seen';
