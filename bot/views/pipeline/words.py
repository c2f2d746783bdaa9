"""Names for Pipeline's pieces, pipes and progress."""

from collections.abc import Iterable
from functools import lru_cache

from bot.locale import N_, _, current_language, ngettext
from bot.rules.pipeline.grid import NAMES, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import Tile
from bot.views.table import Table
from bot.views.words import colour_name

ROLES = {
    Role.WORKER: N_("Worker"),
    Role.SABOTEUR: N_("Saboteur"),
    Role.GUARD: N_("Guard"),
    Role.SABOTEUR2: N_("Saboteur 2"),
}


def the(role: Role) -> str:
    return _(role.phrase)


def owned(role: Role, colour: str) -> str:
    return _("{colour}'s {role}").format(colour=colour, role=_(ROLES[role]).lower())


def format_squares(squares: Iterable[Square]) -> str:
    return ", ".join(NAMES[square] for square in squares) or _("none")


def format_progress(state: PipelineState, progress: int) -> str:
    return _("{progress} of {target}").format(progress=progress, target=state.variant.target)


def format_round(state: PipelineState) -> str:
    return _("Round {round} of {rounds}").format(round=state.round, rounds=state.variant.rounds)


def format_quarters(quarters: int) -> str:
    return ngettext("{count} quarter", "{count} quarters", quarters).format(count=quarters)


def format_tile(table: Table[PipelineState], square: Square, quarters: int = 0) -> str:
    """The ports that each colour's pipe reaches, as they would lie after so many quarter turns."""
    if (tile := table.state.tiles[square]) is None:
        return _("face down")
    tile = tile.turned(quarters) if quarters else tile
    return _format_pipes(tile, tuple(table.colours), current_language())


@lru_cache(2048)
def _format_pipes(tile: Tile, colours: tuple[str, ...], _language: str) -> str:
    """Every board's alt text has every tile in it. The language is only for the cache."""
    # Translators: the eight compass points, clockwise, with spaces between.
    compass = _("N NE E SE S SW W NW").split()
    pipes = (
        f"{colour_name(colour)} {' '.join(compass[port] for port in ports)}"
        for seat, colour in enumerate(colours, 1)
        if (ports := tile.ports(seat))
    )
    return "; ".join(pipes) or _("blank")


@lru_cache(16)
def progress_after(state: PipelineState, square: Square, quarters: int) -> tuple[int, ...]:
    tile = state.tiles[square]
    return state.progress_with(state.tiles_with(square, tile.turned(quarters))) if tile else state.progress
