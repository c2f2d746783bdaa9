-- The game is played beside the one that holds its channel.
ALTER TABLE games RENAME COLUMN parked TO shares_channel;
