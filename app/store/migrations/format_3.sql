-- From format 2 to format 3.

-- House edges are kept in the cache folder, with every other solved figure.
ALTER TABLE rule_sets DROP COLUMN player_ev;
ALTER TABLE rule_sets DROP COLUMN solver_version;

-- Format 1 plotted luck as if every bet met a full shoe. A graph that has not been taken up since
-- is plotted again from its first game.
DELETE FROM luck_points
    WHERE account_id NOT IN (SELECT account_id FROM grading WHERE standard = 'luck');
