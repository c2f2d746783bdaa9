-- Seasons, titles and moderation. A result also gets all that the standings need of its game, so that
-- they can be worked out again without replaying it.

-- The closed ones. A server's open season has the next number.
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- `number` is that of the season or the tournament.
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

-- By Discord's id, unlike everything else, since deleting one's data does not lift a bar.
CREATE TABLE bars (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    barred_at REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- What managers have done. `number` is that of the game or the season.
CREATE TABLE acts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    kind     TEXT NOT NULL,
    at       REAL NOT NULL,
    number   INTEGER
);
CREATE INDEX acts_by_guild ON acts (guild_id);

-- Who did an act, and to whom. Apart from it, so that the act outlasts their data.
CREATE TABLE act_people (
    act_id    INTEGER NOT NULL REFERENCES acts ON DELETE CASCADE,
    role      TEXT NOT NULL CHECK (role IN ('manager', 'player')),
    person_id INTEGER NOT NULL,
    PRIMARY KEY (act_id, role)
) WITHOUT ROWID;
CREATE INDEX act_people_by_person ON act_people (person_id);

-- `side` is the first seat of the player's side, and `beaten` the level of computer that the win counts against.
ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN side INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN high_score INTEGER;
ALTER TABLE results ADD COLUMN beaten TEXT;
DROP INDEX results_in_order;
CREATE INDEX results_in_order ON results (guild_id, game, season) WHERE seat = 1;

CREATE TEMP VIEW played AS
SELECT id, game, unrated, iif(json_valid(options), options, '{}') AS options,
    (SELECT count(*) FROM seats WHERE game_id = games.id) AS seats
FROM games;

UPDATE results SET
    side = iif((SELECT json_extract(options, '$.teams') FROM played WHERE id = game_id), 2 - seat % 2, seat),
    has_left = EXISTS (
        SELECT * FROM entries
        WHERE entries.game_id = results.game_id AND text IN ('resign ' || seat, 'timeout ' || seat));

-- On standard rules, with nobody leaving: Tribalance's score, and the round in which Pipeline's goal was reached.
UPDATE results SET high_score = (
    SELECT CASE
        WHEN game = 'tribalance' AND coalesce(json_extract(options, '$.wobble'), TRUE) THEN score
        WHEN game = 'pipeline' AND fate IN ('won', 'drawn') AND score >= iif(seats = 2, 12, 10) AND NOT EXISTS (
            SELECT * FROM json_each(options) WHERE (key, value) NOT IN (VALUES
                ('length', iif(seats = 2, 12, 10)), ('goal', 'length'), ('teams', FALSE),
                ('extra_saboteur', FALSE), ('steps', 'exact'), ('rounds', 60)))
        THEN (SELECT (count(*) - 1) / seats + 1 FROM entries WHERE game_id = played.id AND text GLOB 'roll *')
    END
    FROM played WHERE id = game_id)
WHERE NOT EXISTS (SELECT * FROM results AS other WHERE other.game_id = results.game_id AND has_left);

UPDATE results SET beaten = (
    SELECT iif(count(computer) = count(*),
        CASE WHEN max(computer = 'easy') THEN 'easy' WHEN max(computer = 'medium') THEN 'medium' ELSE 'hard' END,
        NULL)
    FROM results AS other JOIN seats USING (game_id, seat)
    WHERE other.game_id = results.game_id AND other.side != results.side)
WHERE fate = 'won' AND counted AND person_id IS NOT NULL
    AND (SELECT unrated FROM games WHERE id = game_id) = 'computer';

DROP VIEW played;

CREATE TABLE new_ratings (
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
INSERT INTO new_ratings SELECT guild_id, game, 1, person_id, mu, sigma, games, wins FROM ratings;
DROP TABLE ratings;
ALTER TABLE new_ratings RENAME TO ratings;

-- `played_at` is the end of the last rated game on the rating list, and null on lists that nobody drops off.
CREATE TABLE new_standings (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game      TEXT NOT NULL,
    season    INTEGER NOT NULL DEFAULT 1,
    board     TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    played_at REAL,
    PRIMARY KEY (person_id, guild_id, game, season, board)
) WITHOUT ROWID;
INSERT INTO new_standings
SELECT guild_id, game, 1, board, person_id, value, iif(board = 'rating', (
    SELECT ended_at FROM results JOIN games ON games.id = game_id
    WHERE (results.person_id, results.guild_id, results.game) = (standings.person_id, standings.guild_id, standings.game)
        AND rating_after IS NOT NULL
    ORDER BY results.id DESC LIMIT 1), NULL)
FROM standings;
DROP TABLE standings;
ALTER TABLE new_standings RENAME TO standings;
CREATE INDEX standings_in_order ON standings (guild_id, game, season, board, value DESC, person_id, played_at);
