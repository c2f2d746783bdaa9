"""A remembered browser: how long its key lasts, and how far it reaches."""

import json

import discord
import pytest

from bot.sessions.links.keys import LINKS_A_PERSON
from bot.sessions.times import DAY, HOUR
from bot.views import ids
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import files_of, pick
from tests.e2e.players import won_by_first_player
from tests.places.test_alone import Direct
from tests.web.sockets import (
    address_in,
    bookmark_of,
    home_link_of,
    is_refused,
    link_of,
    spot,
    watchers_link_of,
)


async def hide(world, channel, player):
    overwrite = discord.PermissionOverwrite(view_channel=False)
    await world.env.bot.get_channel(channel.id).set_permissions(
        await world.env.bot.get_guild(world.guild.id).fetch_member(player.id), overwrite=overwrite
    )
    await world.wait(1)


async def test_a_device_lasts_thirty_days_from_its_last_use_and_its_link_one(world, connect):
    link = await home_link_of(world, world.players[0])
    bookmark = await bookmark_of(connect, link)
    for _month in range(2):
        await world.restart(down_for=29 * DAY)
        page = await connect(bookmark, device=bookmark.partition("#")[2])
        assert page.screen["signedIn"] == "Signed in as @player1"
        await page.close()
    assert await is_refused(connect(link))
    await world.restart(down_for=30 * DAY - HOUR)
    await world.wait(HOUR + 1)
    assert await is_refused(connect(bookmark))
    assert world.sql("SELECT count(*) FROM people") == [(0,)]


async def test_a_devices_key_is_not_stored_and_the_copy_of_my_data_lists_it(world, connect):
    player = world.players[0]
    key = (await bookmark_of(connect, await home_link_of(world, player))).partition("#")[2]
    assert len(key) >= 43
    assert all(key.encode() not in file.read_bytes() for file in world.path.parent.glob("games.db*"))
    copy = await files_of((await player.slash(world.channel, "games data")).response)[0].read()
    assert sorted(each["kind"] for each in json.loads(copy)["links"]) == ["device", "player"]


@pytest.mark.parametrize(
    "how",
    ["leaves", pytest.param("is barred", marks=pytest.mark.features), "is forgotten", "signs out everywhere"],
)
async def test_a_device_ends_when_its_owner(world, connect, how):
    player = world.players[0]
    link = await home_link_of(world, player)
    phone, laptop = await bookmark_of(connect, link), await bookmark_of(connect, link)
    page = await connect(phone)
    if how == "leaves":
        world.guild.remove_member(player)
        await world.wait(61)
    elif how == "is barred":
        await world.manager.slash(world.channel, "manage bar", player=player)
    elif how == "is forgotten":
        await pick(player, (await player.slash(world.channel, "games forget")).response, "Delete")
    else:
        assert await is_refused((await connect(laptop)).tap("More", "Sign out everywhere"))
    assert await is_refused(page.tap("Learn"))
    assert world.sql("SELECT count(*) FROM links") == [(0,)]


async def test_signing_out_ends_this_device_and_the_link_but_no_other_device(world, connect):
    link = await home_link_of(world, world.players[0])
    phone, laptop = await bookmark_of(connect, link), await bookmark_of(connect, link)
    page = await connect(link, device=phone.partition("#")[2])
    assert await is_refused(page.tap("Sign out"))
    assert await is_refused(connect(phone))
    assert "Learn" in (await connect(laptop)).controls


async def test_a_browser_holds_one_persons_key_and_new_links_do_not_crowd_it_out(world, connect):
    first, second = world.players[:2]
    bookmark = await bookmark_of(connect, await home_link_of(world, first))
    key = bookmark.partition("#")[2]
    for _newer in range(LINKS_A_PERSON):
        await world.wait(6)
        link = await home_link_of(world, first)
    assert (await connect(link, device=key, remember=True)).device_key == key

    theirs = await connect(await home_link_of(world, second), device=key, remember=True)
    assert theirs.device_key not in (None, key)
    assert theirs.screen["signedIn"] == "Signed in as @player2"
    assert await is_refused(connect(bookmark))


