-- How many sides the game had. It is 0 for a result that only tells the winners from the rest.
ALTER TABLE results ADD COLUMN sides INTEGER NOT NULL DEFAULT 0;

-- A game can end with places and no winner.
ALTER TABLE results ADD COLUMN won INTEGER NOT NULL DEFAULT FALSE;
UPDATE results SET won = TRUE WHERE place = 0;
