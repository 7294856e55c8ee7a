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
