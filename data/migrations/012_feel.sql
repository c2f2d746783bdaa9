-- The game is shown without odds, gauges or loads.
ALTER TABLE games ADD COLUMN feel INTEGER NOT NULL DEFAULT 0;
