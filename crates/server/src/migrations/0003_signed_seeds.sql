-- Signs an account's seeds. `seeds.rs` fills it in for the accounts that are there.
ALTER TABLE accounts ADD COLUMN seed_key TEXT;

-- The results that `remove-result` took away, so that no device sends them again.
CREATE TABLE removed_results (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    seed BIGINT NOT NULL,
    PRIMARY KEY (account, seed)
);
