-- What a game's clock stands still for: a change that the mover has yet to be shown. `change` is its number
-- in `deliveries.changes`. Once it has taken `patience` seconds, all the time from `since` is given back.
CREATE TABLE holds (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    change   INTEGER NOT NULL,
    since    REAL NOT NULL,
    patience REAL NOT NULL
);
CREATE INDEX holds_by_game ON holds (game_id);
INSERT INTO holds SELECT game_id, changes, behind_since, 0 FROM deliveries JOIN games ON id = game_id
WHERE behind_since IS NOT NULL AND ended_at IS NULL;

-- The channel is behind for a cause that only its server can remove, such as a locked thread.
ALTER TABLE deliveries ADD COLUMN is_blocked INTEGER NOT NULL DEFAULT 0;

-- The game has been restored from a backup, and no turn has ended since.
ALTER TABLE games ADD COLUMN put_back INTEGER NOT NULL DEFAULT 0;

-- Its players entered for it in advance, so they are pinged whatever their own setting.
ALTER TABLE games ADD COLUMN arranged INTEGER NOT NULL DEFAULT 0;
UPDATE games SET arranged = TRUE WHERE id IN (SELECT game_id FROM tournament_pairings);

-- A bar ends a person's links in that server.
DELETE FROM links WHERE (guild_id, person_id) IN (SELECT guild_id, id FROM bars JOIN people USING (user_id));

-- What a restore needs in order to delete again what was deleted since its backup, and the indexes that
-- deleting needs.

-- The anonymous numbers of those who asked to be deleted. Only an older backup can say whose they were.
CREATE TABLE erased_people (id INTEGER PRIMARY KEY);
INSERT INTO erased_people SELECT DISTINCT person_id FROM seats
WHERE person_id IS NOT NULL AND person_id NOT IN (SELECT id FROM people);

-- `digest` is the SHA-256 of the server's id.
CREATE TABLE erased_guilds (
    digest     BLOB NOT NULL,
    removed_at REAL NOT NULL,
    PRIMARY KEY (digest, removed_at)
) WITHOUT ROWID;

-- One row. A database shares its `id` with its backups and no other; it is 0 in one that began before this
-- table. `branch` changes at every restore, so a backup with the same one is of this very file's past.
CREATE TABLE lineage (id INTEGER NOT NULL, branch INTEGER NOT NULL);
INSERT INTO lineage SELECT iif(user_version, 0, random()), random() FROM pragma_user_version;

CREATE INDEX timers_by_place ON timers (guild_id, channel_id);
CREATE INDEX ratings_by_person ON ratings (person_id);
CREATE INDEX links_by_guild ON links (guild_id);
CREATE INDEX bars_by_user ON bars (user_id);

-- Organisers' acts are logged too. Their `number` is the tournament's.
ALTER TABLE acts ADD COLUMN channel_id INTEGER;
ALTER TABLE acts ADD COLUMN round INTEGER;
ALTER TABLE acts ADD COLUMN is_own INTEGER NOT NULL DEFAULT 0;

-- Who cannot enter an open tournament again. By Discord's id, as bars are, so that it outlasts their data.
CREATE TABLE tournament_removals (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX tournament_removals_by_user ON tournament_removals (user_id);
INSERT INTO tournament_removals
SELECT tournament_id, user_id FROM tournament_entrants JOIN people ON people.id = person_id
WHERE departure = 'removed' AND tournament_id IN (SELECT id FROM tournaments WHERE ended_at IS NULL);

-- Someone has finished a turn in one of its games. Those that have ended keep their champions.
ALTER TABLE tournaments ADD COLUMN has_moves INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET has_moves = ended_at IS NOT NULL OR EXISTS (
    SELECT * FROM tournament_pairings JOIN entries USING (game_id)
    WHERE tournament_id = tournaments.id AND text NOT GLOB 'timeout *' AND text NOT GLOB 'resign *');

-- The channel itself says whether a post has arrived.
ALTER TABLE tournaments DROP COLUMN posting_revision;
ALTER TABLE puzzle_posts DROP COLUMN sent_at;
