"""One player's statistics and past games."""

from collections.abc import Sequence

from bot.locale import N_, _, listed, ngettext
from bot.sessions.games.session import Session
from bot.sessions.places import Place
from bot.sessions.standings.archive import VOIDED, Contest, Fate, History, Result, Stats, Title
from bot.sessions.standings.ratings import NEWCOMER, points
from bot.views.controls import Action, Choice, Control, Menu, Row
from bot.views.escaping import as_text
from bot.views.games import view_of
from bot.views.ladder import climb_buttons, tell_ladder
from bot.views.leaderboard import no_such_page, page_buttons, tell_rating, tell_wins
from bot.views.page import Image, Page, lines, paragraphs
from bot.views.result import game_label
from bot.views.sharing import share_button
from bot.views.words import mention, moment, names, number
from rendering.chart import ChartScene, Series

_RIVALS_SHOWN = 5
_TITLES_SHOWN = 6
_FATES = {
    Fate.WON: N_("Won"),
    Fate.DRAWN: N_("Drawn"),
    Fate.LOST: N_("Lost"),
    Fate.NO_RESULT: N_("No result"),
}


def stats_page(stats: Stats, reader: int) -> Page:
    heading = f"## {view_of(stats.game).title}: {mention(stats.user_id)}"
    if not (stats.results or stats.voided or stats.titles):
        return Page(lines(heading, _no_games(stats.game, stats.user_id, stats.place)))
    streak = _("Winning streak: {count}").format(count=stats.streak)
    rivals = [
        _("{player}: {ahead} ahead, {level} level, {behind} behind").format(
            player=mention(rival.user_id), ahead=rival.ahead, level=rival.level, behind=rival.behind
        )
        for rival in stats.rivalries[:_RIVALS_SHOWN]
    ]
    text = paragraphs(
        lines(heading, _tally(stats), streak, _rating(stats)),
        _titles(stats.titles),
        tell_ladder(stats.ladder),
        _averages(stats),
        lines(_("**Head to head**"), *rivals) if rivals else None,
    )
    buttons = [
        *(climb_buttons(stats.game, stats.ladder) if reader == stats.user_id else ()),
        share_button(Control.of(Action.STATS, stats.game, stats.user_id)),
    ]
    return Page(text, [buttons], [_rating_chart(stats.ratings)] if stats.ratings else [])


def history_page(history: History) -> Page:
    heading = _("{game}: the games of {player}").format(
        game=view_of(history.game).title, player=mention(history.user_id)
    )
    games = [_past_game(session, result) for session, result in history.games]
    rows: list[Row] = []
    if history.games:
        choices = [
            Choice(game_label(session), str(session.id), _fate(session, result))
            for session, result in history.games
        ]
        rows.append(Menu(_("Replay a game"), Control.of(Action.REPLAY), choices))
    control = Control.of(Action.HISTORY, history.game, history.user_id)
    rows.append(page_buttons(control, history.page, has_more=history.has_more))
    return Page(
        lines(
            f"## {heading}",
            *(
                games
                or [
                    _no_games(history.game, history.user_id, history.place)
                    if history.page == 1
                    else no_such_page()
                ]
            ),
        ),
        rows,
    )


def _no_games(game: str, user_id: int, place: Place) -> str:
    if place.guild_id:
        words = _("No finished games of {game} for {player} in this server yet.")
    else:
        words = _("No finished games of {game} for {player} in this chat yet.")
    return words.format(game=view_of(game).title, player=mention(user_id))


def _rating(stats: Stats) -> str | None:
    if stats.rating is None:
        return None
    rating = tell_rating(points(stats.rating), stats.rating)
    if stats.standing is None:
        return _("Rating: {rating}, not on the list just now").format(rating=rating)
    return _("Rating: {rating}, number {rank} in this server").format(rating=rating, rank=stats.standing.rank)


def _titles(titles: Sequence[Title]) -> str | None:
    def line(title: Title) -> str:
        if title.contest is Contest.SEASON:
            words = _("Champion of season {number}").format(number=title.number)
        elif title.name:
            words = _("Winner of the tournament {name}").format(name=as_text(title.name))
        else:
            words = _("Winner of a tournament")
        return f"🏆 {words} · {moment(title.won_at, 'd')}"

    if not titles:
        return None
    older = len(titles) - _TITLES_SHOWN
    more = ngettext("and {count} older title", "and {count} older titles", older).format(count=older)
    return lines(_("**Titles**"), *map(line, titles[:_TITLES_SHOWN]), more if older > 0 else None)


def _tally(stats: Stats) -> str:
    """Of the same games as the history lists, with those that are void set apart."""
    fates, count = stats.fates, len(stats.results)
    others = {
        Fate.DRAWN: ngettext("{count} draw", "{count} draws", fates[Fate.DRAWN]),
        Fate.LOST: ngettext("{count} loss", "{count} losses", fates[Fate.LOST]),
        Fate.NO_RESULT: _("{count} with no result"),
    }
    games = ngettext("{count} game", "{count} games", count).format(count=count)
    rest = (words.format(count=fates[fate]) for fate, words in others.items() if fates[fate])
    void = ngettext("{count} void game, not counted", "{count} void games, not counted", stats.voided)
    voided = [void.format(count=stats.voided)] if stats.voided else []
    return " · ".join((games, tell_wins(fates[Fate.WON]), *rest, *voided))


def _averages(stats: Stats) -> str | None:
    if not (scores := [result.score for result in stats.counted]):
        return None
    label = ngettext(
        "**In the {count} game that got past the opening and was not stopped**",
        "**In the {count} games that got past the opening and were not stopped**",
        len(scores),
    )
    return lines(
        label.format(count=len(scores)) if len(scores) < len(stats.results) else None,
        *view_of(stats.game).tell_statistics(stats.totals, scores),
    )


def _fate(session: Session, result: Result) -> str:
    return _("Voided") if session.unrated == VOIDED else _(_FATES[result.fate])


def _past_game(session: Session, result: Result) -> str:
    others = (player for seat, player in enumerate(session.players, 1) if seat != result.seat)
    scores = list(map(number, session.state.scores))
    parts = (
        f"`{session.id}` {moment(session.ended_at or 0, 'd')}",
        f"**{_fate(session, result)}**",
        _("{own} to {others}").format(own=scores.pop(result.seat - 1), others=listed(scores)),
        _("with {players}").format(players=names(others, session)),
        _("unrated") if result.rating_after is None else _("rated"),
    )
    return " · ".join(parts)


def _rating_chart(ratings: list[int]) -> Image:
    scene = ChartScene(_("Rating"), _("Rated games"), (Series(tuple(ratings)),), baseline=points(NEWCOMER))
    described = _("A chart of the rating: first {first}, lowest {low}, highest {high}, now {last}.").format(
        first=ratings[0], low=min(ratings), high=max(ratings), last=ratings[-1]
    )
    return Image(scene, described)
