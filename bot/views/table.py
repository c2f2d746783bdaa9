"""A position with its players round it: all that a game's view may draw on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self

from bot.locale import _
from bot.rules.contract import Ending, Game, Move, Outcome, Seat, State, StateT_co
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.controls import Button, Tap
from bot.views.id_format import Control, Stem
from bot.views.words import colour_name, in_colour, player_name
from rendering.parts import Part

_FOCUS = "@"
_THEN = ";"


@dataclass(frozen=True)
class Table(Generic[StateT_co]):
    state: StateT_co
    """Only as much of it as the viewer may know."""
    colours: Sequence[str]
    names: Sequence[str] = ()
    """Without names, seats go by their colours."""
    focus: str = ""
    """What the mover has picked up but not yet played, in the view's own notation."""
    assist: bool = False
    feel: bool = False
    """Nothing may show or depend on the odds."""
    viewer: Seat | None = None
    undo: Control | None = None
    stepper: Stem = Stem(ids.STEP)  # noqa: RUF009 (immutable)
    """The control that takes a step on this table, given the step as one more argument."""
    can_tap: bool = False
    """Whether the viewer can tap the picture itself."""
    previews: bool = True
    """Whether choices say how good they are. In a puzzle that would give the answer away."""
    pointed_at: tuple[str, ...] = ()
    """The places that a lesson wants tapped next."""
    spotlight: Seat | None = None
    """The seat whose colour the viewer has asked to see alone."""

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1] if self.names else self.colour(seat)

    def colour(self, seat: Seat) -> str:
        return colour_name(self.colours[seat - 1])

    def tap(self, place: str, label: str, step: str, *, lifts: str = "", shows: Sequence[Part] = ()) -> Tap:
        return Tap(place, label, self.stepper.plus(step), lifts, shows)

    def undo_buttons(self) -> list[Button]:
        return [Button(_("Undo"), self.undo)] if self.undo else []

    def nameless(self) -> Self:
        return replace(self, names=())


class History(NamedTuple):
    """How a pictured position came about. It holds secrets, so no game's view is given it."""

    game: str
    table: Table[State]
    origin: State
    log: tuple[str, ...]
    end: State


def history_of(session: Session, table: Table[State]) -> History:
    origin = session.rules.start(len(session.players), session.options)
    return History(session.game, table, origin, session.log, session.state)


def table_of(session: Session, viewer: Seat | None = None) -> Table[State]:
    state, where = session.state, (session.id, session.position_number)
    if session.stopped or session.is_voided:
        state = replace(state, outcome=Outcome((), Ending.VOIDED if session.is_voided else Ending.STOPPED))
    return Table(
        state.seen_by(viewer),
        session.colours,
        [in_colour(player.colour, player_name(player, session)) for player in session.players],
        "" if session.is_over else session.focus,
        session.assist,
        session.feel,
        viewer,
        None if session.step_to_take_back is None else ids.UNDO(*where),
        ids.STEP.stem(*where),
    )


def playing(*moves: Move) -> str:
    """The step that plays these moves."""
    return _THEN.join(map(str, moves))


def focusing(focus: object = "") -> str:
    """The step that picks something up, or with no focus puts it down."""
    return f"{_FOCUS}{focus}"


def read_step(game: Game[State], step: str) -> list[Move] | str:
    """The moves that a step plays, or else the focus that it takes."""
    if step.startswith(_FOCUS):
        return step.removeprefix(_FOCUS)
    return [game.parse(text) for text in step.split(_THEN)] if step else []
