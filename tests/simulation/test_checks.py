"""Each of the simulation's checks must notice the harm that it is there for."""

import logging
from asyncio import sleep

import pytest

from tests.discord_model.payloads import Mention
from tests.simulation import checks
from tests.simulation.harness.world import simulate
from tests.simulation.scenario import ANN, BEN, CAI, MINUTE, Table, settled
from tests.simulation.tournament import ORGANISER


def post(table, body, exchange=None):
    discord = table.world.discord
    discord.messages.post(discord.channel_at(table.place), body, [], exchange)


def newest(table):
    return table.world.discord.public_messages(table.place)[-1]


async def run_out(table):
    await table.world.until(lambda: not table.stored.is_open, within=4 * MINUTE, what="a loss on time")
    await sleep(1)


async def forget_a_move(table):
    table.world.ledger.rows("DELETE FROM entries WHERE number = (SELECT max(number) FROM entries)")


async def show_a_move_early(table):
    control = {"custom_id": f"1:step:{table.stored.id}:{len(table.stored.log) + 1}"}
    post(table, {"components": [control]})


async def double_the_board(table):
    post(table, newest(table))


async def bring_back_an_old_board(table):
    discord, old = table.world.discord, dict(newest(table))
    await table.pass_turn()
    discord.messages.edit(discord.channel_at(table.place), newest(table), old, [])


async def wind_the_clock_back(table):
    table.world.host.step_wall_clock(-MINUTE)


async def bar_the_mover_unknown_to_the_bot(table):
    table.world.discord.obstacles.mark("host asleep", True)
    await sleep(10)
    table.world.discord.obstacles.mark("host asleep", False)
    await run_out(table)


async def withhold_the_reminder(table):
    await run_out(table)
    table.world.changes[:] = [change for change in table.world.changes if not change.reading.is_reminder]


async def announce_twice(table):
    await table.type(BEN, "resign")
    post(table, newest(table))


async def rate_twice(table):
    await table.type(BEN, "resign")
    table.world.ledger.rows("UPDATE ratings SET games = games + 1")


async def stop_the_game(table):
    table.world.ledger.rows("UPDATE games SET stopped = 'channel gone'")


async def stop_the_clock(table):
    table.world.ledger.rows("UPDATE games SET deadline = deadline + 600")
    table.world.ledger.rows("DELETE FROM timers WHERE kind = 'clock'")
    await sleep(5 * MINUTE)


async def reuse_the_number(table):
    table.world.ledger.removed[table.stored.id] = table.world.now()


async def obey_an_old_button(table):
    board = table.board
    await reuse_the_number(table)
    await sleep(1)
    await settled(table.world.click(table.place, BEN, board, *board.offering("more")))


async def put_the_game_back_unannounced(table):
    table.stored.put_back_at = table.world.now()


async def leave_a_thread_empty(table):
    discord = table.world.discord
    discord.add_thread(table.place, by_bot=True)


async def answer_a_placement_in_public(table):
    exchanges = table.world.discord.exchanges.values()
    post(table, {"content": "Done"}, next(each for each in exchanges if each.name == "pipeline place"))


async def publish_a_players_own_view(table):
    await table.type(BEN, "resign")
    await table.type(ANN, "start", computer="easy", first="me")
    await table.pass_turn()
    own_view, *_rest = table.world.answers(await table.type(ANN, "describe"))
    post(table, {"content": own_view.text})


async def log_a_traceback(_table):
    logging.getLogger("bot.app").error("It broke.", exc_info=KeyError())


@pytest.mark.parametrize(
    ("check", "harm"),
    [
        (checks.lost_moves, forget_a_move),
        (checks.lost_moves, show_a_move_early),
        (checks.wrong_boards, double_the_board),
        (checks.wrong_boards, bring_back_an_old_board),
        (checks.overlong_turns, wind_the_clock_back),
        (checks.unfair_timeouts, bar_the_mover_unknown_to_the_bot),
        (checks.unfair_timeouts, withhold_the_reminder),
        (checks.miscounted_results, announce_twice),
        (checks.miscounted_results, rate_twice),
        (checks.stopped_games, stop_the_game),
        (checks.stalled_clocks, stop_the_clock),
        (checks.reused_numbers, reuse_the_number),
        (checks.old_controls_at_work, obey_an_old_button),
        (checks.silent_restores, put_the_game_back_unannounced),
        (checks.empty_threads, leave_a_thread_empty),
        (checks.public_secrets, answer_a_placement_in_public),
        (checks.public_secrets, publish_a_players_own_view),
        (checks.unexpected_tracebacks, log_a_traceback),
    ],
)
def test_a_check_notices(check, harm):
    async def story(world):
        await world.start()
        table = await Table(world, "pipeline").begin(clock="2 minutes")
        assert list(check(world)) == []
        await harm(table)
        assert len(list(check(world))) == 1

    simulate(story)


async def open_a_game_twice(table):
    await table.type(ANN, "start", computer="easy")


async def lose_a_game(table):
    table.world.ledger.rows("UPDATE tournament_pairings SET result = 'draw' WHERE game_id")


async def announce_a_ruling_twice(table):
    await settled(
        table.world.command(table.place, ORGANISER, "tournament rule", player=Mention(ANN), result="win")
    )
    [ruling] = [each for each in table.world.visible(table.place) if each.subject == "tournament_act1"]
    post(table, ruling.message)


async def announce_a_no_show_twice(table):
    await sleep(3 * MINUTE)
    [no_show] = [each for each in table.world.visible(table.place) if each.subject == "no_show1"]
    post(table, no_show.message)


async def hide_a_game(table):
    discord = table.world.discord
    stale = {"components": newest(table)["components"][-1:]}
    discord.messages.edit(discord.channel_at(table.place), newest(table), stale, [])


@pytest.mark.parametrize(
    ("check", "harm"),
    [
        (checks.lost_or_doubled_games, open_a_game_twice),
        (checks.lost_or_doubled_games, lose_a_game),
        (checks.wrong_tournament_messages, double_the_board),
        (checks.wrong_tournament_messages, hide_a_game),
        (checks.miscounted_announcements, announce_a_ruling_twice),
        (checks.miscounted_announcements, announce_a_no_show_twice),
    ],
)
def test_a_check_notices_harm_to_a_tournament(check, harm):
    async def story(world):
        await world.start()
        table = Table(world, "tribalance")
        await settled(
            world.command(table.place, ORGANISER, "tournament create", game=table.game, clock="2 minutes")
        )
        for person in (ANN, BEN, CAI):
            await settled(world.command(table.place, person, "tournament join"))
        await settled(world.command(table.place, ORGANISER, "tournament begin"))
        await sleep(5)
        assert list(check(world)) == []
        await harm(table)
        assert len(list(check(world))) == 1

    simulate(story)
