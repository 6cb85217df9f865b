-- These have moved to `table_states` and `last_bets`.
ALTER TABLE accounts DROP COLUMN open_seat;
ALTER TABLE accounts DROP COLUMN last_bet;
ALTER TABLE tables DROP COLUMN rule_set_id;
ALTER TABLE tables DROP COLUMN shoe;
ALTER TABLE tables DROP COLUMN round;
ALTER TABLE tables DROP COLUMN last_round_id;
