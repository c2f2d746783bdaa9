import json
from pathlib import Path

import pytest

from bot.rules.record import IllegalEntry, Record

EXAMPLES = Path(__file__).with_name("examples.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", EXAMPLES, ids=range(1, len(EXAMPLES) + 1))
def test_example_record_gives_its_expected_line(line):
    expected = json.loads(line)["expect"]
    try:
        state = Record.from_json(line).replay()
    except IllegalEntry as illegal:
        found = {"entry": illegal.entry}
    else:
        found = {
            "finished": state.outcome is not None,
            "to_move": state.to_move,
            "scores": list(state.scores),
            "winners": list(state.outcome.winners) if state.outcome else [],
        }
    assert found == expected
