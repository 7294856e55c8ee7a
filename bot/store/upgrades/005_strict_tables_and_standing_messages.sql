-- Every table is made again as STRICT, with constraints, so that no query need guard against a
-- value of the wrong kind. A value that was damaged is reset here, as `doctor --repair` would have.
-- Times are seconds since 1970, UTC. Every JSON value carries its "version".
DROP TRIGGER digest_goes_with_profile;

CREATE TABLE new_servers (
    guild_id   INTEGER PRIMARY KEY,
    settings   TEXT NOT NULL DEFAULT '{}',        -- JSON
    removed_at REAL,                              -- when the bot was taken out of it
    outage     INTEGER NOT NULL DEFAULT FALSE CHECK (outage IN (0, 1))
) STRICT;
INSERT INTO new_servers SELECT
    guild_id, CAST(settings AS TEXT), iif(typeof(removed_at) = 'real', removed_at, NULL), outage = 1
FROM servers;

CREATE TABLE new_games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, as buttons carry it
    guild_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    parent_id  INTEGER,
    open       INTEGER NOT NULL CHECK (open IN (0, 1)),
    live       INTEGER NOT NULL DEFAULT FALSE CHECK (live IN (0, 1)),
    set_aside  INTEGER NOT NULL DEFAULT FALSE CHECK (set_aside IN (0, 1)), -- closed as damaged
    ended_at   REAL,
    due_at     REAL CHECK (due_at BETWEEN 0 AND 1e11), -- when it next needs the scheduler
    session    TEXT NOT NULL                      -- JSON
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO new_games SELECT
    id, iif(typeof(guild_id) = 'integer', guild_id, 0),
    iif(typeof(channel_id) = 'integer', channel_id, -id),
    iif(typeof(parent_id) = 'integer', parent_id, NULL),
    open IS TRUE, live IS TRUE, set_aside IS TRUE, CAST(ended_at AS REAL),
    iif(due_at < 0 OR due_at > 1e11, 1, due_at), CAST(session AS TEXT)
FROM games;

-- The truth about each game. Entries are only ever added, and name colours, never users.
CREATE TABLE new_log (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,                     -- of its first entry
    chunk   BLOB NOT NULL,                        -- zlib of JSON: a checkpoint, and entries after it
    PRIMARY KEY (game_id, number)
) STRICT;
INSERT INTO new_log SELECT game_id, number, CAST(chunk AS BLOB) FROM log
WHERE typeof(game_id) = 'integer' AND typeof(number) = 'integer';

-- Everybody whom a game's session has ever named.
CREATE TABLE new_players (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    playing  INTEGER NOT NULL CHECK (playing IN (0, 1)),            -- they have a seat, and it is open
    told     INTEGER NOT NULL DEFAULT FALSE CHECK (told IN (0, 1)), -- it has a notice for them
    ended_at REAL,                                -- when it ended, if they ever had a seat in it
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO new_players SELECT
    game_id, user_id, playing IS TRUE, told IS TRUE, CAST(ended_at AS REAL)
FROM players WHERE typeof(game_id) = 'integer' AND typeof(user_id) = 'integer';

-- Each person's result in a game. `fasttrack recount` makes them again from the sessions and logs.
CREATE TABLE new_results (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    side      INTEGER NOT NULL CHECK (side BETWEEN 0 AND 5),
    side_size INTEGER NOT NULL CHECK (side_size BETWEEN 1 AND 3),
    place     INTEGER NOT NULL CHECK (place BETWEEN 0 AND 9),
    rated     INTEGER NOT NULL CHECK (rated IN (0, 1)),
    captures  INTEGER NOT NULL,
    seconds   REAL,
    name      TEXT NOT NULL DEFAULT '',
    sides     INTEGER NOT NULL CHECK (sides BETWEEN 0 AND 6), -- 0 if it tells only who won
    won       INTEGER NOT NULL CHECK (won IN (0, 1)),
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO new_results SELECT * FROM results
WHERE typeof(game_id) = 'integer' AND typeof(user_id) = 'integer' AND typeof(side) = 'integer'
    AND typeof(side_size) = 'integer' AND typeof(place) = 'integer' AND rated IN (0, 1)
    AND typeof(captures) = 'integer' AND typeof(seconds) IN ('real', 'null')
    AND typeof(name) = 'text' AND typeof(sides) = 'integer' AND won IN (0, 1);

-- Each person's figures in a server, kept up as games end. They can be rebuilt from the results.
CREATE TABLE new_standings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    rating   INTEGER,                             -- NULL if they are not on the leaderboard
    standing TEXT NOT NULL,                       -- JSON
    PRIMARY KEY (guild_id, user_id)
) STRICT;
INSERT INTO new_standings SELECT
    guild_id, user_id, iif(typeof(rating) = 'integer', rating, NULL), CAST(standing AS TEXT)
FROM standings WHERE typeof(guild_id) = 'integer' AND typeof(user_id) = 'integer';

-- A finished game's review, once somebody has asked for it. It names colours, never users.
CREATE TABLE new_reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tallies TEXT NOT NULL,                        -- JSON: the totals of each seat's first player
    review  BLOB NOT NULL                         -- zlib of JSON
) STRICT;
INSERT INTO new_reviews SELECT game_id, CAST(tallies AS TEXT), CAST(review AS BLOB) FROM reviews;

