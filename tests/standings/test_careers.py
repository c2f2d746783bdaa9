"""`history` and `stats` say how games ended, and a long career delays no move."""

from random import Random

import pytest

from bot.rules.contract import Leave, advance
from bot.rules.errors import Refusal
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import Stopped
from bot.sessions.places import Caller
from bot.sessions.standings.rankings import Ranking
from bot.views.career import history_page, stats_page
from bot.views.words import number
from data.connection import Connection
from tests.data.files import multiply
from tests.drivers.registry import DRIVERS
from tests.process.stock import any_step, open_services
from tests.standings.stock import HERE, begin, finish, short_game

pytestmark = pytest.mark.parametrize("game", DRIVERS, ids=str)
ME = Caller(1, HERE)


async def played(services, game, user_ids=(1, 2), *, leaving=None, stopped=None):
    """After the opening someone may leave. Unless the game is then stopped, it goes on to its end."""
    session = await begin(services, StartRequest(game.name), user_ids)
    state, entries, rng = session.state, [], Random(1)
    while not state.outcome:
        move = any_step(state, rng)
        if min(state.turns_taken) >= 2:
            if stopped:
                session = await finish(services, session, entries)
                return await services.store.save(session, services.play.ended(session, stopped))
            move, leaving = leaving or move, None
        state, new = advance(state, [move], rng)
        entries += new
    return await finish(services, session, entries)


async def test_only_games_played_out_have_a_score_or_count_in_the_averages(tmp_path, game):
    async with open_services(tmp_path / "games.db") as services:
        whole = await played(services, game)
        for leaving in (Leave(1), Leave(1, timed_out=True), Leave(2), Leave(2, timed_out=True)):
            await played(services, game, leaving=leaving)
        for stopped in (Stopped.AGREED, Stopped.REMOVAL, Stopped.MANAGER):
            await played(services, game, stopped=stopped)
        stats = stats_page(await services.archive.stats(ME, game.name, 1), 1).text
        history = history_page(await services.archive.history(ME, game.name, 1, 1)).text

    own, other = whole.state.scores
    first, *cut_short = (line.split(" · ", 1)[1] for line in reversed(history.splitlines()[1:]))
    assert first.endswith(f"** · {number(own)} to {number(other)} · with <@2> · rated")
    assert cut_short == [
        "**Lost** · with <@2> · rated · <@1> resigned.",
        "**Lost** · with <@2> · rated · <@1> ran out of time.",
        "**Won** · with <@2> · rated · <@2> resigned.",
        "**Won** · with <@2> · rated · <@2> ran out of time.",
        *(
            f"**No result** · with <@2> · unrated · {why}"
            for why in (
                "The players agreed to abandon the game.",
                "The game ended because one of its players was removed from the tournament.",
                "A server manager ended the game.",
            )
        ),
    ]
    assert (
        "Played out: 1 · Opponents left: 2 · Resigned: 1 · Ran out of time: 1 · Abandoned: 1"
        " · Ended by a removal: 1 · Stopped: 1"
    ) in stats
    assert "Winning streak: 2" in stats
    assert "In the 1 game that was played out" in stats
    assert f": {own} · average: {own:.1f}" in stats
    assert game.statistics_line.format(**whole.state.statistics(1)) in stats


async def test_those_who_stay_have_played_a_game_out(tmp_path, game):
    async with open_services(tmp_path / "games.db") as services:
        session = await played(services, game, (1, 2, 3), leaving=Leave(3))
        own, other, _left = session.state.scores
        for user_id, scores in ((1, [own]), (3, [])):
            line = history_page(await services.archive.history(ME, game.name, user_id, 1)).text
            assert line.endswith("<@3> resigned.")
            assert (f"{number(own)} to {number(other)} · " in line) == (" to " in line) == bool(scores)
            assert (await services.archive.stats(ME, game.name, user_id)).career.scores == scores


async def test_a_long_career_adds_no_rows_and_no_work_where_moves_are_read(tmp_path, game, monkeypatch):
    path, rows, steps, run = tmp_path / "games.db", [], [], Connection.run

    async def counting(self, *arguments):
        answer = await run(self, *arguments)
        rows.extend(answer)
        return answer

    async with open_services(path) as services:
        archive = services.archive
        await short_game(services, [1, 2], request=StartRequest(game.name), loser=2)
        multiply(path, 3500)
        monkeypatch.setattr(Connection, "run", counting)
        await services.database.reader._sqlite.set_progress_handler(lambda: steps.append(1), 1)
        assert "3500 games · 3500 wins" in stats_page(await archive.stats(ME, game.name, 1), 1).text
        assert len((await archive.history(ME, game.name, 1, 350)).games) == 10
        for ranking in Ranking:
            await archive.leaderboard(ME, game.name, ranking, 1)
        assert len(rows) < 500
        assert 0 < len(steps) < 10_000


async def test_stats_are_limited_for_each_person(tmp_path, game):
    async with open_services(tmp_path / "games.db") as services:
        for _request in range(12):
            await services.archive.stats(ME, game.name, 1)
        with pytest.raises(Refusal, match="12 a minute"):
            await services.archive.stats(ME, game.name, 2)
        await services.archive.stats(Caller(2, HERE), game.name, 1)
