-- A day is its date's ordinal, in which 1 is the first of January of the year 1.

-- The puzzles of the last few days, for each rule set that somebody has asked for.
CREATE TABLE daily_puzzles (
    day     INTEGER NOT NULL,
    rules   TEXT NOT NULL,
    puzzles TEXT NOT NULL,                        -- JSON
    PRIMARY KEY (day, rules)
) STRICT;

-- A person's one go at a day's puzzles, wherever they played it.
CREATE TABLE daily_goes (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL CHECK (day BETWEEN 2 AND 3000000),
    rules   TEXT NOT NULL,
    picks   TEXT NOT NULL CHECK (picks NOT GLOB '*[^0-3]*'), -- a digit for each answer given
    marks   TEXT NOT NULL CHECK (marks NOT GLOB '*[^01]*' AND length(marks) = length(picks)),
    direct  INTEGER NOT NULL DEFAULT FALSE CHECK (direct IN (0, 1)), -- in a direct message
    PRIMARY KEY (user_id, day)
) STRICT, WITHOUT ROWID;

-- The servers in which a go was begun or played.
CREATE TABLE daily_players (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day      INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT,                                -- NULL until they give an answer there
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (user_id, day) REFERENCES daily_goes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_players_by_user ON daily_players (user_id, day);

-- The latest goes of people who have deleted their data, so that they get no second try.
CREATE TABLE daily_spent (
    day  INTEGER NOT NULL,
    mark TEXT NOT NULL,                           -- a keyed hash of their id
    PRIMARY KEY (day, mark)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER daily_post_goes_with_server AFTER DELETE ON servers BEGIN
    DELETE FROM outbox WHERE owner = old.guild_id AND task = 'daily_post';
END;