@pytest.mark.parametrize("whose", ["a watcher's", "one from 1.1.0"])
async def test_a_link_for_one_table_gains_nothing(world, connect, whose):
    player = world.players[0]
    await won_by_first_player(world, TRIBALANCE)
    address = await (watchers_link_of if whose == "a watcher's" else link_of)(world, player)
    [(default,)] = world.sql("SELECT dflt_value FROM pragma_table_info('links') WHERE name = 'kind'")
    world.sql(f"UPDATE links SET kind = {default} WHERE can_play")
    await world.start(PIPELINE, channel=await world.new_channel())

    wanted = ids.HOME(), ids.LIVE(), ids.GAME(2), ids.STATS("pipeline", 0, False), ids.REVOKE()
    for control in wanted:
        custom_id = control.custom_id(0)
        page = await connect(address, remember=True, spot=spot(control, table=2), unanswered=custom_id)
        await page.press(custom_id)
        await page.press("back", spot=spot(control, table=2))
        assert "@player1 wins!" in page.text
        assert (page.device_key, page.screen["signedIn"]) == (None, "")
    assert {"Home", "Play something else", "Leaderboard"}.isdisjoint(page.controls)
    assert ("Rematch" in page.controls) == (whose != "a watcher's")


async def test_a_key_is_no_manager_and_cannot_reach_its_owners_data(world, connect):
    await world.players[0].slash(world.channel, "tribalance start")
    bookmark = await bookmark_of(connect, await home_link_of(world, world.manager))
    for control in (ids.DATA(), ids.FORGET(), ids.SET_UP(), ids.SETTINGS(), ids.CANCEL(1), ids.JOIN(1, None)):
        custom_id = control.custom_id(0)
        page = await connect(bookmark, spot=spot(control, table=None), unanswered=custom_id)
        await page.press(custom_id)
        assert page.screen["spot"]["resume"] == ids.HOME().custom_id(0)
    await page.press("back", spot=spot())
    await page.tap("More")
    assert "Cancel" not in page.controls
    assert world.sql("SELECT count(*) FROM seats") == [(1,)]


async def test_a_key_acts_in_one_server(world, connect):
    player = world.players[0]
    elsewhere = world.env.create_guild()
    await world.env.settle()
    channel, member = elsewhere.create_text_channel("games"), elsewhere.add_member(player.user)
    await world.env.settle()
    await member.slash(channel, "tribalance start", computer="easy", first="me")
    page = await connect(await home_link_of(world, player))
    assert "Waiting for you" not in page.text
    await page.press("back", spot=spot())
    assert (page.screen["seats"], list(page.controls)) == ([], ["Home"])


async def test_a_key_from_direct_messages_plays_there_and_reaches_no_server(world, connect):
    await world.start(TRIBALANCE)
    direct = Direct(world.players[0])
    home = (await direct.type("play")).response
    link = address_in(await pick(direct, home, "Play in the browser"))
    page = await connect(await bookmark_of(connect, link), spot=spot())
    assert list(page.controls) == ["Home"]
    await page.tap("Home", "Play the computer", "Pipeline: easy", "Home", "Pipeline, game 2")
    assert page.screen["isMyTurn"]


async def test_a_channel_that_its_owner_can_no_longer_see_is_closed_to_a_key(world, connect):
    host, outsider = world.players[0], world.players[3]
    await won_by_first_player(world, TRIBALANCE)
    await host.slash(world.channel, "pipeline start")
    page = await connect(await bookmark_of(connect, await home_link_of(world, outsider)))
    await page.tap("Play someone")
    join = page.controls[next(label for label in page.controls if label.startswith("Pipeline, game 2"))]

    await hide(world, world.channel, outsider)
    await page.press(join)
    assert "cannot see" in page.text
    assert "game 2" not in page.text
    await page.tap("New Tribalance lobby")
    assert "another channel" in page.text
    for place in (spot(table=2), spot(ids.REPLAY(1, 0), table=None)):
        await page.press("back", spot=place)
        assert "cannot see" in page.text
        assert "player1" not in json.dumps(page.screen)
    assert world.sql("SELECT game_id, count(*) FROM seats GROUP BY 1") == [(1, 2), (2, 1)]
