"""Places and rating changes, through openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.rules.contract import Seat, State
from data.standings import Rating as Rating

PROVISIONAL_GAMES = 5
_POINTS_PER_MU = 40
_MODEL = PlackettLuce()
NEWCOMER = Rating(_MODEL.mu, _MODEL.sigma, games=0, wins=0)


def points(rating: Rating) -> int:
    """The rating as shown, 1000 for a newcomer.

    It is the mean, and not openskill's cautious ordinal, because that can rise after a loss.
    """
    return round(rating.mu * _POINTS_PER_MU)


def is_provisional(rating: Rating) -> bool:
    return rating.games < PROVISIONAL_GAMES


def places(state: State) -> list[int]:
    """Each seat's place, from 1: the winners, then the other sides by score, then those who left."""
    winners = state.outcome.winners if state.outcome else ()

    def merit(seat: Seat) -> tuple[int, int]:
        if seat in winners:
            return 2, 0
        if seat in state.left:
            return 0, 0
        return 1, max(
            state.scores[partner - 1] for partner in state.side_of(seat) if partner not in state.left
        )

    merits = [merit(seat) for seat in state.all_seats]
    return [1 + sum(other > own for other in merits) for own in merits]


def rate(state: State, before: Sequence[Rating]) -> list[Rating]:
    """Each seat's rating after a finished game. Partners are rated as a team."""
    seat_places = places(state)

    def rated(seat: Seat) -> Rating:
        ranks: list[float] = [min(seat_places[member - 1] for member in side) for side in state.sides]
        own = state.side_of(seat)
        if seat in state.left:
            # Leaving is a loss even if the partner went on to win.
            ranks[state.sides.index(own)] = state.seats + 1
        teams = [[_MODEL.rating(*before[member - 1][:2]) for member in side] for side in state.sides]
        new = _MODEL.rate(teams, ranks=ranks)[state.sides.index(own)][own.index(seat)]
        old = before[seat - 1]
        return Rating(new.mu, new.sigma, old.games + 1, old.wins + (seat_places[seat - 1] == 1))

    return [rated(seat) for seat in state.all_seats]
