"""A Pipeline position as a scene to draw."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from bot.computer.pipeline.prospects import POSITIONS_KEPT
from bot.locale import _, ngettext
from bot.rules.contract import Ending, Event, Left, Seat
from bot.rules.pipeline.grid import BESIDE, SQUARES, Square
from bot.rules.pipeline.moves import Caught, Flipped, Placed, Role, Turned, Walked
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import Tile, joined_ports
from bot.views.table import Table
from rendering.pipeline.scene import (
    BoardContents,
    BoardScene,
    Capture,
    Emphasis,
    Face,
    Icon,
    Pipe,
    Scorecard,
    Token,
    Touch,
    Trail,
)

ICONS = {
    Role.WORKER: Icon.WORKER,
    Role.SABOTEUR: Icon.SABOTEUR,
    Role.SABOTEUR2: Icon.SECOND_SABOTEUR,
    Role.GUARD: Icon.GUARD,
    None: Icon.HIDDEN,
}


def board_scene(table: Table[PipelineState]) -> BoardScene:
    """The position and the last turn, with nothing offered."""
    state = table.state
    progress = state.scores if state.outcome else state.progress
    winners = state.outcome.winners if state.outcome and not state.outcome.is_draw else ()

    def card(seat: Seat) -> Scorecard:
        return Scorecard(
            table.colours[seat - 1],
            progress[seat - 1],
            to_move=seat == state.to_move,
            left=seat in state.left,
            won=seat in winners,
            is_dimmed=table.spotlight not in (None, seat),
        )

    return BoardScene(
        board=_contents(state, tuple(table.colours), table.spotlight),
        sides=tuple(tuple(map(card, side)) for side in state.sides),
        target=state.variant.target,
        across=state.variant.across,
        die=None if state.outcome else state.die,
        round_word=_("Round"),
        round=0 if state.setting_up else state.round,
        rounds=state.variant.rounds,
        legend=((Icon.WORKER, _("Worker")), (Icon.SABOTEUR, _("Saboteur")), (Icon.GUARD, _("Guard"))),
        caption=_verdict(state),
    )


def piece_name(state: PipelineState, piece: Piece) -> str:
    """By the order of placing, which everyone has seen."""
    return f"piece {piece.seat} {[each for each in state.pieces if each.seat == piece.seat].index(piece)}"


def faces_of(
    table: Table[PipelineState], tiles: Sequence[Tile | None], squares: Iterable[Square]
) -> tuple[Face, ...]:
    """The tiles on some squares. The table's best pipelines are bold, or at the end those that won."""
    state = table.state
    best = {seat: state.best_pipeline(seat) for seat in _champions(state) or state.seats_after(state.mover)}
    if table.spotlight:
        best = {table.spotlight: state.best_pipeline(table.spotlight)}

    colours, faces = tuple(table.colours), list[Face]()
    usual = [
        Emphasis.PLAIN if table.spotlight in (None, seat) else Emphasis.FADED for seat in state.all_seats
    ]
    emphases = [usual.copy() for _square in SQUARES]
    for seat, pipeline in best.items():
        for square in pipeline:
            emphases[square][seat - 1] = Emphasis.BOLD
    for square in squares:
        tile = tiles[square]
        faces.append(
            tile and _face(colours, tile, tuple(joined_ports(tiles, square)), tuple(emphases[square]))
        )
    return tuple(faces)


@lru_cache(2048)
def _face(
    colours: tuple[str, ...], tile: Tile, joined: tuple[int, ...], emphases: tuple[Emphasis, ...]
) -> Face:
    return tuple(pipe for pipe in map(Pipe, colours, tile.pipes, joined, emphases) if pipe.ports)


@lru_cache(POSITIONS_KEPT)
def _contents(state: PipelineState, colours: tuple[str, ...], spotlight: Seat | None) -> BoardContents:
    trails, touches, captures = ((), (), ()) if state.outcome else _history(state, colours)
    return BoardContents(
        faces_of(Table(state, colours, spotlight=spotlight), state.tiles, SQUARES),
        tuple(_token(state, colours, piece) for piece in state.pieces),
        trails=trails,
        touches=touches,
        captures=captures,
    )


def _champions(state: PipelineState) -> list[Seat]:
    """The winners, without a partner who only shares the win."""
    if not (state.outcome and state.outcome.winners):
        return []
    scores = state.scores
    best = max(scores[seat - 1] for seat in state.outcome.winners)
    return [seat for seat in state.outcome.winners if scores[seat - 1] == best]


def _token(state: PipelineState, colours: Sequence[str], piece: Piece) -> Token:
    spent = piece.seat == state.to_move and piece.role is not None and _is_spent(state, piece.role)
    return Token(piece.square, colours[piece.seat - 1], ICONS[piece.role], piece_name(state, piece), spent)


def _is_spent(state: PipelineState, role: Role) -> bool:
    """Whether the mover's piece has moved, and has no action left to take from where it stands."""
    if role not in state.moved:
        return False
    if role is Role.WORKER:
        return state.flipped is None and not state.workable_squares()
    beside = BESIDE[state.square_of(role)]
    return role in state.acted or not any(prey.square in beside for prey in state.prey_of(role))


def _recent_events(state: PipelineState) -> list[Event]:
    """The last player's turn, and the mover's so far."""
    deeds = (event for event in state.events if not isinstance(event, Left))
    turns = [list(events) for _seat, events in groupby(deeds, lambda event: event.seat)]
    has_begun = bool(turns) and turns[-1][0].seat == state.to_move
    return [event for turn in turns[-2 if has_begun else -1 :] for event in turn]


def _history(
    state: PipelineState, colours: Sequence[str]
) -> tuple[tuple[Trail, ...], tuple[Touch, ...], tuple[Capture, ...]]:
    trails: list[Trail] = []
    touches, captures = {}, []
    for event in _recent_events(state):
        colour = colours[event.seat - 1]
        match event:
            case Walked():
                # Two players' trails would tangle, so the last player's go once the mover walks.
                trails = [*(trail for trail in trails if trail.colour == colour), Trail(colour, event.path)]
            case Placed() | Flipped() | Turned():
                touches[event.square] = Touch(colour, event.square)
            case Caught():
                captures.append(Capture(colours[event.victim_seat - 1], event.square, event.corner))
    return tuple(trails), tuple(touches.values()), tuple(captures)


def _verdict(state: PipelineState) -> str:
    if not state.outcome:
        return ""
    if state.outcome.ending is Ending.VOIDED:
        return _("Voided")
    if state.outcome.ending is Ending.STOPPED:
        return _("Game over")
    if state.outcome.is_draw:
        return _("Draw")
    if state.outcome.ending is Ending.OTHERS_LEFT:
        return _("The others have left")
    if state.outcome.ending is Ending.ROUND_LIMIT:
        return _("The last round is over")
    if state.variant.across:
        return _("A pipeline from side to side")
    length = state.scores[_champions(state)[0] - 1]
    return ngettext("A pipeline of {length} tile", "A pipeline of {length} tiles", length).format(
        length=length
    )
