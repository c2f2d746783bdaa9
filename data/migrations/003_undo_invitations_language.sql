-- How many steps have been taken back. A control names a position by this and the length of the log.
ALTER TABLE games ADD COLUMN taken_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN by_invitation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD COLUMN language TEXT;
