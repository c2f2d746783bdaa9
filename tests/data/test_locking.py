import subprocess
import sys
from contextlib import ExitStack

import pytest

from data.errors import StorageError, Trouble
from data.locking import alone, running_shards, serving
from data.places import Shards

HOLDER = """
import sys, pathlib, data.locking, data.places
with data.locking.serving(pathlib.Path(sys.argv[1]), data.places.Shards()):
    print(flush=True)
    input()
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("data.locking._PATIENCE_SECONDS", 0)
    return tmp_path / "games [1].db"


def refusal(claim):
    with pytest.raises(StorageError) as refused, claim:
        pass
    return refused.value.trouble


def ids(path):
    return [shard.id for shard in running_shards(path)]


def test_each_shard_has_one_process_and_all_agree_on_the_count(path):
    with serving(path, Shards(4, (1, 2))):
        assert refusal(serving(path, Shards(4, (0, 1)))) is Trouble.SHARD_TAKEN
        assert refusal(serving(path, Shards())) is Trouble.OTHER_SHARD_COUNT
        with serving(path, Shards(4, (0, 3))), serving(path.with_name("other.db"), Shards()):
            assert ids(path) == [0, 1, 2, 3]
        assert ids(path) == [1, 2]
    assert list(path.parent.iterdir()) == []


def test_a_bot_and_work_that_must_be_alone_keep_each_other_out(path):
    with serving(path, Shards(2, (1,))):
        assert refusal(alone(path)) is Trouble.BOT_RUNNING
    with alone(path):
        assert refusal(serving(path, Shards())) is Trouble.BEING_RESTORED
        assert refusal(alone(path)) is Trouble.BEING_RESTORED


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_to_the_database_is_the_same_database(path):
    (link := path.with_name("link.db")).symlink_to(path)
    with serving(path, Shards()):
        assert refusal(serving(link, Shards())) is Trouble.SHARD_TAKEN


def test_a_killed_process_holds_nothing(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        holder = stack.enter_context(subprocess.Popen([sys.executable, "-c", HOLDER, path], **pipes))
        stack.callback(holder.kill)
        holder.stdout.readline()
        assert ids(path) == [0]
    assert ids(path) == []
    with serving(path, Shards()):
        assert ids(path) == [0]
