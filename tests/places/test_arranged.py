"""Games that are arranged for their players, several to a channel."""

from asyncio import sleep
from dataclasses import replace

from bot.sessions.games.seating import full_lobby
from bot.sessions.places import Place
from tests.simulation.scenario import ANN, BEN, CAI, DAY, Table, scenario

DOT = 104


@scenario
async def test_each_has_its_own_board_and_a_typed_move_finds_the_callers(world):
    table = Table(world, "tribalance")
    for pair in ([BEN, ANN], [CAI, DOT]):
        lobby = full_lobby(table.game, Place(*table.place), pair, DAY)
        await world.host.bot.services.lobbies.arrange(replace(lobby, shares_channel=True))
        await sleep(1)
    pinged = [change.reading.pinged for change in world.changes if change.verb == "post"]
    assert pinged == [[ANN, BEN], [CAI, DOT]]
    assert [board.mover for board in world.live(table.place)] == [BEN, CAI]
    assert all("Rated game" in board.text for board in world.live(table.place))

    await table.type(BEN, "place", piece=1, space="D2")
    [refusal] = world.answers(await table.type(DOT, "place", piece=1, space="D2"))
    assert "not your turn" in refusal.text
    assert [board.mover for board in world.live(table.place)] == [CAI, ANN]
    await table.type(ANN, "export")
    assert world.visible(table.place)[-1].files == ["tribalance-1.json"]
