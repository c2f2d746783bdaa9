-- The daily puzzle. A `day` is YYYY-MM-DD, in UTC.

-- Kept as it was first served, so that an upgrade does not change it.
CREATE TABLE puzzles (
    game   TEXT NOT NULL,
    day    TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (game, day)
);

-- `line` is the try in progress, or the one that won, and `misses` holds the wrong ones. Both are JSON.
-- `streak` is 0 until it is solved, and then counts the days in a row that end with this one.
CREATE TABLE puzzle_attempts (
    person_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    day       TEXT NOT NULL,
    line      TEXT NOT NULL,
    misses    TEXT NOT NULL,
    streak    INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    PRIMARY KEY (person_id, game, day)
) WITHOUT ROWID;

-- Whom a server's leaderboard and daily post may name.
CREATE TABLE puzzle_players (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_players_by_person ON puzzle_players (person_id);

-- `channel_id` is null while the post is off. `sent_at` is set while a post may or may not have arrived.
CREATE TABLE puzzle_posts (
    guild_id   INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER,
    posted_day TEXT,
    sent_at    REAL
);
