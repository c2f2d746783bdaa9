"""A Pipeline position as a scene to draw."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from bot.computer.pipeline.prospects import POSITIONS_KEPT, walk_ends
from bot.locale import _, ngettext
from bot.rules.contract import Ending, Event, Left, Move, Seat
from bot.rules.pipeline.grid import BESIDE, SQUARES, Square
from bot.rules.pipeline.moves import (
    Catch,
    Caught,
    Flip,
    Flipped,
    Place,
    Placed,
    Role,
    Roll,
    Turn,
    Turned,
    Walk,
    Walked,
)
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import joined_ports
from rendering.pipeline.scene import (
    BoardContents,
    BoardScene,
    Capture,
    Emphasis,
    Face,
    HintStep,
    Icon,
    LegendEntry,
    Mark,
    Pipe,
    Scorecard,
    Token,
    Touch,
    Trail,
)

_ICONS = {
    Role.WORKER: Icon.WORKER,
    Role.SABOTEUR: Icon.SABOTEUR,
    Role.SABOTEUR2: Icon.SECOND_SABOTEUR,
    Role.GUARD: Icon.GUARD,
    None: Icon.HIDDEN,
}


def board_scene(
    state: PipelineState,
    colours: Sequence[str],
    *,
    role: Role | None = None,
    tile: Square | None = None,
    prey: Square | None = None,
    work: Collection[Square] = (),
    mark: Sequence[Move] = (),
) -> BoardScene:
    """The whole board. `colours` has one for each seat, and the rest is as for `board_contents`."""
    board = board_contents(state, colours, role=role, tile=tile, prey=prey, work=work, mark=mark)
    progress = state.scores if state.outcome else state.progress
    winners = state.outcome.winners if state.outcome and not state.outcome.is_draw else ()

    def card(seat: Seat) -> Scorecard:
        return Scorecard(
            colours[seat - 1], progress[seat - 1], seat == state.to_move, seat in state.left, seat in winners
        )

    return BoardScene(
        board=board,
        sides=tuple(tuple(map(card, side)) for side in state.sides),
        target=state.variant.target,
        across=state.variant.across,
        die=None if state.outcome else state.die,
        round_word=_("Round"),
        round=0 if state.setting_up else state.round,
        rounds=state.variant.rounds,
        legend=_legend(colours[state.mover - 1], {kind for _square, kind in board.marks}),
        caption=_verdict(state),
    )


def board_contents(
    state: PipelineState,
    colours: Sequence[str],
    *,
    role: Role | None = None,
    tile: Square | None = None,
    prey: Square | None = None,
    work: Collection[Square] = (),
    mark: Sequence[Move] = (),
) -> BoardContents:
    """The squares and what is on them.

    `role` is the mover's selected piece, `tile` the tile being turned, `prey` the piece about to be caught,
    `work` the tiles to point out, and `mark` suggested steps, in order.
    """
    if state.setting_up or state.outcome:
        role = None
    tile = state.flipped if tile is None else tile
    hint = _hint(state, colours[state.mover - 1], mark)
    marks = dict.fromkeys(work, Mark.WORK) | _choices(state, role, tile, prey)
    for step in hint:
        marks |= {Square(square): Mark.HINT for square in (step.path[-1], step.corner) if square is not None}
    trails, touches, captures = _history(state, colours)
    # Trails would be in the way of a hint, a choice in hand, or the winning pipeline.
    is_busy = bool(hint or state.outcome or tile is not None or prey is not None)
    return BoardContents(
        faces=_all_faces(state, tuple(colours)),
        tokens=tuple(_token(state, colours, piece, role) for piece in sorted(state.pieces, key=_square_of)),
        marks=tuple(marks.items()),
        prey=prey,
        trails=() if is_busy else trails,
        touches=() if hint else touches,
        captures=() if is_busy else captures,
        hint=hint,
        triumphant=state.outcome is not None,
    )


@lru_cache(POSITIONS_KEPT)
def _all_faces(state: PipelineState, colours: tuple[str, ...]) -> tuple[Face, ...]:
    """The same for the channel and every open page, whatever is picked up."""
    return faces_of(state, colours, emphases_of(state, best_pipelines(state, state.seats_after(state.mover))))


def _square_of(piece: Piece) -> Square:
    return piece.square


def _champions(state: PipelineState) -> list[Seat]:
    """The winners, without a partner who only shares the win."""
    if not (state.outcome and state.outcome.winners):
        return []
    scores = state.scores
    best = max(scores[seat - 1] for seat in state.outcome.winners)
    return [seat for seat in state.outcome.winners if scores[seat - 1] == best]


def emphases_of(
    state: PipelineState, best: Mapping[Seat, Collection[Square]]
) -> dict[tuple[Seat, Square], Emphasis]:
    """Each seat's best pipeline is bold, or at the end only the winning ones."""
    emphases: dict[tuple[Seat, Square], Emphasis] = {}
    champions = _champions(state)
    for seat, pipeline in best.items():
        emphasis = Emphasis.THIN if champions and seat not in champions else Emphasis.BOLD
        emphases |= {(seat, square): emphasis for square in pipeline}
    return emphases


