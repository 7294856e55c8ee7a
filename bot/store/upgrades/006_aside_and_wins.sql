-- An idle solo game can step aside, and so leave its channel to another.
ALTER TABLE games ADD COLUMN aside INTEGER NOT NULL DEFAULT FALSE CHECK (aside IN (0, 1));
DROP INDEX one_open_game_a_channel;
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE open AND NOT aside;

-- The leaderboard counts wins, in the games that had different accounts on two sides.
ALTER TABLE standings ADD COLUMN wins INTEGER;    -- NULL if they are not on the leaderboard
UPDATE standings SET
    wins = iif(standings.user_id > 0, counted.won, NULL),
    standing = json_set(standing, '$.contests', counted.played, '$.contests_won', counted.won)
FROM (
    SELECT guild_id, user_id, count(*) AS played, sum(won) AS won
    FROM results JOIN games ON id = game_id
    WHERE EXISTS (
        SELECT 1 FROM results AS other
        WHERE other.game_id = results.game_id AND other.side != results.side
    )
    GROUP BY guild_id, user_id
) AS counted
WHERE (standings.guild_id, standings.user_id) = (counted.guild_id, counted.user_id)
    AND json_valid(standing);
DROP INDEX standings_by_rating;
CREATE INDEX standings_by_wins ON standings (guild_id, wins DESC, rating DESC, user_id);

-- A request for a rematch is dropped as its game is read, so it is news for nobody.
UPDATE players SET told = FALSE WHERE told AND NOT playing AND NOT EXISTS (
    SELECT 1 FROM games, json_each(iif(json_valid(session), session, '{}'), '$.notices') AS notice
    WHERE games.id = game_id AND notice.type = 'object'
        AND json_extract(notice.value, '$.user_id') = user_id
        AND json_extract(notice.value, '$.event.type') != 'RematchAsked'
);
