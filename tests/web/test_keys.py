"""What a link can do, and what it cannot."""

import json
import logging

import pytest

from bot.demo import free_address
from bot.sessions.links.keys import LINKS_A_PERSON
from bot.sessions.times import DAY
from bot.views import ids
from bot.web.connection import AGAIN
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.checks import checked
from tests.e2e.messages import files_of, pick
from tests.e2e.players import type_steps
from tests.e2e.world import World
from tests.web.sockets import Socket, is_refused, link_of, spot, watchers_link_of

A_MOVE = ids.STEP(1, 0, "place 1 D2").custom_id(0)


async def test_a_wrong_key_is_shown_nothing(world, connect):
    await world.start(TRIBALANCE)
    address = await link_of(world, world.players[0])
    base = address.partition("#")[0]
    for wrong in (address[:-1], address + "A", address.swapcase().replace(base.upper(), base), f"{base}#"):
        assert await is_refused(connect(wrong))
    for odd in (None, ["a"], "\ud800", "' OR 1 --"):
        assert await is_refused(connect(address, key=odd))


@pytest.mark.parametrize(
    "how",
    [
        "lapses",
        "lapses before it is tidied away",
        "is revoked",
        "is forgotten",
        "is crowded out",
        pytest.param("is barred", marks=pytest.mark.features),
        "has left",
    ],
)
async def test_a_link_that_has_ended_can_do_nothing_even_on_an_open_page(world, connect, how):
    player = world.players[0]
    await world.start(TRIBALANCE, seats=3, clock="3 days")
    address = await link_of(world, player)
    page = await connect(address)
    await page.tap("Piece 1")
    assert A_MOVE in page.controls.values()

    if how == "lapses":
        await world.wait(DAY + 1)
    elif how == "lapses before it is tidied away":
        world.sql("UPDATE links SET lapses_at = lapses_at - ?", DAY)
    elif how == "is barred":
        await world.manager.slash(world.channel, "manage bar", player=player)
    elif how == "has left":
        world.guild.remove_member(player)
        await world.wait(61)
    elif how == "is revoked":
        await pick(player, world.private(player), "Sign out everywhere")
    elif how == "is forgotten":
        question = (await player.slash(world.channel, "games forget")).response
        await pick(player, question, "Delete")
    else:
        for _newer in range(LINKS_A_PERSON):
            await world.wait(6)
            await link_of(world, player)

    assert await is_refused(page.press(A_MOVE))
    assert await is_refused(connect(address))
    assert not any(entry.startswith("place") for entry in world.log())
    kept = {"is crowded out": LINKS_A_PERSON, "lapses before it is tidied away": 1}
    assert world.sql("SELECT count(*) FROM links") == [(kept.get(how, 0),)]


@pytest.mark.parametrize("whose", ["an onlooker's", "the mover's own"])
async def test_a_watchers_link_has_no_controls_and_can_never_move(world, connect, whose):
    await world.start(TRIBALANCE)
    mover, onlooker = world.players[0], world.players[3]
    address = await (link_of(world, onlooker) if whose == "an onlooker's" else watchers_link_of(world, mover))
    page = await connect(address, spot=spot(ids.LESSON(TRIBALANCE.name, 1, "", "")))
    for custom_id in (A_MOVE, ids.RESIGN(1, 1).custom_id(0)):
        await page.press(custom_id)
    assert (page.controls, world.log()) == ({}, [])

    await TRIBALANCE.type(mover, world.channel, TRIBALANCE.first_step)
    await page.sees("put a 1 on D2")
    await mover.slash(world.channel, "tribalance resign")
    await page.sees("wins!")
    assert page.controls == {}


async def test_a_link_can_ask_only_for_what_its_page_offers(world, connect):
    player, elsewhere = world.players[0], await world.new_channel()
    await world.start(TRIBALANCE)
    await world.start(TRIBALANCE, channel=elsewhere)
    forbidden = [
        ids.STEP(2, 0, "place 1 D2"),
        ids.RESIGN(1, 1),
        ids.FORGET(),
        ids.BOARD(2, False),
        ids.SETTING("pings", 0),
    ]
    address, before = await link_of(world, player), world.sql("SELECT * FROM people")
    for control in forbidden:
        page = await connect(address, spot=spot(control))
        await page.press(control.custom_id(0))
    assert (world.log(), world.sql("SELECT * FROM people")) == ([], before)
    assert world.sql("SELECT count(*) FROM links") == [(1,)]


async def test_a_key_is_sent_only_in_private_and_is_neither_stored_nor_logged(world, connect, caplog):
    caplog.set_level(logging.DEBUG, logger="bot")
    caplog.set_level(logging.DEBUG, logger="aiohttp")
    player = world.players[0]
    await world.start(TRIBALANCE)
    address = await link_of(world, player)
    page, key = await connect(address), address.partition("#")[2]
    await page.tap("Piece 1", "D2")

    [carrier] = [each.json for each in world.env.http_requests if key in json.dumps(each.json)]
    assert carrier["data"]["flags"] & 64
    assert len(key) >= 43
    assert key not in caplog.text
    assert all(key.encode() not in file.read_bytes() for file in world.path.parent.glob("games.db*"))
    answer = await player.slash(world.channel, "games forget")
    copy = await files_of(answer.followups[-1])[0].read()
    assert [link["number"] for link in json.loads(copy)["links"]] == [1]


async def test_someone_who_only_watched_is_not_kept(world):
    await world.start(TRIBALANCE, clock="3 days")
    await link_of(world, world.players[3])
    assert world.sql("SELECT count(*) FROM people") == [(3,)]
    await world.wait(DAY + 1)
    assert world.sql("SELECT count(*) FROM people") == [(2,)]


async def test_no_hidden_role_reaches_another_browser(tmp_path, caplog, request, http):
    """Two set-ups differ only in the first player's roles. Everyone else is sent the very same bytes."""
    heard = []
    for roles in (("worker", "guard"), ("saboteur", "worker")):
        bind = free_address()
        world = World(tmp_path / f"{roles[0]}.db", public_url=f"http://{bind}", web_bind=bind)
        async with checked(world, caplog, request):
            await world.start(PIPELINE)
            addresses = [await link_of(world, each) for each in world.players[:3]]
            addresses.append(await watchers_link_of(world, world.players[0]))
            pages = [await Socket.open(http, address) for address in addresses]
            for step in (f"place {roles[0]} C3", "place worker F6", f"place {roles[1]} D4", "place guard G2"):
                await type_steps(world, PIPELINE, [step])
                position = f"1 {len(world.log())}"
                for page in pages:
                    await page.until(lambda page=page, now=position: page.screen["position"] == now)
            for page in pages:
                await page.press(AGAIN)
                assert page.screen["beats"]
            pages += [await Socket.open(http, address) for address in addresses]
            heard.append([page.heard for page in pages])

    assert [one == other for one, other in zip(*heard, strict=True)] == [False, True, True, True] * 2
