"""A process killed while it upgrades a release's database leaves it whole."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from data.migrate import MIGRATIONS
from tests.data.files import dump, query
from tests.effort import either
from tests.released.releases import RELEASE_1_0, only
from tests.released.rows import check_rows_kept

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")

SPREAD_KILLS = either(quick=4, thorough=10)
LAST_KILLS = 6


def upgrade(path, killed_at=0):
    command = [sys.executable, "-m", "tests.released.doomed_upgrade", path, str(killed_at)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=60)


def moments_to_kill(statements):
    """Numbers of statements: some from all through the upgrade, and each of the last up to its commit."""
    stamp = max(index for index, text in enumerate(statements) if text.startswith("PRAGMA user_version ="))
    commit = statements.index("COMMIT", stamp) + 1
    return sorted(
        {*range(1, commit, max(1, commit // SPREAD_KILLS)), *range(commit - LAST_KILLS, commit + 1)}
    )


@only(RELEASE_1_0)
@pytest.mark.slow
def test_a_killed_upgrade_changes_nothing_and_the_next_start_completes_it(release, path, original, tmp_path):
    rehearsal = upgrade(path)
    assert rehearsal.returncode == 0, rehearsal.stderr
    moments, half_written = moments_to_kill(rehearsal.stdout.splitlines()), 0

    for moment in moments:
        (folder := tmp_path / f"killed-at-{moment}").mkdir()
        file = release.write_database(folder / "games.db")
        assert upgrade(file, killed_at=moment).returncode == -signal.SIGKILL
        half_written += any(log.stat().st_size for log in folder.glob("games.db-wal"))

        # Looking would tidy the file up, and the next start must meet it as the kill left it.
        copy = shutil.copytree(folder, tmp_path / f"copy-{moment}") / "games.db"
        assert query(copy, "PRAGMA integrity_check") == [("ok",)]
        assert (query(copy, "PRAGMA user_version"), dump(copy)) == ([(1,)], dump(original))

        assert upgrade(file).returncode == 0
        assert query(file, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]
        check_rows_kept(original, file)
        assert (len(list(folder.glob("*.bak"))), list(folder.glob(".*"))) == (1, [])
    assert half_written
