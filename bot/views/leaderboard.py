"""A page of a leaderboard."""

from bot.locale import N_, _, ngettext
from bot.sessions.standings.archive import Leaderboard, Standing
from bot.sessions.standings.ratings import PROVISIONAL_GAMES, is_provisional
from bot.sessions.standings.scoring import Ranking
from bot.views.controls import Action, Button, Choice, Control, Menu
from bot.views.games import view_of
from bot.views.page import Page, lines, paragraphs, small
from bot.views.words import mention

RANKINGS = {
    Ranking.RATING: N_("Rating"),
    Ranking.WINS: N_("Wins"),
    Ranking.MONTH: N_("Wins this month"),
    Ranking.RECORDS: N_("Records"),
    Ranking.EASY: N_("Wins against the easy computer"),
    Ranking.MEDIUM: N_("Wins against the medium computer"),
    Ranking.HARD: N_("Wins against the hard computer"),
}


def leaderboard_page(board: Leaderboard) -> Page:
    if board.own is None:
        own = _("You are not on this list yet.") if board.lines else None
    else:
        own = _("Your place: {line}").format(line=_line(board, board.own))
    shows_provisional = board.ranking is Ranking.RATING and any(
        line.rating and is_provisional(line.rating) for line in board.lines
    )
    note = _("A rating is provisional until the player has had {count} rated games.")
    empty = _("Nobody is listed here yet. Play with `/{game} start`.").format(game=board.game)
    text = paragraphs(
        lines(
            f"## {view_of(board.game).title}: {_(RANKINGS[board.ranking])}",
            lines(*(_line(board, line) for line in board.lines))
            or (empty if board.page == 1 else no_such_page()),
        ),
        lines(
            own,
            small(_counted(board.ranking)),
            small(note.format(count=PROVISIONAL_GAMES)) if shows_provisional else None,
        ),
    )
    control = Control.of(Action.LEADERBOARD, board.game)
    views = [Choice(_(name), ranking, chosen=ranking is board.ranking) for ranking, name in RANKINGS.items()]
    pages = page_buttons(control.plus(board.ranking), board.page, has_more=board.has_more)
    return Page(text, [Menu(_("Choose a list"), control, views), pages])


def page_buttons(control: Control, page: int, *, has_more: bool) -> list[Button]:
    """Nothing if there is only one page."""
    if page == 1 and not has_more:
        return []
    return [
        Button(_("Previous"), control.plus(page - 1), disabled=page == 1),
        Button(_("Next"), control.plus(page + 1), disabled=not has_more),
    ]


def no_such_page() -> str:
    return _("The list is not that long.")


def tell_wins(wins: int) -> str:
    return ngettext("{count} win", "{count} wins", wins).format(count=wins)


def tell_rating(standing: Standing) -> str:
    provisional = standing.rating and is_provisional(standing.rating)
    words = _("**{rating}** (provisional)") if provisional else "**{rating}**"
    return words.format(rating=standing.value)


def _counted(ranking: Ranking) -> str:
    if ranking in (Ranking.EASY, Ranking.MEDIUM, Ranking.HARD):
        return _(
            "Only games past the opening count, and none with help or options that would make them unrated."
        )
    return _("Only rated games count here.")


def _line(board: Leaderboard, line: Standing) -> str:
    if board.ranking is Ranking.RATING and line.rating:
        games = ngettext("{count} rated game", "{count} rated games", line.rating.games)
        parts = [tell_rating(line), games.format(count=line.rating.games), tell_wins(line.rating.wins)]
    elif board.ranking is Ranking.RECORDS:
        parts = [view_of(board.game).tell_high_score(board.high_score(line))]
    else:
        parts = [tell_wins(line.value)]
    # Not a Markdown list, which would renumber shared ranks.
    return " · ".join((f"`#{line.rank}` {mention(line.user_id)}", *parts))
