ALTER TABLE accounts ADD COLUMN banned_at BIGINT;

-- Equal for names that look alike. `names.rs` fills it in, and leaves it empty for an older account
-- whose name looks like another's.
ALTER TABLE accounts ADD COLUMN skeleton TEXT;
CREATE UNIQUE INDEX accounts_by_skeleton ON accounts (skeleton);

-- A place on a leaderboard now counts towards an account's allowance.
UPDATE accounts SET game_bytes = game_bytes + 800 * (SELECT COUNT(*) FROM standings WHERE account = accounts.id);

-- Accounts that were deleted with SQL are still counted in the tallies.
DELETE FROM standings WHERE account NOT IN (SELECT id FROM accounts);
DELETE FROM tallies;
INSERT INTO tallies (list, shift, prefix, players)
    SELECT list, shift, score >> shift, COUNT(*)
    FROM standings, (SELECT 0 AS shift UNION SELECT 7 UNION SELECT 12 UNION SELECT 17) AS shifts
    GROUP BY list, shift, score >> shift;
