"""A session's deadline, and when it next needs attention."""

from dataclasses import replace

from bot.sessions.clock import CHALLENGE_LIFE, IDLE_GAME_LIFE, LOBBY_LIFE, REMINDER_SHARE, Clock
from bot.sessions.games.session import Session
from bot.sessions.timers.table import Kind


def with_fresh_deadline(session: Session, clock: Clock) -> Session:
    """For a lobby that has been used, or a turn that has just begun."""
    if session.is_lobby:
        return replace(session, deadline=clock.now() + _lobby_life(session))
    is_timed = session.has_clock and not session.is_computers_turn
    return replace(session, deadline=clock.now() + session.clock if is_timed else None, reminded=False)


def next_timer(session: Session, clock: Clock) -> tuple[Kind, float] | None:
    """Its kind, and the moment at which it is due."""
    if session.is_over:
        return None
    if session.is_computers_turn:
        return Kind.COMPUTER, clock.now() + clock.computer_pause
    if session.deadline is None:
        return None if session.parked else (Kind.CLOCK, session.updated_at + IDLE_GAME_LIFE)
    warning = 0 if session.is_lobby or session.reminded else session.clock * REMINDER_SHARE
    return Kind.CLOCK, session.deadline - warning


def _lobby_life(lobby: Session) -> float:
    if lobby.challenge or lobby.place.is_guest:
        return CHALLENGE_LIFE
    # People who play a turn a day look in once a day.
    return max(LOBBY_LIFE, lobby.clock) if lobby.invited else LOBBY_LIFE
