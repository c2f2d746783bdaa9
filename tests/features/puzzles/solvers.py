"""Simulated people at the daily puzzle, who use only the controls on their page."""

from dataclasses import replace

from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.rules.pipeline.grid import NAMES
from bot.rules.pipeline.moves import Catch, Turn, Walk
from bot.rules.tribalance.state import PlacePiece
from tests.e2e.messages import menus, pick, text_of


class Solver:
    def __init__(self, world, player, game="tribalance", channel=None):
        self.world, self.player, self.game, self.channel = world, player, game, channel or world.channel

    @property
    def page(self):
        return self.world.private(self.player, self.channel)

    @property
    def text(self):
        return text_of(self.page)

    @property
    def puzzle(self):
        today = str(self.world.env.now().date())
        ((record,),) = self.world.sql(
            "SELECT record FROM puzzles WHERE game = ? AND day = ?", self.game, today
        )
        return DailyPuzzle.from_json(record)

    @property
    def solution(self):
        return self.puzzle.moves(self.puzzle.solution)

    async def open(self):
        await self.player.slash(self.channel, "games puzzle", game=self.game)
        return self

    async def tap(self, *labels):
        for label in labels:
            answer = await pick(self.player, self.page, label)
        return answer

    async def play(self, *moves):
        for move in moves:
            match move:
                case PlacePiece():
                    await self.tap(str(move.piece), f"{move.space} +")
                case Walk():
                    await self.tap(f"Move {move.role}", NAMES[move.square])
                case Turn():
                    await self.tap(f"Turn {NAMES[move.square]}", f"↻ {move.quarters}")
                case Catch():
                    options = (option.label for menu in menus(self.page) for option in menu.options)
                    catch = next(each for each in options if "Catch" in each and NAMES[move.square] in each)
                    await self.tap(catch, NAMES[move.corner])

    async def solve(self):
        await self.open()
        await self.play(*self.solution)
        return self

    async def be_greedy(self, puzzle=None):
        """A try at Tribalance that always takes the most points that will stay."""
        state = (puzzle or self.puzzle).position
        while not state.outcome:
            staying = [move for move in state.legal_moves() if state.odds(move.piece, move.space)]
            move = max(staying, key=lambda move: move.piece * move.space.value)
            await self.play(move)
            state = state.play(replace(move, limit=6))
