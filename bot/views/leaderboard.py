"""A page of a leaderboard."""

from collections.abc import Callable, Iterator

from bot.computer.levels import Level
from bot.locale import N_, _, listed, ngettext
from bot.rules.games import GAMES
from bot.sessions.places import Place, PlaceKind
from bot.sessions.standings.archive import Leaderboard, Standing
from bot.sessions.standings.rankings import ACTIVE_DAYS, Ranking
from bot.sessions.standings.ratings import PROVISIONAL_GAMES, Rating, is_provisional
from bot.views import ids, ways_in
from bot.views.controls import CHOICES_IN_A_MENU, Button, Choice, Menu, Row, Style
from bot.views.games import view_of
from bot.views.id_format import Control, Stem
from bot.views.page import Page, lines, paragraphs, small
from bot.views.sharing import share_button
from bot.views.words import mention, moment

RANKINGS = {
    Ranking.RATING: N_("Rating"),
    Ranking.WINS: N_("Wins"),
    Ranking.MONTH: N_("Wins this month"),
    Ranking.RECORDS: N_("Records"),
    Ranking.EASY: N_("Wins against the easy computer"),
    Ranking.CASUAL: N_("Wins against the casual computer"),
    Ranking.MEDIUM: N_("Wins against the medium computer"),
    Ranking.HARD: N_("Wins against the hard computer"),
    Ranking.EXPERT: N_("Wins against the expert computer"),
}


def leaderboard_page(board: Leaderboard, *, is_shared: bool = False) -> Page:
    if board.page > 1:
        empty = no_such_page()
    elif board.place.is_guest:
        empty = _("Nobody is listed here. Games are rated only in servers that have added me.")
    elif board.closed_at is None:
        empty = _("Nobody is listed here yet.")
    else:
        empty = _("Nobody is on this list.")
    text = paragraphs(
        lines(
            f"## {view_of(board.game).title}: {_(RANKINGS[board.ranking])}",
            _season(board),
            lines(*(_line(board, line) for line in board.lines)) or empty,
        ),
        lines(_own_place(board, is_shared=is_shared), *map(small, _notes(board))),
    )
    return Page(text, _controls(board))


def standings_buttons(
    this_page: Callable[[str], Control], game: str, user_id: int, place: Place
) -> list[Button]:
    """The ways between leaderboard, statistics and history, to this page for other games, and home."""
    pages = [
        Button(_("Statistics"), ids.STATS(game, user_id, False)),
        Button(_("History"), ids.HISTORY(game, user_id, 1)),
    ]
    if place.kind is PlaceKind.SERVER:
        pages.insert(0, Button(_("Leaderboard"), ids.LEADERBOARD(game, Ranking.RATING, 1, 0, False)))
    return [
        *(Button(view_of(other).title, this_page(other), Style.PRIMARY) for other in GAMES if other != game),
        *(page for page in pages if page.control.action != this_page(game).action),
        ways_in.HOME.button(),
    ]


def page_buttons(to_page: Callable[[int], Control], page: int, *, has_more: bool) -> list[Button]:
    """Previous and Next, or nothing if there is only one page."""
    if page == 1 and not has_more:
        return []
    return [
        Button(_("Previous"), to_page(page - 1), disabled=page == 1),
        Button(_("Next"), to_page(page + 1), disabled=not has_more),
    ]


def no_such_page() -> str:
    return _("The list is not that long.")


def format_wins(wins: int) -> str:
    return ngettext("{count} win", "{count} wins", wins).format(count=wins)


def format_rating(shown: int, rating: Rating) -> str:
    words = _("**{rating}** (provisional)") if is_provisional(rating) else "**{rating}**"
    return words.format(rating=shown)


def _season(board: Leaderboard) -> str | None:
    """The line that names the season, or None in a server that has never closed one."""
    if board.closed_at is None:
        return _("**Season {number}**").format(number=board.season) if board.season > 1 else None
    closed = _("**Season {number}**, as it closed on {date}")
    champions = "🏆 " + listed(list(map(mention, board.champions))) if board.champions else None
    return " · ".join(
        filter(None, (closed.format(number=board.season, date=moment(board.closed_at, "d")), champions))
    )


def _own_place(board: Leaderboard, *, is_shared: bool) -> str | None:
    if is_shared:
        return _line(board, board.own) if board.own and board.own not in board.lines else None
    if board.own:
        return _("Your place: {line}").format(line=_line(board, board.own))
    if board.is_reader_barred:
        return _("A manager has barred you from this server's leaderboards.")
    if board.is_reader_resting:
        return _(
            "You have had no rated game for {days} days. Play one, and you are back on this list."
        ).format(days=ACTIVE_DAYS)
    return _("You are not on this list yet.") if board.lines and board.closed_at is None else None


def _notes(board: Leaderboard) -> Iterator[str]:
    if board.ranking.name in Level.__members__:
        yield _(
            "Only games past the opening count, and none with help or options that would make them unrated."
        )
    else:
        yield _("Only rated games count here.")
    if board.ranking is Ranking.RATING and any(
        line.rating and is_provisional(line.rating) for line in board.lines
    ):
        note = _("A rating is provisional until the player has had {count} rated games.")
        yield note.format(count=PROVISIONAL_GAMES)


def _controls(board: Leaderboard) -> list[Row]:
    # The open season goes unnamed, so that these controls follow it into the next.
    shown_season = board.season if board.closed_at else 0

    def control(
        page: int = 1, ranking: Ranking = board.ranking, season: int = shown_season, *, share: bool = False
    ) -> Control:
        return ids.LEADERBOARD(board.game, ranking, page, season, share)

    lists = [
        Choice(_(name), control(ranking=ranking).as_choice, chosen=ranking is board.ranking)
        for ranking, name in RANKINGS.items()
    ]
    rows: list[Row] = [Menu(_("Choose a list"), Stem(ids.LEADERBOARD), lists)]
    if board.open_season > 1:
        newest = min(board.open_season, max(board.season + CHOICES_IN_A_MENU // 2, CHOICES_IN_A_MENU))
        seasons = [
            Choice(
                _("Season {number}").format(number=number),
                control(season=number).as_choice,
                chosen=number == board.season,
            )
            for number in range(newest, 0, -1)[:CHOICES_IN_A_MENU]
        ]
        rows.append(Menu(_("Choose a season"), Stem(ids.LEADERBOARD), seasons))
    share = [share_button(control(board.page, season=board.season, share=True))] if board.lines else []
    play = [] if board.own or board.closed_at else [ways_in.PLAY.button()]
    paging = page_buttons(control, board.page, has_more=board.has_more)
    beside = standings_buttons(
        lambda game: ids.LEADERBOARD(game, board.ranking, 1, shown_season, False), board.game, 0, board.place
    )
    return [*rows, [*paging, *share, *play], beside]


def _line(board: Leaderboard, line: Standing) -> str:
    if board.ranking is Ranking.RATING and line.rating:
        games = ngettext("{count} rated game", "{count} rated games", line.rating.games)
        parts = [
            format_rating(line.value, line.rating),
            games.format(count=line.rating.games),
            format_wins(line.rating.wins),
        ]
    elif board.ranking is Ranking.RECORDS:
        parts = [view_of(board.game).format_high_score(board.high_score(line))]
    else:
        parts = [format_wins(line.value)]
    # Not a Markdown list, which would renumber shared ranks.
    return " · ".join((f"`#{line.rank}` {mention(line.user_id)}", *parts))
