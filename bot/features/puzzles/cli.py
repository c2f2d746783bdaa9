"""`puzzle`: finds the daily puzzles. See docs/puzzles.md."""

import argparse
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.failure import MISCONFIGURED, Failure
from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS, find
from bot.rules.errors import excerpt

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(PUZZLE_GENERATORS))
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="default: today, in UTC")
    parser.add_argument("--days", type=int, default=1, metavar="N", help="so many days from that date")
    parser.add_argument(
        "--json", action="store_true", help="print a line a day: the record, and the solution"
    )
    parser.add_argument("--image", type=Path, metavar="OUT", help="draw one puzzle, as .png or .jpg")


def run(arguments: argparse.Namespace) -> int:
    game, first, days = arguments.game.strip().lower(), _read_date(arguments.date), arguments.days
    if game not in PUZZLE_GENERATORS:
        raise Failure(
            f"`{excerpt(game)}` has no puzzle. Choose from: {', '.join(PUZZLE_GENERATORS)}.", MISCONFIGURED
        )
    most = (date.max - first).days + 1
    if not 1 <= days <= most:
        raise Failure(f"--days must be from 1 to {most}.", MISCONFIGURED)
    if arguments.image and days > 1:
        raise Failure("--image draws one puzzle. Leave out --days.", MISCONFIGURED)
    if arguments.image and arguments.image.suffix.lower() not in _PICTURES:
        raise Failure(f"--image must end in one of: {', '.join(_PICTURES)}.", MISCONFIGURED)
    for number in range(days):
        puzzle = find(game, first + timedelta(days=number))
        print(puzzle.to_json() if arguments.json else _in_words(puzzle), flush=True)
        if arguments.image:
            _draw(puzzle, arguments.image)
    return 0


def _read_date(text: str | None) -> date:
    if text is None:
        return datetime.now(UTC).date()
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise Failure(f"`{excerpt(text)}` is not a date. Write it as YYYY-MM-DD.", MISCONFIGURED) from None


def _in_words(puzzle: DailyPuzzle) -> str:
    from bot.features.puzzles.pages import words
    from bot.views.games import view_of

    position = view_of(puzzle.game).position(words.table_after(puzzle).nameless())
    return "\n".join((words.title(puzzle), words.task(puzzle).replace("**", ""), *position, ""))


def _draw(puzzle: DailyPuzzle, target: Path) -> None:
    from bot.features.puzzles.pages.words import table_after
    from bot.views.games import view_of
    from rendering import render

    picture = render(view_of(puzzle.game).scene(table_after(puzzle))).converted(target.suffix)
    try:
        target.write_bytes(picture.data)
    except OSError as error:
        raise Failure(f"Cannot write {target}: {error.strerror}.") from None
