"""Nobody gains by quitting, by asking over and over, or by a button or a number that is not theirs."""

import discord
import pytest

from bot.sessions.games.offers import MOST_UNANSWERED, PAUSE_SECONDS
from bot.sessions.limits import MAX_OPEN_GAMES
from bot.sessions.times import DAY, MINUTE
from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import games_for
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e import simulator
from tests.e2e.messages import click_on, pick, pick_under_more, text_of, told
from tests.e2e.players import by_commands, past_the_opening, play_out, won_by_first_player
from tests.e2e.test_clocks import seconds_left


@games_for(seats=3)
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
async def test_whoever_quits_first_comes_last_and_the_next_is_told_their_place(world, game, order):
    await world.start(game, seats=3)

    def all_count():
        return min(world.env.bot.services.store._positions.get(1)[1].turns_taken) >= 2

    await play_out(world, game, by_commands, until=all_count)
    questions = []
    for player in (world.players[index] for index in order):
        questions.append(told(await pick_under_more(player, world.board(), "Resign")))
        await pick(player, world.private(player), "Yes")

    assert "a rated loss" in questions[0]
    assert "place 2 of 3" in questions[1]
    results = world.sql("SELECT place, rating_after < rating_before FROM results ORDER BY seat")
    assert (results[order[0]], results[order[1]][0], results[2]) == ((3, True), 2, (1, False))


async def test_the_teams_that_a_lobby_shows_are_the_teams_that_play(world):
    ids, starters = [player.id for player in world.players], set()
    for _game in range(5):
        await world.players[0].slash(world.channel, "pipeline start", teams=True)
        for player in world.players[1:]:
            lobby = text_of(world.board())
            await player.slash(world.channel, "pipeline join")
        seated = [line for line in lobby.splitlines() if " · team " in line]
        assert [line[-1] for line in seated] == ["1", "2", "1"]
        seats = world.sql(
            "SELECT user_id FROM seats JOIN people ON id = person_id ORDER BY game_id DESC, seat LIMIT 4"
        )
        assert {seats[0][0], seats[2][0]} in ({*ids[::2]}, {*ids[1::2]})
        starters.add(seats[0])
        await world.manager.slash(world.channel, "games end")
    assert len(starters) > 1


async def test_a_declined_rematch_cannot_be_repeated_at_once_but_the_other_may_ask(world, game):
    first, second = world.players[:2]
    await won_by_first_player(world, game)
    await first.slash(world.channel, f"{game} rematch")
    await pick(second, world.board(), "Decline")
    pinged = len(world.pings())
    assert "ask again in 10 minutes" in told(await first.slash(world.channel, f"{game} rematch"))
    assert "ask again" in told(await first.slash(world.channel, f"{game} start", opponent=second))
    assert world.pings()[pinged:] == []
    assert not (await second.slash(world.channel, f"{game} rematch")).ephemeral
    await second.slash(world.channel, f"{game} cancel")
    await world.wait(PAUSE_SECONDS + 1)
    assert not (await first.slash(world.channel, f"{game} rematch")).ephemeral


@pytest.mark.parametrize("withdrawal", ["cancel", "leave"])
async def test_inviting_and_withdrawing_pings_only_a_few_times(world, withdrawal):
    first, second = world.players[:2]
    for _attempt in range(MOST_UNANSWERED + 2):
        await first.slash(world.channel, "tribalance start", opponent=second)
        await first.slash(world.channel, f"tribalance {withdrawal}")
    assert world.pings() == [second.id] * MOST_UNANSWERED


async def test_challenges_made_all_at_once_keep_to_the_limit(world):
    for _challenge in range(MAX_OPEN_GAMES + 10):
        world.send_command(world.players[0], "tribalance start", challenge=True)
    await world.env.settle()
    assert world.sql("SELECT count(*) FROM games") == [(MAX_OPEN_GAMES,)]


@pytest.mark.features
async def test_a_barred_listener_is_not_called_to_a_rated_lobby(world):
    for listener in world.players[1:3]:
        await listener.slash(world.channel, "games settings", calls=True)
    await world.manager.slash(world.channel, "manage bar", player=world.players[1])
    await world.players[0].slash(world.channel, "tribalance start")
    await pick(world.players[0], world.board(), "Call")
    assert world.pings() == [world.players[2].id]


async def test_a_public_button_does_nothing_to_a_game_in_another_channel(world, game):
    await world.start(game)
    board, more = simulator.snapshot(world.env, world.board()), click_on(world.board(), "More")
    world.sql("UPDATE games SET channel_id = ?", (await world.new_channel()).id)
    answer = world.send_click(world.players[0], board, more.custom_id)
    await world.env.settle()
    assert "in another channel" in told(answer)


@pytest.mark.parametrize("place", ["private thread", "hidden channel"])
async def test_a_game_is_shown_only_to_its_players_and_those_who_can_see_its_place(world, game, place):
    first, second, insider, outsider = world.players
    if place == "private thread":
        with world.env.time_context():
            thread = await world.env.bot.get_channel(world.channel.id).create_thread(name="ours")
            for member in (first, second, insider):
                await thread.add_user(discord.Object(member.id))
        [room] = world.channel.threads
    else:
        hidden = {outsider: discord.PermissionOverwrite(view_channel=False)}
        room = world.guild.create_text_channel("ours", overwrites=hidden)
    await world.env.settle()
    await won_by_first_player(world, game, room)

    for view in ("steps", "review", "animation"):
        assert "cannot see" in told(await outsider.slash(world.channel, f"{game} replay", game=1, view=view))
    assert second.mention not in told(await outsider.slash(world.channel, f"{game} history", player=first))
    for reader in (first, insider):
        assert second.mention in told(await reader.slash(world.channel, f"{game} history", player=first))
        assert "cannot see" not in told(await reader.slash(world.channel, f"{game} replay", game=1))


async def test_a_kick_and_a_quick_return_cost_no_game_and_no_time(world, game):
    await world.start(game, clock="2 minutes")
    await past_the_opening(world, game)
    await world.wait(100)
    with simulator.bot_removed(world.env, world.guild.id):
        await world.wait(10 * MINUTE)
    await world.wait(1)
    assert world.mover() is world.players[0]
    assert seconds_left(world) == pytest.approx(20, abs=2)


@pytest.mark.parametrize("days", [2, 9])
async def test_after_a_long_absence_the_ending_is_posted(world, days):
    await world.start(TRIBALANCE)
    with simulator.bot_removed(world.env, world.guild.id):
        await world.wait(days * DAY)
    await world.wait(1)
    [result] = world.public()
    assert "could no longer reach" in text_of(result)


async def test_every_ping_of_a_board_says_what_it_is_about(world):
    first, second = world.players[:2]
    await world.start(PIPELINE, clock="2 minutes")
    await pick(first, world.board(), "Place for me")
    await world.wait(121)
    posts = (each.json for each in world.env.http_requests if each.method == "POST" and each.json)
    bodies = (post.get("data", post) for post in posts)
    assert [body.get("content") for body in bodies if body.get("allowed_mentions", {}).get("users")][-3:] == [
        f"{second.mention} It is your turn in Pipeline.",
        f"{second.mention} Your time in Pipeline is nearly up.",
        f"{first.mention} Pipeline is over. {first.mention} wins!",
    ]
