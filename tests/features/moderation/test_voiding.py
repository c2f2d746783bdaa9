"""A void leaves the standings as if the game had never been played, whatever happens meanwhile."""

import asyncio
from random import Random

import pytest

from bot.computer.levels import Level
from bot.features.moderation.service import Moderation
from bot.sessions.games.lobby import StartRequest
from bot.sessions.standings import rebuilding
from data import results
from data.seasons import League
from data.timers import Timer
from tests.data.files import query
from tests.process.stock import open_services
from tests.standings.stock import HERE, MANAGER, short_game, standings_in

PAIRS = [(1, 2), (2, 3), (3, 1), (1, 4), (4, 2), (3, 4)]
KINDS = [
    (StartRequest("tribalance"), 2),
    (StartRequest("tribalance"), 3),
    (StartRequest("tribalance", {"wobble": False}), 2),
    (StartRequest("tribalance", computer=Level.EASY), 1),
    (StartRequest("pipeline", {"teams": True}), 4),
]


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(rebuilding, "_READ_AT_ONCE", 2)
    monkeypatch.setattr(rebuilding, "_CORRECTED_AT_ONCE", 1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
async def services(path):
    async with open_services(path) as services:
        for pair in PAIRS:
            await short_game(services, pair, loser=2)
        yield services


async def standings_after(path, pairs):
    async with open_services(other := path.with_name("expected.db")) as services:
        for pair in pairs:
            await short_game(services, pair, loser=2)
    return standings_in(other)


def after_reading(monkeypatch, count, event):
    """Make something happen once so many batches of games have been read."""
    real, reads = results.scoresheets, iter(range(1, 1000))

    async def read(*arguments):
        sheets = await real(*arguments)
        if next(reads) == count:
            await event()
        return sheets

    monkeypatch.setattr(results, "scoresheets", read)


@pytest.mark.parametrize("seed", range(4))
async def test_voiding_equals_never_having_played(tmp_path, seed):
    rng = Random(seed)
    games = [
        (rng.sample(range(1, 7), seats), rng.random(), request) for request, seats in rng.choices(KINDS, k=14)
    ]
    voided = rng.sample(range(len(games)), 4)
    async with open_services(tmp_path / "a.db") as real, open_services(tmp_path / "b.db") as ideal:
        sessions = []
        for index, game in enumerate(games):
            sessions.append(await short_game(real, *game))
            if index not in voided:
                await short_game(ideal, *game)
            if index == 6:
                for services in (real, ideal):
                    await Moderation(services).close_season(MANAGER, 1)
        assert standings_in(tmp_path / "a.db") != standings_in(tmp_path / "b.db")
        for index in voided:
            await Moderation(real).void(MANAGER, sessions[index].id)
    assert standings_in(tmp_path / "a.db") == standings_in(tmp_path / "b.db")
    champions = "SELECT game, user_id FROM titles JOIN people ON id = person_id ORDER BY 1, 2"
    assert query(tmp_path / "a.db", champions) == query(tmp_path / "b.db", champions)


@pytest.mark.parametrize("reads", [1, 4], ids=["early", "after the last read"])
async def test_a_game_that_ends_meanwhile_is_not_lost(services, path, monkeypatch, reads):
    after_reading(monkeypatch, reads, lambda: short_game(services, (2, 1), loser=2))
    await Moderation(services).void(MANAGER, 1)
    assert standings_in(path) == await standings_after(path, [*PAIRS[1:], (2, 1)])


@pytest.mark.parametrize("reads", [1, 3, 5], ids=["at once", "half way", "in the last transaction"])
async def test_a_void_that_is_cut_short_is_finished_by_its_timer(services, path, monkeypatch, reads):
    async def die():
        raise asyncio.CancelledError

    before = standings_in(path)
    after_reading(monkeypatch, reads, die)
    with pytest.raises(asyncio.CancelledError):
        await Moderation(services).void(MANAGER, 1)
    assert standings_in(path)["ratings"] == before["ratings"]

    waiting = "SELECT * FROM timers WHERE kind = 'moderation'"
    async with open_services(path) as restarted:
        await short_game(restarted, (2, 1), loser=2)
        [row] = query(path, waiting)
        await Moderation(restarted).attend(Timer(*row))
    assert query(path, waiting) == []
    assert standings_in(path) == await standings_after(path, [*PAIRS[1:], (2, 1)])


async def test_a_rebuild_does_not_undo_a_void_in_another_process(services, path, monkeypatch):
    after_reading(monkeypatch, 3, lambda: Moderation(services).void(MANAGER, 1))
    async with open_services(path) as other:
        await rebuilding.rebuild(other.database, League(HERE.guild_id, "tribalance", 1))
    assert standings_in(path) == await standings_after(path, PAIRS[1:])


async def test_two_voids_at_once(services, path):
    moderation = Moderation(services)
    await asyncio.gather(moderation.void(MANAGER, 1), moderation.void(MANAGER, 3))
    assert standings_in(path) == await standings_after(path, [PAIRS[1], *PAIRS[3:]])


async def test_what_follows_an_act_is_in_its_transaction(services, path):
    async def fail(_db, act):
        assert (act.kind, act.number, act.manager) == ("void", 1, MANAGER.user_id)
        raise ZeroDivisionError

    services.acts.follow_with(fail)
    with pytest.raises(ZeroDivisionError):
        await Moderation(services).void(MANAGER, 1)
    assert query(path, "SELECT id FROM acts UNION ALL SELECT id FROM games WHERE unrated IS NOT NULL") == []
