"""A puzzle on the tappable board."""

import json

import pytest

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import pick
from tests.web.conftest import connect, http, world
from tests.web.sockets import address_in

__all__ = ["connect", "http", "world"]


@pytest.mark.parametrize("game", [TRIBALANCE, PIPELINE], ids=str)
async def test_the_puzzle_can_be_solved_on_the_picture(world, game, connect):
    player = world.players[0]
    await player.slash(world.channel, "games puzzle", game=str(game))
    page = await connect(address_in(await pick(player, world.private(player), "Open the board")))
    assert not any("→" in label or "flip" in label for label in page.controls)
    await page.tap("Rules", "Back")
    [(solution,)] = world.sql("SELECT json_extract(record, '$.solution') FROM puzzles")
    for entry in json.loads(solution):
        # Tribalance's entries end with the limit that was drawn.
        step = entry.rpartition(" ")[0] if game is TRIBALANCE else entry
        await page.tap(*game.taps_on_page(step, page.controls))
    assert "Solved on try 1" in page.text
    await page.tap("Another", "Easy")
    assert "practice puzzle (easy)" in page.text
    await page.press(page.screen["taps"][0]["id"])
    await page.tap("Describe the board", "Back to the puzzle", "Show a solution")
    assert "A solution:" in page.text
