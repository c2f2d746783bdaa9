"""Moderation, put together."""

from functools import partial

from bot.cogs.feature import Core, Feature
from bot.features.moderation import pages
from bot.features.moderation.actions import ModerationActions
from bot.features.moderation.commands import ManageCommands
from bot.features.moderation.restoring import repeat_acts
from bot.features.moderation.service import Moderation, ModerationTimer
from bot.locale import N_
from bot.sessions.places import PlaceKind
from bot.sessions.services import Services
from bot.views.ways_in import WayIn


class ModerationFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._moderation = Moderation(services)
        services.timers.handle(ModerationTimer.MODERATION, self._moderation.attend)
        services.after_restore.append(partial(repeat_acts, self._moderation))

    async def install(self, core: Core) -> None:
        actions, route = ModerationActions(self._moderation, core.services), core.registry.route
        route(pages.VOID, actions.void)
        route(pages.CLOSE_SEASON, actions.close_season)
        route(pages.FINAL_STANDINGS, actions.final_standings)
        route(pages.ACTS, actions.list_acts)
        route(pages.BARRED, actions.list_barred)
        log = WayIn(N_("Managers' log"), pages.ACTS(1), places=(PlaceKind.SERVER,), is_for_managers=True)
        core.registry.under_more.append(log)
        core.posts.announce(ModerationTimer.MANAGER_ACT, actions.announcement)
        await core.bot.add_cog(ManageCommands(core.responder, actions))
