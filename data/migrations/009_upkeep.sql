-- What the bot notes about its own health.

-- `minute` is Unix time in minutes. Rows are kept for a day.
CREATE TABLE activity (
    minute INTEGER PRIMARY KEY,
    moves  INTEGER NOT NULL,
    begun  INTEGER NOT NULL,
    ended  INTEGER NOT NULL,
    errors INTEGER NOT NULL
);

-- One row, for as long as the latest daily backup is one that failed.
CREATE TABLE backup_failure (reason TEXT NOT NULL);
