"""The games that the shared tests are run on: all of them.

A game called `chess` has its driver in `chess.py` here, as `CHESS`.
"""

from importlib import import_module

import pytest

from bot.rules.games import GAMES

DRIVERS = [getattr(import_module(f"tests.drivers.{name}"), name.upper()) for name in GAMES]


def driver_of(name):
    return next(driver for driver in DRIVERS if driver.name == name)


def games_for(seats=2, *, can_draw=False, has_lessons=False):
    """Narrows a test's `game` to those that so many can play, and perhaps draw or learn."""
    games = [game for game in DRIVERS if seats in game.seat_counts and game.can_draw >= can_draw]
    games = [game for game in games if game.has_lessons >= has_lessons]
    return pytest.mark.parametrize("game", games, ids=str)
