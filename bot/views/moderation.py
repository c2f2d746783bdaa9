"""What a manager is asked and told, and the announcement of a season's champions."""

from collections.abc import Sequence

from bot.locale import N_, _, listed, ngettext
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import PAGE_SIZE, Result
from bot.sessions.standings.moderation import Act, ActKind, SeasonEnd, Voidable
from bot.sessions.standings.rankings import Ranking
from bot.views.controls import Action, Button, Control, Row, Style
from bot.views.games import view_of
from bot.views.leaderboard import no_such_page, page_buttons
from bot.views.page import Page, lines, paragraphs, small
from bot.views.result import game_label, verdict
from bot.views.words import mention, moment, rated_note, roster

_ACTS = {
    ActKind.VOID: N_("{manager} voided game {number}."),
    ActKind.BAR: N_("{manager} barred {player}."),
    ActKind.UNBAR: N_("{manager} lifted the bar on {player}."),
    ActKind.SEASON: N_("{manager} closed season {number}."),
}


def void_question(game: Voidable, session: Session | None, results: Sequence[Result]) -> Page:
    """There is no session if the game cannot be read."""
    closed = _("It belongs to season {number}, which is closed. That season's champion may change.")
    text = paragraphs(
        lines(
            "## " + _("Void game {number}?").format(number=game.game_id),
            *(_summary(session, results) if session else ()),
        ),
        lines(
            _(
                "It leaves the standings as if it had never been played, and later ratings are worked out "
                "again. It can still be replayed."
            ),
            closed.format(number=game.league.season) if game.is_season_closed else None,
            _("**This cannot be undone.**"),
        ),
    )
    return Page(text, [_yes_or_no(_("Void the game"), Control.of(Action.VOID, game.game_id))])


def season_question(end: SeasonEnd) -> Page:
    text = paragraphs(
        lines("## " + _("Close season {number}?").format(number=end.number), *_champions(end)),
        lines(
            _(
                "I will announce the champions in this channel. Every rating and leaderboard starts afresh, "
                "and the old ones can still be read. Running games count in the new season."
            ),
            _("**This cannot be undone.**"),
        ),
    )
    return Page(text, [_yes_or_no(_("Close the season"), Control.of(Action.CLOSE_SEASON, end.number))])


def season_announcement(end: SeasonEnd) -> Page:
    text = paragraphs(
        lines("## " + _("Season {number} is over").format(number=end.number), *_champions(end)),
        _("Season {number} begins now, and everyone starts level.").format(number=end.number + 1),
    )
    buttons = [
        Button(
            _("{game}: final standings").format(game=view_of(game).title),
            Control.of(Action.PAST_SEASON, game, end.number, Ranking.RATING),
        )
        for game in end.champions
    ]
    return Page(text, [buttons])


def acts_page(acts: Sequence[Act], page: int) -> Page:
    def line(act: Act) -> str:
        deed = _(_ACTS[act.kind]).format(
            manager=_who(act.manager), player=_who(act.user_id), number=act.number
        )
        return f"{moment(act.at, 'f')} · {deed}"

    empty = _("No game has been voided, nobody has been barred, and no season has been closed.")
    return _list_page(_("What managers have done"), list(map(line, acts)), empty, Action.ACTS, page)


def barred_page(barred: Sequence[tuple[int, float]], page: int) -> Page:
    entries = [
        _("{player}, since {date}").format(player=mention(user_id), date=moment(since, "d"))
        for user_id, since in barred
    ]
    return _list_page(_("Barred players"), entries, _("Nobody is barred."), Action.BARRED, page)


def _list_page(heading: str, entries: Sequence[str], empty: str, action: Action, page: int) -> Page:
    text = lines(f"## {heading}", *(entries[:PAGE_SIZE] or [empty if page == 1 else no_such_page()]))
    return Page(text, [page_buttons(Control.of(action), page, has_more=len(entries) > PAGE_SIZE)])


def _summary(session: Session, results: Sequence[Result]) -> list[str]:
    return [
        f"{game_label(session)} · {moment(session.ended_at or 0, 'f')} · {verdict(session, results)}",
        small(" · ".join((*roster(session), rated_note(session)))),
    ]


def _champions(end: SeasonEnd) -> list[str]:
    crowned = [
        "🏆 "
        + ngettext("{game} champion: {players}", "{game} champions: {players}", len(user_ids)).format(
            game=view_of(game).title, players=listed(list(map(mention, user_ids)))
        )
        for game, user_ids in end.champions.items()
    ]
    return crowned or [_("Nobody is on a rating list, so there is no champion.")]


def _who(user_id: int | None) -> str:
    return mention(user_id) if user_id else _("(deleted)")


def _yes_or_no(label: str, control: Control) -> Row:
    return [Button(label, control, Style.DANGER), Button(_("No, leave it"), Control.of(Action.DISMISS))]
