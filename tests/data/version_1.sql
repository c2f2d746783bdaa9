-- A database as release 1.0.0 wrote it. Every later release must open it, so never edit this file.
PRAGMA application_id = 1414678850;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,'place 4 F4 6');
INSERT INTO "entries" VALUES(1,2,'place 5 C1 6');
INSERT INTO "entries" VALUES(1,3,'place 1 D1 3');
INSERT INTO "entries" VALUES(1,4,'place 2 D4 5');
INSERT INTO "entries" VALUES(1,5,'place 5 G6 7');
INSERT INTO "entries" VALUES(1,6,'place 3 F3 6');
INSERT INTO "entries" VALUES(1,7,'place 3 F2 6');
INSERT INTO "entries" VALUES(1,8,'place 3 C2 5');
INSERT INTO "entries" VALUES(1,9,'place 5 G5 6');
INSERT INTO "entries" VALUES(1,10,'place 2 F5 5');
INSERT INTO "entries" VALUES(1,11,'place 3 F5 7');
INSERT INTO "entries" VALUES(1,12,'place 2 G7 4');
INSERT INTO "entries" VALUES(1,13,'place 4 D1 7');
INSERT INTO "entries" VALUES(1,14,'place 2 D2 4');
INSERT INTO "entries" VALUES(1,15,'place 4 B1 5');
INSERT INTO "entries" VALUES(1,16,'place 1 G3 4');
INSERT INTO "entries" VALUES(1,17,'place 2 G1 3');
INSERT INTO "entries" VALUES(1,18,'place 1 G3 7');
INSERT INTO "entries" VALUES(1,19,'place 1 F2 5');
INSERT INTO "entries" VALUES(1,20,'place 4 G2 7');
INSERT INTO "entries" VALUES(1,21,'place 2 F1 8');
INSERT INTO "entries" VALUES(1,22,'place 4 D3 7');
INSERT INTO "entries" VALUES(1,23,'place 4 G4 4');
INSERT INTO "entries" VALUES(1,24,'place 1 G6 5');
INSERT INTO "entries" VALUES(1,25,'place 3 B1 3');
INSERT INTO "entries" VALUES(1,26,'place 1 F5 8');
INSERT INTO "entries" VALUES(1,27,'place 1 E5 3');
INSERT INTO "entries" VALUES(1,28,'place 3 E4 8');
INSERT INTO "entries" VALUES(1,29,'place 4 G2 5');
INSERT INTO "entries" VALUES(1,30,'place 1 G2 6');
INSERT INTO "entries" VALUES(1,31,'place 2 E2 7');
INSERT INTO "entries" VALUES(1,32,'place 3 G7 3');
INSERT INTO "entries" VALUES(1,33,'place 2 E1 5');
INSERT INTO "entries" VALUES(1,34,'place 3 A1 6');
INSERT INTO "entries" VALUES(1,35,'place 3 G1 5');
INSERT INTO "entries" VALUES(1,36,'place 4 C3 7');
INSERT INTO "entries" VALUES(1,37,'place 3 D4 8');
INSERT INTO "entries" VALUES(1,38,'place 4 G3 4');
INSERT INTO "entries" VALUES(1,39,'place 2 D4 7');
INSERT INTO "entries" VALUES(1,40,'place 2 C2 6');
INSERT INTO "entries" VALUES(1,41,'place 3 G7 6');
INSERT INTO "entries" VALUES(1,42,'place 2 A1 7');
INSERT INTO "entries" VALUES(1,43,'place 1 F1 5');
INSERT INTO "entries" VALUES(1,44,'place 4 C2 3');
INSERT INTO "entries" VALUES(1,45,'place 4 G4 7');
INSERT INTO "entries" VALUES(1,46,'place 4 A1 3');
INSERT INTO "entries" VALUES(1,47,'place 1 A1 3');
INSERT INTO "entries" VALUES(1,48,'place 4 B2 8');
INSERT INTO "entries" VALUES(1,49,'place 3 G1 6');
INSERT INTO "entries" VALUES(1,50,'place 4 G7 8');
INSERT INTO "entries" VALUES(1,51,'place 3 B2 8');
INSERT INTO "entries" VALUES(1,52,'place 2 G3 8');
INSERT INTO "entries" VALUES(1,53,'place 3 C2 3');
INSERT INTO "entries" VALUES(1,54,'place 2 D4 7');
INSERT INTO "entries" VALUES(1,55,'place 2 F6 6');
INSERT INTO "entries" VALUES(1,56,'place 4 G7 5');
INSERT INTO "entries" VALUES(1,57,'place 3 B2 4');
INSERT INTO "entries" VALUES(1,58,'place 3 G1 8');
INSERT INTO "entries" VALUES(1,59,'place 3 B2 5');
INSERT INTO "entries" VALUES(1,60,'place 3 G7 8');
INSERT INTO "entries" VALUES(1,61,'place 4 B1 3');
INSERT INTO "entries" VALUES(1,62,'place 3 B2 4');
INSERT INTO "entries" VALUES(2,1,'place 3 D1 7');
INSERT INTO "entries" VALUES(2,2,'place 2 D3 4');
INSERT INTO "entries" VALUES(2,3,'place 4 F4 4');
INSERT INTO "entries" VALUES(2,4,'place 5 F6 4');
INSERT INTO "entries" VALUES(3,1,'place guard C4');
INSERT INTO "entries" VALUES(3,2,'place saboteur D8');
INSERT INTO "entries" VALUES(3,3,'place saboteur C3');
INSERT INTO "entries" VALUES(3,4,'place guard F2');
INSERT INTO "entries" VALUES(3,5,'place worker E1');
INSERT INTO "entries" VALUES(3,6,'place worker C6');
INSERT INTO "entries" VALUES(3,7,'roll 5');
INSERT INTO "entries" VALUES(3,8,'flip D1 58');
INSERT INTO "entries" VALUES(3,9,'turn D1 3');
INSERT INTO "entries" VALUES(3,10,'move saboteur B2');
INSERT INTO "entries" VALUES(3,11,'move guard B1');
INSERT INTO "entries" VALUES(3,12,'move worker D2');
INSERT INTO "entries" VALUES(3,13,'end');
INSERT INTO "entries" VALUES(3,14,'roll 1');
INSERT INTO "entries" VALUES(3,15,'flip D7 6');
INSERT INTO "entries" VALUES(3,16,'turn D7 3');
INSERT INTO "entries" VALUES(3,17,'move saboteur E8');
INSERT INTO "entries" VALUES(3,18,'move worker D6');
INSERT INTO "entries" VALUES(3,19,'move guard E2');
INSERT INTO "entries" VALUES(3,20,'end');
INSERT INTO "entries" VALUES(3,21,'roll 3');
INSERT INTO "entries" VALUES(3,22,'flip E3 59');
INSERT INTO "entries" VALUES(3,23,'turn E3 1');
INSERT INTO "entries" VALUES(3,24,'move guard A3');
INSERT INTO "entries" VALUES(4,1,'place saboteur D5');
INSERT INTO "entries" VALUES(4,2,'place worker D1');
INSERT INTO "entries" VALUES(4,3,'place guard A4');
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
INSERT INTO "games" VALUES(1,'tribalance',4194304,1000000,'{}',0,86400,0,NULL,'1 2',NULL,NULL,'',NULL,0,NULL,1800000000.0,1800000000.0,1800000000.0,65,NULL,NULL,0,0);
INSERT INTO "games" VALUES(2,'tribalance',4194304,1000001,'{}',0,86400,0,NULL,'3 easy','computer',NULL,'',1800086400.0,0,1800064800.0,1800000000.0,NULL,1800000000.0,5,NULL,NULL,0,0);
INSERT INTO "games" VALUES(3,'pipeline',4194304,1000002,'{"steps": "up-to"}',0,86400,0,NULL,'4 5',NULL,NULL,'',1800086400.0,0,1800064800.0,1800000000.0,NULL,1800000000.0,22,NULL,NULL,0,0);
INSERT INTO "games" VALUES(4,'pipeline',4194304,1000003,'{"length": 8}',0,86400,0,NULL,'6 7','short goal',NULL,'',1800086400.0,0,1800064800.0,1800000000.0,NULL,1800000000.0,6,NULL,NULL,0,0);
INSERT INTO "games" VALUES(5,'tribalance',4194304,1000004,'{}',0,86400,1,NULL,NULL,NULL,NULL,'',1800003600.0,0,1800003600.0,NULL,NULL,1800000000.0,1,NULL,NULL,0,0);
CREATE TABLE guilds (
    id         INTEGER PRIMARY KEY,
    language   TEXT,
    clock      INTEGER,
    threads    INTEGER NOT NULL DEFAULT 0,
    removed_at REAL
);
INSERT INTO "guilds" VALUES(4194304,'da',900,1,NULL);
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id    INTEGER NOT NULL,
    alive_at    REAL NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
) WITHOUT ROWID;
CREATE TABLE people (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL UNIQUE,
    pings   INTEGER NOT NULL DEFAULT 1
);
INSERT INTO "people" VALUES(1,100000000002000000,1);
INSERT INTO "people" VALUES(2,100000000002000001,1);
INSERT INTO "people" VALUES(3,100000000002000002,1);
INSERT INTO "people" VALUES(4,100000000002000004,1);
INSERT INTO "people" VALUES(5,100000000002000005,1);
INSERT INTO "people" VALUES(6,100000000002000006,1);
INSERT INTO "people" VALUES(7,100000000002000007,1);
INSERT INTO "people" VALUES(8,100000000002000008,1);
INSERT INTO "people" VALUES(9,100000000002000009,1);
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
INSERT INTO "ratings" VALUES(4194304,'tribalance',1,2.23646105068595026912e+01,8.06590141354368,1,0);
INSERT INTO "ratings" VALUES(4194304,'tribalance',2,2.76353894931404973087e+01,8.06590141354368,1,1);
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
INSERT INTO "results" VALUES(1,1,1,4194304,'tribalance',1,1,0,2,81,'{"placements": 32, "stayed": 12, "knocked_out": 1}',1000,895);
INSERT INTO "results" VALUES(2,1,2,4194304,'tribalance',2,1,1,1,90,'{"placements": 30, "stayed": 13, "knocked_out": 0}',1000,1105);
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
INSERT INTO "seats" VALUES(1,1,1,NULL,'red',1,0);
INSERT INTO "seats" VALUES(1,2,2,NULL,'blue',1,0);
INSERT INTO "seats" VALUES(2,1,3,NULL,'red',1,0);
INSERT INTO "seats" VALUES(2,2,NULL,'easy','blue',1,0);
INSERT INTO "seats" VALUES(3,1,4,NULL,'red',1,0);
INSERT INTO "seats" VALUES(3,2,5,NULL,'blue',1,0);
INSERT INTO "seats" VALUES(4,1,6,NULL,'red',1,0);
INSERT INTO "seats" VALUES(4,2,7,NULL,'blue',1,0);
INSERT INTO "seats" VALUES(5,1,8,NULL,'red',1,0);
INSERT INTO "seats" VALUES(5,2,9,NULL,'',0,0);
CREATE TABLE standings (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    board     TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    PRIMARY KEY (person_id, guild_id, game, board)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(4194304,'tribalance','2027-01',2,1);
INSERT INTO "standings" VALUES(4194304,'tribalance','2027-01',1,0);
INSERT INTO "standings" VALUES(4194304,'tribalance','rating',2,1105);
INSERT INTO "standings" VALUES(4194304,'tribalance','rating',1,895);
INSERT INTO "standings" VALUES(4194304,'tribalance','records',2,90);
INSERT INTO "standings" VALUES(4194304,'tribalance','records',1,81);
INSERT INTO "standings" VALUES(4194304,'tribalance','wins',2,1);
INSERT INTO "standings" VALUES(4194304,'tribalance','wins',1,0);
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint    TEXT NOT NULL
);
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;
CREATE UNIQUE INDEX games_open ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_by_channel ON games (channel_id, game);
CREATE INDEX games_by_party ON games (guild_id, party, ended_at);
CREATE INDEX games_due ON games (due_at, guild_id) WHERE due_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE shown_revision < revision;
CREATE INDEX seats_by_person ON seats (person_id);
CREATE INDEX results_by_person ON results (person_id, guild_id, game);
CREATE INDEX standings_in_order ON standings (guild_id, game, board, value DESC, person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('people',9);
COMMIT;
