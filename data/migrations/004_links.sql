-- Links to the tappable board. Only the SHA-256 of a key is kept. A link opens on a game, or else on
-- the page of the control in `home`.
CREATE TABLE links (
    digest     BLOB PRIMARY KEY,
    person_id  INTEGER NOT NULL,
    can_play   INTEGER NOT NULL,
    game_id    INTEGER,
    home       TEXT,
    place      TEXT NOT NULL,
    guild_id   INTEGER,
    channel_id INTEGER NOT NULL,
    language   TEXT NOT NULL,
    lapses_at  REAL NOT NULL
);
CREATE INDEX links_by_person ON links (person_id);

CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
