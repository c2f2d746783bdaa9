"""The rules that lead from one Pipeline position to the next."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.rules.contract import Ending, Move, Seat
from bot.rules.errors import Fault, IllegalMove, excerpt
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.grid import AROUND, BESIDE, CORNERS, NAMES, Square
from bot.rules.pipeline.moves import (
    Catch,
    Caught,
    End,
    Flip,
    Flipped,
    Placed,
    PlacePiece,
    Role,
    Roll,
    Rolled,
    Turn,
    Turned,
    Walk,
    Walked,
)
from bot.rules.pipeline.position import Piece, Position
from bot.rules.pipeline.tiles import deck

DIE = range(1, 7)


@dataclass(frozen=True, kw_only=True)
class PipelineState(Position):
    """A Pipeline position that can play moves. Its `events` hold only each seat's latest turn."""

    def with_chance(self, move: Move, rng: Random) -> Move:
        if isinstance(move, Roll):
            return Roll(rng.choice(DIE))
        if isinstance(move, Flip) and (unfound := self.unfound_tiles):
            return Flip(move.square, rng.choice(unfound))
        return move

    def check_work(self, square: Square) -> None:
        """Raise unless the worker may now flip or turn the tile on this square."""
        self._check_phase(Turn(square, 1))
        if square == self.flipped:
            return
        self._check_unused(Role.WORKER, self.acted, PipelineFault.ALREADY_ACTED)
        if square not in AROUND[self.square_of(Role.WORKER)].values():
            raise IllegalMove(PipelineFault.NOT_BESIDE_WORKER, square=NAMES[square])
        if square in self.occupied:
            raise IllegalMove(PipelineFault.STOOD_ON, square=NAMES[square])
        if (tile := self.tiles[square]) and tile.is_blank:
            raise IllegalMove(PipelineFault.BLANK, square=NAMES[square])

    def _play(self, move: Move) -> Self:
        self._check_phase(move)
        match move:
            case PlacePiece():
                return self._place(move)
            case Roll():
                return self._roll(move)
            case Walk():
                return self._walk(move)
            case Flip():
                return self._flip(move)
            case Turn():
                return self._turn(move)
            case Catch():
                return self._catch(move)
            case End():
                return self._counting_turn()._passing_turn()
        raise IllegalMove(Fault.NOT_A_MOVE, text=excerpt(move))

    def _check_phase(self, move: Move) -> None:
        if isinstance(move, PlacePiece) != self.setting_up:
            raise IllegalMove(
                PipelineFault.STILL_SETTING_UP if self.setting_up else PipelineFault.SETTING_UP_IS_OVER
            )
        if not self.setting_up and isinstance(move, Roll) != (self.die is None):
            raise IllegalMove(PipelineFault.NOT_ROLLED if self.die is None else PipelineFault.ALREADY_ROLLED)
        if self.flipped is not None and not (isinstance(move, Turn) and move.square == self.flipped):
            raise IllegalMove(PipelineFault.TURN_FIRST, square=NAMES[self.flipped])

    def _check_unused(self, role: Role, used: frozenset[Role], fault: PipelineFault) -> None:
        if role not in self.variant.roles:
            raise IllegalMove(PipelineFault.NO_EXTRA_SABOTEUR)
        if role in used:
            raise IllegalMove(fault, role=role.phrase)

    def _check_free(self, square: Square) -> None:
        if square in self.occupied:
            raise IllegalMove(Fault.TAKEN, place=NAMES[square])

    def _place(self, move: PlacePiece) -> Self:
        placed = frozenset(Role).difference(self.unplaced_roles())
        self._check_unused(move.role, placed, PipelineFault.ALREADY_PLACED)
        self._check_free(move.square)
        state = replace(
            self._opening_turn(), pieces=(*self.pieces, Piece(self.mover, move.role, move.square))
        )
        return state._noting(Placed(self.mover, move.square))._passing_placement()

    def _roll(self, move: Roll) -> Self:
        if move.pips is None:
            raise IllegalMove(Fault.CHANCE_MISSING, text=move)
        if move.pips not in DIE:
            raise IllegalMove(PipelineFault.IMPOSSIBLE_ROLL, pips=move.pips)
        return replace(self._opening_turn(), die=move.pips)._noting(Rolled(self.mover, move.pips))

    def _walk(self, move: Walk) -> Self:
        self._check_unused(move.role, self.moved, PipelineFault.ALREADY_MOVED)
        self._check_free(move.square)
        path = self.walks(move.role, (move.square,)).get(move.square)
        if path is None:
            fault = PipelineFault.NOT_EXACTLY if self.variant.exact_steps else PipelineFault.TOO_FAR
            fault = PipelineFault.NOT_ONE_STEP if self.die == 1 else fault
            raise IllegalMove(fault, square=NAMES[move.square], steps=self.die)
        state = replace(self._shifting(path[0], move.square), moved=self.moved | {move.role})
        return state._noting(Walked(self.mover, move.role, path))

    def _flip(self, move: Flip) -> Self:
        self.check_work(move.square)
        if self.tiles[move.square]:
            raise IllegalMove(PipelineFault.ALREADY_FACE_UP, square=NAMES[move.square])
        if move.tile is None:
            raise IllegalMove(Fault.CHANCE_MISSING, text=move)
        if move.tile not in self.unfound_tiles:
            raise IllegalMove(PipelineFault.IMPOSSIBLE_TILE, tile=move.tile)
        tile = deck(self.seats)[move.tile]
        return replace(
            self._noting(Flipped(self.mover, move.square, tile.is_blank)),
            tiles=self.tiles_with(move.square, tile),
            acted=self.acted | {Role.WORKER},
            flipped=None if tile.is_blank else move.square,
        )

    def _turn(self, move: Turn) -> Self:
        self.check_work(move.square)
        tile = self.tiles[move.square]
        if tile is None:
            raise IllegalMove(PipelineFault.FACE_DOWN, square=NAMES[move.square])
        if move.quarters not in (allowed := self.quarters_for(move.square)):
            raise IllegalMove(PipelineFault.IMPOSSIBLE_QUARTERS, low=allowed[0])
        tiles = self.tiles_with(move.square, tile.turned(move.quarters))
        state = replace(self, tiles=tiles, acted=self.acted | {Role.WORKER})._settling_tiles()
        after_flip = self.flipped is not None
        state = state._noting(
            Turned(self.mover, move.square, move.quarters, after_flip, self.progress, state.progress)
        )
        return state._counting_turn() if state.outcome else state

    def _catch(self, move: Catch) -> Self:
        if move.role is Role.WORKER:
            raise IllegalMove(PipelineFault.WORKER_CANNOT_CATCH)
        self._check_unused(move.role, self.acted, PipelineFault.ALREADY_ACTED)
        if move.square not in BESIDE[self.square_of(move.role)]:
            raise IllegalMove(
                PipelineFault.NOT_BESIDE_CATCHER, square=NAMES[move.square], role=move.role.phrase
            )
        victim = self.piece_on(move.square)
        if victim is None or victim.role is None or victim not in self.prey_of(move.role):
            fault = (
                PipelineFault.NO_SABOTEUR_THERE if move.role is Role.GUARD else PipelineFault.NO_WORKER_THERE
            )
            raise IllegalMove(fault, square=NAMES[move.square])
        if not self.free_corners:
            raise IllegalMove(PipelineFault.CORNERS_FULL)
        if move.corner not in CORNERS:
            raise IllegalMove(PipelineFault.NOT_A_CORNER, square=NAMES[move.corner])
        self._check_free(move.corner)
        return replace(
            self._shifting(move.square, move.corner),
            acted=self.acted | {move.role},
            catches=tuple(count + (seat == self.mover) for seat, count in enumerate(self.catches, 1)),
        )._noting(Caught(self.mover, move.role, victim.seat, victim.role, move.square, move.corner))

    def _shifting(self, start: Square, end: Square) -> Self:
        pieces = (piece._replace(square=end) if piece.square == start else piece for piece in self.pieces)
        return replace(self, pieces=tuple(pieces))

    def _opening_turn(self) -> Self:
        """Forget the mover's last turn and everything before it."""
        own = [index for index, event in enumerate(self.events) if event.seat == self.mover]
        return replace(self, events=self.events[own[-1] + 1 :]) if own else self

    def _settling_tiles(self) -> Self:
        """Count the pipes as they lie, and end the game if someone has reached the goal."""
        state = replace(self, flipped=None, progress=self.progress_with(self.tiles))
        in_order = [*self.side_of(self.mover), *self.seats_after(self.mover)]
        for seat in in_order:
            if seat not in self.left and state.progress[seat - 1] >= self.variant.target:
                return state._won_by([seat], Ending.GOAL)
        return state

    def _passing_placement(self) -> Self:
        for seat in self.seats_after(self.mover):
            if sum(piece.seat == seat for piece in self.pieces) < len(self.variant.roles):
                return replace(self, mover=seat)
        return replace(self, setting_up=False, mover=min(self.seats_after(self.mover)))

    def _passing_turn(self) -> Self:
        following = next(self.seats_after(self.mover))
        rounds_done = self.rounds_done + (following < self.mover)
        state = replace(self, die=None, moved=frozenset(), acted=frozenset(), rounds_done=rounds_done)
        if rounds_done == self.variant.rounds:
            return state._won_on_points(Ending.ROUND_LIMIT)
        return replace(state, mover=following)

    def _carry_on_without(self, seat: Seat) -> Self:
        state = replace(self, pieces=tuple(piece for piece in self.pieces if piece.seat != seat))
        if seat != self.mover:
            return state
        if self.setting_up:
            return state._passing_placement()
        state = state._settling_tiles()
        return state if state.outcome else state._passing_turn()
