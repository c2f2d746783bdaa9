"""What each release left behind, as its own bot wrote it while simcord played.

`version_N.sql` is its database. `version_N.json` has the servers, channels and users, a name for each
game, and every distinct set of controls still posted, with its text if it was an open game's board.
They stand for what hosts already have, so never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


class Release:
    def __init__(self, name, database_version):
        self.name = name
        self.database_version = database_version
        self._dump = Path(__file__).with_name(f"version_{database_version}.sql")
        self.discord = json.loads(self._dump.with_suffix(".json").read_text(encoding="utf-8"))

    def __str__(self):
        return self.name

    def write_database(self, path):
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA journal_mode = WAL")
            database.executescript(self._dump.read_text(encoding="utf-8"))
        return path

    def game_id(self, game, case):
        return self.discord["games"][f"{game}: {case}"]


RELEASES = RELEASE_1_0, RELEASE_1_1 = Release("1.0.0", 1), Release("1.1.0", 9)


def only(release):
    """Marks a test that is for this release, and not for each."""
    return pytest.mark.parametrize("release", [release], ids=str)
