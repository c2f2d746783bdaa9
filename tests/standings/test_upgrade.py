"""What the upgrade works out for an old result is what would be recorded today."""

import sqlite3
from contextlib import closing

from bot.computer.levels import Level
from bot.computer.selfplay import play_game
from bot.sessions.games.lobby import StartRequest
from data.migrate import MIGRATIONS
from tests.data.files import query
from tests.process.stock import open_services
from tests.standings.stock import begin, finish, short_game

WORKED_OUT = "SELECT game, side, has_left, high_score, beaten FROM results ORDER BY id"
RELEASED_LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD]
WHOLE_GAMES = [
    ("tribalance", 2, {}),
    ("tribalance", 3, {"wobble": True}),
    ("tribalance", 2, {"wobble": False}),
    ("pipeline", 2, {"length": 12, "steps": "exact", "teams": False}),
    ("pipeline", 3, {}),
    ("pipeline", 2, {"length": 4}),
]


async def test_old_results_get_their_sides_leavers_records_and_levels(tmp_path):
    async with open_services(path := tmp_path / "games.db") as services:
        for game, seats, options in WHOLE_GAMES:
            session = await begin(services, StartRequest(game, options), range(1, seats + 1))
            log = play_game(game, options, ("medium", "easy", "easy")[:seats], 0, 0).record.log
            await finish(services, session, list(map(session.rules.parse, log)))
        await short_game(services, [1, 2, 3, 4], request=StartRequest("pipeline", {"teams": True}))
        for level in RELEASED_LEVELS:
            await short_game(services, [1], request=StartRequest("tribalance", computer=level), loser=2)
        await short_game(
            services, [1], request=StartRequest("tribalance", computer=Level.EASY, assist=True), loser=2
        )
    recorded = query(path, WORKED_OUT)
    assert (
        sum(game == "pipeline" and score is not None for game, _side, _left, score, _level in recorded) == 2
    )
    assert [level for *_rest, level in recorded if level] == RELEASED_LEVELS

    query(path, "UPDATE results SET side = 0, has_left = 0, high_score = NULL, beaten = NULL")
    migration = next(each for each in MIGRATIONS if each.name == "007_moderation.sql").read_text()
    with closing(sqlite3.connect(path)) as database:
        database.executescript(migration[migration.index("CREATE TEMP VIEW") : migration.index("DROP VIEW")])
    assert query(path, WORKED_OUT) == recorded