-- Games that a restore has put back, and that have yet to say so.
CREATE TABLE new_restored (
    game_id    INTEGER PRIMARY KEY,
    seed_shown INTEGER NOT NULL CHECK (seed_shown IN (0, 1, 2)) -- a `SeenSinceBackup`
) STRICT;
INSERT INTO new_restored SELECT game_id, iif(seed_shown IN (0, 2), seed_shown, 1) FROM restored;

CREATE TABLE new_leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, as buttons carry it
    guild_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    open       INTEGER NOT NULL CHECK (open IN (0, 1)),
    due_at     REAL CHECK (due_at BETWEEN 0 AND 1e11), -- when it next needs the scheduler
    league     TEXT NOT NULL                      -- JSON
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_leagues', seq FROM sqlite_sequence WHERE name = 'leagues';
INSERT INTO new_leagues SELECT
    id, iif(typeof(guild_id) = 'integer', guild_id, 0),
    iif(typeof(channel_id) = 'integer', channel_id, -id), open IS TRUE,
    iif(due_at < 0 OR due_at > 1e11, 1, due_at), CAST(league AS TEXT)
FROM leagues;

-- Everybody whom a league has ever named.
CREATE TABLE new_league_people (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (league_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO new_league_people SELECT * FROM league_people
WHERE typeof(league_id) = 'integer' AND typeof(user_id) = 'integer';

-- The champions of each league that has finished, so that nobody's figures need score one.
CREATE TABLE new_titles (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,                      -- the league's
    PRIMARY KEY (league_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO new_titles SELECT league_id, user_id, guild_id, CAST(name AS TEXT) FROM titles
WHERE typeof(league_id) = 'integer' AND typeof(user_id) = 'integer' AND typeof(guild_id) = 'integer';

-- What is owed to Discord. The task says whether its owner is a game, a league or a person.
CREATE TABLE new_outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    owner       INTEGER NOT NULL,
    destination INTEGER NOT NULL,                 -- a channel, or a person
    task        TEXT NOT NULL,
    subject     INTEGER NOT NULL,                 -- what it is about, or 0
    due_at      REAL NOT NULL CHECK (due_at BETWEEN 0 AND 1e11),
    tries       INTEGER NOT NULL DEFAULT 0 CHECK (tries >= 0),
    revision    INTEGER NOT NULL DEFAULT 0,       -- raised whenever it is owed again
    nonce       TEXT NOT NULL DEFAULT (hex(randomblob(12))), -- of its next new message
    UNIQUE (owner, destination, task, subject)
) STRICT;
INSERT INTO new_outbox (id, owner, destination, task, subject, due_at, tries) SELECT
    id, owner, destination, task, subject, iif(due_at BETWEEN 0 AND 1e11, due_at, 1),
    iif(typeof(tries) = 'integer' AND tries BETWEEN 0 AND 1e6, tries, 0)
FROM outbox
WHERE typeof(owner) = 'integer' AND typeof(destination) = 'integer' AND typeof(subject) = 'integer'
    AND (task IN ('post', 'delete', 'shrink', 'add', 'copy', 'digest') OR task GLOB 'league_*');
-- A digest that was dropped is due at once, and then works out its own time.
INSERT OR IGNORE INTO new_outbox (owner, destination, task, subject, due_at)
SELECT user_id, user_id, 'digest', 0, 1 FROM profiles
WHERE iif(json_valid(profile), json_extract(profile, '$.reminders'), NULL) = 'digest';
-- A game whose post may have been dropped looks for its board at once.
UPDATE new_games SET due_at = 1
WHERE open AND id IN (SELECT owner FROM outbox WHERE id NOT IN (SELECT id FROM new_outbox));

CREATE TABLE new_profiles (user_id INTEGER PRIMARY KEY, profile TEXT NOT NULL) STRICT;
INSERT INTO new_profiles SELECT user_id, CAST(profile AS TEXT) FROM profiles;

-- What the bot remembers about itself: its heartbeat, and the commands last synced.
CREATE TABLE new_facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO new_facts SELECT CAST(name AS TEXT), CAST(value AS TEXT) FROM facts;

-- The lines of the list of deletions that this database has taken in: see `deletion_list.py`.
CREATE TABLE new_deletions (line TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO new_deletions SELECT CAST(line AS TEXT) FROM deletions;

DROP TABLE servers;       ALTER TABLE new_servers RENAME TO servers;
DROP TABLE games;         ALTER TABLE new_games RENAME TO games;
DROP TABLE log;           ALTER TABLE new_log RENAME TO log;
DROP TABLE players;       ALTER TABLE new_players RENAME TO players;
DROP TABLE results;       ALTER TABLE new_results RENAME TO results;
DROP TABLE standings;     ALTER TABLE new_standings RENAME TO standings;
DROP TABLE reviews;       ALTER TABLE new_reviews RENAME TO reviews;
DROP TABLE restored;      ALTER TABLE new_restored RENAME TO restored;
DROP TABLE leagues;       ALTER TABLE new_leagues RENAME TO leagues;
DROP TABLE league_people; ALTER TABLE new_league_people RENAME TO league_people;
DROP TABLE titles;        ALTER TABLE new_titles RENAME TO titles;
DROP TABLE outbox;        ALTER TABLE new_outbox RENAME TO outbox;
DROP TABLE profiles;      ALTER TABLE new_profiles RENAME TO profiles;
DROP TABLE facts;         ALTER TABLE new_facts RENAME TO facts;
DROP TABLE deletions;     ALTER TABLE new_deletions RENAME TO deletions;

CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX servers_with_outage ON servers (guild_id) WHERE outage;
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE open;
CREATE INDEX games_by_channel ON games (channel_id);
CREATE INDEX games_by_guild ON games (guild_id, open);
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX live_games ON games (channel_id) WHERE open AND live;
CREATE INDEX live_games_by_due ON games (due_at) WHERE live AND due_at IS NOT NULL;
CREATE INDEX players_by_user ON players (user_id, playing);
CREATE INDEX current_by_user ON players (user_id, playing, told) WHERE playing OR told;
CREATE INDEX finished_by_user ON players (user_id, told, ended_at, game_id)
    WHERE ended_at IS NOT NULL;
CREATE INDEX results_by_user ON results (user_id);
CREATE INDEX standings_by_rating ON standings (guild_id, rating DESC, user_id);
CREATE INDEX standings_by_user ON standings (user_id);
CREATE UNIQUE INDEX one_open_league_a_channel ON leagues (channel_id) WHERE open;
CREATE INDEX leagues_by_channel ON leagues (channel_id);
CREATE INDEX leagues_by_guild ON leagues (guild_id, open);
CREATE INDEX leagues_by_due ON leagues (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX league_people_by_user ON league_people (user_id);
CREATE INDEX titles_by_user ON titles (user_id, guild_id);
CREATE INDEX outbox_by_destination ON outbox (destination);
CREATE INDEX outbox_by_due ON outbox (due_at);

-- However a person's settings come to be deleted, their daily digest goes with them.
CREATE TRIGGER digest_goes_with_profile AFTER DELETE ON profiles BEGIN
    DELETE FROM outbox WHERE owner = old.user_id AND task = 'digest';
END;

-- The message that the bot keeps up to date for a game or a league. It names nobody.
CREATE TABLE standing_messages (
    game_id   INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    league_id INTEGER UNIQUE REFERENCES leagues ON DELETE CASCADE,
    message   TEXT NOT NULL,                      -- JSON
    CHECK ((game_id IS NULL) != (league_id IS NULL))
) STRICT;

-- Sessions and leagues used to hold these. A notice's number is its place in the session's list.
-- Until `conversion.py` has run, a session can still be of version 1, with its message in "board".
INSERT INTO standing_messages (game_id, message) SELECT id, json_object(
    'id', coalesce(json_extract(session, '$.message.id'), json_extract(session, '$.board.message_id')),
    'posted_at', coalesce(
        json_extract(session, '$.message.posted_at'), json_extract(session, '$.board.posted_at'),
        iif(json_extract(session, '$.sent'), json_extract(session, '$.clock.read_at'), NULL)
    ),
    'outdated', coalesce(
        json_extract(session, '$.message.outdated'),
        json_extract(session, '$.board.afresh_from') > json_extract(session, '$.board.shown'),
        FALSE
    ),
    'deletions', coalesce(json_extract(session, '$.deletions.times'), 0),
    'repost_at', json_extract(session, '$.deletions.repost_at'),
    'buried_at', coalesce(
        json_extract(session, '$.message.buried_at'),
        iif(json_extract(session, '$.board.buried_at') IS NULL, NULL, 0)
    ),
    'pings', json((
        SELECT json_group_object(CAST(key AS TEXT), json_extract(value, '$.message_id'))
        FROM json_each(session, '$.notices')
        WHERE iif(type = 'object', json_extract(value, '$.message_id'), NULL) IS NOT NULL
    ))
) FROM games WHERE json_valid(session);

INSERT INTO standing_messages (league_id, message)
SELECT id, json_object('id', json_extract(league, '$.message_id')) FROM leagues
WHERE json_valid(league);
