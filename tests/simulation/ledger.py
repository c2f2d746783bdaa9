"""Follows the bot's database from outside, commit by commit, noting when each thing was stored."""

import json
import sqlite3
from dataclasses import dataclass, field

from bot.rules.games import GAMES

_GAMES = """
    SELECT id, began_at IS NOT NULL, ended_at IS NOT NULL,
        (SELECT count(*) FROM entries WHERE game_id = games.id)
    FROM games
"""
_PEOPLE = (
    "SELECT user_id FROM seats LEFT JOIN people ON people.id = person_id WHERE game_id = ? ORDER BY seat"
)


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
    ended_at: float | None = None
    is_deleted: bool = False

    @property
    def is_open(self):
        return self.ended_at is None and not self.is_deleted

    @property
    def mover(self):
        return self.mover_after(len(self.log))

    def mover_after(self, entries):
        return self.people[self.positions[entries].mover - 1]

    def turn_start(self, entries):
        """How long the log was when the turn began that is under way after these entries."""

        def turn(state):
            return state.mover, state.turns_taken, getattr(state, "setting_up", False)

        while entries and turn(self.positions[entries - 1]) == turn(self.positions[entries]):
            entries -= 1
        return entries

    def position_at(self, moment):
        reached = [state for state, at in zip(self.positions, self.reached_at, strict=True) if at <= moment]
        return reached[-1] if reached else None


class Ledger:
    def __init__(self, path, now, note):
        self.games = {}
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
        for game_id, has_begun, has_ended, entries in rows:
            game = self.games.get(game_id) or self._discover(game_id)
            if not game.positions:
                self._seat(game, has_begun)
            if entries > len(game.log) or (has_ended and game.ended_at is None):
                self._advance(game, has_ended)
        for game_id in self.games.keys() - {row[0] for row in rows}:
            self.games[game_id].is_deleted = True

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

    def _advance(self, game, has_ended):
        new = self.log_on_disk(game.id)[len(game.log) :]
        for entry in new:
            game.log.append(entry)
            game.positions.append(game.positions[-1].play(GAMES[game.name].parse(entry)))
            game.reached_at.append(self._now())
        if has_ended:
            game.ended_at = self._now()
        self._note(
            "stored", f"game {game.id}, entries {len(game.log)}:", *new, "(ended)" if has_ended else ""
        )
        for observer in self.observers:
            observer()
