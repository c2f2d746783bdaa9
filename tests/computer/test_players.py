"""What holds for the computer in both games."""

import subprocess
import sys
from itertools import islice

import pytest

from bot.computer.levels import Level
from bot.computer.players import choose, hint
from bot.computer.selfplay import play_game
from bot.rules.contract import Leave
from bot.rules.errors import IllegalMove
from bot.rules.games import GAMES
from tests.computer.positions import steps_of

TABLES = [
    ("tribalance", 2, {}),
    ("tribalance", 3, {}),
    ("tribalance", 2, {"wobble": False}),
    ("pipeline", 2, {"length": 4}),
    ("pipeline", 3, {"length": 4, "steps": "up-to"}),
    ("pipeline", 4, {"length": 4, "teams": True}),
    ("pipeline", 2, {"length": 4, "extra_saboteur": True}),
    ("pipeline", 4, {"goal": "across", "rounds": 10}),
]


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.EXPERT])
@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_every_step_is_legal_wherever_a_turn_is_taken_up(game, seats, options, level):
    states = list(islice(steps_of(GAMES[game].start(seats, options), level), 36))
    assert sum(states[-1].turns_taken) >= 2


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("game", "options"), [("tribalance", {}), ("pipeline", {"length": 4})])
def test_play_goes_on_after_a_seat_has_left(game, options, level):
    state = GAMES[game].start(3, options).play(Leave(2))
    assert {position.mover for position in steps_of(state, level)} == {1, 3}


@pytest.mark.parametrize(("game", "options"), [("tribalance", {}), ("pipeline", {"length": 5})])
def test_a_seed_repeats_a_game_and_another_seed_does_not(game, options):
    first, again, other = (play_game(game, options, ("hard", "easy"), seed, 0).record for seed in (1, 1, 2))
    assert first == again
    assert first != other


@pytest.mark.parametrize("level", Level)
def test_hidden_roles_make_no_difference(level):
    game = GAMES["pipeline"]

    def set_up(first, second):
        log = [f"place {first} d4", "place guard e5", f"place {second} c6"]
        return game.start(2).after(map(game.parse, log))

    one, other = set_up("worker", "guard"), set_up("saboteur", "worker")
    for seed in range(10):
        assert choose(one, level, seed) == choose(other, level, seed)
        assert hint(one, seed) == hint(other, seed)


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_leaves_chance_undrawn(game):
    for state in islice(steps_of(GAMES[game].start(2), Level.EASY), 25):
        assert choose(state, Level.MEDIUM, 0)[0] in state.legal_moves()


def test_only_a_process_that_thinks_loads_numpy():
    check = "import sys, bot.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_finished_game_has_no_move():
    finished = GAMES["tribalance"].start(2).play(Leave(1))
    with pytest.raises(IllegalMove):
        choose(finished, Level.EASY, 0)


@pytest.mark.parametrize(("game", "games"), [("tribalance", 20), ("pipeline", 4)])
def test_medium_beats_easy(game, games):
    series = [play_game(game, {}, ("medium", "easy"), 0, number) for number in range(games)]
    winners = [played.levels[seat - 1] for played in series for seat in played.outcome.winners]
    assert winners.count("medium") > winners.count("easy")
