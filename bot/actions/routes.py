"""Which action each of the core's controls leads to."""

from collections.abc import Awaitable, Callable
from typing import TypeVarTuple

from bot.actions import account, archive, finding, home, learning, links, lobby, play, retry, set_up, starting
from bot.actions.context import Context, Origin, Registry
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.views import ids

Rest = TypeVarTuple("Rest")


def core_registry() -> Registry:
    registry = Registry()
    route = registry.route
    route(ids.HOME, home.home)
    route(ids.HOME_MORE, home.more)
    route(ids.MY_GAMES, account.open_games)
    route(ids.LIVE, finding.live)
    route(ids.COMPUTERS, home.computers)
    route(ids.LEARN, home.learn)
    route(ids.STANDINGS, archive.standings)
    route(ids.GAME, _on_game(home.game))
    route(ids.GAME_HERE, home.game_here)

    route(ids.START, starting.start)
    route(ids.THREAD, starting.start_in_thread)
    route(ids.REMATCH, _on_game(starting.rematch))
    route(ids.TAKE_UP, _on_game(starting.take_up))
    route(ids.REFRESH, _on_game(starting.refresh))
    route(ids.CALL, _on_game(finding.call_for_players))
    route(ids.CHALLENGE, _on_game(lobby.make_challenge))
    route(ids.LISTEN, finding.listen)

    route(ids.JOIN, _on_game(lobby.join))
    route(ids.LEAVE, _on_game(lobby.leave))
    route(ids.BEGIN, _on_game(lobby.begin))
    route(ids.CANCEL, _on_game(lobby.cancel))
    route(ids.INVITE, _on_game(lobby.invite))
    route(ids.OPEN, _on_game(lobby.open_to_all))
    route(ids.CLOSE, _on_game(lobby.close_to_strangers))
    route(ids.FIRST, _on_game(lobby.set_first))
    route(ids.TERMS, _on_game(lobby.ask_for_terms))
    route(ids.SAVE_TERMS, _on_game(lobby.save_terms))
    route(ids.LOBBY_MORE, _on_game(lobby.show_more))
    route(ids.COMPUTER, _on_game(lobby.change_computers))

    route(ids.STEP, _on_game(play.take_step))
    route(ids.UNDO, _on_game(play.take_back))
    route(ids.SECRETS, _on_game(play.open_secrets))
    route(ids.FOR_ME, _on_game(play.play_for_me))
    route(ids.MORE, _on_game(play.show_more))
    route(ids.REPOST, _on_game(play.repost))
    route(ids.RECORD, _on_game(play.export))
    route(ids.TURN, _on_game(play.show_turn))
    route(ids.SPOTLIGHT, _on_game(play.show_one_colour))
    route(ids.DESCRIBE, _on_game(play.describe))
    route(ids.HINT, _on_game(play.hint))
    route(ids.QUIT, _on_game(play.ask_before_resigning))
    route(ids.RESIGN, _on_game(play.resign))
    route(ids.ABANDON, _on_game(play.abandon))

    route(ids.BOARD, _on_game(links.open_board))
    route(ids.HOME_ON_PAGE, links.open_home)
    route(ids.REVOKE, links.revoke)

    route(ids.RULES, learning.rules)
    route(ids.LESSON, learning.lesson)

    route(ids.LEADERBOARD, archive.leaderboard)
    route(ids.STATS, archive.stats)
    route(ids.HISTORY, archive.history)
    route(ids.REPLAY, _on_game(archive.replay))
    route(ids.ANIMATION, _on_game(archive.post_animation))
    route(ids.REVIEW, _on_game(archive.review))
    route(ids.TRY, _on_game(retry.try_out))

    route(ids.SETTINGS, account.show_settings)
    route(ids.SETTING, account.change_setting)
    route(ids.PRIVACY, learning.privacy)
    route(ids.SET_UP, set_up.ask)
    route(ids.SAVE_SET_UP, set_up.save)
    route(ids.DATA, account.send_data)
    route(ids.ASK_TO_FORGET, account.ask_before_forgetting)
    route(ids.FORGET, account.forget)
    route(ids.DISMISS, learning.dismiss)
    return registry


def _on_game(
    handler: Callable[[Context, Session, *Rest], Awaitable[None]],
) -> Callable[[Context, int, *Rest], Awaitable[None]]:
    """Give the handler the game that the control names, if the control may act on it from here."""

    async def handle(ctx: Context, game_id: int, /, *rest: *Rest) -> None:
        session = await ctx.session(game_id)
        is_elsewhere = session.place.channel_id != ctx.caller.place.channel_id
        if ctx.conversation.origin is Origin.PUBLIC_CONTROL and is_elsewhere and not session.is_over:
            raise Refusal(SessionFault.ELSEWHERE)
        await handler(ctx, session, *rest)

    return handle
