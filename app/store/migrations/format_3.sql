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
