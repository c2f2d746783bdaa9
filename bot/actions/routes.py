"""Which action each button and menu asks for."""

import inspect
from collections.abc import Awaitable, Callable, Sequence

from bot.actions import (
    account,
    archive,
    finding,
    learning,
    links,
    lobby,
    moderation,
    play,
    puzzles,
    retry,
    starting,
    tournaments,
)
from bot.actions.context import Context, Origin
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.lobby import Request
from bot.sessions.games.session import Session
from bot.sessions.standings.rankings import Ranking
from bot.views.controls import Action, Control, UnknownControl
from bot.views.requests import unpack

_LARGEST_NUMBER = 2**63 - 1

_HANDLERS: dict[Action, Callable[..., Awaitable[None]]] = {
    Action.START: starting.start,
    Action.THREAD: starting.start_in_thread,
    Action.REMATCH: starting.rematch,
    Action.TAKE_UP: starting.take_up,
    Action.GIVE_UP: play.ask_before_resigning,
    Action.REFRESH: starting.refresh,
    Action.CALL: finding.call_for_players,
    Action.CHALLENGE: finding.leave_open,
    Action.LISTEN: finding.listen,
    Action.JOIN: lobby.join,
    Action.LEAVE: lobby.leave,
    Action.BEGIN: lobby.begin,
    Action.CANCEL: lobby.cancel,
    Action.INVITE: lobby.invite,
    Action.OPEN: lobby.open_to_all,
    Action.FIRST: lobby.set_first,
    Action.COMPUTER: lobby.change_computers,
    Action.STEP: play.take_step,
    Action.UNDO: play.take_back,
    Action.SECRETS: play.open_secrets,
    Action.FOR_ME: play.play_for_me,
    Action.MORE: play.show_more,
    Action.TURN: play.show_turn,
    Action.DESCRIBE: play.describe,
    Action.HINT: play.hint,
    Action.QUIT: play.ask_before_resigning,
    Action.RESIGN: play.resign,
    Action.ABANDON: play.abandon,
    Action.BOARD: links.open_board,
    Action.START_ON_BOARD: links.start_and_open,
    Action.PUZZLE_BOARD: links.open_puzzle,
    Action.REVOKE: links.revoke,
    Action.RULES: learning.rules,
    Action.LESSON: learning.lesson,
    Action.PUZZLES: puzzles.overview,
    Action.PUZZLE: puzzles.show,
    Action.PUZZLE_STEP: puzzles.take_step,
    Action.PUZZLE_UNDO: puzzles.take_back,
    Action.PUZZLE_DESCRIBE: puzzles.describe,
    Action.PUZZLE_SHARE: puzzles.share_result,
    Action.PUZZLE_LEADERS: puzzles.leaders,
    Action.PUZZLE_POST: puzzles.switch_post,
    Action.PRIVACY: learning.privacy,
    Action.DISMISS: learning.dismiss,
    Action.LEADERBOARD: archive.leaderboard,
    Action.HISTORY: archive.history,
    Action.REPLAY: archive.replay,
    Action.ANIMATION: archive.post_animation,
    Action.REVIEW: archive.review,
    Action.RETRY: retry.retry,
    Action.RETRY_ANSWER: retry.show_answer,
    Action.STATS: archive.stats,
    Action.PAST_SEASON: archive.past_season,
    Action.VOID: moderation.void,
    Action.CLOSE_SEASON: moderation.close_season,
    Action.ACTS: moderation.list_acts,
    Action.BARRED: moderation.list_barred,
    Action.TOURNAMENT: tournaments.press,
    Action.TOURNAMENT_NEWS: tournaments.press,
    Action.SETTING: account.change_setting,
    Action.FORGET: account.forget,
}
_PARAMETERS = {
    action: list(inspect.signature(handler).parameters.values())[1:] for action, handler in _HANDLERS.items()
}


async def press(ctx: Context, control: Control) -> None:
    await _HANDLERS[control.action](ctx, *await _arguments(ctx, control))


async def _arguments(ctx: Context, control: Control) -> Sequence[object]:
    """The control's arguments, as the types that its handler declares."""
    parameters = _PARAMETERS[control.action]
    required = sum(parameter.default is parameter.empty for parameter in parameters)
    if not required <= len(control.arguments) <= len(parameters):
        raise UnknownControl
    return [
        await _convert(ctx, text, parameter.annotation)
        for text, parameter in zip(control.arguments, parameters, strict=False)
    ]


async def _convert(ctx: Context, text: str, kind: object) -> object:
    if kind is Session:
        return await _session_of_control(ctx, _number(text))
    if kind is Request:
        return unpack(text)
    if kind is Ranking:
        if text not in list(Ranking):
            raise UnknownControl
        return Ranking(text)
    if kind is bool:
        return bool(_number(text))
    return _number(text) if kind is int else text


async def _session_of_control(ctx: Context, game_id: int) -> Session:
    """A public control acts on an open game only in that game's own channel."""
    session = await ctx.session(game_id)
    is_elsewhere = session.place.channel_id != ctx.caller.place.channel_id
    if ctx.reply.origin is Origin.PUBLIC_CONTROL and is_elsewhere and not session.is_over:
        raise Refusal(SessionFault.ELSEWHERE)
    return session


def _number(text: str) -> int:
    if not text.isdecimal() or int(text) > _LARGEST_NUMBER:
        raise UnknownControl
    return int(text)
