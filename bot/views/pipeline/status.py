"""How a Pipeline game stands, in words, under every board."""

from functools import lru_cache

from bot.computer.pipeline.prospects import POSITIONS_KEPT, prospects_of
from bot.locale import _
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import Square
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.controls import by_name
from bot.views.pipeline.words import format_round, format_squares
from bot.views.table import Table

_SQUARES_NAMED = 4


def status(table: Table[PipelineState]) -> list[str]:
    state = table.state
    playing = sorted(state.seats_after(state.mover))
    if state.setting_up:
        return []
    progress = {
        seat: f"{table.colour(seat)} **{state.progress[seat - 1]}**/{state.variant.target}"
        for seat in playing
    }
    standing = [
        *([] if state.die is None else [f"🎲 **{state.die}**"]),
        *filter(
            None, (" + ".join(progress[seat] for seat in side if seat in progress) for side in state.sides)
        ),
        format_round(state),
    ]
    warnings = (_warning(table, seat) for seat in playing if table.previews)
    # On the page the picture, which says the same, is always in sight.
    return [*([] if table.can_tap else [" · ".join(standing)]), *filter(None, warnings)]


def _warning(table: Table[PipelineState], seat: Seat) -> str | None:
    if not (squares := _winning_squares(table.state)[seat]):
        return None
    named = format_squares(squares[:_SQUARES_NAMED]) + (" …" if squares[_SQUARES_NAMED:] else "")
    words = _("**{colour} is one tile from winning:** {squares}")
    return "⚠️ " + words.format(colour=table.colour(seat), squares=named)


@lru_cache(POSITIONS_KEPT)
def _winning_squares(state: PipelineState) -> dict[Seat, list[Square]]:
    prospects = prospects_of(state)
    return {seat: by_name(prospects.winning_squares(seat)) for seat in state.seats_after(state.mover)}
