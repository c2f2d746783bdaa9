"""Pipeline's puzzle: the die is rolled, and one face-up tile, out of the worker's reach, wins."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.computer.pipeline.masks import mask_of
from bot.computer.pipeline.network import Junction, Network
from bot.computer.pipeline.reach import destinations
from bot.features.puzzles.finding.contract import Puzzle, PuzzleGenerator, SeededRandom
from bot.rules.contract import Move
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import AROUND, BESIDE, PORTS, SQUARES, Square, distance
from bot.rules.pipeline.moves import Catch, End, Flip, PlacePiece, Role, Roll, Turn, Walk
from bot.rules.pipeline.state import DIE, PipelineState
from bot.rules.record import Record

_SOLVER = 1
_MOST_ROUNDS = 26
_LAST_TURNS_TRIED = 12
_WALKS_WEIGHED = 4


class _Demands(NamedTuple):
    steps: int
    """The length of the shortest solution. Two steps are the worker's; any more are other pieces'."""
    shortfall: range
    """How far the pipeline is from the goal. The further, the less it shows which tile will do."""


_WEEK = (
    _Demands(2, range(1, 3)),
    _Demands(2, range(2, 4)),
    _Demands(2, range(3, 5)),
    _Demands(2, range(4, 12)),
    _Demands(3, range(1, 3)),
    _Demands(3, range(3, 12)),
    _Demands(4, range(2, 12)),
)


class _Line(NamedTuple):
    state: PipelineState
    moves: tuple[Move, ...] = ()

    def then(self, move: Move) -> "_Line":
        return _Line(self.state.play(move), (*self.moves, move))


class PipelinePuzzleGenerator(PuzzleGenerator[PipelineState]):
    def attempt(self, weekday: int, rng: SeededRandom) -> Puzzle | None:
        demands, game = _WEEK[weekday], _set_up(rng)
        while not game.state.outcome and game.state.round <= _MOST_ROUNDS:
            if game.state.mover != _SOLVER and (win := _only_win(game.state, demands)):
                for posed in _last_turns(game, win.square, rng):
                    if steps := _way_to(posed.state, win.square, demands.steps - 1):
                        record = Record(PIPELINE.name, game.state.seats, {}, tuple(map(str, posed.moves)))
                        return Puzzle(record, tuple(map(str, (*steps, win))))
            game = _building_turn(game, rng)
        return None

    def allows(self, move: Move) -> bool:
        return not isinstance(move, Flip)

    def is_decided(self, puzzle: Puzzle, state: PipelineState) -> bool:
        return super().is_decided(puzzle, state) or Role.WORKER in state.acted


def _only_win(state: PipelineState, demands: _Demands) -> Turn | None:
    if state.variant.target - state.progress[_SOLVER - 1] not in demands.shortfall:
        return None
    wins = winning_turns(state)
    return wins[0] if len({turn.square for turn in wins}) == 1 else None


def winning_turns(state: PipelineState) -> list[Turn]:
    """Every turn of a face-up tile that would complete the solver's pipeline, wherever the pieces stand."""
    network = Network(state.tiles, _SOLVER, state.variant)
    junctions = (
        (square, tile, Junction(network, square)) for square in SQUARES if (tile := state.tiles[square])
    )
    return [
        Turn(square, quarters)
        for square, tile, junction in junctions
        for quarters in state.quarters_for(square)
        if junction.completes(tile.turned(quarters).pipes[_SOLVER - 1])
    ]


def _way_to(state: PipelineState, tile: Square, length: int) -> tuple[Move, ...] | None:
    """The shortest steps that let the worker turn the tile, if there are exactly `length` of them."""
    worker, stands = state.square_of(Role.WORKER), set(AROUND[tile].values())
    assert state.die
    if worker in stands or stands.isdisjoint(destinations(worker, 0, state.die, exact=True)):
        return None
    lines = [_Line(state)]
    for remaining in reversed(range(length)):
        longer = {}
        for line in lines:
            for move in _steps(line.state, tile, remaining):
                after = line.then(move)
                if tile in after.state.workable_squares():
                    return None if remaining else after.moves
                longer[after.state.pieces, after.state.moved, after.state.acted] = after
        lines = list(longer.values())
    return None


def _steps(state: PipelineState, tile: Square, remaining: int) -> Iterator[Move]:
    """The next steps that could help the worker reach the tile, with `remaining` more to follow."""
    # The worker walks only once, so that must take it there.
    yield from (Walk(Role.WORKER, end) for end in state.walks(Role.WORKER, tuple(AROUND[tile].values())))
    has_step_to_spare = remaining >= (Role.WORKER not in state.moved) + (tile in state.occupied)
    for role in (Role.SABOTEUR, Role.GUARD):
        square = state.square_of(role)
        for prey in () if role in state.acted else state.prey_of(role):
            if prey.square in BESIDE[square] and (has_step_to_spare or prey.square == tile):
                yield from (Catch(role, prey.square, corner) for corner in state.free_corners)
        if role not in state.moved and (has_step_to_spare or square == tile):
            yield from (Walk(role, end) for end in _ends(state, role))


def _set_up(rng: SeededRandom) -> _Line:
    game = _Line(PIPELINE.start(2))
    inner = [square for square in SQUARES if len(AROUND[square]) == len(PORTS)]
    for square in rng.shuffled(inner)[: game.state.seats * len(game.state.variant.roles)]:
        game = game.then(PlacePiece(game.state.unplaced_roles()[0], square))
    return game


def _building_turn(game: _Line, rng: SeededRandom) -> _Line:
    """Play one turn: the pieces walk toward the solver's pipeline, and the worker lays a new tile."""
    game = game.then(Roll(rng.one_of(DIE)))
    heart = rng.one_of(sorted(game.state.best_pipeline(_SOLVER)) or SQUARES)
    game = _gathering(game, heart, rng)
    state = game.state
    if face_down := [square for square in state.workable_squares() if not state.tiles[square]]:
        square = max(
            rng.shuffled(face_down),
            key=lambda square: sum(bool(state.tiles[other]) for other in AROUND[square].values()),
        )
        game = game.then(Flip(square, rng.one_of(state.unfound_tiles)))
        if (tile := game.state.tiles[square]) and not tile.is_blank:
            progress = Junction(Network(state.tiles, state.mover, state.variant), square).progress
            quarters = max(
                rng.shuffled(range(4)),
                key=lambda quarters: progress(tile.turned(quarters).pipes[state.mover - 1]),
            )
            game = game.then(Turn(square, quarters))
    return game if game.state.outcome else game.then(End())


def _last_turns(game: _Line, tile: Square, rng: SeededRandom) -> Iterator[_Line]:
    """Ways in which the opponent might close in on the tile, each with the solver's roll after it."""
    for _turn in range(_LAST_TURNS_TRIED):
        rolled = game.then(Roll(rng.one_of(DIE)))
        ended = _gathering(rolled, tile, rng).then(End())
        yield from (ended.then(Roll(pips)) for pips in rng.shuffled(DIE))


def _gathering(game: _Line, goal: Square, rng: SeededRandom) -> _Line:
    for role in game.state.variant.roles:
        if ends := rng.shuffled(_ends(game.state, role))[:_WALKS_WEIGHED]:
            game = game.then(Walk(role, min(ends, key=lambda end: distance(end, goal))))
    return game


def _ends(state: PipelineState, role: Role) -> tuple[Square, ...]:
    assert state.die
    return destinations(state.square_of(role), mask_of(state.occupied), state.die, exact=True)
