"""Follows the bot's database from outside, commit by commit, noting when each thing was stored."""

import json
import math
import sqlite3
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from bot.rules.games import GAMES

_GAMES = """
    SELECT id, began_at IS NOT NULL, ended_at IS NOT NULL,
        (SELECT count(*) FROM entries WHERE game_id = games.id) + 2 * taken_back
    FROM games
"""
_PEOPLE = (
    "SELECT user_id FROM seats LEFT JOIN people ON people.id = person_id WHERE game_id = ? ORDER BY seat"
)


def turn_of(state):
    """The same for all the positions of one turn, and for no others."""
    placed = len(state.pieces) if getattr(state, "setting_up", False) else None
    return state.mover, state.turns_taken, placed


class Step(NamedTuple):
    position: object
    at: float


@dataclass
class StoredGame:
    """Its times are Discord's."""

    id: int
    name: str
    channel_id: int
    options: dict
    clock: int
    people: list = field(default_factory=list)
    """By seat, with None for a computer."""
    log: list = field(default_factory=list)
    positions: list = field(default_factory=list)
    """The opening one, and the one after each entry. A lobby has none."""
    reached_at: list = field(default_factory=list)
    """For each position."""
    numbered: dict = field(default_factory=dict)
    """Each `Step`, by the number that its controls carry. Undone ones stay."""
    position_number: int | None = None
    put_back_at: float = 0
    """When a restore last found it running."""
    ended_at: float | None = None
    undone_at: float = math.inf
    is_deleted: bool = False

    @property
    def is_open(self):
        return self.ended_at is None and not self.is_deleted

    def is_open_at(self, moment):
        return moment < (self.ended_at or self.undone_at)

    @property
    def mover(self):
        return self.mover_after(len(self.log))

    def mover_after(self, entries):
        return self.people[self.positions[entries].mover - 1]

    def turn_start(self, entries):
        """How long the log was when the turn began that is under way after these entries."""
        while entries and turn_of(self.positions[entries - 1]) == turn_of(self.positions[entries]):
            entries -= 1
        return entries

    def position_at(self, moment):
        reached = [state for state, at in zip(self.positions, self.reached_at, strict=True) if at <= moment]
        return reached[-1] if reached else None


class Ledger:
    def __init__(self, path, now, note):
        self.games = {}
        self.undone = []
        """The games that a restore removed or put back, as they were before it."""
        self.removed = {}
        """When it removed each, by number."""
        self.tournament_changed_at = 0
        self._tournament_revisions = []
        self.observers = []
        """Each is called when a game has gained entries or ended."""
        self._path = path
        self._now = now
        self._note = note
        self._connection = None

    def rows(self, sql, *parameters):
        self._connection = self._connection or sqlite3.connect(self._path, isolation_level=None)
        return self._connection.execute(sql, parameters).fetchall()

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    @property
    def ever_played(self):
        return [*self.undone, *self.games.values()]

    def latest_at(self, place):
        return next(
            (game for game in reversed(self.games.values()) if game.channel_id == place.channel_id), None
        )

    def log_on_disk(self, game_id):
        return [
            text
            for (text,) in self.rows("SELECT text FROM entries WHERE game_id = ? ORDER BY number", game_id)
        ]

    def catch_up(self):
        if (revisions := self.rows("SELECT revision FROM tournaments")) != self._tournament_revisions:
            self._tournament_revisions, self.tournament_changed_at = revisions, self._now()
        rows = self.rows(_GAMES)
        for game_id, has_begun, has_ended, position_number in rows:
            game = self.games.get(game_id) or self._discover(game_id)
            if not game.positions:
                self._seat(game, has_begun)
            has_moved = has_begun and position_number != game.position_number
            if has_moved or (has_ended and game.ended_at is None):
                self._advance(game, has_ended, position_number)
        for game_id in self.games.keys() - {row[0] for row in rows}:
            self.games[game_id].is_deleted = True

    def follow_restore(self):
        """The file has been replaced by an earlier one."""
        kept = {game_id: rest for game_id, *rest in self.rows(_GAMES)}
        for game in list(self.games.values()):
            if game.id not in kept:
                self.undone.append(replace(self.games.pop(game.id), undone_at=self._now()))
                self.removed[game.id] = self._now()
                continue
            has_begun, has_ended, position_number = kept[game.id]
            game.is_deleted = False
            if not has_ended:
                self.undone.append(replace(game, numbered=dict(game.numbered), undone_at=self._now()))
                game.ended_at = game.position_number = None
                if has_begun:
                    game.put_back_at = self._now()
                    self._advance(game, has_ended, position_number)
                else:
                    game.log, game.positions, game.reached_at = [], [], []
        self.catch_up()

    def _discover(self, game_id):
        [(name, channel_id, options, clock)] = self.rows(
            "SELECT game, channel_id, options, clock FROM games WHERE id = ?", game_id
        )
        self.games[game_id] = StoredGame(game_id, name, channel_id, json.loads(options), clock)
        self._note("stored", f"game {game_id}: {name} in {channel_id}, {clock} s a turn")
        return self.games[game_id]

    def _seat(self, game, has_begun):
        game.people = [user_id for (user_id,) in self.rows(_PEOPLE, game.id)]
        if has_begun:
            game.positions.append(GAMES[game.name].start(len(game.people), game.options))
            game.reached_at.append(self._now())
            self._note("stored", f"game {game.id} begins with {game.people}")

    def _advance(self, game, has_ended, position_number):
        log = self.log_on_disk(game.id)
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(log, game.log, strict=False))))
        game.log, new = log, log[kept:]
        game.positions, game.reached_at = game.positions[: kept + 1], game.reached_at[: kept + 1]
        for entry in new:
            game.positions.append(game.positions[-1].play(GAMES[game.name].parse(entry)))
            game.reached_at.append(self._now())
        if game.positions and position_number != game.position_number:
            game.position_number = position_number
            game.numbered[position_number] = Step(game.positions[-1], self._now())
        if has_ended:
            game.ended_at = self._now()
        self._note(
            "stored", f"game {game.id}, entries {len(game.log)}:", *new, "(ended)" if has_ended else ""
        )
        for observer in self.observers:
            observer()
