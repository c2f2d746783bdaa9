-- What a channel shows, and what falls due, get tables of their own. A game gets a place, which need
-- not be in a server, and a result gets a fate, which may be a draw.

-- `behind_since` is null while the channel shows the game as it is. `changes` counts what it has had to show.
CREATE TABLE deliveries (
    game_id      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL,
    message_id   INTEGER,
    changes      INTEGER NOT NULL,
    behind_since REAL
);
CREATE INDEX deliveries_behind ON deliveries (channel_id) WHERE behind_since IS NOT NULL;

-- Who must be notified when the game is next shown, and since which of its revisions.
CREATE TABLE pings (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    PRIMARY KEY (game_id, person_id)
) WITHOUT ROWID;

-- `kind` says what `subject` is the id of. The server decides the shard, and no server means shard 0.
CREATE TABLE timers (
    kind       TEXT NOT NULL,
    subject    INTEGER NOT NULL,
    guild_id   INTEGER REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER,
    set_at     REAL NOT NULL,
    due_at     REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX timers_in_order ON timers (kind, due_at, guild_id);

-- Version 1 gave up on a result that had waited for a day.
INSERT INTO deliveries
SELECT id, channel_id, message_id, revision,
    iif(shown_revision < revision AND coalesce(ended_at > (SELECT max(updated_at) FROM games) - 86400, TRUE),
        updated_at, NULL)
FROM games;

-- Only the rules know whose turn it is, so everyone who may be owed a ping gets one.
INSERT INTO pings
SELECT id, person_id, revision FROM games JOIN seats ON game_id = id
WHERE shown_revision < revision AND ended_at IS NULL AND deadline IS NOT NULL AND person_id IS NOT NULL
    AND iif(began_at IS NULL, NOT joined, seat IS NOT called_seat OR reminded > shown_reminded);

INSERT INTO timers
SELECT iif(deadline IS NULL, 'computer', 'clock'), id, guild_id, channel_id, updated_at, due_at
FROM games WHERE due_at IS NOT NULL
UNION ALL
SELECT 'delivery', id, guild_id, games.channel_id, behind_since, behind_since
FROM games JOIN deliveries ON game_id = id WHERE behind_since IS NOT NULL
UNION ALL
SELECT 'removal', id, id, NULL, removed_at, removed_at + 30 * 86400 FROM guilds WHERE removed_at IS NOT NULL;

CREATE TABLE new_results (
    id            INTEGER PRIMARY KEY,
    game_id       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    guild_id      INTEGER,
    game          TEXT NOT NULL,
    person_id     INTEGER,
    counted       INTEGER NOT NULL,
    fate          TEXT NOT NULL,
    place         INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    statistics    TEXT NOT NULL,
    rating_before INTEGER,
    rating_after  INTEGER,
    UNIQUE (game_id, seat)
);
INSERT INTO new_results
SELECT results.id, game_id, seat, results.guild_id, results.game, results.person_id, counted,
    CASE WHEN won THEN 'won'
         WHEN stopped IS NULL OR (stopped = 'only computers' AND computer IS NULL) THEN 'lost'
         ELSE 'no result' END,
    place, score, figures, rating_before, rating_after
FROM results LEFT JOIN seats USING (game_id, seat) LEFT JOIN games ON games.id = game_id;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE INDEX results_by_person ON results (person_id, guild_id, game);
CREATE INDEX results_in_order ON results (guild_id, game) WHERE seat = 1;

CREATE TABLE new_games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game       TEXT NOT NULL,
    place      TEXT NOT NULL CHECK (place IN ('server', 'direct', 'guest')),
    guild_id   INTEGER REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    parked     INTEGER NOT NULL,
    options    TEXT NOT NULL,
    assist     INTEGER NOT NULL,
    clock      INTEGER NOT NULL,
    shuffle    INTEGER NOT NULL,
    rematch_of INTEGER,
    lineup     TEXT,
    unrated    TEXT,
    stopped    TEXT,
    focus      TEXT NOT NULL,
    deadline   REAL,
    reminded   INTEGER NOT NULL,
    began_at   REAL,
    ended_at   REAL,
    updated_at REAL NOT NULL,
    revision   INTEGER NOT NULL
);
INSERT INTO new_games
SELECT id, game, 'server', guild_id, channel_id, FALSE, options, assist, clock, shuffle, rematch_of, party,
    unrated, stopped, focus, deadline, reminded, began_at, ended_at, updated_at, revision
FROM games;
-- The highest id may belong to a deleted lobby, whose buttons are still posted.
DELETE FROM sqlite_sequence WHERE name = 'new_games';
UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE UNIQUE INDEX games_holding ON games (channel_id) WHERE ended_at IS NULL AND NOT parked;
CREATE INDEX games_open ON games (guild_id, channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_open_in_order ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_by_channel ON games (channel_id, game);
CREATE INDEX games_by_lineup ON games (guild_id, lineup, ended_at);

-- A server that has played since it "removed" the bot has only its commands, and is in use.
CREATE TEMP TABLE in_use AS
SELECT guild_id, max(coalesce(began_at, updated_at)) AS used_at
FROM games JOIN guilds ON guilds.id = guild_id WHERE removed_at IS NOT NULL
GROUP BY guild_id HAVING used_at > removed_at;
UPDATE games SET place = 'guest' WHERE ended_at IS NULL AND guild_id IN (SELECT guild_id FROM in_use);
UPDATE guilds SET removed_at = used_at FROM in_use WHERE id = guild_id;
DROP TABLE in_use;
