"""The computer's look back over a game."""

from collections.abc import Sequence

from bot.computer.advice import Review, Slip
from bot.locale import _
from bot.rules.contract import Seat, State
from bot.sessions.games.session import Session
from bot.views.board import image_of
from bot.views.games import view_of
from bot.views.page import Image, Page, alt_text, lines, paragraphs, small
from bot.views.result import game_label
from bot.views.table import Table, table_of
from rendering.chart import ChartScene, Series

_POINTS_IN_ALT_TEXT = 8


def review_page(session: Session, review: Review) -> Page:
    view, table = view_of(session.game), table_of(session)
    slips = {slip.seat: slip for slip in review.slips}
    positions = list(session.record().positions())

    def verdict(seat: Seat) -> str:
        slip = slips.get(seat)
        finding = _("No turn stands out as a mistake.") if slip is None else _tell_slip(session, slip)
        remarks = (view.tell_remark(remark) for remark in review.remarks if remark.seat == seat)
        return lines(table.name(seat), *remarks, finding)

    def better_move(slip: Slip) -> Image:
        then = Table(positions[slip.entry], table.colours)
        return image_of(view, then, view.scene(then, slip.better))

    note = _("The chart rings each costliest turn, and a board shows the computer's choice there.")
    text = paragraphs(
        "## " + _("Review: {game}").format(game=game_label(session)),
        *map(verdict, table.state.all_seats),
        small(note) if slips else None,
    )
    return Page(text, images=[_chart(table, review), *map(better_move, review.slips)])


def _tell_slip(session: Session, slip: Slip) -> str:
    view = view_of(session.game)
    return lines(
        _("Costliest turn: number {turn}, which gave away about {cost}.").format(
            turn=slip.turn, cost=view.tell_cost(slip.cost)
        ),
        "- " + _("Played: {moves}.").format(moves=view.tell_moves(slip.played)),
        "- " + _("The computer's choice: {moves}.").format(moves=view.tell_moves(slip.better)),
    )


def _chart(table: Table[State], review: Review) -> Image:
    # Partners share their chances, so each of them is drawn with the whole side's.
    chances = {
        seat: tuple(
            map(sum, zip(*(review.lead[member - 1] for member in table.state.side_of(seat)), strict=True))
        )
        for seat in table.state.all_seats
    }
    series = tuple(
        Series(
            values, table.colours[seat - 1], tuple(slip.turn for slip in review.slips if slip.seat == seat)
        )
        for seat, values in chances.items()
    )
    title = _("Chance of winning")
    sentences = (f"{table.colour(seat)}: {_sampled(values)}." for seat, values in chances.items())
    described = alt_text([_("A chart of each player's chance of winning, from start to end."), *sentences])
    return Image(ChartScene(title, _("Turn"), series, percent=True), described)


def _sampled(values: Sequence[float]) -> str:
    count = min(len(values), _POINTS_IN_ALT_TEXT)
    indexes = (index * (len(values) - 1) // max(count - 1, 1) for index in range(count))
    return ", ".join(f"{values[index]:.0%}" for index in indexes)
