import json
from pathlib import Path

import pytest
from PIL import Image

EXAMPLES = (Path(__file__).parents[1] / "rules" / "examples.jsonl").read_text().splitlines()
LOGS = {
    "tribalance": ["place 1 A1 7", "place 2 G4 3", "resign 1"],
    "pipeline": ["place worker C3", "place guard D4", "resign 1"],
}


def record(game="tribalance", log=None):
    path = Path(f"{game}.json")
    path.write_text(
        json.dumps({"format": 1, "game": game, "seats": 2, "log": LOGS[game] if log is None else log})
    )
    return path


def test_every_example_gives_its_expected_line_in_order(cli):
    files = [Path(f"{number}.json") for number in range(len(EXAMPLES))]
    for file, example in zip(files, EXAMPLES, strict=True):
        file.write_text(example)
    ran = cli("replay", "--json", *files)
    for example, line in zip(EXAMPLES, ran.out.splitlines(), strict=True):
        expected, found = json.loads(example)["expect"], json.loads(line)
        if "entry" in expected:
            assert found.pop("error")
        assert found == expected
    assert ran.status == 1


def test_legal_records_in_words(cli):
    ran = cli("replay", record(log=[]), record("pipeline"))
    assert ran.status == 0
    assert ran.out.splitlines() == [
        "tribalance.json: tribalance, seat 1 to move. Scores: -35, -35.",
        "pipeline.json: pipeline, won by seat 2. Scores: 0, 0.",
    ]


def test_an_illegal_entry_is_named_and_nothing_is_drawn(cli):
    ran = cli("replay", record(log=["place 1 E2 8", "place 1 E2 8"]), "--image", "out.png")
    assert (ran.status, ran.out) == (1, "tribalance.json: entry 2: E2 is taken.\n")
    assert not Path("out.png").exists()


@pytest.mark.parametrize(
    ("content", "fault"),
    [(None, "cannot be read"), ("{", "not JSON"), (" " * 3 * 2**20, "larger than 2 MB")],
    ids=["missing", "broken", "huge"],
)
def test_a_broken_file_gets_one_line_and_the_next_is_still_read(cli, content, fault):
    if content:
        Path("broken.json").write_text(content)
    ran = cli("replay", "--json", "broken.json", record())
    broken, legal = map(json.loads, ran.out.splitlines())
    assert (ran.status, list(broken), legal["winners"]) == (1, ["error"], [2])
    assert fault in broken["error"]


@pytest.mark.parametrize("game", LOGS)
@pytest.mark.parametrize(
    ("name", "kind", "moves"),
    [("a.png", "PNG", False), ("a.JPG", "JPEG", False), ("a.gif", "GIF", True), ("a.webp", "WEBP", True)],
)
def test_the_ending_chooses_between_a_still_and_the_animation(cli, game, name, kind, moves):
    assert cli("replay", record(game), "--image", name).status == 0
    with Image.open(name) as image:
        assert (image.format, getattr(image, "is_animated", False)) == (kind, moves)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["--image", "out.bmp"], "must end in one of"),
        (["--image", "nowhere/out.png"], "Cannot write"),
        (["second.json", "--image", "out.png"], "only one FILE"),
    ],
)
def test_an_impossible_image_is_refused(cli, words, advice):
    ran = cli("replay", record(), *words)
    assert ran.status != 0
    assert advice in ran.err
