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
