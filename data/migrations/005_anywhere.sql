-- Games outside servers, and finding an opponent.

-- A `clock` of 0 is none. Games that are stored already keep theirs, as if it had been asked for.
ALTER TABLE games ADD COLUMN clock_asked INTEGER NOT NULL DEFAULT 1;
-- Where no server says which language to use, it is that of whoever started the game.
ALTER TABLE games ADD COLUMN own_language TEXT;
ALTER TABLE games ADD COLUMN challenge INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN called INTEGER NOT NULL DEFAULT 0;

-- The threads that the bot has opened, and the message in the parent channel that each hangs from.
CREATE TABLE threads (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    parent_id  INTEGER NOT NULL,
    starter_id INTEGER,
    label      TEXT NOT NULL
);
CREATE INDEX threads_by_server ON threads (guild_id);

-- Who wants to hear calls for players in a server, and when they last heard one or made one.
CREATE TABLE calls (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    listens   INTEGER NOT NULL DEFAULT 0,
    heard_at  REAL,
    called_at REAL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
CREATE INDEX calls_by_person ON calls (person_id);
