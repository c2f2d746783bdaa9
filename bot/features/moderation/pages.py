"""What a manager is asked and told, and what a channel is told of their acts."""

from collections.abc import Sequence

from bot.features.moderation.service import SeasonEnd, Voidable
from bot.locale import _, listed, ngettext
from bot.rules.games import GAMES
from bot.sessions.acts import Act
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import PAGE_SIZE, Result
from bot.sessions.standings.rankings import Ranking
from bot.views import ids
from bot.views.acts import addressed, format_act
from bot.views.controls import Button, Row, Style
from bot.views.games import view_of
from bot.views.id_format import NUMBER, Action, Control, action
from bot.views.leaderboard import no_such_page, page_buttons
from bot.views.page import Page, lines, paragraphs, small
from bot.views.result import game_label, verdict
from bot.views.ways_in import HOME
from bot.views.words import mention, moment, rated_note, roster

VOID = action("void") / ids.GAME_ID
CLOSE_SEASON = action("close_season") / NUMBER
FINAL_STANDINGS = action("past_season") / ids.GAME_NAME / NUMBER / ids.RANKING
ACTS = action("acts") / ids.PAGE
BARRED = action("barred") / ids.PAGE


def void_question(game: Voidable, session: Session | None, results: Sequence[Result]) -> Page:
    """Ask a manager to confirm a void. `session` is None if the game cannot be read."""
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
            *(_(warning.value) for warning in game.warnings),
            _("**This cannot be undone.**"),
        ),
    )
    return Page(text, [_yes_or_no(_("Void the game"), VOID(game.game_id))])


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
    return Page(text, [_yes_or_no(_("Close the season"), CLOSE_SEASON(end.number))])


def season_announcement(end: SeasonEnd) -> Page:
    text = paragraphs(
        lines("## " + _("Season {number} is over").format(number=end.number), *_champions(end)),
        _("Season {number} begins now, and everyone starts level.").format(number=end.number + 1),
    )
    buttons = [
        Button(
            _("{game}: final standings").format(game=view_of(game).title),
            FINAL_STANDINGS(game, end.number, Ranking.RATING),
        )
        for game in end.champions or GAMES
    ]
    return Page(text, [buttons])


def void_announcement(act: Act, season: SeasonEnd | None, pings: Sequence[int]) -> Page:
    """Tell a channel of a void, and who the champions now are if the game's `season` is closed."""
    text = addressed(format_act(act), pings)
    if season:
        text = lines(
            text, _("Season {number} now stands like this:").format(number=season.number), *_champions(season)
        )
    return Page(text, [[Button(_("Replay"), ids.REPLAY(act.number or 0, 0))]], pings=pings)


def acts_page(acts: Sequence[Act], page: int) -> Page:
    entries = [f"{moment(act.at, 'f')} · {format_act(act)}" for act in acts]
    empty = _("No game has been voided, nobody has been barred, and no season has been closed.")
    return _list_page(_("What managers and organisers have done"), entries, empty, ACTS, page)


def barred_page(barred: Sequence[tuple[int, float]], page: int) -> Page:
    entries = [
        _("{player}, since {date}").format(player=mention(user_id), date=moment(since, "d"))
        for user_id, since in barred
    ]
    return _list_page(_("Barred players"), entries, _("Nobody is barred."), BARRED, page)


def _list_page(heading: str, entries: Sequence[str], empty: str, to_page: Action[int], page: int) -> Page:
    text = lines(f"## {heading}", *(entries[:PAGE_SIZE] or [empty if page == 1 else no_such_page()]))
    buttons = [*page_buttons(to_page, page, has_more=len(entries) > PAGE_SIZE), HOME.button()]
    return Page(lines(text, small(_("`/manage` has seasons and moderation."))), [buttons])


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


def _yes_or_no(label: str, control: Control) -> Row:
    return [Button(label, control, Style.DANGER), Button(_("No, leave it"), ids.DISMISS())]
