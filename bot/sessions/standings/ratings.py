"""Rating changes, through openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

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
    sides: dict[int, list[PlackettLuceRating]] = {}
    places: dict[int, int] = {}
    spots = []
    for placing, old in zip(placings, before, strict=True):
        team = sides.setdefault(placing.side, [])
        spots.append(len(team))
        team.append(_MODEL.rating(old.mu, old.sigma))
        places[placing.side] = min(placing.place, places.get(placing.side, placing.place))
    teams, order = list(sides.values()), list(sides)
    # Doubled, to leave whole numbers between them: openskill drops a rank's fraction.
    ranks: list[float] = [2 * place for place in places.values()]
    usual = _MODEL.rate(teams, ranks=ranks)

    after = []
    for placing, old, spot in zip(placings, before, spots, strict=True):
        own, rated = order.index(placing.side), usual
        # Leaving is a loss even if the partner went on to win, and is never a tie.
        if placing.has_left and sum(rank >= ranks[own] for rank in ranks) > 1:
            rated = _MODEL.rate(teams, ranks=[*ranks[:own], 2 * placing.place + 1, *ranks[own + 1 :]])
        new = rated[own][spot]
        after.append(Rating(new.mu, new.sigma, old.games + 1, old.wins + placing.has_won))
    return after
