"""One player's statistics and past games."""

from bot.locale import _, listed
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import History, Stats
from bot.sessions.standings.ratings import NEWCOMER, points
from bot.views.controls import Action, Choice, Control, Menu, Row
from bot.views.games import view_of
from bot.views.leaderboard import page_buttons, tell_games, tell_rating, tell_wins
from bot.views.page import Image, Page, lines, paragraphs
from bot.views.result import game_label
from bot.views.words import mention, moment, player_name
from rendering.chart import ChartScene, Series

_RIVALS_SHOWN = 5


def stats_page(stats: Stats) -> Page:
    view = view_of(stats.game)
    heading = f"## {view.title}: {mention(stats.user_id)}"
    if not stats.results:
        return Page(lines(heading, _no_games(stats.game)))
    streak = _("Winning streak: {count}").format(count=stats.streak)
    rating = stats.standing and _("Rating: {rating}, number {rank} in this server").format(
        rating=tell_rating(stats.standing), rank=stats.standing.rank
    )
    rivals = [
        _("{player}: {ahead} ahead, {level} level, {behind} behind").format(
            player=mention(rival.user_id), ahead=rival.ahead, level=rival.level, behind=rival.behind
        )
        for rival in stats.rivalries[:_RIVALS_SHOWN]
    ]
    text = paragraphs(
        lines(
            heading,
            " · ".join((tell_games(len(stats.results)), tell_wins(stats.wins), streak)),
            rating,
            *view.tell_statistics(stats.totals, [result.score for result in stats.results]),
        ),
        lines(_("**Head to head**"), *rivals) if rivals else None,
    )
    return Page(text, images=[_rating_chart(stats.ratings)] if stats.ratings else [])


def history_page(history: History) -> Page:
    heading = _("{game}: the games of {player}").format(
        game=view_of(history.game).title, player=mention(history.user_id)
    )
    games = [_past_game(session, history.user_id) for session in history.sessions]
    rows: list[Row] = []
    if history.sessions:
        choices = [
            Choice(game_label(session), str(session.id), _fate(session, history.user_id))
            for session in history.sessions
        ]
        rows.append(Menu(_("Replay a game"), Control.of(Action.REPLAY), choices))
    control = Control.of(Action.HISTORY, history.game, history.user_id)
    rows.append(page_buttons(control, history.page, has_more=history.has_more))
    return Page(lines(f"## {heading}", *(games or [_no_games(history.game)])), rows)


def _no_games(game: str) -> str:
    return _("No finished games in this server yet. Play one with `/{game} start`.").format(game=game)


def _past_game(session: Session, user_id: int) -> str:
    others = [player_name(player) for player in session.players if player.user_id != user_id]
    parts = (
        f"`{session.id}` {moment(session.ended_at or 0, 'd')}",
        f"**{_fate(session, user_id)}**",
        "–".join(map(str, session.state.scores)),
        _("with {players}").format(players=listed(others)),
    )
    return " · ".join(parts)


def _fate(session: Session, user_id: int) -> str:
    if outcome := session.state.outcome:
        return _("Won") if session.seat_of(user_id) in outcome.winners else _("Lost")
    return _("No result")


def _rating_chart(ratings: list[int]) -> Image:
    scene = ChartScene(_("Rating"), _("Rated games"), (Series(tuple(ratings)),), baseline=points(NEWCOMER))
    described = _("A chart of the rating: first {first}, lowest {low}, highest {high}, now {last}.").format(
        first=ratings[0], low=min(ratings), high=max(ratings), last=ratings[-1]
    )
    return Image(scene, described)
