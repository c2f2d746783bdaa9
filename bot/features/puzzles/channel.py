"""The daily post in a server's chosen channel."""

from bot.cogs.access import Access
from bot.cogs.delivery.messenger import Update
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.delivery.timed_posts import Owed
from bot.features.puzzles.pages.lists import daily_page
from bot.features.puzzles.service.daily import DailyPuzzles, end_of
from bot.features.puzzles.service.posts import DailyPosts
from bot.sessions.timers.table import Timer, Timers
from bot.sessions.times import DAY, MINUTE

_BLOCKED_SECONDS = 15 * MINUTE


async def find_owed(
    daily: DailyPuzzles, posts: DailyPosts, timers: Timers, timer: Timer, access: Access
) -> Owed | None:
    post, today = await posts.of(timer.subject), daily.today()
    if post.channel_id != timer.channel_id:
        await timers.clear(timer)
    elif post.posted_day and post.posted_day >= today:
        await posts.note_posted(timer, post.posted_day)
    elif access.obstacle or not access.is_playable:
        await timers.postpone(timer, _BLOCKED_SECONDS)
    else:
        page = daily_page(await posts.announcements(timer.subject, today), pictures=access.can_attach)
        update = Update(timer.place, page, Stamp(f"puzzles{today}"), owed_since=end_of(today) - DAY)
        return Owed(update, lambda _message_id: posts.note_posted(timer, today))
    return None
