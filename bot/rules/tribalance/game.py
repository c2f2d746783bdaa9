"""Tribalance's options, opening position and notation."""

from bot.locale import N_
from bot.rules.contract import Game, Move, Options
from bot.rules.notation import read_number
from bot.rules.options import Switch
from bot.rules.tribalance.board import STEADY_LIMITS, WOBBLY_LIMITS, read_space
from bot.rules.tribalance.state import PlacePiece, TribalanceState

HANDS = {2: (1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5), 3: (1, 1, 2, 2, 3, 3, 4, 4, 5)}
WOBBLE = Switch(
    "wobble",
    N_("False takes the luck out: the limit is always 6"),
    default=True,
    label=N_("No luck: the limit is always 6"),
)


class Tribalance(Game[TribalanceState]):
    name = "tribalance"
    seats = range(2, 4)
    options = (WOBBLE,)

    def _start(self, seats: int, options: Options) -> TribalanceState:
        limits = WOBBLY_LIMITS if WOBBLE.read(options) else STEADY_LIMITS
        return TribalanceState(
            seats=seats, turns_taken=(0,) * seats, limits=limits, hands=(HANDS[seats],) * seats
        )

    def _parse(self, words: list[str]) -> Move | None:
        match words:
            case ["place", piece, space]:
                return PlacePiece(read_number(piece), read_space(space))
            case ["place", piece, space, limit]:
                return PlacePiece(read_number(piece), read_space(space), read_number(limit))
        return None


TRIBALANCE = Tribalance()
