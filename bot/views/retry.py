"""One turn of a finished game, played again in private. Nothing of it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from bot.computer.advice import SMALLEST_SLIP, PlayedTurn, Verdict
from bot.locale import _
from bot.rules.contract import Move, State, same_turn
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.board import image_of
from bot.views.controls import Button, Row, Style
from bot.views.games import view_of
from bot.views.id_format import UnknownControl
from bot.views.move_indexes import move_at, split_indexes, with_move
from bot.views.page import Image, Page, lines, paragraphs, small
from bot.views.result import game_label
from bot.views.review import better_board, tell_better
from bot.views.table import History, Table, read_step, table_of


@dataclass(frozen=True)
class Retry:
    session: Session
    original: PlayedTurn
    state: State
    played: tuple[Move, ...] = ()
    indexes: str = ""
    focus: str = ""

    @classmethod
    def resumed(cls, session: Session, original: PlayedTurn, indexes: str, step: str) -> Self:
        attempt = cls(session, original, original.before)
        for index in split_indexes(indexes):
            attempt = attempt._choosing(move_at(attempt.state, index))
        if isinstance(meaning := read_step(session.rules, step), str):
            view_of(session.game).check_focus(attempt.state, meaning)
            return replace(attempt, focus=meaning)
        for move in meaning:
            attempt = attempt._choosing(move)
        while not attempt.is_over and (forced := attempt.state.forced_move()):
            attempt = attempt._choosing(forced)
        return attempt

    @property
    def is_over(self) -> bool:
        return not same_turn(self.original.before, self.state)

    @property
    def turn(self) -> PlayedTurn:
        return replace(self.original, played=self.played)

    def _choosing(self, move: Move) -> Self:
        drawn = self._with_chance(move)
        # First, so that the rules say what is wrong with an illegal move.
        state = self.state.play(drawn)
        if self.is_over:
            raise UnknownControl
        indexes = with_move(self.indexes, self.state, move)
        return replace(self, state=state, played=(*self.played, drawn), indexes=indexes)

    def _with_chance(self, move: Move) -> Move:
        """A move that was made in the game falls as it did then, and any other the same way every time."""

        def redrawn(each: Move) -> Move:
            return self.state.with_chance(each, Random(f"{self.session.id} {self.original.entry}"))

        return next((each for each in self.original.played if redrawn(each) == redrawn(move)), redrawn(move))


def attempt_page(attempt: Retry, *, can_tap: bool) -> Page:
    view = view_of(attempt.session.game)
    stepper = ids.RETRY.stem(attempt.session.id, attempt.original.entry, attempt.indexes)
    table = replace(_table(attempt), stepper=stepper, focus=attempt.focus, can_tap=can_tap)
    task = _("You are {colour}. Find something better than: {moves}.").format(
        colour=table.colour(table.state.mover), moves=view.tell_moves(attempt.original.played)
    )
    text = paragraphs(lines(*view.status(table)), lines(task, view.prompt(table)))
    buttons = [*([_again(attempt)] if attempt.played else []), _answer(attempt)]
    return _page(attempt, [], _image(attempt, table), text, [*view.controls(table), buttons])


def verdict_page(attempt: Retry, now: Verdict, then: Verdict, *, can_tap: bool) -> Page:
    view, table = view_of(attempt.session.game), replace(_table(attempt), can_tap=can_tap)
    if not now.is_slip:
        verdict = "✅ " + _("**Well found.** The computer has nothing clearly better.")
    elif now.played == then.played:
        verdict = _("**That is what was played.** It gives away about {now}.")
    elif now.cost <= then.cost - SMALLEST_SLIP:
        verdict = _("**Better.** It gives away about {now}, where the game gave away {then}.")
    else:
        verdict = _("**No better.** It gives away about {now}, where the game gave away {then}.")
    verdict = verdict.format(now=view.tell_cost(now.cost), then=view.tell_cost(then.cost))
    text = lines(verdict, small(_("A move is judged by its odds, and not by how it happened to fall.")))
    rows = [[_again(attempt, Style.PRIMARY), _answer(attempt)]]
    return _page(attempt, [view.headline(table)], _image(attempt, table), text, rows)


def answer_page(attempt: Retry, slip: Verdict) -> Page:
    view = view_of(attempt.session.game)
    text = (
        tell_better(view, slip) if slip.better else _("The computer has nothing better than what was played.")
    )
    return _page(
        attempt, [], better_board(view, _table(attempt), slip), text, [[_again(attempt, Style.PRIMARY)]]
    )


def _page(attempt: Retry, story: Sequence[str], image: Image, text: str, rows: Sequence[Row]) -> Page:
    heading = _("Turn {turn} again: {game}").format(
        turn=attempt.original.number, game=game_label(attempt.session)
    )
    note = small(_("This is practice. It changes nothing, and counts for nothing."))
    return Page.board([f"### {heading}", *story], [image], lines(text, note), rows)


def _image(attempt: Retry, table: Table[State]) -> Image:
    game, log = attempt.session.game, tuple(map(str, attempt.played))
    view, history = view_of(game), History(game, table, attempt.original.before, log, attempt.state)
    return image_of(view, table, view.scene(table), history)


def _table(attempt: Retry) -> Table[State]:
    named = table_of(attempt.session)
    return Table(
        attempt.state.seen_by(attempt.original.before.mover),
        named.colours,
        named.names,
        viewer=attempt.original.before.mover,
    )


def _again(attempt: Retry, style: Style = Style.PLAIN) -> Button:
    return Button(_("Try it again"), ids.RETRY(attempt.session.id, attempt.original.entry, "", ""), style)


def _answer(attempt: Retry) -> Button:
    control = ids.RETRY_ANSWER(attempt.session.id, attempt.original.entry)
    return Button(_("Show the computer's choice"), control)
