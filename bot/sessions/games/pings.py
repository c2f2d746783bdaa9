"""Who must be told that it is their turn."""

from dataclasses import replace

from bot.sessions.games.session import Player, Session


def owed_a_call(session: Session) -> Player | None:
    """The person to move, if the turn has come to them from another person or their reminder is due."""
    mover = session.mover
    if mover is None or mover.computer:
        return None
    has_company = sum(not player.computer for player in session.players) > 1
    is_new = has_company and session.called_seat != session.state.mover
    return mover if is_new or (session.reminded and not session.shown_reminded) else None


def as_shown(session: Session, message_id: int) -> Session:
    is_called = session.mover is not None and not session.mover.computer
    called_seat = session.state.mover if is_called else session.called_seat
    return replace(session, message_id=message_id, called_seat=called_seat)
