-- Times are seconds since 1970, UTC.

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, as buttons carry it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id  INTEGER,
    open       INTEGER NOT NULL,
    due_at     REAL,                              -- when it next needs the scheduler
    session    TEXT NOT NULL                      -- JSON, with the snapshot and the owed post
);
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE open;
CREATE INDEX games_by_channel ON games (channel_id);
CREATE INDEX open_games_by_guild ON games (guild_id) WHERE open;
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;

-- The truth about each game. It only grows, and names colours, never users.
CREATE TABLE log (
    game_id    INTEGER NOT NULL REFERENCES games,
    number     INTEGER NOT NULL,
    action     TEXT NOT NULL,
    agent      TEXT NOT NULL,
    at         REAL NOT NULL,
    checkpoint TEXT,                              -- JSON: the game before this action
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Everybody who has had a seat in a game or its lobby.
CREATE TABLE players (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (user_id, game_id)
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
