"""Rating changes, through openskill's Plackett-Luce model."""

from collections.abc import Sequence
from functools import reduce
from math import exp, sqrt
from operator import add
from typing import TypeAlias

from openskill.models import PlackettLuce

from data.results import Placing
from data.standings import Rating as Rating

PROVISIONAL_GAMES = 5
_POINTS_PER_MU = 40
_MODEL = PlackettLuce()
NEWCOMER = Rating(_MODEL.mu, _MODEL.sigma, games=0, wins=0)

Skill: TypeAlias = tuple[float, float]
"""A mean and a deviation."""


def points(rating: Rating) -> int:
    """The rating as shown, 1000 for a newcomer.

    It is the mean, and not openskill's cautious ordinal, because that can rise after a loss.
    """
    return round(rating.mu * _POINTS_PER_MU)


def is_provisional(rating: Rating) -> bool:
    return rating.games < PROVISIONAL_GAMES


def rate(placings: Sequence[Placing], before: Sequence[Rating]) -> list[Rating]:
    """The new rating for each placing. Partners are rated as a team."""
    is_plain = (
        len({each.side for each in placings}) == len({each.place for each in placings}) == len(placings)
    )
    skills = (plain_skills if is_plain else any_skills)(placings, before)
    return [
        Rating(mu, sigma, old.games + 1, old.wins + placing.has_won)
        for (mu, sigma), old, placing in zip(skills, before, placings, strict=True)
    ]


def any_skills(placings: Sequence[Placing], before: Sequence[Rating]) -> list[Skill]:
    sides = [
        [index for index, each in enumerate(placings) if each.side == side]
        for side in sorted({each.side for each in placings})
    ]
    teams = [[_MODEL.rating(*before[member][:2]) for member in side] for side in sides]
    # Doubled, to leave whole numbers between them: openskill drops a rank's fraction.
    ranks: list[float] = [2 * min(placings[member].place for member in side) for side in sides]
    usual = _MODEL.rate(teams, ranks=ranks)

    def skill(index: int) -> Skill:
        own, rated = next(number for number, side in enumerate(sides) if index in side), usual
        if placings[index].has_left:
            # Leaving is a loss even if the partner went on to win, and is never a tie.
            rated = _MODEL.rate(teams, ranks=[*ranks[:own], 2 * placings[index].place + 1, *ranks[own + 1 :]])
        new = rated[own][sides[own].index(index)]
        return new.mu, new.sigma

    return list(map(skill, range(len(placings))))


def plain_skills(placings: Sequence[Placing], before: Sequence[Rating]) -> list[Skill]:
    """What `any_skills` gives without teams or ties, to the last bit.

    Voiding a game rates every later one again, and openskill spends most of its time copying its arguments.
    """
    order = sorted(range(len(placings)), key=lambda index: placings[index].place)
    sigmas = [sqrt(old.sigma * old.sigma + _MODEL.tau * _MODEL.tau) for old in before]
    spread = sqrt(reduce(add, [sigmas[index] ** 2 + _MODEL.beta**2 for index in order]))
    strengths = [exp(before[index].mu / spread) for index in order]
    # The places are won one at a time, each from those who have none yet.
    fields = [reduce(add, strengths[place:]) for place in range(len(order))]
    skills = [(0.0, 0.0)] * len(order)
    for own_place, index in enumerate(order):
        surprise = information = 0.0
        for place in range(own_place + 1):
            chance = strengths[own_place] / fields[place]
            surprise += (place == own_place) - chance
            information += chance * (1 - chance)
        variance = sigmas[index] ** 2
        narrowing = information * (variance / spread**2) * (sqrt(variance) / spread)
        skills[index] = (
            before[index].mu + surprise * (variance / spread),
            sigmas[index] * sqrt(max(1 - narrowing, _MODEL.kappa)),
        )
    return skills
