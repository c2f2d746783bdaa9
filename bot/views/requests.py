"""A request to start a game, short enough to travel in a control's id."""

from bot.computer.levels import Level
from bot.rules.games import GAMES
from bot.sessions.games.lobby import StartRequest
from bot.sessions.times import TURN_CLOCKS
from bot.views.id_format import UnknownControl

_SWITCHES = {"t": True, "f": False}
_ASSIST_AND_FEEL: dict[object, tuple[bool, bool]] = {
    False: (False, False),
    True: (True, False),
    "feel": (False, True),
    "both": (True, True),
}
"""The one field that holds `assist` and `feel`. The game's own options take every later position."""


def pack(request: StartRequest) -> str:
    options = (request.options.get(option.name) for option in GAMES[request.game].options)
    rival = request.opponent or request.computer
    shown = next(key for key, pair in _ASSIST_AND_FEEL.items() if pair == (request.assist, request.feel))
    shared = (request.game, rival, request.shuffle, shown, request.colour, request.clock)
    return ",".join(map(_write, (*shared, *options)))


def unpack(text: str) -> StartRequest:
    match [_read(field) for field in text.split(",")]:
        case [
            str(game),
            rival,
            bool(shuffle),
            (bool() | str()) as shown,
            (str() | None) as colour,
            clock,
            *values,
        ] if game in GAMES and shown in _ASSIST_AND_FEEL and (clock is None or clock in TURN_CLOCKS.values()):
            options = zip(GAMES[game].options, values, strict=False)
            assist, feel = _ASSIST_AND_FEEL[shown]
            return StartRequest(
                game,
                {option.name: value for option, value in options if value is not None},
                assist=assist,
                feel=feel,
                opponent=rival if type(rival) is int else None,
                computer=next((level for level in Level if level == rival), None),
                shuffle=shuffle,
                colour=colour,
                clock=int(clock) if clock else None,
            )
    raise UnknownControl


def _write(value: object) -> str:
    if isinstance(value, bool):
        return "t" if value else "f"
    return "" if value is None else str(value)


def _read(field: str) -> bool | int | str | None:
    return int(field) if field.isdecimal() else _SWITCHES.get(field, field or None)
