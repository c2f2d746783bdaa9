"""Rating changes, through openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from data.results import Placing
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


def rate(placings: Sequence[Placing], before: Sequence[Rating]) -> list[Rating]:
    """The new rating for each placing. Partners are rated as a team."""
    sides = [
        [index for index, each in enumerate(placings) if each.side == side]
        for side in sorted({each.side for each in placings})
    ]
    teams = [[_MODEL.rating(*before[member][:2]) for member in side] for side in sides]
    # Doubled, to leave whole numbers between them: openskill drops a rank's fraction.
    ranks: list[float] = [2 * min(placings[member].place for member in side) for side in sides]
    usual = _MODEL.rate(teams, ranks=ranks)

    def new_rating(index: int) -> Rating:
        own, rated = next(number for number, side in enumerate(sides) if index in side), usual
        if placings[index].has_left:
            # Leaving is a loss even if the partner went on to win, and is never a tie.
            rated = _MODEL.rate(teams, ranks=[*ranks[:own], 2 * placings[index].place + 1, *ranks[own + 1 :]])
        old, new = before[index], rated[own][sides[own].index(index)]
        return Rating(new.mu, new.sigma, old.games + 1, old.wins + placings[index].has_won)

    return list(map(new_rating, range(len(placings))))
