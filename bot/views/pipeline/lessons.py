"""Pipeline's tutorial, and the help in a first game."""

from functools import cache, partial

from bot.computer.pipeline.prospects import prospects_of
from bot.locale import N_, _
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import NAMES, Square, read_square
from bot.rules.pipeline.moves import Caught, Flipped, Role, Turn, Walked
from bot.rules.pipeline.state import PipelineState
from bot.views.contract import Lesson
from bot.views.pipeline.arranging import arranged
from bot.views.pipeline.focus import Focus, chases
from bot.views.table import Table
from rendering.pipeline.scene import card_place

_SHORT_RED = "B4:23/3 C4:54/0 D4:52/2"
_LONG_BLUE = "B3:23/1 C3:60/3 D4:14/0 E4:52/1 F4:34/0 G5:2/3 G6:8/0"
_RED_WITH_A_GAP = (
    "B7:55/3 B6:51/2 B5:60/0 C4:54/3 C3:7/0 D2:1/2 E2:44/2 F3:35/3 F4:29/3 F5:24/0 G6:49/0 "
    "D8:61/3 D7:58/2 D6:28/1 D5:17/1"
)
_ROUNDS_WITH_HELP = 2
_E4, _G7 = read_square("E4"), read_square("G7")


def first_help(table: Table[PipelineState]) -> str:
    """What every turn has is explained in the first rounds, and what is rare whenever it is chosen."""
    state = table.state
    if state.setting_up:
        is_first = all(piece.seat != state.mover for piece in state.pieces)
        return _("Workers build. The other two catch.") if is_first else ""
    focus = Focus.of(state, table.focus)
    if focus.chase:
        return _("A caught piece plays on from the corner that you send it to.")
    if focus.tile is not None and state.tiles[focus.tile] and state.flipped is None:
        return _("Turning a tile can join your own pipes, or cut an opponent's.")
    if state.round > _ROUNDS_WITH_HELP or focus.is_ending:
        return ""
    if state.flipped is not None:
        return _("Pipes of your colour join at sides and at corners.")
    if focus.tile is not None:
        return _("A tile shows its pipes once it is flipped. Then you choose how it lies.")
    if focus.role:
        return _("The die says how far a piece walks. Each may move once a turn.")
    if Role.WORKER in state.acted:
        return ""
    return _("Build a pipeline of your colour to win. Your worker works on one tile a turn.")


def _caught_by(role: Role, state: PipelineState) -> bool:
    return any(isinstance(event, Caught) and event.role is role for event in state.events)


def _flipped(state: PipelineState) -> Square | None:
    return next((event.square for event in state.events if isinstance(event, Flipped)), None)


def _ended(state: PipelineState) -> str | None:
    return N_("You ended your turn before doing it.") if state.mover != 1 else None


def _not_built(square: Square, state: PipelineState) -> str | None:
    if _flipped(state) == square:
        return (
            None
            if state.flipped
            else N_("That way round it does not join your pipeline. Choose a green one.")
        )
    if _flipped(state) is not None or Role.WORKER in state.acted:
        return N_(
            "That was another tile. The worker works on only one a turn, so choose the one in the task."
        )
    if state.mover == 1 and all(job.square != square for job in prospects_of(state).jobs):
        return N_("From there the worker cannot reach the tile. Choose the tile, and the walk comes with it.")
    return _ended(state)


def _not_won(state: PipelineState) -> str | None:
    """Any win will do, not only the one on G7."""
    if state.flipped is not None and _winning_quarters(state, state.flipped):
        return None
    if state.mover == 1 and any(1 in job.effect.winners for job in prospects_of(state).jobs):
        return None
    return _not_built(_G7, state)


def _winning_quarters(state: PipelineState, square: Square) -> list[int]:
    return [
        each for each in state.quarters_for(square) if 1 in prospects_of(state).effect(square, each).winners
    ]


def _cuts(state: PipelineState) -> list[Turn]:
    """The ways that are left to bring Blue down to 4."""
    prospects = prospects_of(state)
    tiles = (job.square for job in prospects.jobs if state.tiles[job.square])
    turns = (Turn(square, quarters) for square in tiles for quarters in state.quarters_for(square))
    return [turn for turn in turns if prospects.effect(turn.square, turn.quarters).changes.get(2, 7) <= 4]


def _not_cut(state: PipelineState) -> str | None:
    if _flipped(state) is not None:
        return N_(
            "That tile was face down, so Blue's pipeline did not use it. Choose one that shows Blue falling."
        )
    if Role.WORKER in state.acted:
        return N_("Blue still has more than 4. Choose a tile, and a way to turn it, that cuts deeper.")
    if state.mover == 1 and not _cuts(state):
        return N_("From there the worker cannot reach the tile. Choose the tile, and the walk comes with it.")
    return _ended(state)


def _not_caught(role: Role, state: PipelineState) -> str | None:
    if state.mover == 1 and all(chase.role is not role for chase in chases(state)) and state.flipped is None:
        return N_("From there it cannot make the catch. Choose the catch first, and the walk comes with it.")
    return _ended(state)


def _at_worker(table: Table[PipelineState]) -> list[str]:
    is_picked = Focus.of(table.state, table.focus).role is Role.WORKER
    return (
        [] if table.state.mover != 1 else ["C2" if is_picked else NAMES[table.state.square_of(Role.WORKER)]]
    )


def _at_flip(square: Square, table: Table[PipelineState]) -> list[str]:
    state = table.state
    if state.flipped is None:
        return [NAMES[square]]
    effects = {each: prospects_of(state).effect(state.flipped, each) for each in range(4)}
    best = max(effect.worth for effect in effects.values())
    return [card_place(each) for each, effect in effects.items() if effect.worth == best]


