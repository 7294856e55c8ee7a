-- What is owed to Discord now belongs to a game, a person or a league. The task says which.
ALTER TABLE outbox RENAME TO outbox_2;
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    owner       INTEGER NOT NULL,
    destination INTEGER NOT NULL,                 -- a channel, or a person
    task        TEXT NOT NULL,
    subject     INTEGER NOT NULL,                 -- the message or person that it is about, or 0
    due_at      REAL NOT NULL,
    tries       INTEGER NOT NULL DEFAULT 0,
    revision    INTEGER NOT NULL DEFAULT 0,       -- raised whenever it is owed again
    UNIQUE (owner, destination, task, subject)
);
INSERT INTO outbox SELECT * FROM outbox_2;
DROP TABLE outbox_2;
CREATE INDEX outbox_by_destination ON outbox (destination);
CREATE INDEX outbox_by_due ON outbox (due_at);

-- However a person's settings come to be deleted, their daily digest goes with them.
CREATE TRIGGER digest_goes_with_profile AFTER DELETE ON profiles BEGIN
    DELETE FROM outbox WHERE owner = old.user_id AND task = 'digest';
END;

-- How many sides the game had. It is 0 for a result that only tells the winners from the rest.
ALTER TABLE results ADD COLUMN sides INTEGER NOT NULL DEFAULT 0;

-- A game can end with places and no winner.
ALTER TABLE results ADD COLUMN won INTEGER NOT NULL DEFAULT FALSE;
UPDATE results SET won = TRUE WHERE place = 0;

CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, as buttons carry it
    guild_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    open       INTEGER NOT NULL,
    due_at     REAL,                              -- when it next needs the scheduler
    league     TEXT NOT NULL                      -- JSON
);
CREATE UNIQUE INDEX one_open_league_a_channel ON leagues (channel_id) WHERE open;
CREATE INDEX leagues_by_channel ON leagues (channel_id);
CREATE INDEX leagues_by_guild ON leagues (guild_id, open);
CREATE INDEX leagues_by_due ON leagues (due_at) WHERE due_at IS NOT NULL;

-- Everybody whom a league has ever named.
CREATE TABLE league_people (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (league_id, user_id)
) WITHOUT ROWID;
CREATE INDEX league_people_by_user ON league_people (user_id);

-- A finished game's review, once somebody has asked for it. It names colours, never users.
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tallies TEXT NOT NULL,                        -- JSON: the totals of each seat's first player
    review  BLOB NOT NULL                         -- zlib of JSON
);
