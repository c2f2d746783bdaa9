"""What the first release left behind, as the bot of commit 65ca9a1 wrote it while simcord played.

`version_1.sql` is its database. `version_1.json` has the servers, channels and users, a name for each
game, and every distinct set of controls still posted, with its text if it was an open game's board.
They stand for what hosts already have, so never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

DISCORD = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))


def write_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.executescript(Path(__file__).with_suffix(".sql").read_text(encoding="utf-8"))
    return path


def game_id(game, case):
    return DISCORD["games"][f"{game}: {case}"]