def _at_cut(table: Table[PipelineState]) -> list[str]:
    tile, cuts = Focus.of(table.state, table.focus).tile, _cuts(table.state)
    if tile is None:
        return [NAMES[turn.square] for turn in cuts]
    return [card_place(turn.quarters) for turn in cuts if turn.square == tile]


def _at_catch(role: Role, table: Table[PipelineState]) -> list[str]:
    if chase := Focus.of(table.state, table.focus).chase:
        return [NAMES[corner] for corner in chase.arrived(table.state).free_corners]
    return [NAMES[chase.prey] for chase in chases(table.state) if chase.role is role]


@cache
def lessons() -> list[Lesson[PipelineState]]:
    return [
        Lesson(
            title=N_("Setting up"),
            task=N_(
                "You are Red, with a worker, a saboteur and a guard. Everyone places their pieces face down, "
                "so that only the owner knows which is which. **Place a piece on any square.**"
            ),
            task_by_tapping=N_(
                "You are Red, with a worker, a saboteur and a guard. They are placed face down, so that only "
                "you know which is which. **Tap any square to place one.**"
            ),
            points_at=lambda _table: ["D4"],
            praise=N_("The others see only that a red piece stands there. When all are placed, play begins."),
            mistake=_ended,
            position=PIPELINE.start(2),
            is_done=lambda state: bool(state.pieces),
        ),
        Lesson(
            title=N_("Moving"),
            task=N_(
                "The die shows 3, so each of your pieces may walk exactly 3 steps, turning corners as it "
                "likes. **Move the worker to any square.** Each says how safe it is."
            ),
            task_by_tapping=N_(
                "The die shows 3, so each piece may walk exactly 3 steps. **Tap your worker, and then any "
                "marked square.** A tick means that it is safe there."
            ),
            points_at=_at_worker,
            praise=N_(
                "Each piece may move once and act once in a turn, in any order. Nothing is compulsory."
            ),
            mistake=_ended,
            position=arranged(first="C5 B2 F7", second="G3 E1 H6", die=3),
            is_done=lambda state: any(
                isinstance(event, Walked) and event.role is Role.WORKER for event in state.events
            ),
        ),
        Lesson(
            title=N_("Building"),
            task=N_(
                "The worker flips a tile beside it, and you choose how it lies. Your red pipeline has 3 "
                "tiles, and a loose end that points at E4. **Flip E4, and lay it so that the pipeline "
                "grows.**"
            ),
            praise=N_("Pipes join at sides and at corners, and your longest pipeline is drawn bold."),
            points_at=partial(_at_flip, _E4),
            mistake=partial(_not_built, _E4),
            position=arranged(first="E5 B7 F7", second="H6 E1 G2", tiles=_SHORT_RED, die=2),
            is_done=lambda state: _flipped(state) == _E4 and state.progress[0] > 3,
            chance=12,
        ),
        Lesson(
            title=N_("Breaking"),
            task=N_(
                "The worker can also turn a tile that is face up. Blue has 7 tiles joined. "
                "**Turn a tile to cut Blue's pipeline to 4 or fewer.**"
            ),
            praise=N_("Breaking is easier than building, so keep other workers away from your pipes."),
            points_at=_at_cut,
            mistake=_not_cut,
            position=arranged(first="E5 B7 G2", second="H7 D1 F8", tiles=_LONG_BLUE, die=4),
            is_done=lambda state: state.progress[1] <= 4,
        ),
        Lesson(
            title=N_("The saboteur"),
            task=N_(
                "A saboteur catches an opposing worker on the square next to it, and sends it to a corner. "
                "**Catch Blue's worker.** Choose the 🎯 catch, and the walk comes with it."
            ),
            task_by_tapping=N_(
                "A saboteur catches an opposing worker on the square next to it, and sends it to a corner. "
                "**Catch Blue's worker.** Tap it, and then a corner."
            ),
            points_at=partial(_at_catch, Role.SABOTEUR),
            praise=N_("The worker plays on from the corner, but it has a long way back to its pipes."),
            mistake=partial(_not_caught, Role.SABOTEUR),
            position=arranged(first="B6 D7 G2", second="F5 D1 C2", tiles=_LONG_BLUE, die=3),
            is_done=lambda state: _caught_by(Role.SABOTEUR, state),
        ),
        Lesson(
            title=N_("The guard"),
            task=N_(
                "Blue's saboteur is closing in on your worker. A guard catches saboteurs in the same way. "
                "**Catch it with your guard.**"
            ),
            task_by_tapping=N_(
                "A guard catches saboteurs in the same way, and Blue's is closing in on your worker. "
                "**Catch Blue's saboteur.** Tap it, and then a corner."
            ),
            praise=N_("Saboteurs catch workers, and guards catch saboteurs. Nothing catches a guard."),
            points_at=partial(_at_catch, Role.GUARD),
            mistake=partial(_not_caught, Role.GUARD),
            position=arranged(first="D5 B7 G2", second="G7 F4 H6", tiles=_SHORT_RED, die=2),
            is_done=lambda state: _caught_by(Role.GUARD, state),
        ),
        Lesson(
            title=N_("Winning"),
            task=N_(
                "You have 11 tiles, and 12 wins. A loose end points at G7. "
                "**Flip G7, and finish the pipeline.** The worker walks there by itself."
            ),
            praise=N_(
                "You have built the winning pipeline, and you know all the rules. Now for a real game!"
            ),
            points_at=partial(_at_flip, _G7),
            mistake=_not_won,
            position=arranged(first="E6 A3 H2", second="C8 E4 B1", tiles=_RED_WITH_A_GAP, die=2),
            is_done=lambda state: state.outcome is not None and 1 in state.outcome.winners,
            chance=52,
        ),
    ]
