"""What the scenarios share: a started bot, and two people at a table."""

import inspect
from asyncio import sleep
from functools import wraps

import pytest

from tests.drivers.typed import typable_moves
from tests.simulation.checks import CHECKS, unexpected_tracebacks
from tests.simulation.harness.world import simulate
from tests.simulation.moves import type_move

ANN, BEN, CAI = 101, 102, 103
MINUTE, HOUR, DAY = 60, 3600, 86400
A_MINUTE_OR_SO = 70
"""Timers and retries are a minute apart at most, and reconnecting takes a few seconds."""

both_games = pytest.mark.parametrize("game", ["tribalance", "pipeline"])


def scenario(test):
    """Runs the test in a world of its own. A failure prints the trace."""

    @wraps(test)
    def run(**parameters):
        async def story(world):
            await world.start()
            await test(world, **parameters)
            assert list(unexpected_tracebacks(world)) == []

        simulate(story, trace=print)

    _world, *others = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature(others)
    return run


def problems(world):
    return [text for check in CHECKS for text in check(world)]


class Table:
    def __init__(self, world, game, place=None):
        self.world = world
        self.game = game
        self.place = place or world.places[0]

    @property
    def stored(self):
        return self.world.ledger.latest_at(self.place)

    @property
    def board(self):
        """The newest."""
        return self.world.live(self.place)[-1]

    @property
    def is_shown(self):
        """Whether the newest board asks the right person to move in the stored position."""
        newest = [(board.position_number, board.mover) for board in self.world.live(self.place)[-1:]]
        return bool(self.stored.mover) and newest == [(self.stored.position_number, self.stored.mover)]

    async def type(self, user_id, command, **options):
        return await settled(self.world.command(self.place, user_id, f"{self.game} {command}", **options))

    async def begin(self, people=(ANN, BEN), **options):
        """Up to the point from which the game counts. The first person is then to move."""
        await self.type(people[0], "start", first="me", **options)
        if "computer" not in options:
            await self.type(people[1], "join")
            await self.type(people[0], "begin")
        while min(self.stored.positions[-1].turns_taken) < 2:
            await self.pass_turn()
            await self.until_shown(within=10)
        return self

    async def pass_turn(self):
        """With one command, and quietly, so that the game goes on."""
        return await settled(self.send_turn())

    def send_turn(self):
        return type_move(self.world, self.place, self.stored.mover, self.game, self._quiet_move())

    async def tap_turn(self):
        """The same by the board's controls. A piece is picked first, and an unused turn is confirmed."""
        move = str(self._quiet_move())
        if self.game == "tribalance":
            await self._tap(f"@{move.split()[1]}")
        elif move == "end":
            await self._tap("@end")
        return await self._tap(move)

    async def until_shown(self, *, within):
        return await self.world.until(lambda: self.is_shown, within=within, what="a true board")

    async def expect_time_left(self, seconds):
        """Nobody moves. The mover must have that long, be reminded, and lose when their board says."""
        world, began = self.world, self.world.now()
        assert self.stored.is_open, f"The game ended with {self.stored.log[-1]!r}."
        patience = seconds + 2 * A_MINUTE_OR_SO
        await world.until(lambda: not self.stored.is_open, within=patience, what="the time to run out")
        had = self.stored.ended_at - began
        assert had >= seconds - 3, f"The player had {had:.0f} s of {seconds}."
        last = next(
            each.reading for each in reversed(world.changes) if each.verb != "delete" and each.reading.mover
        )
        assert last.is_reminder
        assert last.deadline == pytest.approx(self.stored.ended_at + world.time.wall_error, abs=5)

    def _quiet_move(self):
        state = self.stored.positions[-1]
        moves = typable_moves(state)
        if self.game == "tribalance":
            return max(moves, key=lambda move: (state.odds(move.piece, move.space), -move.piece))
        return next((move for move in moves if str(move) == "end"), moves[0])

    async def _tap(self, step):
        board, mover = self.board, self.stored.mover
        for control in board.offering("step"):
            if control.arguments[2:] == [step]:
                return await settled(self.world.click(self.place, mover, board, control))
            for value in control.values:
                if value.partition("#")[0] == step:
                    return await settled(self.world.click(self.place, mover, board, control, value))
        raise AssertionError(f"No control plays {step!r}.")


async def settled(exchange):
    """After a second, by when a bot that meets no trouble has done all that it will."""
    await sleep(1)
    return exchange
