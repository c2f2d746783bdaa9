"""Looking into database files, and doing them harm."""

import sqlite3
from contextlib import closing


def query(path, sql, parameters=()):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql, parameters).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def stored(path):
    """All but the counters of ids and the branch, which a restore changes."""
    return [line for line in dump(path) if "sqlite_sequence" not in line and '"lineage"' not in line]


def damage_table(path, table):
    [(page, size)] = query(
        path, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", [table]
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def copy_rows(database, table, first, last, where="TRUE", **changes):
    """The table's present rows once for each number n in the range, with some columns changed."""
    columns = [name for _index, name, *_rest in database.execute(f"PRAGMA table_info({table})")]
    database.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {where}")
    database.execute(
        f"WITH RECURSIVE numbers(n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
        f" INSERT INTO {table} SELECT {', '.join(changes.get(name, name) for name in columns)}"
        " FROM numbers CROSS JOIN original"
    )
    database.execute("DROP TABLE original")


def multiply(path, count):
    """Copy the newest game, which is finished, until it stands so many times."""
    with closing(sqlite3.connect(path)) as database, database:
        [(newest,)] = database.execute("SELECT max(id) FROM games")
        numbers = newest + 1, newest + count - 1
        copy_rows(database, "games", *numbers, f"id = {newest}", id="n")
        for table in ("entries", "seats", "results"):
            copy_rows(database, table, *numbers, f"game_id = {newest}", game_id="n", id="NULL")
