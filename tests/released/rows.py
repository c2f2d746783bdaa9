"""Reading a release's rows out of a database of any later version."""

from collections import Counter

from tests.data.files import query

HELD_ELSEWHERE = {
    "games.party": "lineup",
    "games.parked": "shares_channel",
    "games.due_at": "(SELECT due_at FROM timers WHERE subject = games.id AND kind IN ('clock', 'computer'))",
    "games.message_id": "(SELECT message_id FROM deliveries WHERE game_id = games.id)",
    # These three have become a backlog and its pings, which test_games.py sees delivered.
    "games.shown_revision": None,
    "games.shown_reminded": None,
    "games.called_seat": None,
    # The channel itself now says whether a post has arrived.
    "tournaments.posting_revision": None,
    "puzzle_posts.sent_at": None,
    "results.won": "fate = 'won'",
    "results.figures": "statistics",
}
"""Released columns that their table no longer has, each with an SQL expression for its old value.

None stands for a column that was dropped on purpose.
"""

_STILL_WANTED = {
    "links": "(guild_id, person_id) NOT IN (SELECT guild_id, id FROM bars JOIN people USING (user_id))"
}
"""The rows to be kept, where some are dropped on purpose. A bar now ends a person's links."""


def columns_of(original):
    """For each table, its columns' names."""
    tables = query(
        original, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    )
    return {
        table: [name for (name,) in query(original, "SELECT name FROM pragma_table_info(?)", [table])]
        for (table,) in tables
    }


def check_rows_kept(original, upgraded, tables=None):
    columns = columns_of(original)
    for table in tables or columns:
        now_at = {name: HELD_ELSEWHERE.get(f"{table}.{name}", name) for name in columns[table]}
        if kept := {name: place for name, place in now_at.items() if place}:
            wanted = _STILL_WANTED.get(table, "TRUE")
            before = Counter(query(original, f"SELECT {', '.join(kept)} FROM {table} WHERE {wanted}"))
            after = Counter(query(upgraded, f"SELECT {', '.join(kept.values())} FROM {table}"))
            assert before or table == "backup_failure", f"{table} is empty, and so proves nothing"
            assert after == before, (
                f"{table} has changed: {list(before - after)[:3]} to {list(after - before)[:3]}"
            )
