"""Whoever must act, or has been waiting for an answer or a result, is pinged once. Nobody else is."""

from contextlib import contextmanager

import pytest

from bot.sessions.times import DAY, HOUR
from tests.e2e.messages import labels, pick, text_of, told
from tests.e2e.players import past_the_opening, won_by_first_player


@contextmanager
def pinging(world, *players):
    before = len(world.pings())
    yield
    assert world.pings()[before:] == [player.id for player in players]


async def mine(world, player):
    return told(await player.slash(world.channel, "games mine"))


async def test_a_resignation_tells_the_winner_and_a_managers_stop_tells_both(world, game):
    first, second = world.players[:2]
    await world.start(game)
    with pinging(world, second):
        await first.slash(world.channel, f"{game} resign")
    await world.start(game)
    with pinging(world, first, second):
        await world.manager.slash(world.channel, "games end")


async def test_an_offer_to_abandon_and_its_answer_each_ping_once(world, game):
    first, second = world.players[:2]
    await world.start(game)
    await past_the_opening(world, game)
    with pinging(world, second):
        for _again in range(2):
            await first.slash(world.channel, "games abandon")
    assert "asked to abandon" in await mine(world, second)
    assert "asked to abandon" not in await mine(world, first)
    with pinging(world, first):
        await second.slash(world.channel, "games abandon")


@pytest.mark.parametrize("answer", ["declined", "expired"])
async def test_whoever_offered_a_rematch_hears_that_it_came_to_nothing(world, game, answer):
    first, second = world.players[:2]
    await won_by_first_player(world, game)
    await pick(first, world.board(), "Rematch")
    assert "offered a rematch" in await mine(world, second)
    with pinging(world, first):
        await (pick(second, world.board(), "Decline") if answer == "declined" else world.wait(DAY + 1))
    assert answer in text_of(world.board())
    assert len(world.public()) == 2
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize("answer", ["Join", "Leave"])
async def test_a_host_hears_the_answer_to_an_invitation(world, game, answer):
    host, guest = world.players[:2]
    await host.slash(world.channel, f"{game} start", opponent=guest, first="me")
    with pinging(world, host):
        await pick(guest, world.board(), answer)
    if answer == "Join" and world.can_begin():
        assert "ready to begin" in await mine(world, host)


async def test_nobody_is_pinged_who_has_turned_pings_off(world, game):
    first, second = world.players[:2]
    await second.slash(world.channel, "games settings", pings=False)
    await world.start(game)
    with pinging(world):
        await first.slash(world.channel, "games abandon")
        await first.slash(world.channel, f"{game} resign")


async def test_in_a_slow_game_a_rematch_offer_lasts_a_whole_turn(world, game):
    first, second = world.players[:2]
    await won_by_first_player(world, game, clock="3 days")
    await pick(first, world.board(), "Rematch")
    await world.wait(3 * DAY - HOUR)
    await pick(second, world.board(), "Agree")
    assert world.mover() is second


async def test_in_a_slow_game_an_invitation_lasts_a_whole_turn(world, game):
    host, guest = world.players[:2]
    await host.slash(world.channel, f"{game} start", opponent=guest, first="me", clock="3 days")
    await world.wait(3 * DAY - HOUR)
    await pick(guest, world.board(), "Join")
    if world.can_begin():
        await pick(host, world.board(), "Begin")
    assert world.mover() is host


async def test_a_rematch_offer_gives_way_after_an_hour_and_still_stands(world, game):
    first, second, other, _ = world.players
    await won_by_first_player(world, game, clock="3 days")
    await pick(first, world.board(), "Rematch")
    await world.wait(HOUR + 1)
    await other.slash(world.channel, f"{game} start", computer="easy", first="me")
    assert world.mover() is other
    assert "offered a rematch" in await mine(world, second)


@pytest.mark.parametrize("room", ["a thread", "the channel, later"])
async def test_an_invitation_gives_way_after_an_hour_and_can_still_be_accepted(world, game, room):
    host, guest, other, _ = world.players
    await host.slash(world.channel, f"{game} start", opponent=guest, first="me")
    await world.wait(HOUR - 60)
    assert "already has a game" in told(await other.slash(world.channel, f"{game} start"))
    await world.wait(61)
    await other.slash(world.channel, f"{game} start", computer="easy", first="me")
    assert world.mover() is other

    async def accept():
        invitation = next(message for message in world.public() if "Join" in labels(message))
        if host.mention in text_of(invitation) and "is invited" in text_of(invitation):
            answer = await pick(guest, invitation, "Join")
            if len(game.seat_counts) == 1:
                return answer
        return await pick(guest, next(each for each in world.public() if "Join" in labels(each)), "Begin")

    if room == "a thread":
        await accept()
        [thread] = world.channel.threads
        assert world.mover(thread) is host
        assert not any("Join" in labels(message) for message in world.public())
    else:
        await world.deny(create_public_threads=True)
        assert "Another game has this channel" in told(await accept())
        await other.slash(world.channel, f"{game} resign")
        await accept()
        assert world.mover() is host
