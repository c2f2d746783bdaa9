"""What each tournament command and control does. The channel's message follows from the commit."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.actions import links
from bot.actions.context import Context, Origin
from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.model.progress import Ruling, check_open
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.pages import private
from bot.features.tournaments.pages.announcements import act_announcement, no_show_announcement
from bot.features.tournaments.pages.overview import organising_page, overview_page, read_request
from bot.features.tournaments.pages.words import caption, format_pairing, round_name
from bot.features.tournaments.service.organising import Organising, TournamentRequest, leaver
from bot.features.tournaments.service.store import TournamentStore
from bot.locale import _
from bot.rules.errors import Refusal
from bot.sessions.acts import ActKind, ActLog
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.times import DEFAULT_CLOCK
from bot.views.forms import Answers
from bot.views.page import Page, lines
from bot.views.words import mention


class TournamentActions:
    def __init__(self, store: TournamentStore, organising: Organising, acts: ActLog) -> None:
        self._store = store
        self._organising = organising
        self._acts = acts

    async def here(self, ctx: Context) -> Tournament:
        return await self._organising.here(ctx.caller)

    async def overview(self, ctx: Context) -> None:
        last_here = None
        with suppress(Refusal):
            last_here = await self.here(ctx)
        running = await self._organising.live(ctx.caller, ctx.conversation.can_see)
        await ctx.conversation.turn_to(overview_page(running, last_here))

    async def ask_what_to_organise(self, ctx: Context) -> None:
        await self._organising.check_may_organise(ctx.caller)
        settings = await ctx.services.servers.settings(ctx.caller.home_server())
        await ctx.conversation.tell(organising_page(settings.clock or DEFAULT_CLOCK))

    async def create_from_form(self, ctx: Context, answers: Answers) -> None:
        await self.create(ctx, read_request(answers))

    async def create(self, ctx: Context, request: TournamentRequest) -> None:
        ctx.caller.home_server()
        if ctx.conversation.obstacle:
            raise Refusal(TournamentFault.CANNOT_POST)
        await ctx.conversation.tell(private.created_page(await self._organising.create(ctx.caller, request)))

    async def join(self, ctx: Context, tournament: Tournament) -> None:
        tournament = await self._organising.join(ctx.caller, tournament)
        preferences = await ctx.services.accounts.preferences(ctx.caller.user_id)
        await ctx.conversation.tell(
            private.format_entered(tournament, ctx.caller.user_id, has_pings=preferences.pings)
        )

    async def ask_to_leave(self, ctx: Context, tournament: Tournament) -> None:
        if tournament.has_begun:
            await ctx.conversation.tell(private.leaving_question(tournament, leaver(tournament, ctx.caller)))
        else:
            await self.leave(ctx, tournament)

    async def leave(self, ctx: Context, tournament: Tournament) -> None:
        await self._organising.leave(ctx.caller, tournament)
        await ctx.conversation.turn_to(_("You have left the tournament."))

    async def begin(self, ctx: Context, tournament: Tournament) -> None:
        await self._organising.begin(ctx.caller, tournament)
        if ctx.conversation.origin is not Origin.PUBLIC_CONTROL:
            await ctx.conversation.turn_to(_("The tournament has begun, and its games are being opened."))

    async def ask_to_cancel(self, ctx: Context, tournament: Tournament) -> None:
        check_open(tournament)
        await self._organising.check_may_cancel(ctx.caller, tournament)
        await ctx.conversation.tell(private.cancelling_question(tournament))

    async def cancel(self, ctx: Context, tournament: Tournament) -> None:
        await self._organising.cancel(ctx.caller, tournament)
        await ctx.conversation.turn_to(_("The tournament was cancelled."))

    async def remove(self, ctx: Context, user_id: int) -> None:
        await self._organising.remove(ctx.caller, await self.here(ctx), user_id)
        await ctx.conversation.tell(_("{player} is out of the tournament.").format(player=mention(user_id)))

    async def rule(self, ctx: Context, user_id: int, round_number: int | None, ruling: Ruling) -> None:
        tournament, game = await self._organising.rule(
            ctx.caller, await self.here(ctx), user_id, round_number, ruling
        )
        told = (
            _("The game will be played again.")
            if ruling is Ruling.REPLAY
            else format_pairing(tournament, game)
        )
        await ctx.conversation.tell(lines(f"**{round_name(tournament, game.round)}**", told))

    async def my_game(self, ctx: Context, tournament: Tournament) -> None:
        check_open(tournament)
        entry = tournament.entry_of(ctx.caller.user_id)
        pairing = tournament.current_game(entry.person_id) if entry else None
        if not (entry and pairing and pairing.game_id):
            await ctx.conversation.tell(private.format_no_game(tournament, ctx.caller.user_id))
            return
        game = await ctx.session(pairing.game_id)
        page = await links.board_link(ctx, game) if ctx.services.links.is_on else Page("")
        where = private.format_game(tournament, pairing, entry.person_id, game)
        await ctx.conversation.tell(replace(page, text=lines(where, page.text)))

    async def standings(self, ctx: Context, tournament: Tournament) -> None:
        await ctx.conversation.turn_to(private.standings_page(tournament))

    async def export(self, ctx: Context, tournament: Tournament) -> None:
        if not ctx.conversation.can_attach:
            raise Refusal(SessionFault.CANNOT_ATTACH)
        await ctx.conversation.tell(private.export_page(tournament))

    async def organisers(self, ctx: Context, to_managers: bool | None) -> None:
        if to_managers is not None:
            await self._organising.restrict(ctx.caller, to_managers=to_managers)
        await ctx.conversation.tell(
            private.format_organisers(is_restricted=await self._organising.is_restricted(ctx.caller))
        )

    async def announcement_of_act(self, act_id: int) -> Page | None:
        if (act := await self._acts.find(act_id)) is None or act.number is None:
            return None
        store = self._store
        tournament = await (store.of_game(act.number) if act.kind is ActKind.VOID else store.get(act.number))
        return act_announcement(tournament, act) if tournament else None

    async def announcement_of_no_show(self, game_id: int) -> Page | None:
        tournament = await self._store.of_game(game_id)
        return no_show_announcement(tournament, game_id) if tournament else None

    async def caption_of(self, game: Session) -> str | None:
        tournament = await self._store.of_game(game.id)
        return (
            caption(tournament, tournament.pairings[tournament.index_of(game.id)].round)
            if tournament
            else None
        )

    async def live_section(self, ctx: Context) -> str | None:
        return private.live_section(await self._organising.live(ctx.caller, ctx.conversation.can_see))

    def numbered(
        self, handler: Callable[[Context, Tournament], Awaitable[None]]
    ) -> Callable[[Context, int], Awaitable[None]]:
        """Give the handler the tournament that a control names."""

        async def handle(ctx: Context, tournament_id: int) -> None:
            await handler(ctx, await self._organising.numbered(ctx.caller, tournament_id))

        return handle
