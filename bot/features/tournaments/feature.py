"""Tournaments, put together."""

from bot.cogs.feature import Core, Feature
from bot.features.tournaments.actions import TournamentActions
from bot.features.tournaments.channel import TournamentChannel
from bot.features.tournaments.commands import TournamentCommands
from bot.features.tournaments.pages import controls
from bot.features.tournaments.pages.overview import DEAD_ENDS
from bot.features.tournaments.service.consequences import Consequences
from bot.features.tournaments.service.organising import Organising
from bot.features.tournaments.service.rounds import Rounds
from bot.features.tournaments.service.store import TournamentStore, TournamentTimer
from bot.locale import N_
from bot.sessions.places import PlaceKind
from bot.sessions.services import Services
from bot.views.ways_in import WayIn


class TournamentsFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._store = TournamentStore(services.database, services.timers, services.time)
        consequences = Consequences(self._store)
        services.store.follow_with(consequences.of_game)
        services.acts.follow_with(consequences.of_act)
        services.acts.void_warnings.append(consequences.warn_of_void)
        services.eraser.precede_with(consequences.of_erasure)

    async def install(self, core: Core) -> None:
        services, store, route = core.services, self._store, core.registry.route
        organising = Organising(services.database, store, services.acts, services.time)
        actions = TournamentActions(store, organising, services.acts)
        route(controls.OVERVIEW, actions.overview)
        route(controls.ORGANISE, actions.ask_what_to_organise)
        route(controls.CREATE, actions.create_from_form)
        route(controls.JOIN, actions.numbered(actions.join))
        route(controls.ASK_TO_LEAVE, actions.numbered(actions.ask_to_leave))
        route(controls.LEAVE, actions.numbered(actions.leave))
        route(controls.BEGIN, actions.numbered(actions.begin))
        route(controls.ASK_TO_CANCEL, actions.numbered(actions.ask_to_cancel))
        route(controls.CANCEL, actions.numbered(actions.cancel))
        route(controls.MY_GAME, actions.numbered(actions.my_game))
        route(controls.STANDINGS, actions.numbered(actions.standings))
        route(controls.EXPORT, actions.numbered(actions.export))
        services.captions.append(actions.caption_of)
        core.registry.live_sections.append(actions.live_section)
        entry = WayIn(N_("Tournaments"), controls.OVERVIEW(), places=(PlaceKind.SERVER,))
        core.registry.under_more.append(entry)
        core.registry.ways_on |= dict.fromkeys(DEAD_ENDS, entry)
        channel = TournamentChannel(core, store, Rounds(store, services))
        services.timers.handle(TournamentTimer.TOURNAMENT, channel.advance, waits_for_channel=True)
        core.posts.keep(TournamentTimer.TOURNAMENT_MESSAGE, channel.find_owed, channel.lose_channel)
        core.posts.announce(TournamentTimer.TOURNAMENT_ACT, actions.announcement_of_act)
        core.posts.announce(TournamentTimer.NO_SHOW, actions.announcement_of_no_show)
        await core.bot.add_cog(TournamentCommands(core.responder, actions))
