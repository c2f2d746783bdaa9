from tests.standings.test_getting_better import play_badly
from tests.web.conftest import connect, http, world
from tests.web.sockets import link_of

__all__ = ["connect", "http", "world"]


async def test_a_turn_is_tried_again_by_tapping_the_picture(world, connect):
    await play_badly(world)
    page = await connect(await link_of(world, world.players[0]))
    await world.players[0].slash(world.channel, "tribalance resign")
    await page.sees("wins")
    await page.tap("Review")
    assert "Share" not in page.controls
    await page.tap("Try it again: Red, turn 1", "Piece 1", "D2")
    assert "Better." in page.text
