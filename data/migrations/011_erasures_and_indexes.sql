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
