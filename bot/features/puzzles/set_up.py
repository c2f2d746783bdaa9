"""The daily post's field in the managers' Set up form."""

from dataclasses import replace

from bot.actions.context import Context
from bot.features.puzzles.service.posts import DailyPosts
from bot.locale import _
from bot.sessions.places import Place
from bot.views.forms import Answers, ChoiceField, Field

_NAME = "puzzle"
_OFF, _HERE, _AS_IT_IS = "off", "here", "as it is"


class DailyPostSetting:
    def __init__(self, posts: DailyPosts) -> None:
        self._posts = posts

    async def field(self, ctx: Context) -> Field:
        guild_id = ctx.caller.home_server()
        channel_id = (await self._posts.of(guild_id)).channel_id
        labels = {_OFF: _("not posted"), _HERE: _("posted in the games' channel")}
        current = _HERE if channel_id else _OFF
        if channel_id and channel_id != (await ctx.services.servers.settings(guild_id)).channel_id:
            labels[current := _AS_IT_IS] = _("posted where it is now")
        return ChoiceField.one_of(_NAME, _("The daily puzzle"), labels, current)

    async def save(self, ctx: Context, answers: Answers, games_channel: Place) -> str:
        if (answer := answers.one(_NAME)) in (_OFF, _HERE):
            await self._posts.switch(replace(ctx.caller, place=games_channel), here=answer == _HERE)
        channel_id = (await self._posts.of(ctx.caller.home_server())).channel_id
        return _("The daily puzzle") + ": " + (f"<#{channel_id}>" if channel_id else _("not posted"))
