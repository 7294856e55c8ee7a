-- A finished game's review, once somebody has asked for it. It names colours, never users.
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tallies TEXT NOT NULL,                        -- JSON: the totals of each seat's first player
    review  BLOB NOT NULL                         -- zlib of JSON
);
