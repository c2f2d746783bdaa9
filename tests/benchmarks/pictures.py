"""Crowded boards, from position to bytes, timed turn about with the peer."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import count, islice
from statistics import median
from time import process_time

from PIL import Image

from bot.rules.pipeline.state import PipelineState
from bot.rules.tribalance.state import TribalanceState
from bot.views.pipeline import offers
from bot.views.table import Table
from rendering import render
from tests.benchmarks.peer import peer_renderer
from tests.rendering.games import COLOURS, face_up, pipeline_game, tribalance_game, tribalance_scene

ROUNDS = 101
WARM_UP_ROUNDS = 100
"""A bot that has run for a while has its sprites. These positions are not among the timed ones."""
_PEER = "fentoboardimage, default PNG"


def measure() -> list[str]:
    """Lines of report. Raises `ImportError` if the peer is not installed."""
    peer = peer_renderer()
    cases: dict[str, Iterator[Callable[[], bytes]]] = {
        _PEER: (partial(peer, number) for number in count()),
        "Tribalance, 20 pieces or more": _crowded_tribalance(),
        "Pipeline, 2 seats, 40 tiles or more": _crowded_pipeline(2),
        "Pipeline, 4 seats, 40 tiles or more": _crowded_pipeline(4),
    }
    rounds = list(islice(zip(*cases.values(), strict=False), WARM_UP_ROUNDS + ROUNDS))
    results = [[_timed(draw) for draw in draws] for draws in rounds][WARM_UP_ROUNDS:]
    by_case = dict(zip(cases, zip(*results, strict=True), strict=True))
    peers_time = median(seconds for seconds, _data in by_case[_PEER])
    lines = [f"Pictures: median CPU time of {ROUNDS} interleaved rounds, each with a new position"]
    for name, timings in by_case.items():
        seconds = median(seconds for seconds, _data in timings)
        largest = max((data for _seconds, data in timings), key=len)
        width, height = Image.open(BytesIO(largest)).size
        lines.append(
            f"  {name:36}{seconds * 1000:5.1f} ms  {seconds / peers_time:.2f} × peer"
            f"  {width} × {height} px  at most {len(largest) / 1000:.0f} KB"
        )
    return lines


def _timed(draw: Callable[[], bytes]) -> tuple[float, bytes]:
    started = process_time()
    data = draw()
    return process_time() - started, data


def _crowded_tribalance() -> Iterator[Callable[[], bytes]]:
    def draw(state: TribalanceState) -> bytes:
        return render(tribalance_scene(state)).data

    for seed in count():
        states = tribalance_game(2 + seed % 2, seed)
        yield from (partial(draw, state) for state in states if len(state.stones) >= 20)


def _crowded_pipeline(seats: int) -> Iterator[Callable[[], bytes]]:
    """As a turn opens, with the worker's choices marked."""

    def draw(state: PipelineState) -> bytes:
        return render(offers.scene(Table(state, COLOURS, focus="worker", previews=False))).data

    for seed in count():
        states = pipeline_game(seats, seed, length=24, rounds=90 // seats)
        openings = [state for state in states if state.die and not state.moved and not state.acted]
        yield from islice((partial(draw, state) for state in openings if face_up(state) >= 40), 20)
