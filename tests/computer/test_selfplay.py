"""The `selfplay` command."""

import pytest

from bot.cli import main
from bot.rules.record import Record


def selfplay(words, *more):
    return main(["selfplay", *words.split(), *map(str, more)])


def records(folder):
    return [Record.read(path) for path in sorted(folder.iterdir())]


def test_a_series_swaps_seats_and_its_summary_matches_its_records(tmp_path, capsys):
    assert selfplay("tribalance --levels greedy,easy --games 4 --no-wobble --out", tmp_path) == 0
    played = records(tmp_path)
    assert [record.extras["levels"] for record in played] == [["greedy", "easy"], ["easy", "greedy"]] * 2
    assert all(record.options == {"wobble": False} for record in played)
    wins = sum(
        record.replay().outcome.winners == (record.extras["levels"].index("greedy") + 1,) for record in played
    )
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert next(row for row in rows if row[0] == "greedy")[1] == str(wins)


def test_partners_win_outright_together(tmp_path, capsys):
    assert selfplay("pipeline --levels easy,easy,easy,easy --teams --length 4 --games 1 --out", tmp_path) == 0
    assert records(tmp_path)[0].options == {"teams": True, "length": 4}
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [row[2] for row in rows if row[0] == "seat"] in (["1", "0"] * 2, ["0", "1"] * 2)


def test_several_jobs_play_the_same_games_as_one(tmp_path):
    for jobs in "12":
        assert selfplay("tribalance --levels easy,easy --games 3 --jobs", jobs, "--out", tmp_path / jobs) == 0
    assert records(tmp_path / "1") == records(tmp_path / "2")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("chess", "not one of the games"),
        ("pipeline --levels greedy,easy", "not one of the levels"),
        ("tribalance --levels easy", "cannot have 1 players"),
        ("tribalance --teams", "not an option"),
        ("tribalance --wobble maybe", "true or false"),
        ("pipeline --goal across --length 8", "no meaning"),
        ("pipeline --games 0", "at least 1"),
    ],
)
def test_bad_input_gets_one_line(words, complaint, capsys):
    assert selfplay(words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert selfplay("tribalance --out", tmp_path / "file") == 1
    assert capsys.readouterr().err.startswith("Cannot write")
