"""Games between computer players."""

import time
from functools import partial
from random import Random
from typing import NamedTuple

from bot.computer.contract import Player
from bot.computer.levels import Level
from bot.computer.players import choose, engine_of
from bot.rules.contract import Move, Options, Outcome, State, advance
from bot.rules.games import GAMES
from bot.rules.record import Record


class Played(NamedTuple):
    record: Record
    levels: tuple[str, ...]
    outcome: Outcome
    turn_times: tuple[tuple[float, ...], ...]
    """For each seat, the CPU seconds that it thought in each of its turns."""


def players_of(game: str) -> dict[str, Player]:
    players: dict[str, Player] = {level.value: partial(_at_level, level) for level in Level}
    return players | dict(engine_of(GAMES[game].start(GAMES[game].seats[0])).other_players)


def play_game(game: str, options: Options, levels: tuple[str, ...], seed: int, number: int) -> Played:
    """One game of a series. With each `number` the levels move one seat on."""
    shift = -number % len(levels)
    levels = levels[shift:] + levels[:shift]
    players = players_of(game)
    # Separate sources, so that a player's seed says nothing about the chance to come.
    chance, seeds = Random(f"chance {seed} {number}"), Random(f"players {seed} {number}")
    state = GAMES[game].start(len(levels), options)
    log: list[str] = []
    turn_times: list[list[float]] = [[] for _ in levels]
    thought = 0.0
    while not state.outcome:
        before, index = state, state.mover - 1
        started = time.process_time()
        steps = players[levels[index]](state, seeds.getrandbits(64))
        if not state.setting_up:
            thought += time.process_time() - started
        state, entries = advance(state, steps, chance)
        log += map(str, entries)
        if state.turns_taken[index] > before.turns_taken[index]:
            turn_times[index].append(thought)
            thought = 0.0
    record = Record(game, len(levels), options, tuple(log), extras={"levels": list(levels)})
    return Played(record, levels, state.outcome, tuple(map(tuple, turn_times)))


def _at_level(level: Level, state: State, seed: int) -> tuple[Move, ...]:
    return choose(state, level, seed)
