import json
from datetime import UTC, datetime

import pytest
from PIL import Image

from bot.failure import MISCONFIGURED
from bot.features.puzzles.finding import generators as daily
from tests.cli.conftest import cli, empty_folder

__all__ = ["cli", "empty_folder"]


def test_each_line_is_a_record_that_its_solution_wins(cli, tmp_path):
    ran = cli("puzzle", " Tribalance", "--date", "2026-12-31", "--days", 2, "--json")
    puzzles = [json.loads(line) for line in ran.out.splitlines()]
    assert [puzzle["date"] for puzzle in puzzles] == ["2026-12-31", "2027-01-01"]

    solved = tmp_path / "solved.json"
    solved.write_text(json.dumps(puzzles[0] | {"log": puzzles[0]["log"] + puzzles[0]["solution"]}))
    assert json.loads(cli("replay", solved, "--json").out)["winners"] == [1]


def test_it_tells_and_draws_a_puzzle_without_its_solution(cli, tmp_path):
    ran = cli("puzzle", "pipeline", "--date", "2026-12-21", "--image", "monday.png")
    assert ran.status == 0
    assert "Pipeline puzzle for 2026-12-21 (easy)" in ran.out
    assert "move worker" not in ran.out
    with Image.open(tmp_path / "monday.png") as picture:
        assert max(picture.size) >= 900


def test_the_default_is_today_in_utc(cli, monkeypatch):
    asked, monday = [], daily.find("tribalance", datetime(2026, 12, 21, tzinfo=UTC).date())
    monkeypatch.setattr("bot.features.puzzles.cli.find", lambda _game, day: asked.append(day) or monday)
    before = datetime.now(UTC).date()
    cli("puzzle", "tribalance", "--json")
    assert asked in ([before], [datetime.now(UTC).date()])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "`chess` has no puzzle"),
        ("pipeline --date 2026-02-30", "not a date"),
        ("pipeline --days 0", "--days must be from 1"),
        ("pipeline --date 9999-12-31 --days 2", "--days must be from 1 to 1."),
        ("pipeline --days 2 --image a.png", "draws one puzzle"),
        ("pipeline --image a.txt", "must end in"),
    ],
)
def test_bad_input_is_named(cli, words, cause):
    ran = cli("puzzle", *words.split())
    assert (ran.status, ran.out) == (MISCONFIGURED, "")
    assert cause in ran.err


def test_a_picture_that_cannot_be_written_is_an_error(cli):
    ran = cli("puzzle", "tribalance", "--date", "2026-12-21", "--image", "missing/a.png")
    assert ran.status == 1
    assert "Cannot write" in ran.err
