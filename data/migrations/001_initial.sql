-- Times are Unix seconds.

-- The only table with Discord user ids. Everything else names a person by `id`, which is never
-- reused, so deleting a row here leaves that person's games whole but anonymous.
CREATE TABLE people (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL UNIQUE,
    pings   INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE guilds (
    id         INTEGER PRIMARY KEY,
    language   TEXT,
    clock      INTEGER,
    threads    INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
);
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;

-- Ids are in posted buttons, so they are never reused either.
CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    game           TEXT NOT NULL,
    guild_id       INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id     INTEGER NOT NULL,
    options        TEXT NOT NULL,
    assist         INTEGER NOT NULL,
    clock          INTEGER NOT NULL,
    shuffle        INTEGER NOT NULL,
    rematch_of     INTEGER,
    party          TEXT,
    unrated        TEXT,
    stopped        TEXT,
    focus          TEXT NOT NULL,
    deadline       REAL,
    reminded       INTEGER NOT NULL,
    due_at         REAL,
    began_at       REAL,
    ended_at       REAL,
    updated_at     REAL NOT NULL,
    revision       INTEGER NOT NULL,
    message_id     INTEGER,
    called_seat    INTEGER,
    shown_reminded INTEGER NOT NULL DEFAULT 0,
    shown_revision INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_by_channel ON games (channel_id, game);
CREATE INDEX games_by_party ON games (guild_id, party, ended_at);
CREATE INDEX games_due ON games (due_at, guild_id) WHERE due_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE shown_revision < revision;

CREATE TABLE seats (
    game_id       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    person_id     INTEGER,
    computer      TEXT,
    colour        TEXT NOT NULL,
    joined        INTEGER NOT NULL,
    would_abandon INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person_id);

CREATE TABLE entries (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- `results`, `ratings` and `standings` follow from the games, taken in the order of `results.id`.
CREATE TABLE results (
    id            INTEGER PRIMARY KEY,
    game_id       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    guild_id      INTEGER NOT NULL,
    game          TEXT NOT NULL,
    person_id     INTEGER,
    counted       INTEGER NOT NULL,
    won           INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    figures       TEXT NOT NULL,
    rating_before INTEGER,
    rating_after  INTEGER,
    UNIQUE (game_id, seat)
);
CREATE INDEX results_by_person ON results (person_id, guild_id, game);

CREATE TABLE ratings (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, person_id)
) WITHOUT ROWID;

-- Every leaderboard, kept up to date, so that reading one never scans the games.
CREATE TABLE standings (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    board     TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    PRIMARY KEY (person_id, guild_id, game, board)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (guild_id, game, board, value DESC, person_id);

-- When each shard was last known to be up, for giving back the time that it was down.
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id    INTEGER NOT NULL,
    alive_at    REAL NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;

-- A fingerprint of the slash commands that Discord was last sent.
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint    TEXT NOT NULL
);
