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
INSERT INTO tournament_removals
SELECT tournament_id, user_id FROM tournament_entrants JOIN people ON people.id = person_id
WHERE departure = 'removed' AND tournament_id IN (SELECT id FROM tournaments WHERE ended_at IS NULL);

-- Someone has finished a turn in one of its games. Those that have ended keep their champions.
ALTER TABLE tournaments ADD COLUMN has_moves INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET has_moves = ended_at IS NOT NULL OR EXISTS (
    SELECT * FROM tournament_pairings JOIN entries USING (game_id)
    WHERE tournament_id = tournaments.id AND text NOT GLOB 'timeout *' AND text NOT GLOB 'resign *');
