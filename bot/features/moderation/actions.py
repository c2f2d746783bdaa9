"""What each `/manage` command and control does."""

from bot.actions import archive
from bot.actions.context import Context
from bot.features.moderation.pages import (
    acts_page,
    barred_page,
    season_announcement,
    season_question,
    void_announcement,
    void_question,
)
from bot.features.moderation.service import Moderation
from bot.locale import _
from bot.sessions.acts import ActKind
from bot.sessions.services import Services
from bot.sessions.standings.rankings import Ranking
from bot.views.page import Page
from bot.views.words import mention


class ModerationActions:
    def __init__(self, moderation: Moderation, services: Services) -> None:
        self._moderation = moderation
        self._services = services

    async def ask_before_voiding(self, ctx: Context, game_id: int) -> None:
        game = await self._moderation.voidable(ctx.caller, game_id)
        session = next(iter(await ctx.services.store.readable([game_id])), None)
        results = await ctx.services.archive.results(session) if session else []
        await ctx.conversation.tell(void_question(game, session, results))

    async def void(self, ctx: Context, game_id: int) -> None:
        await self._moderation.void(ctx.caller, game_id)
        await ctx.conversation.turn_to(
            _("Game {number} is void, and the standings have been worked out again.").format(number=game_id)
        )

    async def bar(self, ctx: Context, user_id: int) -> None:
        await self._moderation.bar(ctx.caller, user_id)
        words = _(
            "{player} is barred from rated games, tournaments and leaderboards in this server, "
            "and any game that they are playing is now unrated. "
            "Past results stand unless you use `/manage void`."
        )
        await ctx.conversation.tell(words.format(player=mention(user_id)))

    async def unbar(self, ctx: Context, user_id: int) -> None:
        await self._moderation.unbar(ctx.caller, user_id)
        await ctx.conversation.tell(_("{player} is no longer barred.").format(player=mention(user_id)))

    async def ask_before_closing_season(self, ctx: Context) -> None:
        await ctx.conversation.tell(season_question(await self._moderation.season_end(ctx.caller)))

    async def close_season(self, ctx: Context, number: int) -> None:
        await self._moderation.close_season(ctx.caller, number)
        await ctx.conversation.turn_to(_("Season {number} is closed.").format(number=number))

    async def announcement(self, act_id: int) -> Page | None:
        """Build what a channel is told of a season's end or a void."""
        moderation, services = self._moderation, self._services
        if (act := await services.acts.find(act_id)) is None or act.number is None:
            return None
        if act.kind is ActKind.SEASON:
            return season_announcement(await moderation.closed_season(act.guild_id, act.number))
        games = await services.store.readable([act.number])
        others = (each.user_id for game in games for each in game.players if each.user_id != act.manager)
        pings = [each for each in others if each and (await services.accounts.preferences(each)).pings]
        return void_announcement(act, await moderation.closed_season_of(act.number), pings)

    async def list_acts(self, ctx: Context, page: int = 1) -> None:
        await ctx.conversation.turn_to(acts_page(await self._moderation.acts(ctx.caller, page), page))

    async def list_barred(self, ctx: Context, page: int = 1) -> None:
        await ctx.conversation.turn_to(barred_page(await self._moderation.barred(ctx.caller, page), page))

    async def final_standings(self, ctx: Context, game: str, season: int, ranking: Ranking) -> None:
        await archive.leaderboard(ctx, game, ranking, season=season)
