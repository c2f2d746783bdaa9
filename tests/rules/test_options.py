"""`/tournament create` and `selfplay` offer every game's options side by side, by name."""

from collections import Counter

from bot.rules.games import GAMES


def test_two_games_do_not_mean_different_things_by_one_name():
    names = Counter(option.name for option in {option for game in GAMES.values() for option in game.options})
    assert [name for name, meanings in names.items() if meanings > 1] == []
