"""What a manager is asked and told, and what a channel is told of their acts."""

from collections.abc import Sequence

from bot.locale import N_, _, listed, ngettext
from bot.rules.games import GAMES
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import PAGE_SIZE, Result
from bot.features.moderation.service import Act, ActKind, SeasonEnd, Voidable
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
    ActKind.REMOVAL: N_("{manager} removed {player} from the tournament in {channel}."),
    ActKind.CANCELLATION: N_("{manager} cancelled the tournament in {channel}."),
    ActKind.RULED_WIN: N_("{manager} ruled a win for {player} in round {round} in {channel}."),
    ActKind.RULED_LOSS: N_("{manager} ruled a loss for {player} in round {round} in {channel}."),
    ActKind.RULED_DRAW: N_("{manager} ruled a draw for {player} in round {round} in {channel}."),
    ActKind.RULED_BOTH_LOSE: N_(
        "{manager} ruled a loss for both {player} and their opponent in round {round} in {channel}."
    ),
    ActKind.RULED_REPLAY: N_("{manager} ruled a replay for {player} in round {round} in {channel}."),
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
            *(_(warning.value) for warning in game.warnings),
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
        for game in end.champions or GAMES
    ]
    return Page(text, [buttons])


def void_announcement(act: Act, season: SeasonEnd | None, pings: Sequence[int]) -> Page:
    """`season` is the game's, if that is closed."""
    text = addressed(tell_act(act), pings)
    if season:
        text = lines(
            text, _("Season {number} now stands like this:").format(number=season.number), *_champions(season)
        )
    return Page(text, [[Button(_("Replay"), Control.of(Action.REPLAY, act.number))]], pings=pings)


def tell_act(act: Act) -> str:
    words = _(_ACTS[act.kind])
    if act.is_own:
        words += " " + _("{manager} is one of its players.")
    return words.format(
        manager=_who(act.manager),
        player=_who(act.user_id),
        number=act.number,
        round=act.round,
        channel=f"<#{act.channel_id}>",
    )


def addressed(text: str, user_ids: Sequence[int]) -> str:
    """Add a line with whichever of these users the text does not mention, so that all are pinged."""
    return lines(text, " ".join(mention(each) for each in user_ids if mention(each) not in text))


def acts_page(acts: Sequence[Act], page: int) -> Page:
    entries = [f"{moment(act.at, 'f')} · {tell_act(act)}" for act in acts]
    empty = _("No game has been voided, nobody has been barred, and no season has been closed.")
    return _list_page(_("What managers and organisers have done"), entries, empty, Action.ACTS, page)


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
