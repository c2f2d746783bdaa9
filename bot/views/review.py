"""The computer's look back over a game."""

from collections.abc import Mapping, Sequence

from bot.computer.advice import Hint, Review, Verdict
from bot.locale import _
from bot.rules.contract import Seat, State
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.board import image_of
from bot.views.contract import GameView
from bot.views.controls import Button
from bot.views.games import view_of
from bot.views.page import Image, Page, alt_text, lines, small
from bot.views.result import game_label
from bot.views.sharing import share_button
from bot.views.table import Table, table_of
from rendering.chart import ChartScene, Series

_POINTS_IN_ALT_TEXT = 8


def review_page(session: Session, review: Review) -> Page:
    view, table = view_of(session.game), table_of(session)
    found = [moment for moment in review.moments if moment.is_slip]
    slips = {seat: [slip for slip in found if slip.seat == seat][:3] for seat in table.state.all_seats}
    positions = list(session.record().positions())

    def verdict(seat: Seat) -> str:
        findings = [_tell_slip(view, slip) for slip in slips[seat]] or [_("No turn stands out as a mistake.")]
        remarks = (view.tell_remark(remark) for remark in review.remarks if remark.seat == seat)
        return lines(f"### {table.name(seat)}", *remarks, *findings)

    def retry_button(slip: Verdict) -> Button:
        label = _("Try it again: {colour}, turn {turn}").format(
            colour=table.colour(slip.seat), turn=slip.turn
        )
        return Button(label, ids.RETRY(session.id, slip.entry, None, ""))

    note = _("The chart rings these turns. A board shows the computer's choice in each player's costliest.")
    text = lines(
        "## " + _("Review: {game}").format(game=game_label(session)),
        *map(verdict, slips),
        small(note) if found else None,
    )
    rows = [list(map(retry_button, own)) for own in slips.values()]
    costliest = (own[0] for own in slips.values() if own)
    boards = [better_board(view, Table(positions[slip.entry], table.colours), slip) for slip in costliest]
    share = share_button(ids.REVIEW(session.id, True))
    return Page(text, [*rows, [share]], [_chart(table, review, slips), *boards])


def better_board(view: GameView[State], then: Table[State], slip: Verdict) -> Image:
    return image_of(view, then, view.scene(then, slip.better))


def tell_better(view: GameView[State], slip: Verdict) -> str:
    choice = _("The computer's choice: {moves}.").format(moves=view.tell_moves(slip.better))
    return f"{choice} {view.explain(Hint(slip.better, slip.reason))}".strip()


def _tell_slip(view: GameView[State], slip: Verdict) -> str:
    return lines(
        _("**Turn {turn}** gave away about {cost}.").format(turn=slip.turn, cost=view.tell_cost(slip.cost)),
        "- " + _("Played: {moves}.").format(moves=view.tell_moves(slip.played)),
        "- " + tell_better(view, slip),
    )


def _chart(table: Table[State], review: Review, slips: Mapping[Seat, Sequence[Verdict]]) -> Image:
    chances = dict(enumerate(review.chances, 1))
    series = tuple(
        Series(values, table.colours[seat - 1], tuple(slip.turn for slip in slips[seat]))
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
