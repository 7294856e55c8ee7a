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
