"""A tournament as the demo holds one: with no threads, and played on the page."""

from tests.e2e.messages import labels
from tests.features.tournaments.hall import Hall
from tests.web.conftest import connect, http, world
from tests.web.sockets import address_in

__all__ = ["connect", "http", "world"]


async def test_my_game_leads_each_player_to_their_own_board_in_every_round(world, connect):
    hall = Hall(world)
    await world.deny(create_public_threads=True)
    await hall.begin(system="knockout")
    for games in (2, 1):
        running = await hall.running()
        assert len(running) == games
        for *players, _channel in running:
            first, second = [await connect(address_in(await hall.press(each, "My game"))) for each in players]
            assert [seat["name"] for seat in second.screen["seats"]] == [f"@{each.name}" for each in players]
            assert f"Tribalance tournament · {'Final' if games == 1 else 'Semi-finals'}" in first.text
            await first.tap(*hall.game.taps_on_page(hall.game.first_step))
            await second.sees("Your turn")
            await second.tap("Resign", "Yes, resign")
            await first.sees("wins")
        await hall.take_the_break()
    assert "is the champion" in hall.text
    assert labels(hall.live) == ["Standings", "Export"]
