-- Times are seconds since 1970, UTC.

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',        -- JSON
    removed_at REAL                               -- when the bot was taken out of it
);
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, as buttons carry it
    guild_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    parent_id  INTEGER,
    open       INTEGER NOT NULL,
    ended_at   REAL,
    due_at     REAL,                              -- when it next needs the scheduler
    session    TEXT NOT NULL                      -- JSON, with the snapshot and the owed post
);
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE open;
CREATE INDEX games_by_channel ON games (channel_id);
CREATE INDEX games_by_guild ON games (guild_id, open);
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;

-- The truth about each game. It only grows, and names colours, never users.
CREATE TABLE log (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    action     TEXT NOT NULL,
    agent      TEXT NOT NULL,
    at         REAL NOT NULL,
    checkpoint TEXT,                              -- JSON: the game before this action
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Everybody whom a game's session names.
CREATE TABLE players (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    playing INTEGER NOT NULL,                     -- they have a seat, and the game is open
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id, playing);

-- Saved with the action that ends a game. It can be rebuilt from the session and the log.
CREATE TABLE results (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    side      INTEGER NOT NULL,
    side_size INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    rated     INTEGER NOT NULL,
    captures  INTEGER NOT NULL,
    seconds   REAL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;

CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    profile TEXT NOT NULL                         -- JSON
);

-- What the bot remembers about itself: its heartbeat, and the commands last synced.
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
