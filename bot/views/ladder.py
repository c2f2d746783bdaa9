"""The computer's levels, as steps to climb."""

from collections.abc import Mapping
from itertools import dropwhile

from bot.computer.levels import Level
from bot.locale import _
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import Session
from bot.sessions.standings.scoring import level_beaten
from bot.views import ids
from bot.views.controls import Button, Style
from bot.views.page import lines
from bot.views.words import LEVELS


def next_level_buttons(session: Session) -> list[Button]:
    """A button to play the next level of computer, if this game has beaten one below the highest."""
    beaten = next(filter(None, (level_beaten(session, seat) for seat in session.state.all_seats)), None)
    if beaten is None or (level := _above(beaten)) is None:
        return []
    return [_challenge(StartRequest(session.game, session.options, computer=level))]


def format_ladder(wins: Mapping[Level, int]) -> str:
    steps = (
        f"✅ {_(LEVELS[level])} ×{count}" if count else f"⬜ {_(LEVELS[level])}"
        for level, count in wins.items()
    )
    if (level := _next_step(wins)) is None:
        progress = _("The top is reached.")
    else:
        progress = _("Next to beat: {level}.").format(level=_(LEVELS[level]))
    return lines(_("**The ladder of computers**"), " → ".join(steps), progress)


def climb_buttons(game: str, wins: Mapping[Level, int]) -> list[Button]:
    level = _next_step(wins)
    return [_challenge(StartRequest(game, computer=level))] if level else []


def _next_step(wins: Mapping[Level, int]) -> Level | None:
    beaten = [level for level in Level if wins[level]]
    return _above(beaten[-1]) if beaten else next(iter(Level))


def _above(level: Level) -> Level | None:
    _itself, *higher = dropwhile(lambda each: each is not level, Level)
    return higher[0] if higher else None


def _challenge(request: StartRequest) -> Button:
    assert request.computer
    label = _("Play the next level: {level}").format(level=_(LEVELS[request.computer]))
    return Button(label, ids.START(request, False), Style.GO)
