"""Organising, entering and following a tournament. A change's own commit gets it shown to everyone."""

from dataclasses import replace

from bot.actions import links
from bot.actions.context import Context, Origin
from bot.locale import _
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.services import Services
from bot.features.moderation.service import ActKind
from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.service.organising import Plan, leaver
from bot.features.tournaments.model.progress import Ruling, check_open
from bot.features.tournaments.model.tournament import Tournament
from bot.views.controls import UnknownControl
from bot.views.page import Page, lines
from bot.features.tournaments.pages import private
from bot.features.tournaments.pages.announcements import act_announcement, no_show_announcement
from bot.features.tournaments.pages.controls import Verb
from bot.features.tournaments.pages.words import caption, round_name, tell_pairing
from bot.views.words import mention


async def here(ctx: Context) -> Tournament:
    return await ctx.services.tournaments.organising.here(ctx.caller)


async def create(ctx: Context, plan: Plan) -> None:
    ctx.caller.home_server()
    if ctx.reply.obstacle:
        raise Refusal(TournamentFault.CANNOT_POST)
    await ctx.reply.tell(
        private.created_page(await ctx.services.tournaments.organising.create(ctx.caller, plan))
    )


async def join(ctx: Context, tournament: Tournament) -> None:
    tournament = await ctx.services.tournaments.organising.join(ctx.caller, tournament)
    preferences = await ctx.services.accounts.preferences(ctx.caller.user_id)
    await ctx.reply.tell(private.tell_entered(tournament, ctx.caller.user_id, has_pings=preferences.pings))


async def ask_to_leave(ctx: Context, tournament: Tournament) -> None:
    if tournament.has_begun:
        await ctx.reply.tell(private.leaving_question(tournament, leaver(tournament, ctx.caller)))
    else:
        await leave(ctx, tournament)


async def leave(ctx: Context, tournament: Tournament) -> None:
    await ctx.services.tournaments.organising.leave(ctx.caller, tournament)
    await ctx.reply.turn_to(_("You have left the tournament."))


async def begin(ctx: Context, tournament: Tournament) -> None:
    await ctx.services.tournaments.organising.begin(ctx.caller, tournament)
    if ctx.reply.origin is not Origin.PUBLIC_CONTROL:
        await ctx.reply.turn_to(_("The tournament has begun, and its games are being opened."))


async def ask_to_cancel(ctx: Context, tournament: Tournament) -> None:
    check_open(tournament)
    await ctx.services.tournaments.organising.check_may_cancel(ctx.caller, tournament)
    await ctx.reply.tell(private.cancelling_question(tournament))


async def cancel(ctx: Context, tournament: Tournament) -> None:
    await ctx.services.tournaments.organising.cancel(ctx.caller, tournament)
    await ctx.reply.turn_to(_("The tournament was cancelled."))


async def remove(ctx: Context, user_id: int) -> None:
    await ctx.services.tournaments.organising.remove(ctx.caller, await here(ctx), user_id)
    await ctx.reply.tell(_("{player} is out of the tournament.").format(player=mention(user_id)))


async def rule(ctx: Context, user_id: int, round_number: int | None, ruling: Ruling) -> None:
    organising = ctx.services.tournaments.organising
    tournament, game = await organising.rule(ctx.caller, await here(ctx), user_id, round_number, ruling)
    told = _("The game will be played again.") if ruling is Ruling.REPLAY else tell_pairing(tournament, game)
    await ctx.reply.tell(lines(f"**{round_name(tournament, game.round)}**", told))


async def my_game(ctx: Context, tournament: Tournament) -> None:
    check_open(tournament)
    entry = tournament.entry_of(ctx.caller.user_id)
    pairing = tournament.current_game(entry.person_id) if entry else None
    if not (entry and pairing and pairing.game_id):
        await ctx.reply.tell(private.tell_no_game(tournament, ctx.caller.user_id))
        return
    game = await ctx.session(pairing.game_id)
    page = await links.board_link(ctx, game) if ctx.services.links.is_on else Page("")
    where = private.tell_game(tournament, pairing, entry.person_id, game)
    await ctx.reply.tell(replace(page, text=lines(where, page.text)))


async def standings(ctx: Context, tournament: Tournament) -> None:
    await ctx.reply.turn_to(private.standings_page(tournament))


async def export(ctx: Context, tournament: Tournament) -> None:
    if not ctx.reply.can_attach:
        raise Refusal(SessionFault.CANNOT_ATTACH)
    await ctx.reply.tell(private.export_page(tournament))


async def organisers(ctx: Context, to_managers: bool | None) -> None:
    organising = ctx.services.tournaments.organising
    if to_managers is not None:
        await organising.restrict(ctx.caller, to_managers=to_managers)
    await ctx.reply.tell(private.tell_organisers(is_restricted=await organising.is_restricted(ctx.caller)))


async def announcement_of_act(services: Services, act_id: int) -> Page | None:
    if (act := await services.moderation.find(act_id)) is None or act.number is None:
        return None
    store = services.tournaments.store
    tournament = await (store.of_game(act.number) if act.kind is ActKind.VOID else store.get(act.number))
    return act_announcement(tournament, act) if tournament else None


async def announcement_of_no_show(services: Services, game_id: int) -> Page | None:
    tournament = await services.tournaments.store.of_game(game_id)
    return no_show_announcement(tournament, game_id) if tournament else None


async def caption_of(services: Services, game: Session) -> str | None:
    tournament = await services.tournaments.store.of_game(game.id)
    return (
        caption(tournament, tournament.pairings[tournament.index_of(game.id)].round) if tournament else None
    )


_HANDLERS = {
    Verb.JOIN: join,
    Verb.ASK_TO_LEAVE: ask_to_leave,
    Verb.LEAVE: leave,
    Verb.BEGIN: begin,
    Verb.ASK_TO_CANCEL: ask_to_cancel,
    Verb.CANCEL: cancel,
    Verb.MY_GAME: my_game,
    Verb.STANDINGS: standings,
    Verb.EXPORT: export,
}


async def press(ctx: Context, tournament_id: int, verb: str) -> None:
    if verb not in _HANDLERS:
        raise UnknownControl
    await _HANDLERS[Verb(verb)](
        ctx, await ctx.services.tournaments.organising.numbered(ctx.caller, tournament_id)
    )
