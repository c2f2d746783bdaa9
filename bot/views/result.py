"""How a game ended."""

from collections.abc import Sequence

from bot.locale import N_, _, ngettext
from bot.rules.contract import Ending
from bot.sessions.games.session import Player, Session, Stopped
from bot.sessions.places import PlaceKind
from bot.sessions.standings.archive import Fate, Result
from bot.sessions.standings.rankings import Ranking
from bot.views import ids
from bot.views.board import describe_button, image_of, open_button, text_board, turn_buttons
from bot.views.controls import Button, Style
from bot.views.games import view_of
from bot.views.ladder import next_level_buttons
from bot.views.page import Page, lines, paragraphs, small
from bot.views.table import table_of
from bot.views.words import names, player_name, rated_note, signed

STOPPED: dict[str, str] = {
    Stopped.AGREED: N_("The players agreed to abandon the game."),
    Stopped.MANAGER: N_("A server manager ended the game."),
    Stopped.TOURNAMENT: N_("The tournament's organiser ended the game."),
    Stopped.REMOVAL: N_("The game ended because one of its players was removed from the tournament."),
    Stopped.CHANNEL_GONE: N_("The game ended because I could no longer reach its channel."),
    Stopped.ONLY_COMPUTERS: N_("The game ended because only computers were left."),
    Stopped.DAMAGED: N_("The game was set aside because it could not be read."),
}


def result_page(
    session: Session,
    results: Sequence[Result],
    running_score: Sequence[int],
    *,
    pictures: bool,
    can_open: bool = False,
) -> Page:
    view, table = view_of(session.game), table_of(session)
    state = table.state

    def line(result: Result) -> str:
        parts = [table.name(result.seat), table.colour(result.seat), view.format_score(state, result.seat)]
        if result.seat in state.left:
            parts.append(_("ran out of time") if result.seat in state.timed_out else _("resigned"))
        if result.rating_before is not None and result.rating_after is not None:
            change = signed(result.rating_after - result.rating_before)
            parts.append(_("rating {rating} ({change})").format(rating=result.rating_after, change=change))
        return " · ".join(parts)

    rest = paragraphs(
        None if pictures else text_board(view, table),
        lines(
            "## " + verdict(session, results),
            _why(session),
            *map(line, sorted(results, key=lambda result: result.place)),
            format_running_score(session, running_score) if sum(running_score) > 1 else None,
            small(f"{game_label(session)} · {rated_note(session)}"),
        ),
    )
    buttons = [Button(_("Rematch"), ids.REMATCH(session.id), Style.GO), *looking_back_buttons(session)]
    images = [image_of(view, table, view.scene(table))] if pictures else []
    board = [open_button(session.id, Style.PLAIN)] if can_open else []
    rows = [
        next_level_buttons(session),
        buttons,
        [*turn_buttons(session), *board, Button(_("Play something else"), ids.HOME())],
    ]
    return Page.board([view.headline(table)], images, rest, rows)


def looking_back_buttons(session: Session) -> list[Button]:
    return [
        Button(_("Review"), ids.REVIEW(session.id, False, None), Style.PRIMARY),
        Button(_("Replay"), ids.REPLAY(session.id, 0)),
        *leaderboard_buttons(session),
        describe_button(session),
    ]


def leaderboard_buttons(session: Session) -> list[Button]:
    control = ids.LEADERBOARD(session.game, Ranking.RATING, 1, 0, False)
    return [Button(_("Leaderboard"), control)] if session.place.kind is PlaceKind.SERVER else []


def verdict(session: Session, results: Sequence[Result]) -> str:
    def having(fate: Fate) -> list[Player]:
        return [session.players[result.seat - 1] for result in results if result.fate is fate]

    if session.is_voided:
        return _("Voided")
    if winners := having(Fate.WON):
        return ngettext("{players} wins!", "{players} win!", len(winners)).format(
            players=names(winners, session)
        )
    if level := having(Fate.DRAWN):
        return _("A draw between {players}").format(players=names(level, session))
    if losers := having(Fate.LOST):
        return _("A loss for {players}").format(players=names(losers, session))
    return _("No result")


def game_label(session: Session) -> str:
    words = _("{game}, game {number} (voided)") if session.is_voided else _("{game}, game {number}")
    return words.format(game=view_of(session.game).title, number=session.id)


def format_running_score(session: Session, wins: Sequence[int]) -> str:
    scores = (
        f"{player_name(player, session)} **{count}**"
        for player, count in zip(session.players, wins, strict=True)
    )
    return _("Games won so far: {scores}").format(scores=" – ".join(scores))


def _why(session: Session) -> str:
    if session.stopped:
        return _(STOPPED[session.stopped])
    if session.state.outcome and session.state.outcome.ending is Ending.OTHERS_LEFT:
        return _("Nobody is left to play against.")
    return view_of(session.game).format_ending(session.state)
