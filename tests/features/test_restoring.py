"""Tournaments, bars, voids and the daily post, before and after the `restore` command."""

import pytest

from bot.sessions.times import DAY, HOUR
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.conftest import world as world
from tests.e2e.messages import pick, text_of, told
from tests.e2e.players import past_the_opening
from tests.e2e.test_restoring import HARMS, NOT_APPLIED, forget, users
from tests.e2e.test_restoring import restore as restore
from tests.e2e.test_restoring import save as save
from tests.features.puzzles.conftest import found_once as found_once
from tests.features.tournaments.hall import Hall


async def test_a_deletion_takes_them_out_of_a_tournament(world, save, restore):
    await (hall := Hall(world)).gather(4)
    backup = save()
    await forget(world, world.players[3])
    # Nothing is stored about this one by the time that they ask.
    await hall.say(world.players[2], "leave")
    await forget(world, world.players[2])
    await restore(backup)
    assert len((await hall.export())["standings"]) == 2
    await restore(backup)
    assert world.players[3].id not in users(world)


async def test_bars_and_voids_are_as_the_managers_left_them(world, save, restore):
    barred, _, pardoned, leaver = world.players
    await world.start("tribalance")
    await barred.slash(world.channel, "tribalance resign")
    await world.start("tribalance")
    await world.manager.slash(world.channel, "manage bar", player=pardoned)
    backup = save()
    for command, player in ("bar", barred), ("bar", leaver), ("unbar", pardoned):
        await world.manager.slash(world.channel, f"manage {command}", player=player)
    await pick(
        world.manager,
        (await world.manager.slash(world.channel, "manage void", game=1)).response,
        "Void the game",
    )
    await forget(world, leaver)

    await restore(backup)
    assert set(world.sql("SELECT user_id FROM bars")) == {(barred.id,), (leaver.id,)}
    assert world.sql("SELECT unrated FROM games ORDER BY id") == [("voided",), ("barred",)]
    assert leaver.id not in users(world)
    assert world.manager.mention in told(await world.manager.slash(world.channel, "manage log"))


async def test_a_closed_season_stays_closed_and_its_champion_is_named_again(world, save, restore):
    champion, other = world.players[:2]

    async def win_and_close(loser):
        await world.start("tribalance")
        await past_the_opening(world, TRIBALANCE)
        await loser.slash(world.channel, "tribalance resign")
        backup = save()
        question = await world.manager.slash(world.channel, "manage season")
        await pick(world.manager, question.response, "Close")
        await world.wait(HOUR)
        return backup

    backup = await win_and_close(other)
    await win_and_close(champion)
    await world.manager.slash(world.channel, "manage bar", player=champion)
    closed, posted = world.sql("SELECT * FROM seasons"), len(world.public())

    assert "seasons closed 2" in await restore(backup)
    assert world.sql("SELECT * FROM seasons") == closed
    first, second = sorted(map(text_of, world.public()[posted:]))
    assert f"Tribalance champion: {champion.mention}" in first
    assert "Season 2 is over" in second
    assert other.mention not in second


@pytest.mark.parametrize("has_begun_since", [False, True])
async def test_a_tournaments_one_message_shows_it_as_it_was_put_back(world, save, restore, has_begun_since):
    await (hall := Hall(world)).gather(3)
    backup, text = save(), hall.text
    await hall.press(world.players[3], "Join")
    if has_begun_since:
        await hall.say(hall.organiser, "begin")
    await restore(backup)
    assert hall.text == text


@pytest.mark.usefixtures("found_once")
async def test_the_days_puzzles_are_not_posted_a_second_time(world, save, restore):
    await world.restart(down_for=DAY - world.env.now().timestamp() % DAY + 23 * HOUR)
    await pick(
        world.manager, (await world.manager.slash(world.channel, "games puzzle")).response, "Post daily"
    )
    await world.wait(1)
    backup = save()
    await world.wait(2 * HOUR)
    assert len(world.public()) == 2
    await restore(backup)
    assert len(world.public()) == 2


@pytest.mark.parametrize("harm", HARMS)
async def test_no_number_is_given_out_twice(world, save, restore, harm):
    backup, hall, games, tournaments = save(), Hall(world), [], []
    for _again in range(3):
        await world.players[0].slash(await world.new_channel(), "tribalance start")
        await hall.say(hall.organiser, "create", game="tribalance")
        games += world.sql("SELECT id FROM games")
        tournaments += world.sql("SELECT id FROM tournaments")
        assert (NOT_APPLIED in await restore(backup, HARMS[harm])) != (harm in ("whole", "damaged elsewhere"))
    assert (len(set(games)), len(set(tournaments))) == (3, 3)
    assert harm != "whole" or games == [(1,), (2,), (3,)]
