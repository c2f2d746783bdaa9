"""A session's deadline, and when it next needs attention."""

from dataclasses import replace

from bot.sessions.clock import LOBBY_LIFE, REMINDER_SHARE, Clock
from bot.sessions.games.session import Session
from bot.sessions.timers.table import Kind


def with_fresh_deadline(session: Session, clock: Clock) -> Session:
    """For a lobby that has been used, or a turn that has just begun."""
    if session.is_lobby:
        # People who play a turn a day look in once a day.
        life = max(LOBBY_LIFE, session.clock) if session.invited else LOBBY_LIFE
        return replace(session, deadline=clock.now() + life)
    is_computers = session.mover and session.mover.computer
    return replace(session, deadline=None if is_computers else clock.now() + session.clock, reminded=False)


def next_timer(session: Session, clock: Clock) -> tuple[Kind, float] | None:
    """Its kind, and the moment at which it is due."""
    if session.is_over:
        return None
    if session.deadline is None:
        return Kind.COMPUTER, clock.now() + clock.computer_pause
    warning = 0 if session.is_lobby or session.reminded else session.clock * REMINDER_SHARE
    return Kind.CLOCK, session.deadline - warning
