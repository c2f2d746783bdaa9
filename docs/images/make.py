"""Makes the manual's pictures from real play: `python docs/images/make.py [NAME ...]`."""

import sys
from collections.abc import Callable
from functools import cache
from itertools import accumulate, zip_longest
from pathlib import Path

from PIL import Image

from bot.computer.pipeline.prospects import prospects_of
from bot.computer.selfplay import play_game
from bot.rules.contract import State
from bot.rules.games import GAMES
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import PipelineState
from bot.rules.record import Record, turn_ends
from bot.sessions.games.session import colours_of
from bot.views.games import view_of
from bot.views.motion import motion_of
from bot.views.pipeline import diagrams
from bot.views.pipeline.focus import Focus
from bot.views.table import Table
from bot.views.tribalance.diagrams import rules_diagrams
from rendering import Scene, render
from rendering.beats import Beat, Motion
from rendering.filming import frames
from rendering.kit.theme import BACKGROUND
from rendering.scene import stage_of

FOLDER = Path(__file__).parent
_FRAME_MS, _LAST_FRAME_MS, _HEIGHT, _GAP = 70, 1500, 440, 16


@cache
def played(game: str, seed: int) -> Record:
    return play_game(game, {}, ("medium", "medium"), seed, 0).record


def table_at(game: str, state: State, focus: str = "", *, can_tap: bool = False) -> Table[State]:
    return Table(state, colours_of(game)[: state.seats], focus=focus, can_tap=can_tap)


def tribalance(entries: int, focus: str = "") -> Scene:
    state = list(played("tribalance", 1).positions())[entries]
    return view_of("tribalance").scene(table_at("tribalance", state, focus))


def pipeline(turn: int, *, is_turning: bool = False) -> Scene:
    """As a turn opens, with the worker or its best face-up tile picked."""
    positions = list(played("pipeline", 1).positions())
    state = positions[turn_ends(positions)[turn] + 1]
    assert isinstance(state, PipelineState)
    job = next(job for job in prospects_of(state).jobs if state.tiles[job.square])
    focus = Focus(tile=job.square, walk_to=job.walk_to) if is_turning else Focus(role=Role.WORKER)
    return view_of("pipeline").scene(table_at("pipeline", state, str(focus), can_tap=True))


def turns(game: str, seed: int, first: int, count: int) -> Motion:
    """Some turns of a game between computers, as the tappable board plays them."""
    record = played(game, seed)
    positions = list(record.positions())
    start, end = turn_ends(positions)[first : first + count + 1 : count]
    entries = [GAMES[game].parse(text) for text in record.log[start:end]]
    motion = motion_of(
        view_of(game), table_at(game, positions[start], can_tap=True), positions[start], entries
    )
    return motion._replace(beats=[Beat(ms=500), *motion.beats])


def side_by_side(path: Path, *motions: Motion) -> None:
    films = [list(frames(each, _FRAME_MS, _HEIGHT / stage_of(each.start).size[1])) for each in motions]
    *lefts, width = accumulate((film[0].width + _GAP for film in films), initial=0)
    sheets = []
    for moment in zip_longest(*films):
        sheets.append(sheet := Image.new("RGB", (width - _GAP, _HEIGHT), BACKGROUND))
        for left, image, film in zip(lefts, moment, films, strict=True):
            sheet.paste(image or film[-1], (left, 0))
    durations = [*[_FRAME_MS] * (len(sheets) - 1), _LAST_FRAME_MS]
    sheets[0].save(
        path, save_all=True, append_images=sheets[1:], duration=durations, quality=45, method=5, kmax=0
    )


def still(scene: Callable[[], Scene]) -> Callable[[Path], object]:
    return lambda path: path.write_bytes(render(scene()).data)


PICTURES: dict[str, Callable[[Path], object]] = {
    "play.webp": lambda path: side_by_side(path, turns("tribalance", 1, 14, 3), turns("pipeline", 1, 30, 2)),
    "pipeline-board.png": still(lambda: pipeline(30)),
    "pipeline-turning.png": still(lambda: pipeline(30, is_turning=True)),
    "pipeline-join.png": still(lambda: diagrams.rules_diagrams()[0][0]),
    "pipeline-crossing.png": still(lambda: diagrams.rules_diagrams()[1][0]),
    "pipeline-move.png": still(lambda: diagrams.rules_diagrams()[2][0]),
    "pipeline-catch.png": still(lambda: diagrams.rules_diagrams()[3][0]),
    "tribalance-board.png": still(lambda: tribalance(13, "3")),
    "tribalance-score.png": still(lambda: tribalance(-1)),
    "tribalance-legend.png": still(lambda: rules_diagrams()[0][0]),
    "tribalance-balance.png": still(lambda: rules_diagrams()[1][0]),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        PICTURES[name](FOLDER / name)
