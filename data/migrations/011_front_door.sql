-- The channel that a manager has chosen for games, and the home panel that was posted there.
ALTER TABLE guilds ADD COLUMN channel_id INTEGER;
ALTER TABLE guilds ADD COLUMN panel_id INTEGER;

-- The bot has had its one chance to say hello. A server that already uses it needs none.
ALTER TABLE guilds ADD COLUMN is_greeted INTEGER NOT NULL DEFAULT 0;
UPDATE guilds SET is_greeted = TRUE;

-- The person who hosts a lobby whose seats they have put in another order. Otherwise it is the first seated.
ALTER TABLE games ADD COLUMN host_person INTEGER;

-- What a key is for: see `KeyKind`. The links that exist were given out for one table each.
ALTER TABLE links ADD COLUMN kind TEXT NOT NULL DEFAULT 'table';
