"""`replay`: checks game records, and draws one. See docs/records.md."""

import argparse
import json
from pathlib import Path

from bot.failure import FAILED, MISCONFIGURED, Failure
from bot.rules.contract import State
from bot.rules.errors import Refusal
from bot.rules.record import IllegalEntry, Record

_STILLS = (".png", ".jpg", ".jpeg")
_ANIMATIONS = (".gif", ".webp")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a record, as `export` gives it")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument(
        "--image",
        type=Path,
        metavar="OUT",
        help="draw one record: its last position as .png or .jpg, or the whole game as .gif or .webp",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.image and len(arguments.files) > 1:
        raise Failure("--image draws one record. Name only one FILE.", MISCONFIGURED)
    if arguments.image and arguments.image.suffix.lower() not in _STILLS + _ANIMATIONS:
        raise Failure(f"--image must end in one of: {', '.join(_STILLS + _ANIMATIONS)}.", MISCONFIGURED)
    status = 0
    for path in arguments.files:
        try:
            record = Record.read(path)
            state = record.replay()
        except Refusal as refusal:
            print(_fault_as_json(refusal) if arguments.json else f"{path}: {_fault_in_words(refusal)}")
            status = FAILED
            continue
        print(_as_json(state) if arguments.json else f"{path}: {record.game}, {_in_words(state)}")
        if arguments.image:
            _draw(record, arguments.image)
    return status


def _as_json(state: State) -> str:
    return json.dumps(
        {
            "finished": state.outcome is not None,
            "to_move": state.to_move,
            "scores": state.scores,
            "winners": state.outcome.winners if state.outcome else [],
        }
    )


def _in_words(state: State) -> str:
    if state.outcome:
        seats = " and ".join(f"seat {seat}" for seat in state.outcome.winners)
        standing = f"a draw between {seats}" if state.outcome.is_draw else f"won by {seats}"
    else:
        standing = f"seat {state.to_move} to move"
    return f"{standing}. Scores: {', '.join(map(str, state.scores))}."


def _fault_as_json(refusal: Refusal) -> str:
    entry = {"entry": refusal.entry} if isinstance(refusal, IllegalEntry) else {}
    return json.dumps({"error": str(refusal), **entry})


def _fault_in_words(refusal: Refusal) -> str:
    return f"entry {refusal.entry}: {refusal}" if isinstance(refusal, IllegalEntry) else str(refusal)


def _draw(record: Record, target: Path) -> None:
    from bot.views.animations import animation, last_scene
    from rendering import render

    suffix = target.suffix.lower()
    picture = animation(record) if suffix in _ANIMATIONS else render(last_scene(record))
    try:
        target.write_bytes(picture.converted(suffix).data)
    except OSError as error:
        raise Failure(f"Cannot write {target}: {error.strerror}.") from None
