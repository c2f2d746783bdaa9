"""A session's deadline, and when it next needs attention."""

from dataclasses import replace

from bot.rules.contract import same_turn
from bot.sessions.games.session import Session
from bot.sessions.timers.table import TimerKind
from bot.sessions.times import CHALLENGE_LIFE, IDLE_GAME_LIFE, LOBBY_LIFE, REMINDER_SHARE, TimeSource

_OWN_STEP_SECONDS = 10
"""How long a mover's own step may go unshown before the clock stops. With 0, taking steps would stop it."""


def with_fresh_deadline(session: Session, time_source: TimeSource) -> Session:
    """The session with a new deadline: the full life of a lobby, or the full time for a turn."""
    if session.is_lobby:
        return replace(session, deadline=time_source.now() + _lobby_life(session))
    is_timed = session.has_clock and not session.is_computers_turn
    return replace(session, deadline=time_source.now() + session.clock if is_timed else None, reminded=False)


def next_timer(session: Session, time_source: TimeSource) -> tuple[TimerKind, float] | None:
    """The kind and due time of the session's next timer, or None if it needs none."""
    if session.is_over:
        return None
    if session.is_computers_turn:
        return TimerKind.COMPUTER, time_source.now() + time_source.computer_pause
    if session.deadline is None:
        return None if session.shares_channel else (TimerKind.CLOCK, session.updated_at + IDLE_GAME_LIFE)
    warning = 0 if session.is_lobby or session.reminded else session.clock * REMINDER_SHARE
    return TimerKind.CLOCK, session.deadline - warning


def patience_for(before: Session | None, after: Session) -> float | None:
    """Seconds that this change may go unshown before the clock stops, or None if it never stops for it."""
    if after.deadline is None:
        return None
    if before is None or before.is_lobby or not same_turn(before.state, after.state):
        return 0
    if (before.reminded, before.place, before.state.left) != (after.reminded, after.place, after.state.left):
        return 0
    is_step = (before.position_number, before.focus) != (after.position_number, after.focus)
    return _OWN_STEP_SECONDS if is_step else None


def _lobby_life(lobby: Session) -> float:
    if lobby.challenge or lobby.place.is_guest:
        return CHALLENGE_LIFE
    # People who play a turn a day look in once a day.
    return max(LOBBY_LIFE, lobby.clock) if lobby.invited else LOBBY_LIFE
