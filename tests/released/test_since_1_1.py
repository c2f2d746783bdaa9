"""Tournaments, seasons, bars, puzzles and links go on from where release 1.1.0 left them."""

import aiohttp
import pytest

from bot.demo import free_address
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.checks import checked
from tests.e2e.messages import labels, pick, text_of, told
from tests.e2e.players import past_the_opening
from tests.released.releases import RELEASE_1_1, only
from tests.released.world import ReleasedWorld
from tests.web.sockets import Socket

pytestmark = only(RELEASE_1_1)


async def test_a_tournament_in_mid_round_is_played_to_its_end(world):
    hall, decided = world.channels["tournament"], "SELECT * FROM tournament_pairings WHERE result NOT NULL"
    before = world.sql(decided)
    for games in (1, 2):
        threads = [thread for thread in hall.threads if not world.is_over(thread)]
        assert len(threads) == games
        for thread in threads:
            await world.mover(thread).slash(thread, "tribalance resign")
        await world.wait(90)

    assert world.sql(decided)[: len(before)] == before
    [(champion,)] = world.sql(
        "SELECT user_id FROM titles JOIN people ON id = person_id WHERE name = 'Friday cup'"
    )
    assert f"<@{champion}>" in text_of(world.board(hall))
    assert "Organise another" in text_of(world.board(hall))


async def test_a_closed_season_shows_its_final_standings(world, game):
    winner = world.players[0]
    standings = told(await pick(winner, world.posted(world.channel, "past_season"), game.title))
    assert winner.mention in standings
    assert "1341" in standings


async def test_a_bar_still_holds(world):
    world.players[0] = world.barred
    await world.start(TRIBALANCE)
    await past_the_opening(world, TRIBALANCE)
    assert "Unrated" in text_of(world.board())


async def test_a_puzzle_is_finished_from_its_second_try(world):
    player = world.players[1]
    for label in ("5", "F4", "2", "B2", "4", "E2"):
        await pick(player, world.posted(world.channel, "puzzle_step", player), label)
    assert "Share" in labels(world.posted(world.channel, "puzzle_share", player))
    assert world.sql("SELECT json_array_length(misses), streak FROM puzzle_attempts WHERE person_id = 2") == [
        (1, 1)
    ]


@pytest.mark.parametrize(("holder", "can_move"), [("mover", True), ("watcher", False)])
async def test_a_link_still_opens_its_game(release, path, caplog, request, game, holder, can_move):
    bind = free_address()
    world = ReleasedWorld(release, path, public_url=f"http://{bind}", web_bind=bind)
    async with checked(world, caplog, request), aiohttp.ClientSession() as http:
        key = release.discord["link_keys"][f"{game}: {holder}"]
        page = await Socket.open(http, f"http://{bind}/#{key}", remember=True)
        assert "@player2" in [seat["name"] for seat in page.screen["seats"]]
        assert (page.device_key, "Home" in page.controls) == (None, False)
        assert ("Your turn" in page.text) == can_move
        await page.close()
