"""Rating changes, through openskill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence

from openskill.models import PlackettLuce

from bot.rules.contract import Seat, State
from data.results import Fate, Result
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


def rate(state: State, results: Sequence[Result], before: Mapping[Seat, Rating]) -> dict[Seat, Rating]:
    """The new ratings of the seats that have these results. Partners are rated as a team."""
    places = {result.seat: result.place for result in results}
    sides = [rated for side in state.sides if (rated := [seat for seat in side if seat in places])]

    def rated_after(result: Result) -> Rating:
        seat, old = result.seat, before[result.seat]
        own = next(index for index, side in enumerate(sides) if seat in side)
        # Doubled, to leave whole numbers between them: openskill drops a rank's fraction.
        ranks: list[float] = [2 * min(places[member] for member in side) for side in sides]
        if seat in state.left:
            # Leaving is a loss even if the partner went on to win, and is never a tie.
            ranks[own] = 2 * result.place + 1
        teams = [[_MODEL.rating(*before[member][:2]) for member in side] for side in sides]
        new = _MODEL.rate(teams, ranks=ranks)[own][sides[own].index(seat)]
        return Rating(new.mu, new.sigma, old.games + 1, old.wins + (result.fate is Fate.WON))

    return {result.seat: rated_after(result) for result in results}
