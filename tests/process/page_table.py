"""People who play game after game on the tappable board, each with the one link that they first asked for."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import ClientSession

from bot.rules.games import GAMES
from bot.views import ids
from bot.views.id_format import Control
from bot.views.table import read_step
from tests.process.stand_in import controls_of, until
from tests.process.table import Board, Step, Table
from tests.web.players import tap_once
from tests.web.sockets import HungUp, Socket


class _Page(Socket):
    """It remembers every position that it was shown, and every move of its own that it saw taken."""

    def __init__(self, socket):
        super().__init__(socket)
        self.boards = []
        self.taken = []
        self._pressed = None

    async def press(self, custom_id):
        self._pressed = Control.read(custom_id)
        await super().press(custom_id)
        assert not self.screen["notice"], f"{custom_id} was refused: {self.text}"

    async def _read_screen(self):
        await super()._read_screen()
        if board := Board.offering(self.controls.values()):
            self.boards.append(board)
        if self._pressed and self.screen["presses"] == self._presses and not self.screen["notice"]:
            self.taken.append(self._pressed)
            self._pressed = None


class PageTable(Table):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._links = {}
        self._pages = []

    @asynccontextmanager
    async def connected(self):
        """For the life of one process, which must be gone by the end."""
        async with ClientSession() as self._http, AsyncExitStack() as self._open:
            yield
        self._pages = []

    async def play(self):
        """Tap until a move has been taken, asking for a rematch if need be."""
        if not self._pages:
            await self._open_pages()
        before = self._moves_taken()
        while self._moves_taken() == before:
            if not any([await tap_once(page, self.game, self._rng) for page in self._pages]):
                await asyncio.sleep(0.01)

    async def _open_pages(self):
        people = [each for each in (await self._latest_game()).people if each]
        for person in sorted(set(people) - set(self._links)):
            self._links[person] = await self._ask_for_link(person)
        for link in self._links.values():
            page = await _Page.open(self._http, link)
            page.keep_listening()
            self._pages.append(page)
            self._open.push_async_callback(self._read_to_the_end, page)

    async def _latest_game(self):
        stored = self._ledger.latest_at(self.place)
        return stored if self._links else await self.next_turn()

    async def _ask_for_link(self, person):
        exchange = await self._discord.command(self.place, person, "games open")
        controls = await until(lambda: exchange.answers and controls_of(exchange.answers[0]))
        return controls[0]["url"]

    async def _read_to_the_end(self, page):
        """What was on its way when the process died counts as shown."""
        with suppress(HungUp):
            await page.until(lambda: False)
        await page.close()
        self.boards_shown += dict.fromkeys(page.boards)
        self.moves_shown += self._steps_on(page)

    def _moves_taken(self):
        return sum(len(self._steps_on(page)) for page in self._pages)

    def _steps_on(self, page):
        """A tap that only picks something up is no step."""
        steps = []
        for game_id, index, step in (each.arguments for each in page.taken if each.action == ids.STEP):
            if isinstance(moves := read_step(GAMES[self.game], step), list):
                steps += [
                    Step(int(game_id), number, str(move)) for number, move in enumerate(moves, int(index))
                ]
        return steps
