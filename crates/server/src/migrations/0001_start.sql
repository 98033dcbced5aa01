-- For SQLite and PostgreSQL alike; `database.rs` fills in each one's way to number rows.
-- Times are milliseconds since 1970 began, and days are counted from then too.

CREATE TABLE accounts (
    id {numbered},
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    save_revision BIGINT NOT NULL DEFAULT 0,
    save_bytes BIGINT NOT NULL DEFAULT 0,
    game_bytes BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account, expires_at);

CREATE TABLE attempts (
    subject TEXT PRIMARY KEY,
    attempts BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- The seeds that have been given out and not yet used.
CREATE TABLE seeds (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    seed BIGINT NOT NULL,
    issued_at BIGINT NOT NULL,
    started_at BIGINT,
    PRIMARY KEY (account, seed)
);
CREATE INDEX seeds_by_age ON seeds (account, issued_at);

CREATE TABLE results (
    id {numbered},
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    size TEXT NOT NULL,
    mode TEXT NOT NULL,
    day BIGINT NOT NULL,
    received_at BIGINT NOT NULL,
    score BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    directions TEXT NOT NULL,
    UNIQUE (account, seed)
);

-- Each account's best on each list.
CREATE TABLE standings (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    list TEXT NOT NULL,
    score BIGINT NOT NULL,
    result BIGINT NOT NULL,
    PRIMARY KEY (account, list)
);
CREATE INDEX standings_in_order ON standings (list, score DESC, result, account);

-- How many of a list's scores have `score >> shift = prefix`.
CREATE TABLE tallies (
    list TEXT NOT NULL,
    shift BIGINT NOT NULL,
    prefix BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (list, shift, prefix)
);

-- A deleted item stays, with no value, so that other devices learn of it.
CREATE TABLE save_items (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    revision BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    value TEXT,
    PRIMARY KEY (account, name)
);
CREATE INDEX save_items_by_revision ON save_items (account, revision, bytes);

CREATE TABLE matches (
    code TEXT PRIMARY KEY,
    size TEXT NOT NULL,
    moves BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    rematch TEXT REFERENCES matches ON DELETE SET NULL
);
CREATE INDEX matches_by_rematch ON matches (rematch);

CREATE TABLE seats (
    code TEXT NOT NULL REFERENCES matches,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    joined_at BIGINT NOT NULL,
    finished_at BIGINT,
    score BIGINT NOT NULL,
    board TEXT NOT NULL,
    directions TEXT NOT NULL,
    PRIMARY KEY (code, account)
);
CREATE INDEX seats_by_account ON seats (account, joined_at);
