-- Servers keep leaderboards in memory, and these tell them what has changed. See `lists.rs`.
CREATE TABLE lists (
    list TEXT PRIMARY KEY,
    generation BIGINT NOT NULL,
    changes BIGINT NOT NULL
);
INSERT INTO lists (list, generation, changes) SELECT DISTINCT list, 1, 0 FROM standings;

ALTER TABLE standings ADD COLUMN changed_in BIGINT NOT NULL DEFAULT 0;
CREATE INDEX standings_by_change ON standings (list, changed_in);

DROP INDEX standings_in_order;
DROP TABLE tallies;
