import asyncio
import re

import pytest

from tests.drivers.registry import DRIVERS
from tests.e2e import simulator
from tests.e2e.messages import (
    click_on,
    labels,
    text_of,
    told,
    whole_text,
)
from tests.e2e.players import past_the_opening, tap, type_steps
from tests.effort import either


def saying(answers, words):
    """Whichever caller comes second may be the one to show the board, so an answer's form tells nothing."""
    spoken = (answer for answer in answers if answer.response or answer.followups)
    return [answer for answer in spoken if re.search(words, whole_text(answer)) and answer.response.ephemeral]


async def test_two_people_take_the_last_seat_at_once(world, game):
    seats = game.seat_counts[-1]
    await world.players[0].slash(world.channel, f"{game} start")
    for player in world.players[1 : seats - 1]:
        await player.slash(world.channel, f"{game} join")
    seen, join = simulator.snapshot(world.env, world.board()), click_on(world.board(), "Join").custom_id

    answers = [world.send_click(player, seen, join) for player in (world.players[3], world.manager)]
    await world.env.settle()

    assert len(saying(answers, "already begun")) == 1
    assert world.sql("SELECT count(*) FROM seats") == [(seats,)]
    assert world.sql("SELECT count(*) FROM games WHERE began_at IS NOT NULL") == [(1,)]
    assert len(world.public()) == 1


async def test_two_games_are_started_in_one_channel_at_once(world, game):
    answers = [world.send_command(player, f"{game} start") for player in world.players[:2]]
    await world.env.settle()

    [refused] = saying(answers, "already has a game")
    assert labels(refused.response) == ["Start in a thread"]
    assert len(world.public()) == 1


@pytest.mark.parametrize("by_click", [False, True])
async def test_the_last_move_arrives_twice_at_once(world, game, by_click):
    *steps, last = game.whole_game
    await world.start(game, **game.few_turns)
    await type_steps(world, game, steps)
    player, entries = world.mover(), len(world.log())
    *picking_up, last_tap = game.taps(last)
    await tap(world, player, picking_up)

    seen, click = simulator.snapshot(world.env, world.board()), click_on(world.board(), last_tap)
    [command] = game.commands(last)
    answers = [
        world.send_click(player, seen, click.custom_id, *click.values)
        if by_click
        else world.send_command(player, f"{game} {command.name}", **command.options)
        for _twice in range(2)
    ]
    await world.env.settle()

    assert len(saying(answers, "That game is over|The board has changed|There is no game")) == 1
    assert len(world.log()) == entries + 1
    assert world.sql("SELECT count(*) FROM results") == [(2,)]
    assert world.sql("SELECT games FROM ratings") == [(1,), (1,)]
    assert world.is_over()
    assert len(world.public()) == 1


async def test_clicks_from_an_onlooker_out_of_turn_on_an_old_board_and_after_the_end(world, game):
    first, second, onlooker, _ = world.players
    await world.start(game)
    await past_the_opening(world, game)
    seen = simulator.snapshot(world.env, world.board())
    click = click_on(world.board(), game.taps(game.third_round[0])[0])

    async def refusal(player):
        before = world.sql("SELECT revision FROM games")
        answer = world.send_click(player, seen, click.custom_id, *click.values)
        await world.env.settle()
        assert world.sql("SELECT revision FROM games") == before
        return told(answer)

    assert "not playing" in await refusal(onlooker)
    assert "not your turn" in await refusal(second)
    await type_steps(world, game, game.third_round)
    assert "board has changed" in await refusal(first)
    await second.slash(world.channel, f"{game} resign")
    assert "is over" in await refusal(first)


@pytest.mark.parametrize("game", either(quick=DRIVERS[:1], thorough=DRIVERS), ids=str)
@pytest.mark.slow
async def test_fifty_games_end_together_while_leaderboards_are_read(world, game):
    pairs = [(world.member(f"a{number}"), world.member(f"b{number}")) for number in range(10)] * 5
    channels = [await world.new_channel() for _pair in pairs]

    async def everywhere(seat, command, **options):
        answers = [
            world.send_command(pair[seat], f"{game} {command}", channel, **options)
            for pair, channel in zip(pairs, channels, strict=True)
        ]
        if command == "resign":
            answers += [world.send_command(world.manager, f"{game} leaderboard") for _reader in range(20)]
        # Settling at once would have simcord look through every task each time that one of them ends.
        async with asyncio.timeout(world.env.settle_timeout):
            while not all(answer.acknowledged for answer in answers):  # noqa: ASYNC110 (there is no event)
                await asyncio.sleep(0.1)
        await world.env.settle()
        return answers

    await everywhere(0, "start", first="me")
    await everywhere(1, "join")
    await everywhere(0, "begin")
    for number, step in enumerate(game.opening):
        for command in game.commands(step):
            await everywhere(number % 2, command.name, **command.options)
    answers = await everywhere(1, "resign")

    assert all("wins!" in text_of(answer.response) for answer in answers[:50])
    assert all("Rating" in told(answer) for answer in answers[50:])
    assert world.sql("SELECT sum(games), sum(wins) FROM ratings") == [(100, 50)]
    assert world.sql("SELECT sum(value) FROM standings WHERE board = 'wins'") == [(50,)]
