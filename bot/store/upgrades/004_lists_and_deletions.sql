-- When the game ended, if they ever had a seat in it. So a page of games reads no others.
ALTER TABLE players ADD COLUMN ended_at REAL;
UPDATE players SET ended_at = finished.ended_at FROM (
    -- Until `conversion.py` has run, a session can still be of version 1.
    SELECT games.id, ended_at, coalesce(
        json_extract(sitting.value, '$.person.id'), json_extract(sitting.value, '$.user_id')
    ) AS sitter
    FROM games, json_each(
        iif(json_valid(session), session, '{}'),
        iif(json_valid(session) AND json_type(session, '$.sittings') = 'array',
            '$.sittings', '$.stage.sittings')
    ) AS sitting
    WHERE NOT open AND set_aside IS NOT TRUE AND sitting.type = 'object'
) AS finished WHERE game_id = finished.id AND user_id = sitter;
CREATE INDEX finished_by_user ON players (user_id, told, ended_at, game_id)
    WHERE ended_at IS NOT NULL;
CREATE INDEX current_by_user ON players (user_id, playing, told) WHERE playing OR told;

-- The champions of each league that has finished, so that nobody's figures need score one.
CREATE TABLE titles (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    name      TEXT NOT NULL,                      -- the league's
    PRIMARY KEY (league_id, user_id)
) WITHOUT ROWID;
CREATE INDEX titles_by_user ON titles (user_id, guild_id);

-- The leagues that finished before this, whose titles are yet to be worked out.
CREATE TABLE untitled (league_id INTEGER PRIMARY KEY REFERENCES leagues ON DELETE CASCADE);
INSERT INTO untitled SELECT id FROM leagues WHERE NOT open;

-- The lines of the list of deletions that this database has taken in: see `deletion_list.py`.
CREATE TABLE deletions (line TEXT PRIMARY KEY) WITHOUT ROWID;
