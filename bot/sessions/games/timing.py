"""A session's deadline, and when it next needs attention."""

from dataclasses import replace

from bot.sessions.clock import LOBBY_LIFE, REMINDER_SHARE, Clock
from bot.sessions.games.session import Session


def with_fresh_deadline(session: Session, clock: Clock) -> Session:
    """For a lobby that has been used, or a turn that has just begun."""
    now = clock.now()
    if session.is_lobby:
        return replace(session, deadline=now + LOBBY_LIFE, due_at=now + LOBBY_LIFE)
    if session.mover and session.mover.computer:
        return replace(session, deadline=None, reminded=False, due_at=now + clock.computer_pause)
    deadline = now + session.clock
    return replace(
        session, deadline=deadline, reminded=False, due_at=deadline - session.clock * REMINDER_SHARE
    )
