"""The pages about more than one puzzle or person: today's puzzles, the leaderboard, and what is posted."""

from collections.abc import Mapping, Sequence
from datetime import date

from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.features.puzzles.pages import ids, words
from bot.features.puzzles.service.daily import end_of
from bot.features.puzzles.service.posts import Announcement, Post
from bot.features.puzzles.service.solving import LEADERBOARD_DAYS, TRIES, Attempt, Leader, Progress, server_of
from bot.locale import _, listed, ngettext
from bot.sessions.places import Caller
from bot.views.board import image_of
from bot.views.controls import Button, Style, button_rows
from bot.views.games import view_of
from bot.views.page import Page, lines, paragraphs, small
from bot.views.sharing import share_button
from bot.views.ways_in import HOME
from bot.views.words import mention, moment

_LEADERS_SHOWN = 10
_SOLVERS_NAMED = 15


def overview_page(caller: Caller, today: date, games: Mapping[str, Progress], post: Post) -> Page:
    def status(game: str, progress: Progress) -> str:
        attempt = progress.attempt
        result = words.format_result(attempt) if attempt.revision else _("Not tried yet.")
        streaks = words.format_streaks(progress.streaks)
        return lines(f"**{view_of(game).title}** · {result}", streaks and small(streaks))

    note = _("The same for everyone, from easy on Monday to hard on Sunday. New ones come {when}.")
    text = paragraphs(
        lines("## 🧩 " + _("Today's puzzles"), *(status(*each) for each in games.items())),
        _("They are posted daily in {channel}.").format(channel=f"<#{post.channel_id}>")
        if post.channel_id
        else None,
        small(note.format(when=moment(end_of(today)))),
    )
    puzzles = [
        Button(view_of(game).title, ids.PUZZLE(game, None), Style.PLAIN if attempt.is_over else Style.GO)
        for game, (attempt, *_rest) in games.items()
    ]
    return Page(
        text,
        [
            *button_rows(puzzles),
            [*(_server_buttons(caller, post) if server_of(caller) else []), HOME.button()],
        ],
    )


def leaders_page(games: Mapping[str, Sequence[Leader]], user_id: int) -> Page:
    """The puzzle leaderboard, with this user's own line however far down it is."""

    def table(game: str, leaders: Sequence[Leader]) -> str:
        own = [leader for leader in leaders[_LEADERS_SHOWN:] if leader.user_id == user_id]
        listing = lines(*map(_leader, (*leaders[:_LEADERS_SHOWN], *own)))
        return lines(f"**{view_of(game).title}**", listing or _("Nobody here has solved one yet."))

    note = _("The last {days} days. Of those who solved as many, whoever took fewer tries comes first.")
    text = paragraphs(
        "## 🧩 " + _("Puzzle leaderboard"),
        *(table(*each) for each in games.items()),
        small(note.format(days=LEADERBOARD_DAYS)),
    )
    return Page(text, [[words.all_puzzles_button(), share_button(ids.PUZZLE_LEADERS(True))]])


def result_to_share(puzzle: DailyPuzzle, attempt: Attempt) -> Page:
    streak = words.format_streak(attempt.streak) if attempt.streak > 1 else None
    invitation = small(_("Try it yourself with `/play`."))
    return Page(lines(f"🧩 **{words.title(puzzle)}**", words.format_result(attempt), streak, invitation))


def daily_page(announcements: Sequence[Announcement], *, pictures: bool) -> Page:
    images, texts, buttons = [], [], []
    for puzzle, solvers in announcements:
        view, table = view_of(puzzle.game), words.table_after(puzzle)
        task = lines(f"**{words.title(puzzle)}**", words.task(puzzle))
        images.append(image_of(view, table, view.scene(table))._replace(caption=task))
        texts.append(lines(f"**{view.title}**" if pictures else task, _solvers(solvers)))
        buttons.append(Button(view.title, ids.PUZZLE(puzzle.game, puzzle.day), Style.GO))
    rows = button_rows([*buttons, _leaders_button()])
    note = small(_("You solve them in private, and have {count} tries at each.").format(count=TRIES))
    return Page.board(
        ["## 🧩 " + _("Today's puzzles")], images if pictures else [], paragraphs(*texts, note), rows
    )


def _server_buttons(caller: Caller, post: Post) -> list[Button]:
    buttons = [_leaders_button()]
    if caller.manages_server and post.channel_id != caller.place.channel_id:
        buttons.append(Button(_("Post daily in this channel"), ids.PUZZLE_POST(True)))
    if caller.manages_server and post.channel_id:
        buttons.append(Button(_("Stop the daily post"), ids.PUZZLE_POST(False)))
    return buttons


def _leaders_button() -> Button:
    return Button(_("Leaderboard"), ids.PUZZLE_LEADERS(False))


def _leader(leader: Leader) -> str:
    solved = ngettext("{solved} solved in {count} try", "{solved} solved in {count} tries", leader.tries)
    parts = [
        f"`#{leader.rank}` {mention(leader.user_id)}",
        solved.format(solved=leader.solved, count=leader.tries),
    ]
    return " · ".join((*parts, *([words.format_streak(leader.streak)] if leader.streak > 1 else [])))


def _solvers(solvers: Sequence[Leader]) -> str:
    if not solvers:
        return small(_("Nobody here solved yesterday's."))
    names = [mention(solver.user_id) for solver in solvers[:_SOLVERS_NAMED]]
    if more := len(solvers[_SOLVERS_NAMED:]):
        names.append(ngettext("{count} other", "{count} others", more).format(count=more))
    return "🏅 " + _("Yesterday's was solved by {players}.").format(players=listed(names))
