"""Close-ups of real positions, which teach Pipeline's rules."""

from dataclasses import replace

from bot.locale import _
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.arranging import arranged
from bot.views.pipeline.scenes import board_scene
from bot.views.table import Table
from rendering import Scene
from rendering.pipeline.scene import BoardContents, Callout, DiagramScene

_COLOURS = ("red", "blue")


def rules_diagrams() -> list[tuple[Scene, str]]:
    """A join, a crossing, a move and a catch, each with its alt text."""
    return [_join(), _crossing(), _move(), _catch()]


def _join() -> tuple[Scene, str]:
    state = arranged(tiles="B2:29/0 C2:43/0 D3:27/0")
    # A seat that has left has no bold pipeline to draw the eye.
    state = replace(state, left=frozenset({2}))
    callouts = (
        Callout(_("Joined at a side"), (1.5, 2.5), (2, 1.5), good=True),
        Callout(_("Joined at a corner"), (3.5, 1.45), (3, 2), good=True),
        Callout(_("Loose end"), (4.55, 2.6), (3.87, 2.5), good=False),
    )
    caption = _("Pipes of one colour join where they meet. This pipeline is 3 tiles long.")
    diagram = DiagramScene(_board(state), range(1, 5), range(1, 3), caption, callouts)
    return diagram, _(
        "Three tiles make a red pipeline of length 3. The first two are joined at a side, and the last two "
        "at a corner. A pipe that meets no pipe of its own colour stops short of the edge: it is loose."
    )


def _crossing() -> tuple[Scene, str]:
    state = arranged(tiles="C2:1/0 D3:9/0 D2:55/0 C3:13/0")
    callouts = (Callout(_("Over and under"), (4.5, 2), (3, 2)),)
    caption = _("Two pipes may cross at a corner. Neither is broken, and they are not joined.")
    diagram = DiagramScene(_board(state), range(1, 5), range(1, 3), caption, callouts)
    return diagram, _(
        "Where four tiles meet, a blue pipe passes over a red one. Both stay whole, and they are not joined "
        "to each other."
    )


def _move() -> tuple[Scene, str]:
    state = _after(arranged(first="B3", second="- - C3"), "roll 4", "move worker D3")
    callouts = (
        *(Callout(str(step), (step + 0.5, 1.5)) for step in (1, 2, 3)),
        Callout("4", (3.82, 2.2)),
    )
    die = read_square("E2"), 4
    caption = _("A piece takes as many steps as the die shows: never diagonally, and never over a piece.")
    diagram = DiagramScene(_board(state), range(1, 5), range(1, 3), caption, callouts, die)
    return diagram, _(
        "The die shows 4. The red worker walks round a blue guard in exactly four steps: up, right, right "
        "and down."
    )


def _catch() -> tuple[Scene, str]:
    state = _after(arranged(first="- D2", second="C2"), "roll 1", "catch saboteur C2 A1")
    callouts = (
        Callout(_("Caught here"), (2.5, 0.5), (2.5, 1.5)),
        Callout(_("Sent to a corner"), (0.5, 1.3)),
    )
    caption = _("A saboteur catches a worker beside it. A guard catches a saboteur in the same way.")
    diagram = DiagramScene(_board(state), range(4), range(2), caption, callouts)
    return diagram, _(
        "The red saboteur catches the blue worker on the square beside it, and sends it to the corner A1."
    )


def _board(state: PipelineState) -> BoardContents:
    return board_scene(Table(state, _COLOURS)).board


def _after(state: PipelineState, *entries: str) -> PipelineState:
    """With the turn passed on, so that no piece is greyed out."""
    for entry in (*entries, "end"):
        state = state.play(PIPELINE.parse(entry))
    return state
