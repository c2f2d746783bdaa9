"""Reads a running bot's database from outside. Rolls and tiles are otherwise only in its pictures."""

import json
import sqlite3
from contextlib import closing
from typing import NamedTuple

from data.connection import address_of

_GAME = """
    SELECT id, options, began_at, ended_at,
        (SELECT json_group_array(json_array(seat, user_id))
         FROM seats LEFT JOIN people ON people.id = person_id WHERE game_id = games.id),
        (SELECT json_group_array(json_array(number, text)) FROM entries WHERE game_id = games.id)
    FROM games
"""


class Stored(NamedTuple):
    id: int
    options: dict
    has_begun: bool
    is_over: bool
    people: list
    log: list


class Ledger:
    """Each look opens the file anew: a connection left open would spare the bot its recovery after a kill."""

    def __init__(self, path):
        self._path = path

    def rows(self, sql, *parameters):
        # Read-only, so that closing does not tidy the write-ahead log either.
        with closing(
            sqlite3.connect(address_of(self._path, read_only=True), uri=True, timeout=30)
        ) as database:
            return database.execute(sql, parameters).fetchall()

    def latest_at(self, place):
        return self._game("id = (SELECT max(id) FROM games WHERE channel_id = ?)", place.channel_id)

    def game(self, game_id):
        return self._game("id = ?", game_id)

    def _game(self, condition, parameter):
        for game_id, options, began, ended, people, log in self.rows(f"{_GAME} WHERE {condition}", parameter):
            return Stored(
                game_id, json.loads(options), bool(began), bool(ended), _in_order(people), _in_order(log)
            )
        return None


def _in_order(numbered):
    return [item for _number, item in sorted(json.loads(numbered))]
