"""Looking into database files, and doing them harm."""

import sqlite3
from contextlib import closing


def query(path, sql, parameters=()):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql, parameters).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def damage_table(path, table):
    [(page, size)] = query(
        path, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", [table]
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
