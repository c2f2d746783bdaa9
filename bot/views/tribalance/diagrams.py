"""Pictures of real positions, which teach how to read Tribalance's board."""

from bot.locale import _
from bot.rules.tribalance.board import SPACES, WOBBLY_LIMITS
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import PlacePiece
from bot.views.table import Table
from bot.views.tribalance.beats import placement
from bot.views.tribalance.scenes import gauge_scale
from rendering import Scene
from rendering.tribalance.scenes import (
    Cell,
    ComparisonScene,
    Exhibit,
    Gauge,
    LegendScene,
    Offer,
    Piece,
    Shift,
)

_COLOURS = ("red", "blue")


def rules_diagrams() -> list[tuple[Scene, str]]:
    """How to read a space and a gauge, and what a touch and a fall look like, each with its alt text."""
    return [_legend(), _balances()]


def _legend() -> tuple[Scene, str]:
    scale = gauge_scale(WOBBLY_LIMITS)
    exhibits: tuple[Exhibit[Cell | Gauge], ...] = (
        Exhibit(
            Cell("G2", 6, 1, 4),
            _("An empty space"),
            _("This one is called G2. A piece here scores 4 times its number."),
        ),
        Exhibit(
            Cell("C2", 2, 1, 2, Piece("red", 3)),
            _("A piece"),
            _("A 3 on a ×2 space scores 6 points. The higher the number, the heavier."),
        ),
        Exhibit(
            Cell("D1", 3, 0, 2, offer=Offer(4, 100)),
            _("Safe"),
            _("The piece that you picked scores 4 here, and is sure to stay."),
        ),
        Exhibit(
            Cell("F1", 5, 0, 4, offer=Offer(8, 50)),
            _("Risky"),
            _("It scores 8 here, but stays only half of the time."),
        ),
        Exhibit(Cell("A1", 0, 0, 5, offer=Offer(10, 0)), _("Hopeless"), _("It cannot stay here.")),
        Exhibit(
            Gauge(5, scale),
            _("The load on a corner"),
            _("Up to 3, the corner stays up. Past 3 it may go down, and past 8 it always does."),
        ),
        Exhibit(
            Gauge(0, scale, Shift(6, peak=6)),
            _("A corner that a move presses"),
            _("The load would go from 0 to 6, so luck decides. Only pressed corners can go down."),
        ),
    )
    return LegendScene(exhibits), " ".join(f"{item.heading}: {item.words}" for item in exhibits)


def _balances() -> tuple[Scene, str]:
    outcomes = (
        (8, _("It holds"), _("The piece stays.")),
        (4, _("It touches"), _("The piece stays, except in the endgame.")),
        (3, _("It stays down"), _("The piece goes back, and the turn is lost.")),
    )
    opening = Table(TRIBALANCE.start(len(_COLOURS)), _COLOURS)
    exhibits = tuple(
        Exhibit(placement(opening, PlacePiece(1, SPACES["G1"], limit)), heading, words)
        for limit, heading, words in outcomes
    )
    return ComparisonScene(exhibits), _(
        "A 1 is placed on G1, with three different results. The board leans but holds. It touches the table "
        "and comes back, with ripples at the corner. It stays down with a crash."
    )