def faces_of(
    state: PipelineState,
    colours: Sequence[str],
    emphases: Mapping[tuple[Seat, Square], Emphasis],
    squares: Iterable[Square] = SQUARES,
) -> tuple[Face, ...]:
    usual = Emphasis.FADED if state.outcome else Emphasis.THIN
    faces: list[Face] = [None] * len(SQUARES)
    for square in squares:
        if tile := state.tiles[square]:
            pipes = enumerate(zip(tile.pipes, joined_ports(state.tiles, square), strict=True), 1)
            faces[square] = tuple(
                Pipe(colours[seat - 1], ports, joined, emphases.get((seat, square), usual))
                for seat, (ports, joined) in pipes
                if ports
            )
    return tuple(faces)


def best_pipelines(state: PipelineState, seats: Iterable[Seat]) -> dict[Seat, frozenset[Square]]:
    return {seat: state.best_pipeline(seat) for seat in seats}


def _token(state: PipelineState, colours: Sequence[str], piece: Piece, selected: Role | None) -> Token:
    token = Token(piece.square, colours[piece.seat - 1], _ICONS[piece.role])
    if piece.seat != state.to_move or piece.role is None:
        return token
    return token._replace(spent=_is_spent(state, piece.role), selected=piece.role is selected)


def _is_spent(state: PipelineState, role: Role) -> bool:
    """Whether the mover's piece has moved, and has no action left to take from where it stands."""
    if role not in state.moved:
        return False
    if role is Role.WORKER:
        return state.flipped is None and not state.workable_squares()
    beside = BESIDE[state.square_of(role)]
    return role in state.acted or not any(prey.square in beside for prey in state.prey_of(role))


def _choices(
    state: PipelineState, role: Role | None, tile: Square | None, prey: Square | None
) -> dict[Square, Mark]:
    if tile is not None:
        return {tile: Mark.CHOSEN}
    if prey is not None:
        return dict.fromkeys(state.free_corners, Mark.FREE_CORNER)
    if role is None:
        return {}
    marks = dict.fromkeys(walk_ends(state, role), Mark.WALK)
    for square in state.workable_squares() if role is Role.WORKER else ():
        marks[square] = Mark.WALK_OR_WORK if square in marks else Mark.WORK
    return marks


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


def _hint(state: PipelineState, colour: str, moves: Sequence[Move]) -> tuple[HintStep, ...]:
    # Only pieces get in the way of a walk, so the tiles are left alone: a suggested flip has no face yet.
    state = replace(state, flipped=None)
    steps: list[HintStep] = []
    for move in moves:
        match move:
            case Place():
                steps.append(HintStep((move.square,), piece=Token(move.square, colour, _ICONS[move.role])))
            case Roll(pips=int()):
                state = replace(state, die=move.pips)
            case Walk():
                path = state.walks(move.role, (move.square,)).get(move.square, (move.square,))
                steps.append(HintStep(path, piece=Token(move.square, colour, _ICONS[move.role])))
                state = state.play(move)
            case Flip():
                steps.append(HintStep((move.square,)))
            case Turn():
                if steps[-1:] == [HintStep((move.square,))]:
                    steps.pop()
                steps.append(HintStep((move.square,), quarters=move.quarters))
            case Catch():
                steps.append(HintStep((move.square,), corner=move.corner))
                state = state.play(move)
    return tuple(steps)


def _legend(colour: str, marks: Collection[Mark]) -> tuple[LegendEntry, ...]:
    roles = {Icon.WORKER: _("Worker"), Icon.SABOTEUR: _("Saboteur"), Icon.GUARD: _("Guard")}
    legend = [LegendEntry(Token(0, colour, icon), words) for icon, words in roles.items()]
    if Mark.WALK in marks or Mark.WALK_OR_WORK in marks:
        legend.append(LegendEntry(Mark.WALK, _("Move")))
    if Mark.WORK in marks or Mark.WALK_OR_WORK in marks:
        legend.append(LegendEntry(Mark.WORK, _("Work")))
    if Mark.FREE_CORNER in marks:
        legend.append(LegendEntry(Mark.FREE_CORNER, _("Free corner")))
    if Mark.HINT in marks:
        legend.append(LegendEntry(Mark.HINT, _("Hint")))
    return tuple(legend)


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
