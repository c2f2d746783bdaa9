"""A seeded state machine: commands, clicks good and bad, restarts, time and errors, over several games."""

import json
from random import Random

import discord
import pytest

from bot.rules.record import Record
from tests.drivers.registry import DRIVERS, driver_of
from tests.e2e import simulator
from tests.e2e.messages import (
    controls,
    rows_in,
)
from tests.e2e.players import by_commands, by_controls
from tests.effort import either

STEPS = 250
FAULTS = [
    ("POST", "/interactions/*/callback", 404, 10062),
    ("POST", "/channels/*/messages", 503, 0),
    ("POST", "/channels/*/messages", 403, 50013),
    ("PATCH", "/channels/*/messages/*", 404, 10008),
    ("PATCH", "/channels/*/messages/*", 500, 0),
    ("DELETE", "/channels/*/messages/*", 500, 0),
    ("*", "/webhooks/*", 401, 50027),
]
JUNK = [
    "",
    "0",
    "-1",
    "9" * 18,
    "x",
    "@",
    "@tile Z9",
    "@9",
    "@catch guard A1",
    "resign 1",
    "roll 6",
    "place 1 D2 8;end",
]


class Machine:
    """Each rule acts on one channel. `check` holds after every one."""

    def __init__(self, world, channels, rng):
        self.world, self.channels, self.rng = world, channels, rng
        self.old_boards, self.logs, self.undone = [], {}, {}
        self.rules = {
            self.play: 30,
            self.click_old_board: 5,
            self.click_mangled: 4,
            self.play_through_a_fault: 5,
            self.pass_time: 3,
            self.restart: 1,
            self.leave: 1,
        }

    def plan(self):
        """Drawn beforehand, since later draws depend on which of two clicks came first."""
        return self.rng.choices(list(self.rules), list(self.rules.values()), k=STEPS)

    async def step(self, rule):
        channel = self.rng.choice(self.channels)
        if session := await self.session(channel):
            self.old_boards.append(
                simulator.snapshot(self.world.env, await self.live_board(channel, session))
            )
            await rule(channel, session)
        else:
            await self.start(channel)
        self.check()

    async def session(self, channel):
        found = self.world.sql("SELECT id FROM games WHERE channel_id = ? AND ended_at IS NULL", channel.id)
        return await self.world.env.bot.services.store.find(found[0][0] if found else None)

    async def live_board(self, channel, session):
        if not session.is_shown or self.world.board(channel).id != session.delivery.message_id:
            await self.world.manager.slash(channel, f"{session.game} board")
        return self.world.board(channel)

    async def start(self, channel):
        game = self.rng.choice(DRIVERS)
        options = {"clock": "15 minutes"} | game.few_turns
        if self.rng.random() < 0.3:
            await self.world.players[0].slash(channel, f"{game} start", computer="easy", **options)
        else:
            await self.world.start(game, self.rng.choice(game.seat_counts[:2]), channel, **options)

    async def play(self, channel, session):
        if player := self.world.mover(channel):
            assert player.id == session.mover.user_id
            await self.rng.choice([by_commands, by_controls])(
                self.world, driver_of(session.game), channel, player, self.rng
            )
        else:
            await self.world.wait(1.01)

    async def click_old_board(self, channel, session):
        for _click in range(2):
            seen = self.rng.choice(self.old_boards[-12:])
            self.click(seen, self.rng.choice(self.rng.choice(rows_in(seen))))
        await self.world.env.settle()

    async def click_mangled(self, channel, session):
        seen = self.old_boards[-1]
        parts = self.rng.choice(controls(self.world.board(channel))).custom_id.split(":")
        parts[self.rng.randrange(1, len(parts))] = self.rng.choice(JUNK)
        self.world.send_click(self.world.mover(channel) or self.world.manager, seen, ":".join(parts))
        await self.world.env.settle()
        assert not any(entry.startswith("resign") for entry in self.new_entries(session))

    async def play_through_a_fault(self, channel, session):
        for method, path, status, code in self.rng.sample(FAULTS, 3):
            self.world.env.inject_error(method, path, status=status, code=code)
        moves = [each for each in session.state.legal_moves() if not session.mover.computer]
        if moves:
            step = f"1:step:{session.id}:{session.position_number}:{self.rng.choice(moves)}"
            self.world.send_click(self.world.mover(channel), self.old_boards[-1], step)
        await self.world.wait(1.01)
        self.world.env.backend.faults.clear()
        assert self.new_entries(session)

    async def pass_time(self, channel, session):
        await self.world.wait(self.rng.choice([20, 200, 700]))

    async def restart(self, channel, session):
        await self.world.restart(down_for=self.rng.choice([0, 3000]))
        assert not any(entry.startswith("timeout") for entry in self.new_entries(session))

    async def leave(self, channel, session):
        await self.rng.choice(self.world.players[:3]).slash(channel, f"{session.game} resign")

    def click(self, seen, control):
        is_menu = control["type"] == discord.ComponentType.select.value
        values = [self.rng.choice(control["options"])["value"]] if is_menu else []
        self.world.send_click(self.rng.choice(self.world.players), seen, control["custom_id"], *values)

    def log_of(self, game_id):
        return [
            text
            for (text,) in self.world.sql(
                "SELECT text FROM entries WHERE game_id = ? ORDER BY number", game_id
            )
        ]

    def new_entries(self, session):
        return self.log_of(session.id)[len(session.log) :]

    def check(self):
        sql = self.world.sql
        timed = "SELECT subject FROM timers WHERE kind IN ('clock', 'computer', 'delivery')"
        for game_id, undone, is_stuck in sql(
            f"SELECT id, taken_back, ended_at IS NULL AND id NOT IN ({timed}) FROM games"
        ):
            log, before = self.log_of(game_id), self.logs.get(game_id, [])
            if undone == self.undone.get(game_id, 0):
                assert log[: len(before)] == before, "a log only grows"
            else:
                assert len(before) - len(log) == undone - self.undone.get(game_id, 0), (
                    "or loses what is undone"
                )
            self.undone[game_id] = undone
            self.logs[game_id] = log
            assert not is_stuck, "every open game has a timer"
        ended = sql("SELECT game_id, seat FROM seats JOIN games ON id = game_id WHERE ended_at IS NOT NULL")
        assert sorted(sql("SELECT game_id, seat FROM results")) == sorted(ended)
        assert sql("SELECT total(games) FROM ratings") == sql("SELECT 1.0 * count(rating_after) FROM results")


@pytest.mark.parametrize("seed", range(either(quick=1, thorough=3)))
@pytest.mark.slow
async def test_nothing_is_lost_or_counted_twice(world, seed):
    machine = Machine(world, [await world.new_channel() for _channel in range(3)], Random(seed))
    plan = machine.plan()
    assert set(plan) == set(machine.rules)
    for rule in plan:
        await machine.step(rule)

    await world.wait(3 * 3600)
    machine.check()
    played_out = world.sql(
        "SELECT id, game, options, (SELECT count(*) FROM seats WHERE game_id = id)"
        " FROM games WHERE stopped IS NULL"
    )
    assert played_out
    for game_id, game, options, seats in played_out:
        assert Record(game, seats, json.loads(options), tuple(machine.logs[game_id])).replay().outcome
    assert all(world.is_over(channel) for channel in machine.channels)
