"""A finished game on one screen: a position, the chart of chances under it, and any key moment there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.computer.advice import Review, Verdict
from bot.locale import _
from bot.rules.contract import Ending, Seat, State
from bot.sessions.games.session import Session
from bot.sessions.games.timeline import Stop, stops_of
from bot.sessions.standings.archive import Result
from bot.views import ids
from bot.views.board import image_of
from bot.views.contract import GameView
from bot.views.controls import CHOICES_IN_A_MENU, Button, Choice, Menu, Row, Scrubber, Style
from bot.views.games import view_of
from bot.views.moments import deciding_moment, format_better, format_moment, key_moments, name_of
from bot.views.page import Image, Page, alt_text, lines, small
from bot.views.result import game_label, verdict
from bot.views.sharing import share_button
from bot.views.table import History, Table, table_of
from bot.views.words import percent, roster
from rendering.chances import PLOT, Band, ChancesScene


@dataclass(frozen=True)
class ReviewScreen:
    session: Session
    results: Sequence[Result]
    review: Review | None
    """Without it the screen is a plain replay."""
    reader: Seat | None = None
    can_tap: bool = False

    def page(self, number: int | None) -> Page:
        """The page of a stop, or else of the first key moment."""
        last = len(self._stops) - 1
        number = min(next(iter(self._moments), last) if number is None else number, last)
        image, words = self._moment(number) if number in self._moments else self._position(number)
        caption = f"{self._round(number)} · {game_label(self.session)}"
        if not self.can_tap:
            images = [image, self._chart(number)] if self.review else [image]
            caption = " · ".join((caption, *roster(self.session)))
            return Page.board(words, images, small(caption), self._rows(number))
        # A moment names its round, and on a phone its words need the room.
        if number not in self._moments or self.session.is_voided:
            words.append(small(caption))
        return Page.board([], [image, self._chart(number)], lines(*words), self._taps(number))

    @cached_property
    def _view(self) -> GameView[State]:
        return view_of(self.session.game)

    @cached_property
    def _stops(self) -> list[Stop]:
        return stops_of(self.session)

    @cached_property
    def _moments(self) -> dict[int, Verdict]:
        """By the stop before each, in the order in which they are shown."""
        return {each.turn - 1: each for each in key_moments(self.review, self.reader)} if self.review else {}

    @cached_property
    def _end(self) -> Table[State]:
        return table_of(self.session)

    def _table(self, state: State) -> Table[State]:
        return Table(state, self._end.colours, self._end.names)

    def _history(self, table: Table[State], entries: int, state: State) -> History:
        return History(self.session.game, table, self._stops[0].state, self.session.log[:entries], state)

    def _position(self, number: int) -> tuple[Image, list[str]]:
        view, (entries, state, _next_turn) = self._view, self._stops[number]
        is_last = number == len(self._stops) - 1
        table = self._end if is_last else self._table(state)
        words = [view.headline(table)] if self.can_tap else view.story(table)
        if is_last:
            words += [f"**{verdict(self.session, self.results)}**", *self._summing_up()]
        return image_of(view, table, view.scene(table), self._history(table, entries, state)), words

    def _summing_up(self) -> Iterator[str]:
        if self.review and not self._moments:
            yield _("No turn stands out as a slip or a stroke of luck.")
        for remark in self.review.remarks if self.review else ():
            if not self.can_tap or remark.seat == self.reader:
                yield small(f"{self._end.colour(remark.seat)} · {self._view.format_remark(remark)}")

    def _moment(self, number: int) -> tuple[Image, list[str]]:
        view, moment, turn = self._view, self._moments[number], self._stops[number].next_turn
        assert turn
        table, better = self._table(turn.before), moment.better if moment.is_slip else ()
        told = f"**{self._name(moment)}:** {format_moment(view, table, moment)}"
        if self._has_no_decider and number == next(iter(self._moments)):
            told = _("No single turn decided this game.") + " " + told
        marked = [
            _("Played: {moves}.").format(moves=view.format_moves(moment.played)),
            *(
                [_("The computer's choice: {moves}.").format(moves=view.format_moves(better))]
                if better
                else []
            ),
        ]
        described = alt_text([*marked, *view.position(table.nameless())])
        history = self._history(table, turn.entry, turn.before)
        image = Image(view.compared(table, moment.played, better), described, history)
        return image, [told, format_better(view, table, moment)]

    @property
    def _has_no_decider(self) -> bool:
        outcome = self.session.state.outcome
        is_played_out = outcome and outcome.ending is not Ending.OTHERS_LEFT
        return bool(is_played_out and self.review and not deciding_moment(self.review))

    def _name(self, moment: Verdict) -> str:
        is_deciding = self.review is not None and moment == deciding_moment(self.review)
        return name_of(
            moment, self._view.round_of(self._stops[moment.turn - 1].state), is_deciding=is_deciding
        )

    def _round(self, number: int) -> str:
        if number == len(self._stops) - 1:
            return _("The end")
        round_ = self._view.round_of(self._stops[number].state)
        return _("Round {round}").format(round=round_) if round_ else _("Setting up")

    def _chart(self, number: int) -> Image:
        rounds, end = tuple(self._view.round_of(stop.state) for stop in self._stops), self._end
        if not self.review:
            return Image(ChancesScene(_("Review shows the chances of winning here"), rounds, number), "")
        sides = sorted(end.state.sides, key=lambda side: self.reader not in side)
        chances = self.review.chances
        bands = tuple(
            Band(tuple(end.colours[seat - 1] for seat in side), chances[side[0] - 1]) for side in sides
        )
        title = _("Chance of winning")
        figures = (f"{end.colour(seat)} {percent(chances[seat - 1][number])}" for seat in end.state.all_seats)
        scene = ChancesScene(title, rounds, number, bands, tuple(sorted(self._moments)))
        return Image(scene, f"{title}: {', '.join(figures)}.")

    def _taps(self, number: int) -> list[Row]:
        controls = [ids.REPLAY(self.session.id, each) for each in range(len(self._stops))]
        scrubber = Scrubber(PLOT, _("Go through the game"), controls, number, self._round(number))
        return [scrubber, [*self._steps(number), *self._branches(number)]]

    def _rows(self, number: int) -> list[Row]:
        game_id = self.session.id
        share = [share_button(ids.REVIEW(game_id, True, number))] if self.review else []
        return [
            self._steps(number),
            Menu(_("Go to…"), ids.REPLAY.stem(game_id), self._destinations()),
            [*self._branches(number), *share, Button(_("Post as an animation"), ids.ANIMATION(game_id))],
        ]

    def _steps(self, number: int) -> list[Button]:
        def step(label: str, symbol: str, to: int) -> Button:
            to = max(0, min(to, len(self._stops) - 1))
            return Button(label, ids.REPLAY(self.session.id, to), disabled=to == number, symbol=symbol)

        return [
            step(_("Previous"), "←", number - 1),
            step(_("Next"), "→", number + 1),
            *self._to_next_moment(number),
        ]

    def _to_next_moment(self, number: int) -> list[Button]:
        """It goes on from the moment last passed, so that a look at what followed loses no place."""
        if not self.review:
            return [Button(_("Review"), ids.REVIEW(self.session.id, False, None), Style.PRIMARY)]
        if not (order := list(self._moments)):
            return []
        passed = max((each for each in order if each <= number), default=order[-1])
        following = order[(order.index(passed) + 1) % len(order)]
        control = ids.REPLAY(self.session.id, following)
        return [Button(_("Next moment"), control, Style.PRIMARY, disabled=following == number)]

    def _branches(self, number: int) -> list[Button]:
        state, is_closed = self._stops[number].state, not self._stops[number].can_be_played
        seat = self.reader if self.reader and self.reader not in state.left else state.mover
        return [
            Button(_("Try a move"), ids.TRY(self.session.id, number, 0, "", ""), disabled=is_closed),
            Button(_("Play on"), ids.TRY(self.session.id, number, seat, "", ""), disabled=is_closed),
        ]

    def _destinations(self) -> list[Choice]:
        """The key moments, and then as many rounds as a menu has room for."""
        moments = [
            Choice(f"{self._name(moment)} · {self._end.colour(moment.seat)}", str(number))
            for number, moment in self._moments.items()
        ]
        starts: dict[str, int] = {}
        for number in range(len(self._stops)):
            starts.setdefault(self._round(number), number)
        # A menu's values must differ, and what follows a `#` means nothing.
        *rounds, end = (Choice(label, f"{number}#") for label, number in starts.items())
        stride = len(rounds) // (CHOICES_IN_A_MENU - 1 - len(moments)) + 1
        return [*moments, *rounds[::stride], end]
