-- Tournaments. Ids are in posted buttons, so they are never reused.
CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id     INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL,
    person_id    INTEGER NOT NULL,  -- The organiser.
    name         TEXT,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL,
    clock        INTEGER NOT NULL,
    system       TEXT NOT NULL,
    rounds       INTEGER,
    is_scheduled INTEGER NOT NULL,
    due_at       REAL,
    began_at     REAL,
    ended_at     REAL,
    called_off   TEXT,
    revision     INTEGER NOT NULL,
    -- What the channel shows.
    message_id       INTEGER,
    shown_revision   INTEGER NOT NULL DEFAULT 0,
    shown_stage      INTEGER NOT NULL DEFAULT 0,
    posting_revision INTEGER
);
CREATE UNIQUE INDEX tournaments_open ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_channel ON tournaments (guild_id, channel_id);
CREATE INDEX tournaments_by_organiser ON tournaments (person_id);

CREATE TABLE tournament_entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed          INTEGER NOT NULL,
    person_id     INTEGER NOT NULL,
    departure     TEXT,
    PRIMARY KEY (tournament_id, seed)
) WITHOUT ROWID;
CREATE INDEX tournament_entrants_by_person ON tournament_entrants (person_id);

-- One row for each game or bye. `first` and `second` are person ids, in seat order.
CREATE TABLE tournament_pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    board         INTEGER NOT NULL,
    first         INTEGER NOT NULL,
    second        INTEGER,
    channel_id    INTEGER,
    game_id       INTEGER UNIQUE,
    result        TEXT,
    cause         TEXT,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX tournament_pairings_by_channel ON tournament_pairings (channel_id);

-- The servers in which only managers may organise.
CREATE TABLE tournament_restrictions (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE
);
