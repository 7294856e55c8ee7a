-- How many sides the game had. It is 0 for a result that only tells the winners from the rest.
ALTER TABLE results ADD COLUMN sides INTEGER NOT NULL DEFAULT 0;
