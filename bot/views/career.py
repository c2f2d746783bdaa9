"""One player's statistics and past games."""

from collections.abc import Sequence
from functools import partial

from bot.locale import N_, _, listed, ngettext
from bot.rules.contract import Ending
from bot.sessions.games.session import Session
from bot.sessions.places import Place, PlaceKind
from bot.sessions.standings.archive import Career, Contest, Fate, Finish, PastGames, Result, Stats, Title
from bot.sessions.standings.ratings import NEWCOMER, points
from bot.views import ids, ways_in
from bot.views.controls import Choice, Menu, PersonMenu, Row
from bot.views.escaping import as_text
from bot.views.games import view_of
from bot.views.id_format import Stem
from bot.views.ladder import climb_buttons, format_ladder
from bot.views.leaderboard import format_rating, format_wins, no_such_page, page_buttons, standings_buttons
from bot.views.page import Image, Page, lines, paragraphs, small
from bot.views.result import STOPPED, game_label
from bot.views.sharing import share_button
from bot.views.words import mention, moment, names, number, player_name
from rendering.chart import ChartScene

_TITLES_SHOWN = 6
_FATES = {
    Fate.WON: N_("Won"),
    Fate.DRAWN: N_("Drawn"),
    Fate.LOST: N_("Lost"),
    Fate.NO_RESULT: N_("No result"),
}
_FINISHES = {
    Finish.PLAYED_OUT: N_("Played out: {count}"),
    Finish.OTHERS_LEFT: N_("Opponents left: {count}"),
    Finish.RESIGNED: N_("Resigned: {count}"),
    Finish.TIMED_OUT: N_("Ran out of time: {count}"),
    Finish.ABANDONED: N_("Abandoned: {count}"),
    Finish.REMOVAL: N_("Ended by a removal: {count}"),
    Finish.STOPPED: N_("Stopped: {count}"),
}


def stats_page(stats: Stats, reader: int) -> Page:
    heading = f"## {view_of(stats.game).title}: {mention(stats.user_id)}"
    career = stats.career
    ways: list[Row] = [
        standings_buttons(
            lambda game: ids.STATS(game, stats.user_id, False), stats.game, stats.user_id, stats.place
        )
    ]
    if stats.place.kind is not PlaceKind.DIRECT:
        ways.insert(0, PersonMenu(_("See someone else's"), Stem(ids.STATS, (stats.game,))))
    if not (career.fates or career.voided or stats.titles):
        text = lines(heading, _no_games(stats.game, stats.user_id, stats.place))
        return Page(text, [[ways_in.PLAY.button()], *ways])
    streak = _("Winning streak: {count}").format(count=career.streak)
    rivals = [
        _("{player}: {ahead} ahead, {level} level, {behind} behind").format(
            player=mention(rival.user_id), ahead=rival.ahead, level=rival.level, behind=rival.behind
        )
        for rival in career.rivalries
    ]
    text = paragraphs(
        lines(heading, _tally(career), streak, _rating(stats), _finishes(career)),
        _titles(stats.titles),
        format_ladder(stats.ladder),
        _averages(stats),
        lines(_("**Head to head**"), *rivals) if rivals else None,
    )
    buttons = [
        *(climb_buttons(stats.game, stats.ladder) if reader == stats.user_id else ()),
        share_button(ids.STATS(stats.game, stats.user_id, True)),
    ]
    return Page(text, [buttons, *ways], [_rating_chart(career.ratings)] if career.ratings else [])


def history_page(history: PastGames) -> Page:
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
        rows.append(Menu(_("Replay a game"), Stem(ids.REPLAY), choices))
    to_page = partial(ids.HISTORY, history.game, history.user_id)
    rows.append(
        page_buttons(to_page, history.page, has_more=history.has_more)
        if history.games or history.page > 1
        else [ways_in.PLAY.button()]
    )
    rows.append(
        standings_buttons(
            lambda game: ids.HISTORY(game, history.user_id, 1), history.game, history.user_id, history.place
        )
    )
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
    rating = format_rating(points(stats.rating), stats.rating)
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


def _tally(career: Career) -> str:
    """The count of games, wins, draws and losses. Void games are counted apart."""
    fates, count = career.fates, career.fates.total()
    others = {
        Fate.DRAWN: ngettext("{count} draw", "{count} draws", fates[Fate.DRAWN]),
        Fate.LOST: ngettext("{count} loss", "{count} losses", fates[Fate.LOST]),
        Fate.NO_RESULT: _("{count} with no result"),
    }
    games = ngettext("{count} game", "{count} games", count).format(count=count)
    rest = (words.format(count=fates[fate]) for fate, words in others.items() if fates[fate])
    void = ngettext("{count} void game, not counted", "{count} void games, not counted", career.voided)
    voided = [void.format(count=career.voided)] if career.voided else []
    return " · ".join((games, format_wins(fates[Fate.WON]), *rest, *voided))


def _finishes(career: Career) -> str | None:
    counts = ((words, career.finishes[finish]) for finish, words in _FINISHES.items())
    told = [_(words).format(count=count) for words, count in counts if count]
    return small(" · ".join(told)) if told else None


def _averages(stats: Stats) -> str | None:
    if not (scores := stats.career.scores):
        return None
    label = ngettext(
        "**In the {count} game that was played out**",
        "**In the {count} games that were played out**",
        len(scores),
    )
    return lines(
        label.format(count=len(scores)) if len(scores) < stats.career.fates.total() else None,
        *view_of(stats.game).format_statistics(stats.career.totals, scores),
    )


def _fate(session: Session, result: Result) -> str:
    return _("Voided") if session.is_voided else _(_FATES[result.fate])


def _past_game(session: Session, result: Result) -> str:
    others = (player for seat, player in enumerate(session.players, 1) if seat != result.seat)
    parts = (
        f"`{session.id}` {moment(session.ended_at or 0, 'd')}",
        f"**{_fate(session, result)}**",
        _score(session, result),
        _("with {players}").format(players=names(others, session)),
        _("unrated") if result.rating_after is None else _("rated"),
        _how_cut_short(session),
    )
    return " · ".join(filter(None, parts))


def _score(session: Session, result: Result) -> str | None:
    """The score against the others who played to the end, or None if the game was cut short."""
    state = session.state
    if state.outcome is None or state.outcome.ending is Ending.OTHERS_LEFT or result.seat in state.left:
        return None
    scores = {seat: number(score) for seat, score in enumerate(state.scores, 1) if seat not in state.left}
    return _("{own} to {others}").format(own=scores.pop(result.seat), others=listed(list(scores.values())))


def _how_cut_short(session: Session) -> str:
    state, sentences = session.state, []
    for seat in sorted(state.left):
        words = _("{player} ran out of time.") if seat in state.timed_out else _("{player} resigned.")
        sentences.append(words.format(player=player_name(session.players[seat - 1], session)))
    return " ".join([*sentences, _(STOPPED[session.stopped])] if session.stopped else sentences)


def _rating_chart(ratings: list[int]) -> Image:
    scene = ChartScene(_("Rating"), _("Rated games"), tuple(ratings), baseline=points(NEWCOMER))
    described = _("A chart of the rating: first {first}, lowest {low}, highest {high}, now {last}.").format(
        first=ratings[0], low=min(ratings), high=max(ratings), last=ratings[-1]
    )
    return Image(scene, described)
