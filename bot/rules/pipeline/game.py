"""Pipeline's opening position and notation."""

from bot.locale import N_, Phrase
from bot.rules.contract import Game, Move, Options
from bot.rules.notation import read_number
from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.moves import Catch, End, Flip, PlacePiece, Roll, Turn, Walk, read_role
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.variant import OPTIONS, Variant

SHORTEST_RATED_LENGTH = 10


class Pipeline(Game[PipelineState]):
    name = "pipeline"
    seats = range(2, 5)
    options = OPTIONS
    lower_high_score_is_better = True

    def seat_counts(self, options: Options) -> range:
        super().seat_counts(options)
        variant = Variant.read(options, seats=2)
        return range(4 if variant.teams else 2, 3 if variant.extra_saboteur else 5)

    def is_standard(self, seats: int, options: Options) -> bool:
        return Variant.read(options, seats) == Variant.read({}, seats)

    def why_unrated(self, options: Options) -> Phrase | None:
        variant = Variant.read(options, seats=2)
        is_short = not variant.across and variant.target < SHORTEST_RATED_LENGTH
        return N_("Unrated, because the goal is shorter than 10.") if is_short else None

    def can_take_back(self, move: Move) -> bool:
        return isinstance(move, Walk | Turn | Catch)

    def _start(self, seats: int, options: Options) -> PipelineState:
        zeros = (0,) * seats
        variant = Variant.read(options, seats)
        return PipelineState(seats=seats, turns_taken=zeros, variant=variant, progress=zeros, catches=zeros)

    def _parse(self, words: list[str]) -> Move | None:
        match words:
            case ["place", role, square]:
                return PlacePiece(read_role(role), read_square(square))
            case ["roll"]:
                return Roll()
            case ["roll", pips]:
                return Roll(read_number(pips))
            case ["move", role, square]:
                return Walk(read_role(role), read_square(square))
            case ["flip", square]:
                return Flip(read_square(square))
            case ["flip", square, tile]:
                return Flip(read_square(square), read_number(tile))
            case ["turn", square, quarters]:
                return Turn(read_square(square), read_number(quarters))
            case ["catch", role, square, corner]:
                return Catch(read_role(role), read_square(square), read_square(corner))
            case ["end"]:
                return End()
        return None


PIPELINE = Pipeline()
