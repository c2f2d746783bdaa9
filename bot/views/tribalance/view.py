"""Tribalance as messages."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bot.locale import N_, _, decimal, listed
from bot.rules.contract import Ending, Move, Options, Seat
from bot.rules.tribalance.game import WOBBLE
from bot.rules.tribalance.state import MAX_RETURNS_IN_A_ROW, PlacePiece, TribalanceState
from bot.views.contract import GameView
from bot.views.controls import Row
from bot.views.table import Table
from bot.views.tribalance import advice, beats, controls, description, lessons, rulebook, story, taps
from bot.views.tribalance.controls import format_points
from bot.views.tribalance.scenes import board_scene, compared
from rendering import Scene


class TribalanceView(GameView[TribalanceState]):
    title = "Tribalance"
    blurb = N_("Balance numbered pieces on a tipping board. The far spaces pay most. For 2 or 3 players.")
    assist = N_("Show the running score (unrated)")
    feel = N_("Play by feel, as on a table: no odds and no gauges (unrated)")

    beats = staticmethod(beats.beats)
    compared = staticmethod(compared)
    format_luck = staticmethod(advice.format_luck)
    headline = staticmethod(story.headline)
    story = staticmethod(story.story)
    position = staticmethod(description.position)
    choices = staticmethod(description.choices)
    status = staticmethod(description.status)
    text_board = staticmethod(description.text_board)
    prompt = staticmethod(controls.prompt)
    check_focus = staticmethod(controls.check_focus)
    explain = staticmethod(advice.explain)
    format_remark = staticmethod(advice.format_remark)
    rules = staticmethod(rulebook.rules)
    first_help = staticmethod(lessons.first_help)
    lessons = staticmethod(lessons.lessons)
    hint_controls = staticmethod(taps.hint_controls)

    def controls(self, table: Table[TribalanceState]) -> list[Row]:
        return taps.controls(table) if table.can_tap else controls.controls(table)

    def format_options(self, options: Options) -> list[str]:
        return [] if WOBBLE.read(options) else [_("No wobble: the limit is always 6, so there is no luck.")]

    def scene(self, table: Table[TribalanceState], mark: Sequence[Move] = ()) -> Scene:
        return board_scene(table, next((move for move in mark if isinstance(move, PlacePiece)), None))

    def format_moves(self, moves: Sequence[Move]) -> str:
        places = (move for move in moves if isinstance(move, PlacePiece))
        return listed([_("{piece} on {space}").format(piece=move.piece, space=move.space) for move in places])

    def format_difference(self, moves: Sequence[Move], others: Sequence[Move]) -> str:
        return self.format_moves(moves)

    def format_score(self, state: TribalanceState, seat: Seat) -> str:
        return f"**{format_points(state.scores[seat - 1])}**"

    def format_ending(self, state: TribalanceState) -> str:
        if state.outcome and state.outcome.ending is Ending.STALLED:
            return _("{count} pieces in a row went back.").format(count=MAX_RETURNS_IN_A_ROW)
        return _("Nobody can place another piece.")

    def format_high_score(self, high_score: int) -> str:
        return format_points(high_score)

    def format_statistics(self, totals: Mapping[str, int], scores: Sequence[int]) -> list[str]:
        return [
            _("Best score: {best} · average: {average}").format(
                best=max(scores), average=decimal(fmean(scores))
            ),
            _("Placements that stayed: {stayed} of {placements} · times knocked out: {knocked_out}").format(
                stayed=totals["stayed"], placements=totals["placements"], knocked_out=totals["knocked_out"]
            ),
        ]
