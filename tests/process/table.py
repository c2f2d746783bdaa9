"""People who play game after game in one channel by typed commands, and remember what they were shown."""

import asyncio
import time
from typing import NamedTuple

from bot.rules.contract import Leave
from bot.rules.games import GAMES
from bot.views import ids
from bot.views.id_format import Control
from tests.drivers.typed import command_for
from tests.process.stand_in import controls_of, is_private, until
from tests.process.stock import any_step

_REGULARS = 10
_ON_A_RESULT = (ids.REMATCH, ids.REVIEW)


class Board(NamedTuple):
    """What a posted board gives away through its controls."""

    game_id: int
    position_number: int | None
    """None unless a person is to move."""
    is_result: bool

    @classmethod
    def on(cls, message):
        if is_private(message) or not message["attachments"]:
            return None
        return cls.offering(control["custom_id"] for control in controls_of(message))

    @classmethod
    def offering(cls, custom_ids):
        controls = dict(map(Control.read, custom_ids))
        if turn := controls.get(ids.STEP) or controls.get(ids.FOR_ME):
            return cls(int(turn[0]), int(turn[1]), is_result=False)
        if game := controls.get(ids.MORE) or controls.get(ids.DESCRIBE):
            return cls(int(game[0]), None, not controls.keys().isdisjoint(_ON_A_RESULT))
        return None


class Step(NamedTuple):
    game_id: int
    index: int
    entry: str
    """Without the number that chance will add."""


class Played(NamedTuple):
    acknowledged_after: float
    shown_after: float


class Table:
    def __init__(self, host, place, rng, game, *, regulars=None, resigning=0.0, **start_options):
        self.place = place
        self.game = game
        self.start_options = start_options
        self.board = None
        self.boards_shown = []
        self.moves_shown = []
        self._discord = host.discord
        self._ledger = host.ledger
        self._rng = rng
        first_regular = 2 * 10**17 + _REGULARS * place.channel_id
        self._regulars = regulars or range(first_regular, first_regular + _REGULARS)
        self._resigning = resigning
        self._typed = None
        self._new_board = asyncio.Event()
        self._replayed = (None, 0, None)
        host.discord.watchers[place.channel_id] = self._see

    async def ask_for_board(self):
        await self._discord.command(
            self.place, self._ledger.latest_at(self.place).people[0], f"{self.game} board"
        )
        await self._board_other_than(None)

    async def play(self):
        """One step, after waiting for a person's turn, and starting a new game if need be."""
        return await self.type_a_step(await self.next_turn())

    async def next_turn(self):
        """Like people, it waits until the channel shows the position, however far the database has got."""
        while True:
            stored = self._ledger.latest_at(self.place)
            if stored is None or self.board == Board(stored.id, None, is_result=True):
                await self._gather(
                    stored, "start", self._rng.choice(self._regulars[::2]), **self.start_options
                )
            elif not stored.has_begun and len(stored.people) == 1:
                await self._gather(stored, "join", self._rng.choice(self._regulars[1::2]))
            elif not stored.has_begun:
                await self._gather(stored, "begin", stored.people[0])
            elif self._shows_a_turn_in(stored):
                return stored
            else:
                await self._board_other_than(self.board)

    def lost(self, since_game=0):
        """Whatever was shown here and is not in the database."""
        boards = [board for board in self.boards_shown if board.game_id >= since_game]
        moves = [move for move in self.moves_shown if move.game_id >= since_game]
        games = {each: self._ledger.game(each) for each in {shown.game_id for shown in boards + moves}}

        def holds_board(game, board):
            return game and len(game.log) >= (board.position_number or 0) and game.is_over >= board.is_result

        def holds_move(game, move):
            return game and "".join(game.log[move.index : move.index + 1]).startswith(move.entry)

        return [
            *(board for board in boards if not holds_board(games[board.game_id], board)),
            *(move for move in moves if not holds_move(games[move.game_id], move)),
        ]

    async def type_a_step(self, stored):
        state, before = self._position(stored), self.board
        move = Leave(state.mover) if self._rng.random() < self._resigning else any_step(state, self._rng)
        name, options = command_for(self.game, move)
        self._typed = Step(stored.id, len(stored.log), str(move))
        exchange = await self._discord.command(
            self.place, stored.people[state.mover - 1], f"{self.game} {name}", **options
        )
        await self._board_other_than(before)
        shown_after = time.monotonic() - exchange.sent_at
        await until(lambda: exchange.reply)
        return Played(exchange.acknowledged_after, shown_after)

    def _shows_a_turn_in(self, stored):
        return self.board == Board(stored.id, len(stored.log), is_result=False) and not stored.is_over

    async def _gather(self, stored, command, user_id, **options):
        await self._discord.command(self.place, user_id, f"{self.game} {command}", **options)
        await until(lambda: self._ledger.latest_at(self.place) != stored)

    def _see(self, message):
        if (board := Board.on(message)) and board != self.board:
            self.boards_shown.append(board)
            # After a kill, the last game's result may be shown again when the next has begun.
            if self.board and board.game_id < self.board.game_id:
                return
            self.board = board
            if self._typed:
                self.moves_shown.append(self._typed)
                self._typed = None
            self._new_board.set()

    async def _board_other_than(self, board):
        while self.board == board:
            self._new_board.clear()
            await self._new_board.wait()

    def _position(self, stored):
        game_id, entries, state = self._replayed
        if game_id != stored.id:
            entries, state = 0, GAMES[self.game].start(len(stored.people), stored.options)
        for entry in stored.log[entries:]:
            state = state.play(GAMES[self.game].parse(entry))
        self._replayed = stored.id, len(stored.log), state
        return state
