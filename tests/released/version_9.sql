-- A database that commit e6b3ece wrote. It stands for every host's file, so never edit it.
PRAGMA application_id = 1414678850;
PRAGMA user_version = 9;
BEGIN;
CREATE TABLE people (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL UNIQUE,
    pings   INTEGER NOT NULL DEFAULT 1
, language TEXT);
CREATE TABLE guilds (
    id         INTEGER PRIMARY KEY,
    language   TEXT,
    clock      INTEGER,
    threads    INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
);
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;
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
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id    INTEGER NOT NULL,
    alive_at    REAL NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint    TEXT NOT NULL
);
CREATE TABLE deliveries (
    game_id      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL,
    message_id   INTEGER,
    changes      INTEGER NOT NULL,
    behind_since REAL
);
CREATE INDEX deliveries_behind ON deliveries (channel_id) WHERE behind_since IS NOT NULL;
CREATE TABLE pings (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    revision  INTEGER NOT NULL,
    PRIMARY KEY (game_id, person_id)
) WITHOUT ROWID;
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
CREATE TABLE "results" (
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
    rating_after  INTEGER, season INTEGER NOT NULL DEFAULT 1, side INTEGER NOT NULL DEFAULT 0, has_left INTEGER NOT NULL DEFAULT 0, high_score INTEGER, beaten TEXT,
    UNIQUE (game_id, seat)
);
CREATE INDEX results_by_person ON results (person_id, guild_id, game);
CREATE TABLE "games" (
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
, taken_back INTEGER NOT NULL DEFAULT 0, by_invitation INTEGER NOT NULL DEFAULT 0, clock_asked INTEGER NOT NULL DEFAULT 1, own_language TEXT, challenge INTEGER NOT NULL DEFAULT 0, called INTEGER NOT NULL DEFAULT 0);
CREATE UNIQUE INDEX games_holding ON games (channel_id) WHERE ended_at IS NULL AND NOT parked;
CREATE INDEX games_open ON games (guild_id, channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_open_in_order ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_by_channel ON games (channel_id, game);
CREATE INDEX games_by_lineup ON games (guild_id, lineup, ended_at);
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
CREATE TABLE threads (
    id         INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    parent_id  INTEGER NOT NULL,
    starter_id INTEGER,
    label      TEXT NOT NULL
);
CREATE INDEX threads_by_server ON threads (guild_id);
CREATE TABLE calls (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    listens   INTEGER NOT NULL DEFAULT 0,
    heard_at  REAL,
    called_at REAL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
CREATE INDEX calls_by_person ON calls (person_id);
CREATE TABLE puzzles (
    game   TEXT NOT NULL,
    day    TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (game, day)
);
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
CREATE TABLE puzzle_players (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_players_by_person ON puzzle_players (person_id);
CREATE TABLE puzzle_posts (
    guild_id   INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER,
    posted_day TEXT,
    sent_at    REAL
);
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
CREATE TABLE titles (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    contest   TEXT NOT NULL,
    number    INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    name      TEXT,
    won_at    REAL NOT NULL,
    PRIMARY KEY (guild_id, contest, number, game, person_id)
) WITHOUT ROWID;
CREATE INDEX titles_by_person ON titles (person_id);
CREATE TABLE bars (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    barred_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE acts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    at       REAL NOT NULL,
    number   INTEGER
);
CREATE INDEX acts_by_guild ON acts (guild_id);
CREATE TABLE act_people (
    act_id    INTEGER NOT NULL REFERENCES acts ON DELETE CASCADE,
    role      TEXT NOT NULL CHECK (role IN ('manager', 'player')),
    person_id INTEGER NOT NULL,
    PRIMARY KEY (act_id, role)
) WITHOUT ROWID;
CREATE INDEX act_people_by_person ON act_people (person_id);
CREATE INDEX results_in_order ON results (guild_id, game, season) WHERE seat = 1;
CREATE TABLE "ratings" (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    season    INTEGER NOT NULL DEFAULT 1,
    person_id INTEGER NOT NULL,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, season, person_id)
) WITHOUT ROWID;
CREATE TABLE "standings" (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    season    INTEGER NOT NULL DEFAULT 1,
    board     TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    played_at REAL,
    PRIMARY KEY (person_id, guild_id, game, season, board)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (guild_id, game, season, board, value DESC, person_id, played_at);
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
CREATE TABLE tournament_restrictions (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE
);
CREATE TABLE activity (
    minute INTEGER PRIMARY KEY,
    moves  INTEGER NOT NULL,
    begun  INTEGER NOT NULL,
    ended  INTEGER NOT NULL,
    errors INTEGER NOT NULL
);
CREATE TABLE backup_failure (reason TEXT NOT NULL);
INSERT INTO people VALUES
(1,1456074443980800011,1,NULL),(2,1456074443980800012,1,NULL),(3,1456074443980800013,1,NULL),
(4,1456074443980800014,0,NULL),(5,1456074443980800016,1,NULL),(7,1457705189376000000,1,NULL);
INSERT INTO guilds VALUES
(1456074443980800007,NULL,NULL,0,NULL),(1458084985071206703,'da',900,1,NULL),
(1458084985071206712,NULL,NULL,0,1767704950.35);
INSERT INTO seats VALUES
(1,1,1,NULL,'red',1,0),(1,2,2,NULL,'blue',1,0),(2,1,1,NULL,'red',1,0),(2,2,2,NULL,'blue',1,0),
(3,1,1,NULL,'red',1,0),(3,2,2,NULL,'blue',1,0),(4,1,1,NULL,'red',1,0),(4,2,2,NULL,'blue',1,0),
(5,1,1,NULL,'red',1,0),(5,2,2,NULL,'blue',1,0),(6,1,3,NULL,'red',1,0),(6,2,4,NULL,'blue',1,0),
(7,1,1,NULL,'red',1,0),(7,2,2,NULL,'blue',1,0),(8,1,1,NULL,'red',1,0),(8,2,2,NULL,'blue',1,0),
(9,1,1,NULL,'red',1,0),(9,2,2,NULL,'blue',1,0),(10,1,1,NULL,'red',1,0),(10,2,2,NULL,'blue',1,0),
(11,1,1,NULL,'red',1,0),(11,2,2,NULL,'blue',1,0),(12,1,3,NULL,'red',1,0),(12,2,4,NULL,'blue',1,0),
(13,1,2,NULL,'red',1,0),(13,2,3,NULL,'blue',1,0),(14,1,1,NULL,'red',1,0),(14,2,2,NULL,'blue',1,0),
(15,1,1,NULL,'red',1,0),(15,2,2,NULL,'blue',1,0),(16,1,1,NULL,'red',1,0),(16,2,2,NULL,'blue',1,0),
(17,1,1,NULL,'red',1,0),(17,2,2,NULL,'blue',1,0),(18,1,1,NULL,'red',1,0),(18,2,2,NULL,'blue',1,0),
(19,1,1,NULL,'red',1,0),(19,2,2,NULL,'blue',1,0),(20,1,1,NULL,'red',1,1),(20,2,2,NULL,'blue',1,1),
(21,1,1,NULL,'red',1,0),(21,2,NULL,'easy','blue',1,0),(22,1,1,NULL,'red',1,0),(22,2,2,NULL,'blue',1,0),
(22,3,3,NULL,'yellow',1,0),(23,1,1,NULL,'red',1,0),(23,2,6,NULL,'blue',1,0),(24,1,7,NULL,'red',1,0),
(24,2,3,NULL,'blue',1,0),(25,1,4,NULL,'red',1,0),(25,2,3,NULL,'blue',1,0),(26,1,1,NULL,'red',1,0),
(26,2,2,NULL,'blue',1,0),(27,1,3,NULL,'red',1,0),(27,2,4,NULL,'blue',1,0),(28,1,1,NULL,'red',1,0),
(28,2,2,NULL,'blue',1,0),(29,1,1,NULL,'red',1,0),(29,2,2,NULL,'blue',1,0),(30,1,1,NULL,'red',1,0),
(30,2,2,NULL,'blue',1,0),(31,1,1,NULL,'red',1,0),(31,2,2,NULL,'blue',1,0),(32,1,1,NULL,'red',1,0),
(32,2,2,NULL,'blue',1,0),(33,1,1,NULL,'red',1,1),(33,2,2,NULL,'blue',1,1),(34,1,1,NULL,'red',1,0),
(34,2,NULL,'easy','blue',1,0),(35,1,1,NULL,'red',1,0),(35,2,2,NULL,'blue',1,0),(35,3,3,NULL,'yellow',1,0),
(36,1,1,NULL,'red',1,0),(36,2,6,NULL,'blue',1,0),(37,1,7,NULL,'red',1,0),(37,2,3,NULL,'blue',1,0),
(38,1,4,NULL,'red',1,0),(38,2,3,NULL,'blue',1,0),(39,1,1,NULL,'red',1,0),(39,2,2,NULL,'blue',1,0),
(40,1,3,NULL,'red',1,0),(40,2,4,NULL,'blue',1,0),(41,1,1,NULL,'red',1,0),(41,2,2,NULL,'blue',1,0),
(42,1,1,NULL,'red',1,0),(42,2,2,NULL,'blue',1,0),(43,1,1,NULL,'red',1,0),(43,2,2,NULL,'blue',1,0),
(44,1,1,NULL,'red',1,0),(44,2,2,NULL,'blue',1,0),(45,1,1,NULL,'red',1,0),(45,2,4,NULL,'blue',1,0),
(46,1,2,NULL,'red',1,0),(46,2,3,NULL,'blue',1,0),(47,1,1,NULL,'red',1,0),(47,2,2,NULL,'blue',1,0),
(48,1,4,NULL,'red',1,0),(48,2,3,NULL,'blue',1,0),(49,1,3,NULL,'red',1,0),(49,2,4,NULL,'blue',1,0),
(50,1,3,NULL,'yellow',1,0),(50,2,4,NULL,'',0,0),(51,1,1,NULL,'red',1,0),(51,2,2,NULL,'blue',1,0),
(52,1,2,NULL,'blue',0,0),(52,2,1,NULL,'red',1,0),(53,1,1,NULL,'red',1,0),(53,2,2,NULL,'blue',1,0),
(54,1,1,NULL,'red',1,0),(54,2,2,NULL,'blue',1,0),(55,1,1,NULL,'red',1,0),(55,2,2,NULL,'blue',1,1),
(56,1,2,NULL,'red',1,0),(57,1,3,NULL,'red',1,0),(57,2,4,NULL,'blue',1,0),(58,1,3,NULL,'yellow',1,0),
(58,2,4,NULL,'',0,0),(59,1,1,NULL,'red',1,0),(59,2,2,NULL,'blue',1,0),(60,1,2,NULL,'blue',0,0),
(60,2,1,NULL,'red',1,0),(61,1,1,NULL,'red',1,0),(61,2,2,NULL,'blue',1,0),(62,1,1,NULL,'red',1,0),
(62,2,2,NULL,'blue',1,0),(63,1,1,NULL,'red',1,0),(63,2,2,NULL,'blue',1,1),(64,1,2,NULL,'red',1,0),
(65,1,7,NULL,'red',1,0),(65,2,3,NULL,'blue',1,0),(66,1,1,NULL,'red',1,0),(66,2,NULL,'easy','blue',1,0),
(67,1,1,NULL,'red',1,0),(67,2,NULL,'easy','blue',1,0),(68,1,4,NULL,'red',1,0),(68,2,3,NULL,'blue',1,0),
(69,1,4,NULL,'red',1,0),(69,2,3,NULL,'blue',1,0);
INSERT INTO entries VALUES
(1,1,'place 1 D2 4'),(1,2,'place 1 D3 7'),(1,3,'place 1 F3 3'),(1,4,'place 1 F4 5'),(1,5,'resign 2'),
(2,1,'place 1 D2 3'),(2,2,'place 1 D3 6'),(2,3,'place 1 F3 6'),(2,4,'place 1 F4 6'),(2,5,'resign 2'),
(3,1,'place 1 D2 8'),(3,2,'place 1 D3 6'),(3,3,'place 1 F3 4'),(3,4,'place 1 F4 3'),(3,5,'resign 2'),
(4,1,'place 1 D2 6'),(4,2,'place 1 D3 3'),(4,3,'place 1 F3 6'),(4,4,'place 1 F4 6'),(4,5,'resign 2'),
(5,1,'place 1 D2 7'),(5,2,'place 1 D3 3'),(5,3,'place 1 F3 8'),(5,4,'place 1 F4 6'),(5,5,'resign 2'),
(6,1,'place 1 D2 5'),(6,2,'place 1 D3 8'),(6,3,'place 1 F3 4'),(6,4,'place 1 F4 7'),(6,5,'resign 2'),
(7,1,'place worker C3'),(7,2,'place worker F6'),(7,3,'place saboteur F5'),(7,4,'place saboteur B7'),
(7,5,'place guard B2'),(7,6,'place guard G2'),(7,7,'roll 6'),(7,8,'end'),(7,9,'roll 5'),(7,10,'end'),
(7,11,'roll 1'),(7,12,'end'),(7,13,'roll 4'),(7,14,'end'),(7,15,'roll 6'),(7,16,'resign 2'),
(8,1,'place worker C3'),(8,2,'place worker F6'),(8,3,'place saboteur F5'),(8,4,'place saboteur B7'),
(8,5,'place guard B2'),(8,6,'place guard G2'),(8,7,'roll 4'),(8,8,'end'),(8,9,'roll 5'),(8,10,'end'),
(8,11,'roll 2'),(8,12,'end'),(8,13,'roll 3'),(8,14,'end'),(8,15,'roll 2'),(8,16,'resign 2'),
(9,1,'place worker C3'),(9,2,'place worker F6'),(9,3,'place saboteur F5'),(9,4,'place saboteur B7'),
(9,5,'place guard B2'),(9,6,'place guard G2'),(9,7,'roll 4'),(9,8,'end'),(9,9,'roll 5'),(9,10,'end'),
(9,11,'roll 6'),(9,12,'end'),(9,13,'roll 1'),(9,14,'end'),(9,15,'roll 2'),(9,16,'resign 2'),
(10,1,'place worker C3'),(10,2,'place worker F6'),(10,3,'place saboteur F5'),(10,4,'place saboteur B7'),
(10,5,'place guard B2'),(10,6,'place guard G2'),(10,7,'roll 5'),(10,8,'end'),(10,9,'roll 6'),(10,10,'end'),
(10,11,'roll 2'),(10,12,'end'),(10,13,'roll 3'),(10,14,'end'),(10,15,'roll 3'),(10,16,'resign 2'),
(11,1,'place worker C3'),(11,2,'place worker F6'),(11,3,'place saboteur F5'),(11,4,'place saboteur B7'),
(11,5,'place guard B2'),(11,6,'place guard G2'),(11,7,'roll 2'),(11,8,'end'),(11,9,'roll 6'),(11,10,'end'),
(11,11,'roll 4'),(11,12,'end'),(11,13,'roll 4'),(11,14,'end'),(11,15,'roll 6'),(11,16,'resign 2'),
(12,1,'place worker C3'),(12,2,'place worker F6'),(12,3,'place saboteur F5'),(12,4,'place saboteur B7'),
(12,5,'place guard B2'),(12,6,'place guard G2'),(12,7,'roll 6'),(12,8,'end'),(12,9,'roll 5'),(12,10,'end'),
(12,11,'roll 1'),(12,12,'end'),(12,13,'roll 2'),(12,14,'end'),(12,15,'roll 5'),(12,16,'resign 2'),
(13,1,'resign 2'),(14,1,'resign 2'),(15,1,'place 1 D2 8'),(15,2,'place 1 D3 3'),(15,3,'place 1 F3 6'),
(15,4,'place 1 F4 3'),(15,5,'resign 2'),(16,1,'place 2 F5 5'),(16,2,'place 1 D3 8'),(16,3,'place 1 F3 7'),
(16,4,'place 4 F4 7'),(16,5,'place 4 D1 7'),(16,6,'place 1 F6 6'),(16,7,'place 1 F1 8'),
(16,8,'place 4 G6 4'),(16,9,'place 1 G1 4'),(16,10,'place 3 D4 7'),(16,11,'place 5 C1 4'),
(16,12,'place 3 A1 3'),(16,13,'place 1 A1 4'),(16,14,'place 5 A1 7'),(16,15,'place 4 D2 7'),
(16,16,'place 4 A1 4'),(16,17,'place 5 E2 6'),(16,18,'place 4 G5 7'),(16,19,'place 2 G1 5'),
(16,20,'place 2 E4 7'),(16,21,'place 4 F4 5'),(16,22,'place 1 E1 6'),(16,23,'place 3 G3 5'),
(16,24,'place 2 B2 8'),(16,25,'place 3 G6 7'),(16,26,'place 4 B1 7'),(16,27,'place 3 E5 8'),
(16,28,'place 5 G3 3'),(16,29,'place 3 C2 6'),(16,30,'place 3 F2 8'),(16,31,'place 3 G6 7'),
(16,32,'place 4 G4 4'),(16,33,'place 3 A1 7'),(16,34,'place 3 G1 7'),(16,35,'place 2 G6 4'),
(16,36,'place 4 C1 6'),(16,37,'place 2 G2 3'),(16,38,'place 4 G7 6'),(16,39,'place 1 B1 5'),
(16,40,'place 3 G7 7'),(17,1,'place 5 A1 7'),(17,2,'place 5 A1 4'),(17,3,'place 5 A1 7'),
(17,4,'place 5 A1 6'),(17,5,'place 5 A1 6'),(17,6,'place 5 A1 5'),(17,7,'place 5 A1 6'),
(17,8,'place 5 A1 5'),(17,9,'place 5 A1 3'),(17,10,'place 5 A1 7'),(17,11,'place 5 A1 7'),
(17,12,'place 5 A1 7'),(18,1,'place 1 D2 7'),(18,2,'place 1 D3 5'),(18,3,'place 1 F3 6'),
(18,4,'place 1 F4 7'),(18,5,'timeout 1'),(19,1,'resign 2'),(21,1,'place 2 F5 3'),(21,2,'place 5 D1 8'),
(21,3,'place 1 D4 4'),(21,4,'place 4 F6 4'),(21,5,'place 1 F3 3'),(21,6,'place 4 D4 5'),
(21,7,'place 4 F4 3'),(21,8,'place 4 E1 8'),(21,9,'place 4 D2 3'),(21,10,'place 4 G5 3'),
(21,11,'place 1 F5 6'),(21,12,'place 3 C3 5'),(21,13,'place 1 F2 4'),(21,14,'place 3 C1 7'),
(21,15,'place 5 A1 4'),(21,16,'place 3 E5 3'),(21,17,'place 5 E4 4'),(21,18,'place 2 G2 7'),
(21,19,'place 3 C2 4'),(21,20,'place 2 F1 8'),(21,21,'place 4 A1 8'),(21,22,'place 2 G7 8'),
(21,23,'place 2 A1 5'),(21,24,'place 1 G1 3'),(21,25,'place 2 E2 3'),(21,26,'place 1 A1 5'),
(21,27,'place 3 F4 6'),(21,28,'place 1 G1 5'),(21,29,'place 2 G6 3'),(21,30,'place 1 G6 8'),
(21,31,'place 3 G4 7'),(22,1,'place 2 D2 4'),(22,2,'place 5 A1 7'),(22,3,'place 5 A1 6'),
(22,4,'place 1 F4 3'),(22,5,'place 4 A1 4'),(22,6,'place 4 A1 3'),(22,7,'resign 1'),(22,8,'resign 2'),
(23,1,'place 1 D2 6'),(23,2,'place 1 D3 4'),(23,3,'place 1 F3 3'),(23,4,'place 1 F4 8'),(23,5,'resign 2'),
(24,1,'place 1 D2 4'),(24,2,'place 1 D3 6'),(24,3,'place 1 F3 8'),(24,4,'place 1 F4 7'),(24,5,'resign 2'),
(25,1,'place 1 D2 8'),(25,2,'place 1 D3 6'),(25,3,'place 1 F3 7'),(25,4,'place 1 F4 4'),(25,5,'resign 2'),
(27,1,'place 1 D2 8'),(27,2,'place 1 D3 8'),(27,3,'place 1 F3 7'),(27,4,'place 1 F4 6'),(27,5,'resign 2'),
(28,1,'place worker C3'),(28,2,'place worker F6'),(28,3,'place saboteur F5'),(28,4,'place saboteur B7'),
(28,5,'place guard B2'),(28,6,'place guard G2'),(28,7,'roll 1'),(28,8,'end'),(28,9,'roll 6'),(28,10,'end'),
(28,11,'roll 3'),(28,12,'end'),(28,13,'roll 2'),(28,14,'end'),(28,15,'roll 2'),(28,16,'resign 2'),
(29,1,'place worker A5'),(29,2,'place worker C4'),(29,3,'place saboteur D3'),(29,4,'place saboteur A3'),
(29,5,'place guard B3'),(29,6,'place guard A6'),(29,7,'roll 3'),(29,8,'flip B6 21'),(29,9,'turn B6 3'),
(29,10,'catch guard A3 A8'),(29,11,'move worker A2'),(29,12,'end'),(29,13,'roll 4'),(29,14,'flip D4 38'),
(29,15,'turn D4 0'),(29,16,'move worker E6'),(29,17,'move saboteur C6'),(29,18,'end'),(29,19,'roll 3'),
(29,20,'flip A1 9'),(29,21,'turn A1 0'),(29,22,'move guard C1'),(29,23,'move saboteur F4'),
(29,24,'move worker B4'),(29,25,'end'),(29,26,'roll 1'),(29,27,'flip D6 39'),(29,28,'turn D6 2'),
(29,29,'move saboteur D6'),(29,30,'move guard A7'),(29,31,'end'),(29,32,'roll 1'),(29,33,'flip B3 42'),
(29,34,'turn B3 0'),(29,35,'move worker B3'),(29,36,'end'),(29,37,'roll 2'),(29,38,'flip F5 63'),
(29,39,'move worker F5'),(29,40,'end'),(29,41,'roll 5'),(29,42,'flip C4 32'),(29,43,'turn C4 3'),
(29,44,'move guard E4'),(29,45,'end'),(29,46,'roll 2'),(29,47,'end'),(29,48,'roll 6'),(29,49,'end'),
(29,50,'roll 5'),(29,51,'end'),(29,52,'roll 5'),(29,53,'end'),(29,54,'roll 1'),(29,55,'end'),
(29,56,'roll 4'),(29,57,'end'),(29,58,'roll 2'),(29,59,'end'),(29,60,'roll 3'),(29,61,'end'),
(29,62,'roll 1'),(29,63,'end'),(29,64,'roll 2'),(29,65,'end'),(29,66,'roll 5'),(29,67,'end'),
(29,68,'roll 6'),(29,69,'end'),(29,70,'roll 4'),(29,71,'end'),(30,1,'place worker C3'),
(30,2,'place worker F6'),(30,3,'place saboteur F5'),(30,4,'place saboteur B7'),(30,5,'place guard B2'),
(30,6,'place guard G2'),(30,7,'roll 3'),(30,8,'end'),(30,9,'roll 5'),(30,10,'end'),(30,11,'roll 4'),
(30,12,'end'),(30,13,'roll 1'),(30,14,'end'),(30,15,'roll 3'),(30,16,'end'),(30,17,'roll 5'),(30,18,'end'),
(30,19,'roll 4'),(30,20,'end'),(30,21,'roll 3'),(30,22,'end'),(30,23,'roll 1'),(30,24,'end'),
(30,25,'roll 2'),(30,26,'end'),(30,27,'roll 2'),(30,28,'end'),(30,29,'roll 3'),(30,30,'end'),
(30,31,'roll 5'),(30,32,'end'),(30,33,'roll 2'),(30,34,'end'),(30,35,'roll 3'),(30,36,'end'),
(30,37,'roll 4'),(30,38,'end'),(30,39,'roll 2'),(30,40,'end'),(30,41,'roll 3'),(30,42,'end'),
(30,43,'roll 6'),(30,44,'end'),(30,45,'roll 1'),(30,46,'end'),(31,1,'place worker C3'),
(31,2,'place worker F6'),(31,3,'place saboteur F5'),(31,4,'place saboteur B7'),(31,5,'place guard B2'),
(31,6,'place guard G2'),(31,7,'roll 6'),(31,8,'end'),(31,9,'roll 1'),(31,10,'end'),(31,11,'roll 1'),
(31,12,'end'),(31,13,'roll 2'),(31,14,'end'),(31,15,'roll 2'),(31,16,'timeout 1'),(32,1,'resign 2'),
(34,1,'place worker A5'),(34,2,'place saboteur B5'),(34,3,'place saboteur C5'),(34,4,'place guard F5'),
(34,5,'place guard D4'),(34,6,'place worker D6'),(34,7,'roll 3'),(34,8,'flip A4 48'),(34,9,'turn A4 2'),
(34,10,'move worker B7'),(34,11,'end'),(34,12,'roll 3'),(34,13,'move worker F7'),(34,14,'flip F8 19'),
(34,15,'turn F8 0'),(34,16,'end'),(34,17,'roll 5'),(34,18,'flip A7 52'),(34,19,'turn A7 0'),
(34,20,'move guard D7'),(34,21,'end'),(34,22,'roll 6'),(34,23,'move worker H7'),(34,24,'flip H6 9'),
(34,25,'turn H6 0'),(34,26,'end'),(34,27,'roll 1'),(34,28,'flip C8 23'),(34,29,'turn C8 2'),
(34,30,'move saboteur C6'),(34,31,'end'),(34,32,'roll 1'),(34,33,'turn H6 1'),(34,34,'move worker H8'),
(34,35,'end'),(34,36,'roll 4'),(34,37,'flip C7 61'),(34,38,'turn C7 0'),(34,39,'move guard E6'),
(34,40,'move saboteur D5'),(34,41,'end'),(34,42,'roll 2'),(34,43,'flip G7 25'),(34,44,'turn G7 0'),
(34,45,'end'),(34,46,'roll 5'),(34,47,'turn C7 1'),(34,48,'move worker D4'),(34,49,'end'),(34,50,'roll 4'),
(34,51,'flip G8 40'),(34,52,'turn G8 3'),(34,53,'move saboteur D3'),(34,54,'catch saboteur D4 A1'),
(34,55,'end'),(34,56,'roll 1'),(34,57,'flip B2 20'),(34,58,'turn B2 0'),(34,59,'move worker A2'),
(34,60,'end'),(34,61,'roll 3'),(34,62,'move worker F7'),(34,63,'flip E8 43'),(34,64,'turn E8 2'),
(34,65,'end'),(34,66,'roll 1'),(34,67,'flip A3 35'),(34,68,'turn A3 1'),(34,69,'move worker B2'),
(34,70,'end'),(34,71,'roll 3'),(34,72,'flip E7 3'),(34,73,'turn E7 0'),(34,74,'move guard D4'),
(34,75,'catch guard D5 A1'),(34,76,'end'),(34,77,'roll 1'),(34,78,'flip B1 50'),(34,79,'turn B1 0'),
(34,80,'move guard F6'),(34,81,'end'),(34,82,'roll 6'),(34,83,'move worker E6'),(34,84,'flip D6 33'),
(34,85,'turn D6 1'),(34,86,'move guard C1'),(34,87,'end'),(34,88,'roll 1'),(34,89,'end'),(34,90,'roll 2'),
(34,91,'move worker D7'),(34,92,'flip C6 49'),(34,93,'turn C6 1'),(34,94,'end'),(34,95,'roll 1'),
(34,96,'end'),(34,97,'roll 4'),(34,98,'move worker E6'),(34,99,'flip F7 18'),(34,100,'turn F7 1'),
(34,101,'move saboteur A2'),(34,102,'catch saboteur B2 H1'),(34,103,'end'),(35,1,'place worker C3'),
(35,2,'place worker F6'),(35,3,'place worker D7'),(35,4,'place saboteur F5'),(35,5,'place saboteur B7'),
(35,6,'place saboteur G4'),(35,7,'place guard B2'),(35,8,'place guard G2'),(35,9,'place guard E2'),
(35,10,'roll 2'),(35,11,'end'),(35,12,'roll 6'),(35,13,'end'),(35,14,'roll 3'),(35,15,'end'),
(35,16,'roll 1'),(35,17,'end'),(35,18,'roll 1'),(35,19,'end'),(35,20,'roll 1'),(35,21,'end'),
(35,22,'roll 3'),(35,23,'resign 1'),(35,24,'roll 6'),(35,25,'resign 2'),(36,1,'place worker C3'),
(36,2,'place worker F6'),(36,3,'place saboteur F5'),(36,4,'place saboteur B7'),(36,5,'place guard B2'),
(36,6,'place guard G2'),(36,7,'roll 4'),(36,8,'end'),(36,9,'roll 1'),(36,10,'end'),(36,11,'roll 1'),
(36,12,'end'),(36,13,'roll 3'),(36,14,'end'),(36,15,'roll 5'),(36,16,'resign 2'),(37,1,'place worker C3'),
(37,2,'place worker F6'),(37,3,'place saboteur F5'),(37,4,'place saboteur B7'),(37,5,'place guard B2'),
(37,6,'place guard G2'),(37,7,'roll 6'),(37,8,'end'),(37,9,'roll 3'),(37,10,'end'),(37,11,'roll 3'),
(37,12,'end'),(37,13,'roll 2'),(37,14,'end'),(37,15,'roll 5'),(37,16,'resign 2'),(38,1,'place worker C3'),
(38,2,'place worker F6'),(38,3,'place saboteur F5'),(38,4,'place saboteur B7'),(38,5,'place guard B2'),
(38,6,'place guard G2'),(38,7,'roll 1'),(38,8,'end'),(38,9,'roll 3'),(38,10,'end'),(38,11,'roll 1'),
(38,12,'end'),(38,13,'roll 4'),(38,14,'end'),(38,15,'roll 1'),(38,16,'resign 2'),(40,1,'place worker C3'),
(40,2,'place worker F6'),(40,3,'place saboteur F5'),(40,4,'place saboteur B7'),(40,5,'place guard B2'),
(40,6,'place guard G2'),(40,7,'roll 1'),(40,8,'end'),(40,9,'roll 3'),(40,10,'end'),(40,11,'roll 2'),
(40,12,'end'),(40,13,'roll 3'),(40,14,'end'),(40,15,'roll 5'),(40,16,'resign 2'),(41,1,'place 1 D2 5'),
(41,2,'place 1 D3 4'),(41,3,'place 1 F3 5'),(41,4,'place 1 F4 3'),(41,5,'resign 2'),(43,1,'place 1 D2 7'),
(43,2,'place 1 D3 7'),(43,3,'place 1 F3 7'),(43,4,'place 1 F4 7'),(44,1,'place worker C3'),
(44,2,'place worker F6'),(44,3,'place saboteur F5'),(44,4,'place saboteur B7'),(44,5,'place guard B2'),
(44,6,'place guard G2'),(44,7,'roll 4'),(44,8,'end'),(44,9,'roll 1'),(44,10,'end'),(44,11,'roll 3'),
(44,12,'end'),(44,13,'roll 5'),(44,14,'end'),(44,15,'roll 1'),(45,1,'place 1 D2 3'),(45,2,'place 1 D3 7'),
(45,3,'place 1 F3 5'),(45,4,'place 1 F4 3'),(45,5,'resign 2'),(46,1,'place 1 D2 7'),(46,2,'place 1 D3 8'),
(46,3,'place 1 F3 4'),(46,4,'place 1 F4 4'),(46,5,'resign 2'),(47,1,'place 1 D2 4'),(47,2,'place 1 D3 4'),
(47,3,'place 1 F3 5'),(47,4,'place 1 F4 5'),(47,5,'resign 2'),(48,1,'place 1 D2 3'),(48,2,'place 1 D3 8'),
(48,3,'place 1 F3 7'),(51,1,'resign 2'),(53,1,'place 1 D2 7'),(53,2,'place 1 D3 5'),(54,1,'place 1 D2 4'),
(54,2,'place 1 D3 4'),(54,3,'place 1 F3 4'),(54,4,'place 1 F4 7'),(55,1,'place 1 D2 8'),
(55,2,'place 1 D3 3'),(55,3,'place 1 F3 5'),(55,4,'place 1 F4 7'),(59,1,'resign 2'),(61,1,'place worker C3'),
(61,2,'place worker F6'),(62,1,'place worker C3'),(62,2,'place worker F6'),(62,3,'place saboteur F5'),
(62,4,'place saboteur B7'),(62,5,'place guard B2'),(62,6,'place guard G2'),(62,7,'roll 3'),(62,8,'end'),
(62,9,'roll 1'),(62,10,'end'),(62,11,'roll 6'),(62,12,'end'),(62,13,'roll 4'),(62,14,'end'),(62,15,'roll 4'),
(62,16,'flip C4 33'),(63,1,'place worker C3'),(63,2,'place worker F6'),(63,3,'place saboteur F5'),
(63,4,'place saboteur B7'),(63,5,'place guard B2'),(63,6,'place guard G2'),(63,7,'roll 3'),(63,8,'end'),
(63,9,'roll 2'),(63,10,'end'),(63,11,'roll 3'),(63,12,'end'),(63,13,'roll 4'),(63,14,'end'),(63,15,'roll 1'),
(66,1,'place 1 D2 8'),(67,1,'place worker C3'),(68,1,'place 1 D2 7'),(69,1,'place worker C3');
INSERT INTO heartbeats VALUES
(1,0,1767773473.44);
INSERT INTO synced_commands VALUES
(1456074443980800000,'a2bcb1bf3abf0233e4933d9f54304ff9d2a83ebaac63f3e8a6ed97af9804c66c');
INSERT INTO deliveries VALUES
(1,1457705189376000002,1457705189376000024,8,NULL),(2,1457705189376000002,1457705189376000046,8,NULL),
(3,1457705189376000002,1457705189376000068,8,NULL),(4,1457705189376000002,1457705189376000090,8,NULL),
(5,1457705189376000002,1457705189376000112,8,NULL),(6,1457705189376000002,1457705189376000134,8,NULL),
(7,1457705189376000003,1457705189376000185,14,NULL),(8,1457705189376000003,1457705189376000236,14,NULL),
(9,1457705189376000003,1457705189376000287,14,NULL),(10,1457705189376000003,1457705189376000338,14,NULL),
(11,1457705189376000003,1457705189376000389,14,NULL),(12,1457705189376000003,1457705189376000440,14,NULL),
(13,1457705189543772162,1457705189585715201,2,NULL),(14,1457705441243955200,1457705445480202241,2,NULL),
(15,1457705189376000002,1458083188734689300,8,NULL),(16,1457705189376000002,1458083188734689507,43,NULL),
(17,1457705189376000002,1458083188734689550,15,NULL),(18,1457705189376000002,1458083692051169280,9,NULL),
(19,1457705189376000002,1458084027595489288,4,NULL),(20,1457705189376000002,1458084027595489301,5,NULL),
(21,1457705189376000002,1458084091139194883,32,NULL),(22,1457705189376000002,1458084091139194914,11,NULL),
(23,1457705189376000002,1458084091139194936,8,NULL),(24,1457705189376000002,1458084091139194958,8,NULL),
(25,1457705189376000002,1458084091139194980,8,NULL),(26,1457705189376000002,1458084091139194993,4,NULL),
(27,1457705189376000002,1458084091139195015,8,NULL),(28,1457705189376000003,1458084091139195066,14,NULL),
(29,1457705189376000003,1458084091139195370,53,NULL),(30,1457705189376000003,1458084091139195466,29,NULL),
(31,1457705189376000003,1458084594455674880,15,NULL),(32,1457705189376000003,1458084929999994888,4,NULL),
(33,1457705189376000003,1458084929999994901,5,NULL),(34,1457705189376000003,1458084985029263360,52,NULL),
(35,1457705189376000003,1458084985071206475,21,NULL),(36,1457705189376000003,1458084985071206526,14,NULL),
(37,1457705189376000003,1458084985071206577,14,NULL),(38,1457705189376000003,1458084985071206628,14,NULL),
(39,1457705189376000003,1458084985071206641,4,NULL),(40,1457705189376000003,1458084985071206692,14,NULL),
(41,1458084985071206716,1458084985071206737,8,NULL),(42,1458084985071206716,1458084985071206744,4,NULL),
(43,1458084985071206746,1458356775970406400,8,NULL),(44,1458084985071206766,1458356775970406402,14,NULL),
(45,1458371879868825602,1458371879910768653,6,NULL),(46,1458371879868825606,1458371879952711693,6,NULL),
(47,1458372131610951680,1458372135847198733,6,NULL),(48,1458372131610951684,1458372135889141767,4,NULL),
(49,1458372135889141769,1458372135889141773,2,NULL),(50,1458372135889141774,1458372135889141776,1,NULL),
(51,1458372135889141777,1458372135889141786,4,NULL),(52,1458372135889141777,1458372135889141789,1,NULL),
(53,1458372135889141790,1458372135889141802,5,NULL),(54,1458372135889141806,1458372135889141824,8,NULL),
(55,1458372135889141832,1458372135889141853,8,NULL),(56,1458372135889141857,1458372135889141859,1,NULL),
(57,1458372135889141876,1458372135889141882,3,NULL),(58,1458372135889141883,1458372135889141885,1,NULL),
(59,1458372135889141886,1458372135889141895,4,NULL),(60,1458372135889141886,1458372135889141898,1,NULL),
(61,1458372135889141899,1458372135889141915,5,NULL),(62,1458372135889141922,1458372135889141972,14,NULL),
(63,1458372135889141978,1458372135889142028,14,NULL),(64,1458372135889142032,1458372135889142034,1,NULL),
(65,1458372135889142052,1458372135889142058,4,NULL),(66,1458372391741685760,1458372391741685789,2,NULL),
(67,1458372391741685764,1458372391741685794,2,NULL),
(68,1458372391741685768,1458372391741685774,4,1767773473.44),
(69,1458372391741685776,1458372391741685782,5,1767773473.44);
INSERT INTO pings VALUES
(68,3,4),(69,3,4);
INSERT INTO timers VALUES
('clock',43,1456074443980800007,1458084985071206746,1767769750.35,1767791350.35),
('clock',44,1456074443980800007,1458084985071206766,1767769750.35,1767791350.35),
('clock',48,1456074443980800007,1458372131610951684,1767773412.44,1767967812.44),
('clock',49,1456074443980800007,1458372135889141769,1767773412.44,1767777012.44),
('clock',50,1456074443980800007,1458372135889141774,1767773412.44,1767859812.44),
('clock',52,1456074443980800007,1458372135889141777,1767773412.44,1767859812.44),
('clock',53,1456074443980800007,1458372135889141790,1767773412.44,1767838212.44),
('clock',54,1456074443980800007,1458372135889141806,1767773412.44,1767838212.44),
('clock',55,1456074443980800007,1458372135889141832,1767773412.44,1767838212.44),
('clock',56,1456074443980800007,1458372135889141857,1767773412.44,1768378212.44),
('clock',57,1456074443980800007,1458372135889141876,1767773412.44,1767777012.44),
('clock',58,1456074443980800007,1458372135889141883,1767773412.44,1767859812.44),
('clock',60,1456074443980800007,1458372135889141886,1767773412.44,1767859812.44),
('clock',61,1456074443980800007,1458372135889141899,1767773412.44,1767838212.44),
('clock',62,1456074443980800007,1458372135889141922,1767773412.44,1767838212.44),
('clock',63,1456074443980800007,1458372135889141978,1767773412.44,1767838212.44),
('clock',64,1456074443980800007,1458372135889142032,1767773412.44,1768378212.44),
('clock',65,1456074443980800007,1458372135889142052,1767773412.44,1767838212.44),
('clock',66,1456074443980800007,1458372391741685760,1767773473.44,1767859873.44),
('clock',67,1456074443980800007,1458372391741685764,1767773473.44,1767859873.44),
('clock',68,1456074443980800007,1458372391741685768,1767773473.44,1767838273.44),
('clock',69,1456074443980800007,1458372391741685776,1767773473.44,1767838273.44),
('computer',66,1456074443980800007,1458372391741685760,1767773473.44,1767773474.44),
('computer',67,1456074443980800007,1458372391741685764,1767773473.44,1767773474.44),
('delivery',68,1456074443980800007,1458372391741685768,1767773473.44,1767773483.44),
('delivery',69,1456074443980800007,1458372391741685776,1767773473.44,1767773483.44),
('links',1,NULL,0,1767773412.44,1767859812.44),('links',3,NULL,0,1767773412.44,1767859812.44),
('links',7,NULL,0,1767773412.44,1767859812.44),
('puzzle_post',1456074443980800007,1456074443980800007,1456074443980800010,1767773350.35,1767830400.0),
('removal',1458084985071206712,1458084985071206712,0,1767704950.35,1770296950.35),
('summary',0,NULL,0,1767772800.0,1767776400.0),
('tournament',2,1456074443980800007,1458371879659110400,1767773412.43,1767777012.43);
INSERT INTO results VALUES
(1,1,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,1105,1,1,0,NULL,NULL),
(2,1,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,895,1,2,1,NULL,NULL),
(3,2,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1105,1186,1,1,0,NULL,NULL),
(4,2,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',895,814,1,2,1,NULL,NULL),
(5,3,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1186,1249,1,1,0,NULL,NULL),
(6,3,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',814,751,1,2,1,NULL,NULL),
(7,4,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1249,1299,1,1,0,NULL,NULL),
(8,4,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',751,701,1,2,1,NULL,NULL),
(9,5,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1299,1341,1,1,0,NULL,NULL),
(10,5,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',701,659,1,2,1,NULL,NULL),
(11,6,1,1456074443980800007,'tribalance',3,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,1105,1,1,0,NULL,NULL),
(12,6,2,1456074443980800007,'tribalance',4,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,895,1,2,1,NULL,NULL),
(13,7,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',1000,1105,1,1,0,NULL,NULL),
(14,7,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',1000,895,1,2,1,NULL,NULL),
(15,8,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',1105,1186,1,1,0,NULL,NULL),
(16,8,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',895,814,1,2,1,NULL,NULL),
(17,9,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',1186,1249,1,1,0,NULL,NULL),
(18,9,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',814,751,1,2,1,NULL,NULL),
(19,10,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',1249,1299,1,1,0,NULL,NULL),
(20,10,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',751,701,1,2,1,NULL,NULL),
(21,11,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',1299,1341,1,1,0,NULL,NULL),
(22,11,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',701,659,1,2,1,NULL,NULL),
(23,12,1,1456074443980800007,'pipeline',3,1,'won',1,0,'{"turns": 2, "catches": 0}',1000,1105,1,1,0,NULL,NULL),
(24,12,2,1456074443980800007,'pipeline',4,1,'lost',2,0,'{"turns": 2, "catches": 0}',1000,895,1,2,1,NULL,NULL),
(25,13,1,1456074443980800007,'pipeline',2,0,'won',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,1,1,0,NULL,NULL),
(26,13,2,1456074443980800007,'pipeline',3,0,'lost',2,0,'{"turns": 0, "catches": 0}',NULL,NULL,1,2,1,NULL,NULL),
(27,14,1,1456074443980800007,'pipeline',1,0,'won',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,1,1,0,NULL,NULL),
(28,14,2,1456074443980800007,'pipeline',2,0,'lost',2,0,'{"turns": 0, "catches": 0}',NULL,NULL,1,2,1,NULL,NULL),
(29,15,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,1105,2,1,0,NULL,NULL),
(30,15,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,895,2,2,1,NULL,NULL),
(31,16,1,1456074443980800007,'tribalance',1,1,'won',1,80,'{"placements": 20, "stayed": 13, "knocked_out": 0}',1105,1186,2,1,0,80,NULL),
(32,16,2,1456074443980800007,'tribalance',2,1,'lost',2,44,'{"placements": 20, "stayed": 9, "knocked_out": 1}',895,814,2,2,0,44,NULL),
(33,17,1,1456074443980800007,'tribalance',1,1,'drawn',1,-35,'{"placements": 6, "stayed": 0, "knocked_out": 0}',1186,1152,2,1,0,-35,NULL),
(34,17,2,1456074443980800007,'tribalance',2,1,'drawn',1,-35,'{"placements": 6, "stayed": 0, "knocked_out": 0}',814,848,2,2,0,-35,NULL),
(35,18,1,1456074443980800007,'tribalance',1,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1152,1029,2,1,1,NULL,NULL),
(36,18,2,1456074443980800007,'tribalance',2,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',848,971,2,2,0,NULL,NULL),
(37,19,1,1456074443980800007,'tribalance',1,0,'won',1,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,1,0,NULL,NULL),
(38,19,2,1456074443980800007,'tribalance',2,0,'lost',2,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,2,1,NULL,NULL),
(39,20,1,1456074443980800007,'tribalance',1,0,'no result',1,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,1,0,-35,NULL),
(40,20,2,1456074443980800007,'tribalance',2,0,'no result',1,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,2,0,-35,NULL),
(41,21,1,1456074443980800007,'tribalance',1,1,'lost',2,-8,'{"placements": 16, "stayed": 6, "knocked_out": 1}',NULL,NULL,2,1,0,-8,NULL),
(42,21,2,1456074443980800007,'tribalance',NULL,1,'won',1,117,'{"placements": 15, "stayed": 13, "knocked_out": 0}',NULL,NULL,2,2,0,117,NULL),
(43,22,1,1456074443980800007,'tribalance',1,1,'lost',2,-19,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1029,1047,2,1,1,NULL,NULL),
(44,22,2,1456074443980800007,'tribalance',2,1,'lost',3,-25,'{"placements": 2, "stayed": 0, "knocked_out": 0}',971,857,2,2,1,NULL,NULL),
(45,22,3,1456074443980800007,'tribalance',3,1,'won',1,-25,'{"placements": 2, "stayed": 0, "knocked_out": 0}',1000,1122,2,3,0,NULL,NULL),
(46,23,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1047,1126,2,1,0,NULL,NULL),
(47,23,2,1456074443980800007,'tribalance',6,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,894,2,2,1,NULL,NULL),
(48,24,1,1456074443980800007,'tribalance',7,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,1119,2,1,0,NULL,NULL),
(49,24,2,1456074443980800007,'tribalance',3,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1122,1008,2,2,1,NULL,NULL),
(50,25,1,1456074443980800007,'tribalance',4,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',NULL,NULL,2,1,0,NULL,NULL),
(51,25,2,1456074443980800007,'tribalance',3,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',NULL,NULL,2,2,1,NULL,NULL),
(52,26,1,1456074443980800007,'tribalance',1,0,'no result',1,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,1,0,-35,NULL),
(53,26,2,1456074443980800007,'tribalance',2,0,'no result',1,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,2,0,-35,NULL),
(54,27,1,1456074443980800007,'tribalance',3,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1008,1104,2,1,0,NULL,NULL),
(55,27,2,1456074443980800007,'tribalance',4,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,893,2,2,1,NULL,NULL),
(56,28,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',1000,1105,2,1,0,NULL,NULL),
(57,28,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',1000,895,2,2,1,NULL,NULL),
(58,29,1,1456074443980800007,'pipeline',1,1,'drawn',1,1,'{"turns": 10, "catches": 1}',1105,1085,2,1,0,NULL,NULL),
(59,29,2,1456074443980800007,'pipeline',2,1,'drawn',1,1,'{"turns": 10, "catches": 0}',895,915,2,2,0,NULL,NULL),
(60,30,1,1456074443980800007,'pipeline',1,1,'drawn',1,0,'{"turns": 10, "catches": 0}',1085,1069,2,1,0,NULL,NULL),
(61,30,2,1456074443980800007,'pipeline',2,1,'drawn',1,0,'{"turns": 10, "catches": 0}',915,931,2,2,0,NULL,NULL),
(62,31,1,1456074443980800007,'pipeline',1,1,'lost',2,0,'{"turns": 2, "catches": 0}',1069,961,2,1,1,NULL,NULL),
(63,31,2,1456074443980800007,'pipeline',2,1,'won',1,0,'{"turns": 2, "catches": 0}',931,1039,2,2,0,NULL,NULL),
(64,32,1,1456074443980800007,'pipeline',1,0,'won',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,1,0,NULL,NULL),
(65,32,2,1456074443980800007,'pipeline',2,0,'lost',2,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,2,1,NULL,NULL),
(66,33,1,1456074443980800007,'pipeline',1,0,'no result',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,1,0,NULL,NULL),
(67,33,2,1456074443980800007,'pipeline',2,0,'no result',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,2,0,NULL,NULL),
(68,34,1,1456074443980800007,'pipeline',1,1,'lost',2,2,'{"turns": 10, "catches": 0}',NULL,NULL,2,1,0,NULL,NULL),
(69,34,2,1456074443980800007,'pipeline',NULL,1,'won',1,6,'{"turns": 10, "catches": 3}',NULL,NULL,2,2,0,NULL,NULL),
(70,35,1,1456074443980800007,'pipeline',1,1,'lost',2,0,'{"turns": 2, "catches": 0}',961,850,2,1,1,NULL,NULL),
(71,35,2,1456074443980800007,'pipeline',2,1,'lost',2,0,'{"turns": 2, "catches": 0}',1039,912,2,2,1,NULL,NULL),
(72,35,3,1456074443980800007,'pipeline',3,1,'won',1,0,'{"turns": 2, "catches": 0}',1000,1122,2,3,0,NULL,NULL),
(73,36,1,1456074443980800007,'pipeline',1,1,'won',1,0,'{"turns": 2, "catches": 0}',850,944,2,1,0,NULL,NULL),
(74,36,2,1456074443980800007,'pipeline',6,1,'lost',2,0,'{"turns": 2, "catches": 0}',1000,872,2,2,1,NULL,NULL),
(75,37,1,1456074443980800007,'pipeline',7,1,'won',1,0,'{"turns": 2, "catches": 0}',1000,1119,2,1,0,NULL,NULL),
(76,37,2,1456074443980800007,'pipeline',3,1,'lost',2,0,'{"turns": 2, "catches": 0}',1122,1008,2,2,1,NULL,NULL),
(77,38,1,1456074443980800007,'pipeline',4,1,'won',1,0,'{"turns": 2, "catches": 0}',NULL,NULL,2,1,0,NULL,NULL),
(78,38,2,1456074443980800007,'pipeline',3,1,'lost',2,0,'{"turns": 2, "catches": 0}',NULL,NULL,2,2,1,NULL,NULL),
(79,39,1,1456074443980800007,'pipeline',1,0,'no result',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,1,0,NULL,NULL),
(80,39,2,1456074443980800007,'pipeline',2,0,'no result',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,2,0,NULL,NULL),
(81,40,1,1456074443980800007,'pipeline',3,1,'won',1,0,'{"turns": 2, "catches": 0}',1008,1105,2,1,0,NULL,NULL),
(82,40,2,1456074443980800007,'pipeline',4,1,'lost',2,0,'{"turns": 2, "catches": 0}',1000,893,2,2,1,NULL,NULL),
(83,41,1,1458084985071206712,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,1105,1,1,0,NULL,NULL),
(84,41,2,1458084985071206712,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1000,895,1,2,1,NULL,NULL),
(85,42,1,1458084985071206712,'pipeline',1,0,'no result',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,1,1,0,NULL,NULL),
(86,42,2,1458084985071206712,'pipeline',2,0,'no result',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,1,2,0,NULL,NULL),
(87,45,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1126,1188,2,1,0,NULL,NULL),
(88,45,2,1456074443980800007,'tribalance',4,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',893,812,2,2,1,NULL,NULL),
(89,46,1,1456074443980800007,'tribalance',2,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',857,964,2,1,0,NULL,NULL),
(90,46,2,1456074443980800007,'tribalance',3,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',1104,982,2,2,1,NULL,NULL),
(91,47,1,1456074443980800007,'tribalance',1,1,'won',1,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',NULL,NULL,2,1,0,NULL,NULL),
(92,47,2,1456074443980800007,'tribalance',2,1,'lost',2,-31,'{"placements": 2, "stayed": 2, "knocked_out": 0}',NULL,NULL,2,2,1,NULL,NULL),
(93,51,1,1456074443980800007,'tribalance',1,0,'won',1,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,1,0,NULL,NULL),
(94,51,2,1456074443980800007,'tribalance',2,0,'lost',2,-35,'{"placements": 0, "stayed": 0, "knocked_out": 0}',NULL,NULL,2,2,1,NULL,NULL),
(95,59,1,1456074443980800007,'pipeline',1,0,'won',1,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,1,0,NULL,NULL),
(96,59,2,1456074443980800007,'pipeline',2,0,'lost',2,0,'{"turns": 0, "catches": 0}',NULL,NULL,2,2,1,NULL,NULL);
INSERT INTO games VALUES
(1,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,8,0,0,0,NULL,0,0),
(2,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,8,0,0,0,NULL,0,0),
(3,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,8,0,0,0,NULL,0,0),
(4,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,8,0,0,0,NULL,0,0),
(5,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,8,0,0,0,NULL,0,0),
(6,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'3 4',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,8,0,0,0,NULL,0,0),
(7,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,14,0,0,0,NULL,0,0),
(8,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,14,0,0,0,NULL,0,0),
(9,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,14,0,0,0,NULL,0,0),
(10,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,14,0,0,0,NULL,0,0),
(11,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,14,0,0,0,NULL,0,0),
(12,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'3 4',NULL,NULL,'',NULL,0,1767614400.0,1767614400.0,1767614400.0,14,0,0,0,NULL,0,0),
(13,'pipeline','server',1456074443980800007,1457705189543772162,0,'{}',0,86400,0,NULL,'2 3','opening',NULL,'',NULL,0,1767614400.04,1767614400.05,1767614400.05,2,0,0,1,NULL,0,0),
(14,'pipeline','server',1456074443980800007,1457705441243955200,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'',NULL,0,1767614460.05,1767614461.06,1767614461.06,2,0,0,1,NULL,0,0),
(15,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704522.07,1767704522.07,1767704522.07,8,0,0,0,NULL,0,0),
(16,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704522.07,1767704522.07,1767704522.07,43,0,0,0,NULL,0,0),
(17,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704522.07,1767704522.07,1767704522.07,15,0,0,0,NULL,0,0),
(18,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,120,0,NULL,'1 2',NULL,NULL,'',NULL,1,1767704522.07,1767704642.07,1767704642.07,9,0,0,1,NULL,0,0),
(19,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2','opening',NULL,'',NULL,0,1767704722.07,1767704722.07,1767704722.07,4,0,0,0,NULL,0,0),
(20,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2','stopped','agreed','',NULL,0,1767704722.07,1767704722.07,1767704722.07,5,0,0,0,NULL,0,0),
(21,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,0,0,NULL,'1 easy','computer',NULL,'',NULL,0,1767704722.07,1767704737.22,1767704737.22,32,0,0,0,NULL,0,0),
(22,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2 3',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,11,0,0,0,NULL,0,0),
(23,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 6',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,8,0,0,0,NULL,0,0),
(24,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'3 7',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,8,0,0,0,NULL,0,0),
(25,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'3 4','voided',NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,8,0,0,0,NULL,0,0),
(26,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'1 2','stopped','manager','',NULL,0,1767704737.22,1767704737.22,1767704737.22,4,0,0,0,NULL,0,0),
(27,'tribalance','server',1456074443980800007,1457705189376000002,0,'{}',0,86400,0,NULL,'3 4',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,8,0,0,0,NULL,0,0),
(28,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,14,0,0,0,NULL,0,0),
(29,'pipeline','server',1456074443980800007,1457705189376000003,0,'{"rounds": 10}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,53,0,0,0,NULL,0,0),
(30,'pipeline','server',1456074443980800007,1457705189376000003,0,'{"rounds": 10}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704737.22,1767704737.22,1767704737.22,29,0,0,0,NULL,0,0),
(31,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,120,0,NULL,'1 2',NULL,NULL,'',NULL,1,1767704737.22,1767704857.22,1767704857.22,15,0,0,1,NULL,0,0),
(32,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2','opening',NULL,'',NULL,0,1767704937.22,1767704937.22,1767704937.22,4,0,0,0,NULL,0,0),
(33,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2','stopped','agreed','',NULL,0,1767704937.22,1767704937.22,1767704937.22,5,0,0,0,NULL,0,0),
(34,'pipeline','server',1456074443980800007,1457705189376000003,0,'{"rounds": 10}',0,0,0,NULL,'1 easy','computer',NULL,'',NULL,0,1767704937.22,1767704950.34,1767704950.34,52,0,0,0,NULL,0,0),
(35,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2 3',NULL,NULL,'',NULL,0,1767704950.35,1767704950.35,1767704950.35,21,0,0,0,NULL,0,0),
(36,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 6',NULL,NULL,'',NULL,0,1767704950.35,1767704950.35,1767704950.35,14,0,0,0,NULL,0,0),
(37,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'3 7',NULL,NULL,'',NULL,0,1767704950.35,1767704950.35,1767704950.35,14,0,0,0,NULL,0,0),
(38,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'3 4','voided',NULL,'',NULL,0,1767704950.35,1767704950.35,1767704950.35,14,0,0,0,NULL,0,0),
(39,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'1 2','stopped','manager','',NULL,0,1767704950.35,1767704950.35,1767704950.35,4,0,0,0,NULL,0,0),
(40,'pipeline','server',1456074443980800007,1457705189376000003,0,'{}',0,86400,0,NULL,'3 4',NULL,NULL,'',NULL,0,1767704950.35,1767704950.35,1767704950.35,14,0,0,0,NULL,0,0),
(41,'tribalance','server',1458084985071206712,1458084985071206716,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,1767704950.35,1767704950.35,1767704950.35,8,0,0,0,NULL,0,0),
(42,'pipeline','server',1458084985071206712,1458084985071206716,0,'{}',0,86400,0,NULL,'1 2','stopped','channel gone','',NULL,0,1767704950.35,1767704950.35,1767704950.35,4,0,0,0,NULL,0,0),
(43,'tribalance','server',1456074443980800007,1458084985071206746,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',1767791350.35,1,1767704950.35,NULL,1767769750.35,8,0,0,0,NULL,0,0),
(44,'pipeline','server',1456074443980800007,1458084985071206766,0,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',1767791350.35,1,1767704950.35,NULL,1767769750.35,14,0,0,0,NULL,0,0),
(45,'tribalance','server',1456074443980800007,1458371879868825602,0,'{}',0,259200,0,NULL,'1 4',NULL,NULL,'',NULL,0,1767773351.4,1767773351.41,1767773351.41,6,0,0,1,NULL,0,0),
(46,'tribalance','server',1456074443980800007,1458371879868825606,0,'{}',0,259200,0,NULL,'2 3',NULL,NULL,'',NULL,0,1767773351.4,1767773351.42,1767773351.42,6,0,0,1,NULL,0,0),
(47,'tribalance','server',1456074443980800007,1458372131610951680,0,'{}',0,259200,0,NULL,'1 2','daily limit',NULL,'',NULL,0,1767773411.42,1767773412.43,1767773412.43,6,0,0,1,NULL,0,0),
(48,'tribalance','server',1456074443980800007,1458372131610951684,0,'{}',0,259200,0,NULL,'3 4',NULL,NULL,'',1768032612.44,0,1767773411.42,NULL,1767773412.44,4,0,0,1,NULL,0,0),
(49,'tribalance','server',1456074443980800007,1458372135889141769,0,'{}',0,86400,1,NULL,NULL,NULL,NULL,'',1767777012.44,0,NULL,NULL,1767773412.44,2,0,0,0,NULL,0,0),
(50,'tribalance','server',1456074443980800007,1458372135889141774,0,'{}',0,86400,0,NULL,NULL,NULL,NULL,'',1767859812.44,0,NULL,NULL,1767773412.44,1,0,1,0,NULL,0,0),
(51,'tribalance','server',1456074443980800007,1458372135889141777,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'',NULL,0,1767773412.44,1767773412.44,1767773412.44,4,0,0,0,NULL,0,0),
(52,'tribalance','server',1456074443980800007,1458372135889141777,0,'{}',0,86400,0,51,NULL,'daily limit',NULL,'',1767859812.44,0,NULL,NULL,1767773412.44,1,0,0,0,NULL,0,0),
(53,'tribalance','server',1456074443980800007,1458372135889141790,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'',1767859812.44,0,1767773412.44,NULL,1767773412.44,5,0,0,0,NULL,0,0),
(54,'tribalance','server',1456074443980800007,1458372135889141806,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'2',1767859812.44,0,1767773412.44,NULL,1767773412.44,8,0,0,0,NULL,0,0),
(55,'tribalance','server',1456074443980800007,1458372135889141832,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'',1767859812.44,0,1767773412.44,NULL,1767773412.44,8,0,0,0,NULL,0,0),
(56,'tribalance','server',1456074443980800007,1458372135889141857,1,'{}',0,86400,1,NULL,NULL,NULL,NULL,'',1768378212.44,0,NULL,NULL,1767773412.44,1,0,0,0,NULL,1,0),
(57,'pipeline','server',1456074443980800007,1458372135889141876,0,'{}',0,86400,1,NULL,NULL,NULL,NULL,'',1767777012.44,0,NULL,NULL,1767773412.44,3,0,0,0,NULL,0,1),
(58,'pipeline','server',1456074443980800007,1458372135889141883,0,'{}',0,86400,0,NULL,NULL,NULL,NULL,'',1767859812.44,0,NULL,NULL,1767773412.44,1,0,1,0,NULL,0,0),
(59,'pipeline','server',1456074443980800007,1458372135889141886,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'',NULL,0,1767773412.44,1767773412.44,1767773412.44,4,0,0,0,NULL,0,0),
(60,'pipeline','server',1456074443980800007,1458372135889141886,0,'{}',0,86400,0,59,NULL,'daily limit',NULL,'',1767859812.44,0,NULL,NULL,1767773412.44,1,0,0,0,NULL,0,0),
(61,'pipeline','server',1456074443980800007,1458372135889141899,0,'{"rounds": 10}',0,86400,0,NULL,'1 2','daily limit',NULL,'',1767859812.44,0,1767773412.44,NULL,1767773412.44,5,0,0,0,NULL,0,0),
(62,'pipeline','server',1456074443980800007,1458372135889141922,0,'{"rounds": 10}',0,86400,0,NULL,'1 2','daily limit',NULL,'',1767859812.44,0,1767773412.44,NULL,1767773412.44,14,0,0,0,NULL,0,0),
(63,'pipeline','server',1456074443980800007,1458372135889141978,0,'{}',0,86400,0,NULL,'1 2','daily limit',NULL,'',1767859812.44,0,1767773412.44,NULL,1767773412.44,14,0,0,0,NULL,0,0),
(64,'pipeline','server',1456074443980800007,1458372135889142032,1,'{}',0,86400,1,NULL,NULL,NULL,NULL,'',1768378212.44,0,NULL,NULL,1767773412.44,1,0,0,0,NULL,1,0),
(65,'tribalance','server',1456074443980800007,1458372135889142052,0,'{}',0,86400,0,NULL,'3 7','barred',NULL,'',1767859812.44,0,1767773412.44,NULL,1767773412.44,4,0,0,0,NULL,0,0),
(66,'tribalance','server',1456074443980800007,1458372391741685760,0,'{}',0,0,0,NULL,'1 easy','computer',NULL,'',NULL,0,1767773473.44,NULL,1767773473.44,2,0,0,0,NULL,0,0),
(67,'pipeline','server',1456074443980800007,1458372391741685764,0,'{}',0,0,0,NULL,'1 easy','computer',NULL,'',NULL,0,1767773473.44,NULL,1767773473.44,2,0,0,0,NULL,0,0),
(68,'tribalance','server',1456074443980800007,1458372391741685768,0,'{}',0,86400,0,NULL,'3 4',NULL,NULL,'',1767859873.44,0,1767773473.44,NULL,1767773473.44,4,0,0,0,NULL,0,0),
(69,'pipeline','server',1456074443980800007,1458372391741685776,0,'{}',0,86400,0,NULL,'3 4',NULL,NULL,'',1767859873.44,0,1767773473.44,NULL,1767773473.44,4,0,0,0,NULL,0,0);
INSERT INTO links VALUES
(X'9b253192383732a0c83f9cca7028cf34c5e95d2c8336bb4099281a355a349d55',1,1,54,NULL,'server',1456074443980800007,1458372135889141806,'en',1767859812.44),
(X'7be4c824bc4079243323050ce6f5283ba70571051fb4e707fcc65993509e7036',3,0,54,NULL,'server',1456074443980800007,1458372135889141806,'en',1767859812.44),
(X'374d7d43ec8fe11d98cc32e08e5472feead38d9ea9ee5cf8b4f412c6c357dc4b',1,1,62,NULL,'server',1456074443980800007,1458372135889141922,'en',1767859812.44),
(X'f443dba416d7cbc65eed65ffdb09f2dacc5bc94ce2e4cbb1d3c25b5ea9b62093',3,0,62,NULL,'server',1456074443980800007,1458372135889141922,'en',1767859812.44),
(X'fadc9abe4ff5f5cb001a21a73c133256c4c426814a2ed56c995441a6e0cb4a9c',7,1,65,NULL,'server',1456074443980800007,1458372135889142052,'en',1767859812.44);
INSERT INTO threads VALUES
(1457705189543772162,1456074443980800007,1457705189376000443,1457705189543772162,'Opening cup · Semi-finals'),
(1457705441243955200,1456074443980800007,1457705189376000443,1457705441243955200,'Opening cup · Final'),
(1458371879868825602,1456074443980800007,1458371879659110400,1458371879868825602,'Friday cup · Round 1 of 3'),
(1458371879868825606,1456074443980800007,1458371879659110400,1458371879868825606,'Friday cup · Round 1 of 3'),
(1458372131610951680,1456074443980800007,1458371879659110400,1458372131610951680,'Friday cup · Round 2 of 3'),
(1458372131610951684,1456074443980800007,1458371879659110400,1458372131610951684,'Friday cup · Round 2 of 3');
INSERT INTO calls VALUES
(1456074443980800007,2,1,1767773412.44,NULL),(1456074443980800007,3,0,NULL,1767773412.44);
INSERT INTO puzzles VALUES
('tribalance','2026-01-05','{"format": 1, "game": "tribalance", "seats": 2, "options": {"wobble": false}, "log": ["place 3 C1 6", "place 3 G6 6", "place 1 G1 6", "place 2 F5 6", "place 4 G2 6", "place 4 D1 6", "place 1 F1 6", "place 2 C3 6", "place 1 G2 6", "place 1 F6 6", "place 3 G4 6", "place 3 C2 6", "place 4 B2 6", "place 4 G5 6", "place 2 B2 6", "place 2 F3 6", "place 2 E5 6", "place 1 A1 6", "place 3 D3 6", "place 4 F2 6", "place 2 B1 6", "place 1 E2 6", "place 5 E5 6", "place 5 G3 6", "place 4 D4 6", "place 3 D2 6"], "date": "2026-01-05", "solution": ["place 2 E4 6", "place 4 E1 6", "place 4 F4 6"]}'),
('pipeline','2026-01-05','{"format": 1, "game": "pipeline", "seats": 2, "options": {}, "log": ["place worker C5", "place worker B2", "place saboteur E6", "place saboteur C7", "place guard G5", "place guard G3", "roll 3", "move worker C4", "move saboteur C5", "move guard E4", "flip D5 50", "turn D5 1", "end", "roll 2", "move worker C3", "move saboteur D6", "move guard E3", "flip D4 61", "turn D4 1", "end", "roll 3", "move worker E5", "move saboteur D3", "move guard C5", "flip E4 4", "turn E4 3", "end", "roll 3", "move worker C4", "move saboteur B5", "move guard F3", "flip C3 37", "turn C3 2", "end", "roll 2", "move worker F4", "move saboteur E4", "move guard E5", "flip E3 1", "turn E3 0", "end", "roll 1", "move worker D4", "move saboteur B4", "move guard E3", "flip D3 58", "turn D3 2", "end", "roll 2", "move worker F2", "move saboteur F3", "move guard D6", "flip E2 2", "turn E2 3", "end", "roll 6", "move worker A3", "move saboteur B6", "move guard F6", "flip B2 43", "turn B2 1", "end", "roll 2", "move worker G3", "move saboteur D3", "move guard D4", "flip F3 12", "turn F3 1", "end", "roll 4", "move worker C3", "move saboteur E5", "move guard F4", "flip C4 64", "end", "roll 6", "move worker E3", "move saboteur H3", "move guard G3", "flip D2 17", "turn D2 1", "end", "roll 2", "move worker B4", "move saboteur D4", "move guard E5", "flip B3 41", "turn B3 0", "end", "roll 3", "move worker E4", "move saboteur F4", "move guard D3", "flip F5 60", "turn F5 2", "end", "roll 2", "move worker B2", "move saboteur C3", "move guard D4", "flip C2 56", "turn C2 2", "end", "roll 2", "move worker E2", "move saboteur G3", "move guard C2", "flip D1 11", "turn D1 1", "end", "roll 1", "move worker B1", "move saboteur D3", "move guard C4", "flip C1 31", "turn C1 2", "end", "roll 4", "move worker D5", "move saboteur F6", "move guard E4", "flip E5 8", "turn E5 1", "end", "roll 1", "move worker C1", "move saboteur D4", "move guard C5", "flip B1 14", "turn B1 2", "end", "roll 5", "move worker E3", "move saboteur G6", "move guard E5", "flip F4 49", "turn F4 0", "end", "roll 2", "move worker B2", "move saboteur D2", "move guard C3", "end", "roll 5"], "date": "2026-01-05", "solution": ["move worker D1", "turn C2 1"]}'),
('tribalance','2026-01-07','{"format": 1, "game": "tribalance", "seats": 2, "options": {"wobble": false}, "log": ["place 2 G6 6", "place 3 C1 6", "place 2 B2 6", "place 1 F6 6", "place 1 F2 6", "place 5 D2 6", "place 3 G5 6", "place 2 C2 6", "place 2 D1 6", "place 1 G1 6", "place 1 F1 6", "place 4 D3 6", "place 4 E4 6", "place 4 F3 6", "place 3 B1 6", "place 2 E1 6", "place 1 C3 6", "place 4 F5 6", "place 4 E5 6", "place 1 E5 6", "place 4 G3 6", "place 3 D4 6", "place 3 B1 6", "place 3 G2 6", "place 5 G7 6", "place 2 A1 6"], "date": "2026-01-07", "solution": ["place 3 G4 6", "place 5 F4 6", "place 2 B2 6", "place 4 E2 6"]}'),
('pipeline','2026-01-07','{"format": 1, "game": "pipeline", "seats": 2, "options": {}, "log": ["place worker F2", "place worker F6", "place saboteur D4", "place saboteur C6", "place guard E7", "place guard C5", "roll 3", "move worker E4", "move saboteur D3", "move guard G8", "flip E3 2", "turn E3 3", "end", "roll 5", "move worker F5", "move saboteur E5", "move guard D1", "flip F4 34", "turn F4 1", "end", "roll 4", "move worker E2", "move saboteur G4", "move guard E6", "flip F3 4", "turn F3 2", "end", "roll 5", "move worker G5", "move saboteur C4", "move guard F4", "flip F5 51", "turn F5 0", "end", "roll 5", "move worker E3", "move saboteur D2", "move guard E7", "flip E4 57", "turn E4 1", "end", "roll 1", "move worker G4", "move saboteur D4", "move guard F3", "flip G5 15", "turn G5 1", "end", "roll 2", "move worker F4", "move saboteur E3", "move guard E5", "flip G3 43", "turn G3 3", "end", "roll 4", "move worker G6", "move saboteur D2", "move guard D1", "flip F6 36", "turn F6 3", "end", "roll 5", "move worker F5", "move saboteur E4", "move guard B3", "flip G4 9", "turn G4 3", "end", "roll 1", "move worker F6", "move saboteur D3", "move guard D2", "flip E5 27", "turn E5 3", "end", "roll 5", "move worker G3", "move saboteur D8", "move guard E5", "flip H4 44", "turn H4 3", "end", "roll 6", "move worker G5", "move saboteur H3", "move guard H2", "flip G6 30", "turn G6 2", "end", "roll 5", "move worker F3", "move saboteur F5", "move guard G2", "flip F2 5", "turn F2 1", "end", "roll 1", "move worker G4", "move saboteur H4", "move guard H3", "flip H5 46", "turn H5 0", "end", "roll 4", "move worker E6", "move saboteur F7", "move guard E4", "flip D5 31", "turn D5 0", "end", "roll 1", "move worker F4", "move saboteur G4", "move guard G3", "end", "roll 5", "move worker H4", "move saboteur G7", "move guard G5", "flip H3 19", "turn H3 0", "end", "roll 5", "move worker H5", "move saboteur F2", "move guard H3", "flip H6 60", "turn H6 1", "end", "roll 5", "move worker G6", "move saboteur F3", "move guard G8", "flip G7 20", "turn G7 0", "end", "roll 5", "move worker G7", "move saboteur G2", "move guard F6", "flip H7 40", "turn H7 3", "end", "roll 2", "move worker F5", "move saboteur H3", "move guard H7", "flip E6 18", "turn E6 1", "end", "roll 1", "move worker G6", "move saboteur H2", "move guard E6", "end", "roll 5"], "date": "2026-01-07", "solution": ["move worker H4", "turn H5 1"]}');
INSERT INTO puzzle_attempts VALUES
(1,'pipeline','2026-01-05','["move worker D1", "turn C2 1"]','[]',1,2),
(1,'pipeline','2026-01-07','["move worker H4", "turn H5 1"]','[]',1,2),
(1,'tribalance','2026-01-05','["place 2 E4 6", "place 4 E1 6", "place 4 F4 6"]','[]',1,3),
(1,'tribalance','2026-01-07','["place 3 G4 6", "place 5 F4 6", "place 2 B2 6", "place 4 E2 6"]','[]',1,4),
(2,'tribalance','2026-01-07','["place 3 G4 6"]','[["place 2 G7 6", "place 3 G4 6", "place 4 E2 6"]]',0,4);
INSERT INTO puzzle_players VALUES
(1456074443980800007,1),(1456074443980800007,2);
INSERT INTO puzzle_posts VALUES
(1456074443980800007,1456074443980800010,'2026-01-07',NULL);
INSERT INTO seasons VALUES
(1456074443980800007,1,1767614522.07);
INSERT INTO titles VALUES
(1456074443980800007,'pipeline','season',1,1,NULL,1767614522.07),
(1456074443980800007,'tribalance','season',1,1,NULL,1767614522.07),
(1456074443980800007,'pipeline','tournament',1,1,'Opening cup',1767614461.06);
INSERT INTO bars VALUES
(1456074443980800007,1457705189376000000,1767773412.44);
INSERT INTO acts VALUES
(1,1456074443980800007,'season',1767614522.07,1),(2,1456074443980800007,'void',1767704737.22,25),
(3,1456074443980800007,'void',1767704950.35,38),(4,1456074443980800007,'bar',1767773412.44,NULL);
INSERT INTO act_people VALUES
(1,'manager',5),(2,'manager',5),(3,'manager',5),(4,'manager',5),(4,'player',7);
INSERT INTO ratings VALUES
(1456074443980800007,'pipeline',1,1,33.51360500524428,7.280986027871797,5,5),
(1456074443980800007,'pipeline',1,2,16.486394994755713,7.280986027871797,5,0),
(1456074443980800007,'pipeline',1,3,27.635389493140497,8.06590141354368,1,1),
(1456074443980800007,'pipeline',1,4,22.364610506859503,8.06590141354368,1,0),
(1456074443980800007,'pipeline',2,1,23.609797108056142,6.998881135578238,6,2),
(1456074443980800007,'pipeline',2,2,22.795187094322603,7.160471274018502,5,1),
(1456074443980800007,'pipeline',2,3,27.613624589508838,7.696916182471961,3,2),
(1456074443980800007,'pipeline',2,4,22.33401923522273,8.049656721163078,1,0),
(1456074443980800007,'pipeline',2,6,21.799319219964044,8.024128336916144,1,0),
(1456074443980800007,'pipeline',2,7,27.963629781014223,8.063548280012135,1,1),
(1456074443980800007,'tribalance',1,1,33.51360500524428,7.280986027871797,5,5),
(1456074443980800007,'tribalance',1,2,16.486394994755713,7.280986027871797,5,0),
(1456074443980800007,'tribalance',1,3,27.635389493140497,8.06590141354368,1,1),
(1456074443980800007,'tribalance',1,4,22.364610506859503,8.06590141354368,1,0),
(1456074443980800007,'tribalance',2,1,29.704034106023077,6.86419480451508,7,4),
(1456074443980800007,'tribalance',2,2,24.102499125585858,7.021242554659397,6,2),
(1456074443980800007,'tribalance',2,3,24.537659628577096,7.461096073702217,4,2),
(1456074443980800007,'tribalance',2,4,20.299475994422398,7.772164806704856,2,0),
(1456074443980800007,'tribalance',2,6,22.350727917096517,8.018996458116987,1,0),
(1456074443980800007,'tribalance',2,7,27.962594954310546,8.063571377577945,1,1),
(1458084985071206712,'tribalance',1,1,27.635389493140497,8.06590141354368,1,1),
(1458084985071206712,'tribalance',1,2,22.364610506859503,8.06590141354368,1,0);
INSERT INTO standings VALUES
(1456074443980800007,'pipeline',1,'2026-01',1,5,NULL),(1456074443980800007,'pipeline',1,'2026-01',3,1,NULL),
(1456074443980800007,'pipeline',1,'2026-01',2,0,NULL),(1456074443980800007,'pipeline',1,'2026-01',4,0,NULL),
(1456074443980800007,'pipeline',1,'rating',1,1341,1767614400.0),
(1456074443980800007,'pipeline',1,'rating',3,1105,1767614400.0),
(1456074443980800007,'pipeline',1,'rating',4,895,1767614400.0),
(1456074443980800007,'pipeline',1,'rating',2,659,1767614400.0),
(1456074443980800007,'pipeline',1,'wins',1,5,NULL),(1456074443980800007,'pipeline',1,'wins',3,1,NULL),
(1456074443980800007,'pipeline',1,'wins',2,0,NULL),(1456074443980800007,'pipeline',1,'wins',4,0,NULL),
(1456074443980800007,'pipeline',2,'2026-01',1,2,NULL),(1456074443980800007,'pipeline',2,'2026-01',3,2,NULL),
(1456074443980800007,'pipeline',2,'2026-01',2,1,NULL),(1456074443980800007,'pipeline',2,'2026-01',7,1,NULL),
(1456074443980800007,'pipeline',2,'2026-01',4,0,NULL),
(1456074443980800007,'pipeline',2,'rating',7,1119,1767704950.35),
(1456074443980800007,'pipeline',2,'rating',3,1105,1767704950.35),
(1456074443980800007,'pipeline',2,'rating',1,944,1767704950.35),
(1456074443980800007,'pipeline',2,'rating',2,912,1767704950.35),
(1456074443980800007,'pipeline',2,'rating',4,893,1767704950.35),
(1456074443980800007,'pipeline',2,'wins',1,2,NULL),(1456074443980800007,'pipeline',2,'wins',3,2,NULL),
(1456074443980800007,'pipeline',2,'wins',2,1,NULL),(1456074443980800007,'pipeline',2,'wins',7,1,NULL),
(1456074443980800007,'pipeline',2,'wins',4,0,NULL),(1456074443980800007,'tribalance',1,'2026-01',1,5,NULL),
(1456074443980800007,'tribalance',1,'2026-01',3,1,NULL),
(1456074443980800007,'tribalance',1,'2026-01',2,0,NULL),
(1456074443980800007,'tribalance',1,'2026-01',4,0,NULL),
(1456074443980800007,'tribalance',1,'rating',1,1341,1767614400.0),
(1456074443980800007,'tribalance',1,'rating',3,1105,1767614400.0),
(1456074443980800007,'tribalance',1,'rating',4,895,1767614400.0),
(1456074443980800007,'tribalance',1,'rating',2,659,1767614400.0),
(1456074443980800007,'tribalance',1,'wins',1,5,NULL),(1456074443980800007,'tribalance',1,'wins',3,1,NULL),
(1456074443980800007,'tribalance',1,'wins',2,0,NULL),(1456074443980800007,'tribalance',1,'wins',4,0,NULL),
(1456074443980800007,'tribalance',2,'2026-01',1,4,NULL),
(1456074443980800007,'tribalance',2,'2026-01',2,2,NULL),
(1456074443980800007,'tribalance',2,'2026-01',3,2,NULL),
(1456074443980800007,'tribalance',2,'2026-01',7,1,NULL),
(1456074443980800007,'tribalance',2,'2026-01',4,0,NULL),
(1456074443980800007,'tribalance',2,'rating',1,1188,1767773351.41),
(1456074443980800007,'tribalance',2,'rating',7,1119,1767704737.22),
(1456074443980800007,'tribalance',2,'rating',3,982,1767773351.42),
(1456074443980800007,'tribalance',2,'rating',2,964,1767773351.42),
(1456074443980800007,'tribalance',2,'rating',4,812,1767773351.41),
(1456074443980800007,'tribalance',2,'records',1,80,NULL),
(1456074443980800007,'tribalance',2,'records',2,44,NULL),
(1456074443980800007,'tribalance',2,'wins',1,4,NULL),(1456074443980800007,'tribalance',2,'wins',2,2,NULL),
(1456074443980800007,'tribalance',2,'wins',3,2,NULL),(1456074443980800007,'tribalance',2,'wins',7,1,NULL),
(1456074443980800007,'tribalance',2,'wins',4,0,NULL),(1458084985071206712,'tribalance',1,'2026-01',1,1,NULL),
(1458084985071206712,'tribalance',1,'2026-01',2,0,NULL),
(1458084985071206712,'tribalance',1,'rating',1,1105,1767704950.35),
(1458084985071206712,'tribalance',1,'rating',2,895,1767704950.35),
(1458084985071206712,'tribalance',1,'wins',1,1,NULL),(1458084985071206712,'tribalance',1,'wins',2,0,NULL);
INSERT INTO tournaments VALUES
(1,1456074443980800007,1457705189376000443,5,'Opening cup','pipeline','{}',86400,'knockout',2,0,NULL,1767614400.04,1767614461.06,NULL,13,1457705445480202243,13,3,NULL),
(2,1456074443980800007,1458371879659110400,5,'Friday cup','tribalance','{}',259200,'swiss',3,0,NULL,1767773351.4,NULL,NULL,19,1458372131610951688,19,2,NULL);
INSERT INTO tournament_entrants VALUES
(1,1,1,NULL),(1,2,3,NULL),(1,3,2,NULL),(2,1,1,NULL),(2,2,3,NULL),(2,3,4,NULL),(2,4,2,NULL);
INSERT INTO tournament_pairings VALUES
(1,0,1,1,1,NULL,NULL,NULL,'first wins','bye'),(1,1,1,2,2,3,1457705189543772162,13,'first wins','play'),
(1,2,2,1,1,2,1457705441243955200,14,'first wins','play'),
(2,0,1,1,1,4,1458371879868825602,45,'first wins','play'),
(2,1,1,2,2,3,1458371879868825606,46,'first wins','play'),
(2,2,2,1,1,2,1458372131610951680,47,'first wins','play'),(2,3,2,2,4,3,1458372131610951684,48,NULL,NULL);
INSERT INTO tournament_restrictions VALUES
(1458084985071206703);
INSERT INTO activity VALUES
(29461742,60,4,3,0),(29461744,0,0,1,0),(29461745,149,13,12,0),(29461747,0,0,1,0),(29461748,5,3,2,0),
(29461749,119,10,9,0),(29462889,8,2,2,0),(29462890,40,11,3,0),(29462891,4,4,0,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES
('games',70),('people',7),('tournaments',2),('acts',4);
COMMIT;
