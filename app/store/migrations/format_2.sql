-- Which solver worked `player_ev` out. The figure of any other version is solved again.
ALTER TABLE rule_sets ADD COLUMN solver_version INTEGER;
