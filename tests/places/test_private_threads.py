"""Nothing that is for finding an opponent lets a private thread out, or anyone into it."""

from tests.simulation.scenario import ANN, BEN, CAI, Table, scenario, settled


@scenario
async def test_a_challenge_there_calls_nobody_is_not_listed_and_is_played_there(world):
    channel = world.places[0]
    table = Table(world, "tribalance", world.discord.add_thread(channel, private=True))
    world.discord.channel_at(table.place).admits_bot = True
    world.discord.set_thread(table.place)
    await settled(world.command(channel, CAI, "games settings", calls=True))
    await table.type(ANN, "start", challenge=True, first="me")

    [refusal] = world.answers(
        await settled(world.click(table.place, ANN, table.board, table.board.offering("call")[0]))
    )
    assert "private thread" in refusal.text
    for place, links in ((channel, 0), (table.place, 1)):
        [live] = world.answers(await settled(world.command(place, CAI, "games live")))
        assert live.text.count("https://") == links
    await table.type(BEN, "join")
    [page] = world.answers(await settled(world.command(channel, ANN, "games mine")))
    [menu] = page.offering("game")
    await settled(world.click(channel, ANN, page, menu, menu.values[0]))
    page = next(each.reading for each in reversed(world.changes) if each.reading.offering("begin"))
    await settled(world.click(channel, ANN, page, page.offering("begin")[0]))
    assert table.board.mover == ANN
    assert world.discord.public_messages(channel) == []
