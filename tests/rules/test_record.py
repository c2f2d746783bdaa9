"""Records as files: what is read, and how a broken one is refused."""

import json

import pytest

from bot.rules.errors import Fault, Refusal
from bot.rules.record import MAX_BYTES, BadRecord, IllegalEntry, Record, RecordFault

FIELDS = {"format": 1, "game": "tribalance", "seats": 2, "log": ["place 1 A1 7"]}


def text(**changes):
    return json.dumps({key: value for key, value in (FIELDS | changes).items() if value is not ...})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_read_as_editors_save_it(tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_text(text() + "\r\n", encoding)
    assert Record.read(path) == Record("tribalance", 2, {}, ("place 1 A1 7",))


def test_other_keys_are_kept_and_change_nothing():
    record = Record.from_json(text(colours=["red", "blå"]))
    assert Record.from_json(record.to_json()).extras == {"colours": ["red", "blå"]}
    assert record.replay() == Record.from_json(text()).replay()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", RecordFault.NOT_JSON),
        (text()[:-5], RecordFault.NOT_JSON),
        (b'{"game": "\xe6"}', RecordFault.NOT_UNICODE),
        ("[]", RecordFault.NOT_A_RECORD),
        ("[" * 100_000, RecordFault.NOT_A_RECORD),
        ('{"format": ' + "1" * 5000 + "}", RecordFault.NOT_A_RECORD),
        ('{"log": [], "log": []}', RecordFault.REPEATED_KEY),
        (text(log=...), RecordFault.MISSING),
        (text(format=2), RecordFault.UNKNOWN_FORMAT),
        (text(format=True), RecordFault.NOT_A_NUMBER),
        (text(game="chess"), RecordFault.UNKNOWN_GAME),
        (text(seats="2"), RecordFault.NOT_A_NUMBER),
        (text(seats=4), Fault.WRONG_SEATS),
        (text(options=[]), RecordFault.OPTIONS_NOT_AN_OBJECT),
        (text(options={"wobble": "no"}), Fault.NOT_A_SWITCH),
        (text(log="end"), RecordFault.LOG_NOT_A_LIST),
        (text(log=[None]), Fault.NOT_A_MOVE),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_broken_record_is_refused_in_one_line(content, reason):
    with pytest.raises(Refusal) as refusal:
        Record.from_json(content).replay()
    assert refusal.value.reason is reason
    assert len(str(refusal.value).splitlines()) == 1


def test_an_illegal_entry_is_numbered_from_1():
    with pytest.raises(IllegalEntry, match="G4 is taken") as refusal:
        Record.from_json(text(log=["place 1 D2 7", "place 1 G4 7", "place 1 G4 7"])).replay()
    assert refusal.value.entry == 3


def test_a_file_is_read_up_to_2_mb_and_no_further(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(text().ljust(MAX_BYTES))
    assert Record.read(path).seats == 2
    path.write_text(text().ljust(MAX_BYTES + 1))
    with pytest.raises(BadRecord, match="larger than 2 MB"):
        Record.read(path)


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_what_is_not_a_file_is_refused(tmp_path, name):
    with pytest.raises(BadRecord) as refusal:
        Record.read(tmp_path / name)
    assert refusal.value.reason is RecordFault.UNREADABLE
