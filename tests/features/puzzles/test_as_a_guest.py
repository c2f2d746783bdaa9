"""Against the model of Discord, which enforces what a bot may do where it is only a guest."""

import pytest

from bot.features.puzzles.finding.contract import DailyPuzzle
from tests.places.test_guest import PLACES, watch_refusals
from tests.simulation.scenario import ANN, HOUR, scenario, settled


@pytest.mark.parametrize("where", ["chat", "server"])
@scenario
async def test_a_puzzle_is_solved_and_shared_with_an_hour_between_moves(world, where):
    place, refused = PLACES[where](world.discord), watch_refusals(world)

    async def press(action, step=None):
        page = [each for each in world.visible(place) if each.is_private][-1]
        control = next(each for each in page.offering(action) if step in (None, *each.arguments))
        await settled(world.click(place, ANN, page, control))

    await settled(world.command(place, ANN, "games puzzle", game="tribalance"))
    await world.until(
        lambda: any(each.controls for each in world.visible(place)), within=60, what="the puzzle"
    )
    ((record,),) = world.ledger.rows("SELECT record FROM puzzles")
    for entry in DailyPuzzle.from_json(record).solution:
        _place, piece, space, _limit = entry.split()
        await press("puzzle_step", f"@{piece}")
        world.host.sleep(HOUR)
        await press("puzzle_step", f"place {piece} {space}")
    await press("puzzle_share")
    await press("puzzles")

    overview, shared = world.visible(place)
    assert (overview.offering("puzzle_leaders"), shared.is_private) == ([], False)
    assert "Solved on try 1" in shared.text
    assert (refused, world.ledger.rows("SELECT * FROM puzzle_players")) == ([], [])
