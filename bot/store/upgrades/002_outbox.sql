-- Every JSON value now carries its "version". One without it is of version 1.

-- Whether chat in its channel matters.
ALTER TABLE games ADD COLUMN live INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX live_games ON games (channel_id) WHERE open AND live;
CREATE INDEX live_games_by_due ON games (due_at) WHERE live AND due_at IS NOT NULL;

-- Whether it was closed because it is damaged.
ALTER TABLE games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT FALSE;

-- Games that a restore has put back, and that have yet to say so. `restore` makes it if need be.
CREATE TABLE IF NOT EXISTS restored (game_id INTEGER PRIMARY KEY, seed_shown INTEGER NOT NULL);

-- Whether the game has a notice for them.
ALTER TABLE players ADD COLUMN told INTEGER NOT NULL DEFAULT FALSE;

-- Whether Discord says that the server is unavailable.
ALTER TABLE servers ADD COLUMN outage INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX servers_with_outage ON servers (guild_id) WHERE outage;

-- The truth about each game. Entries are only ever added, and name colours, never users.
ALTER TABLE log RENAME TO log_1;
CREATE TABLE log (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,                     -- of its first entry
    chunk   BLOB NOT NULL,                        -- zlib of JSON: a checkpoint, and entries after it
    PRIMARY KEY (game_id, number)
);

-- What is owed to Discord.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    destination INTEGER NOT NULL,                 -- a channel, or a person
    task        TEXT NOT NULL,
    subject     INTEGER NOT NULL,                 -- the message or person that it is about, or 0
    due_at      REAL NOT NULL,
    tries       INTEGER NOT NULL DEFAULT 0,
    revision    INTEGER NOT NULL DEFAULT 0,       -- raised if it is owed again meanwhile
    UNIQUE (game_id, destination, task, subject)
);
CREATE INDEX outbox_by_destination ON outbox (destination);
CREATE INDEX outbox_by_due ON outbox (due_at);

-- Each person's figures in a server, kept up as games end. They can be rebuilt from the results.
ALTER TABLE results ADD COLUMN name TEXT NOT NULL DEFAULT '';
CREATE INDEX results_by_user ON results (user_id);
CREATE TABLE standings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    rating   INTEGER,                             -- NULL if they are not on the leaderboard
    standing TEXT NOT NULL,                       -- JSON
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX standings_by_rating ON standings (guild_id, rating DESC, user_id);
CREATE INDEX standings_by_user ON standings (user_id);

-- The games that `conversion.py` has yet to bring over from version 1.
CREATE TABLE unconverted (game_id INTEGER PRIMARY KEY);
INSERT INTO unconverted SELECT id FROM games;
