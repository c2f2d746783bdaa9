"""Who is notified of a change: whoever must act, or has been waiting for an answer or a result."""

from collections.abc import Iterator

from bot.sessions.games.session import Player, Session, Stopped


def owed_a_ping(before: Session | None, after: Session) -> set[int]:
    """The user ids to ping for a change. `before` is None for a session that has just been opened."""
    concerned = _in_lobby(before, after) if after.is_lobby else _in_game(before, after)
    return {player.user_id for player in concerned if player.user_id}


def turn_has_passed(before: Session | None, after: Session) -> bool:
    return before is None or before.is_lobby or before.state.mover != after.state.mover


def _in_lobby(before: Session | None, after: Session) -> Iterator[Player]:
    were_invited = {player.user_id for player in before.invited} if before else set()
    if after.is_over:
        if (were_invited or after.challenge) and after.stopped in (Stopped.DECLINED, Stopped.EXPIRED):
            yield from after.seated
        return
    yield from (player for player in after.invited if player.user_id not in were_invited)
    has_answer = were_invited - {player.user_id for player in after.invited}
    is_taken_up = after.challenge and before and len(after.people_seated) > len(before.people_seated)
    if is_taken_up or (has_answer and not after.rematch_of):
        yield from (player for player in after.seated if player.user_id == after.host)


def _in_game(before: Session | None, after: Session) -> Iterator[Player]:
    has_company = sum(not player.computer for player in after.players) > 1
    if after.is_over:
        yield from after.people_playing if has_company else ()
        return
    # Nobody is watching an open challenge, or a game that was arranged for them.
    if has_company and (before is None or (before.is_lobby and before.challenge)):
        yield from after.people_playing
    is_reminder = after.reminded and not (before and before.reminded)
    if after.mover and (is_reminder or (has_company and turn_has_passed(before, after))):
        yield after.mover
    if before and not before.is_lobby and after.offering_to_abandon and not before.offering_to_abandon:
        yield from after.undecided_on_abandoning
