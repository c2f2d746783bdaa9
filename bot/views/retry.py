"""A move tried, or a game played on, from a position of a review. Every page leads back to it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.computer.advice import NOTABLE_CHANCE, SMALLEST_SLIP, Verdict
from bot.locale import _, listed, ngettext
from bot.rules.contract import Seat, State
from bot.sessions.games.timeline import Variation
from bot.views import ids
from bot.views.board import image_of
from bot.views.controls import Button, Row, Style
from bot.views.games import view_of
from bot.views.moments import format_better, format_loss
from bot.views.page import Page, lines, small
from bot.views.result import game_label
from bot.views.table import History, Table


def playing_page(variation: Variation, seat: Seat, focus: str, *, can_tap: bool) -> Page:
    """With a seat the computer answers each turn. With seat 0 one turn is tried, and then judged."""
    session, view = variation.session, view_of(variation.session.game)
    where, table = (session.id, variation.number, seat), _table(variation, seat, can_tap=can_tap)
    if outcome := table.state.outcome:
        winners = [table.colour(each) for each in outcome.winners]
        won = ngettext("{players} wins!", "{players} win!", len(winners)).format(players=listed(winners))
        words = [view.headline(table), f"**{_('Draw') if outcome.is_draw else won}**"]
        return _page(variation, table, words, [_ways_out(variation, seat)])
    view.check_focus(table.state, focus)
    can_undo = any(map(session.rules.can_take_back, variation.entries[-1:]))
    table = replace(
        table,
        focus=focus,
        stepper=ids.TRY.stem(*where, variation.key),
        undo=ids.TRY(*where, variation.earlier_key, "") if can_undo else None,
    )
    task = _("You are {colour}.").format(colour=table.colour(table.state.mover))
    page = _page(
        variation,
        table,
        [f"{task} {view.prompt(table)}"],
        [*view.controls(table), _ways_out(variation, seat)],
    )
    news = view.headline(table) if variation.has_left_first_turn else ""
    return replace(page, lead=lines(news, *view.status(table)))


def verdict_page(variation: Variation, now: Verdict, then: Verdict | None = None, *, can_tap: bool) -> Page:
    """`now` judges the turn that was tried, and `then` the game's own."""
    view, table = view_of(variation.session.game), _table(variation, 0, can_tap=can_tap)
    in_chances = min(now.skill, (then or now).skill) <= -NOTABLE_CHANCE
    if not now.is_slip:
        verdict = "✅ " + _("**Well found.** The computer has nothing clearly better.")
    elif not then:
        verdict = _("It gives away about {now}.")
    elif now.played == then.played:
        verdict = _("**That is what was played.** It gives away about {now}.")
    elif now.skill - then.skill > NOTABLE_CHANCE / 2 if in_chances else then.cost - now.cost >= SMALLEST_SLIP:
        verdict = _("**Better.** It gives away about {now}, where the game gave away {then}.")
    else:
        verdict = _("**No better.** It gives away about {now}, where the game gave away {then}.")
    loss, earlier_loss = (format_loss(view, each, in_chances=in_chances) for each in (now, then or now))
    words = [
        verdict.format(now=loss, then=earlier_loss),
        format_better(view, table, now) if now.is_slip else "",
        view.headline(table),
    ]
    onward = ids.TRY(variation.session.id, variation.number, now.seat, variation.key, "")
    play_on = [] if table.state.outcome else [Button(_("Play on"), onward, Style.GO)]
    return _page(variation, table, words, [[*play_on, *_ways_out(variation, 0)]])


def forgotten(page: Page) -> Page:
    note = _("I no longer have that line, so this is where it began.")
    return replace(page, text=lines(f"**{note}**", page.text))


def _page(variation: Variation, table: Table[State], words: Sequence[str], rows: Sequence[Row]) -> Page:
    session, view = variation.session, view_of(variation.session.game)
    log = tuple(map(str, variation.entries))
    history = History(session.game, table, variation.stop.state, log, variation.state)
    note = _("Practice from {game}").format(game=game_label(session))
    return Page.board(
        [], [image_of(view, table, view.scene(table), history)], lines(*words, small(note)), rows
    )


def _table(variation: Variation, seat: Seat, *, can_tap: bool) -> Table[State]:
    """Seats go by their colours, since those who played them are not making these moves."""
    viewer = seat or variation.stop.state.mover
    return Table(variation.state.seen_by(viewer), variation.session.colours, viewer=viewer, can_tap=can_tap)


def _ways_out(variation: Variation, seat: Seat) -> list[Button]:
    where = variation.session.id, variation.number
    return [
        Button(_("Start again"), ids.TRY(*where, seat, "", "")),
        Button(_("Back to the review"), ids.REPLAY(*where)),
    ]
