"""How each step of a turn is seen to happen. `before` and `after` are the scenes on either side of it."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from math import dist

from rendering.beats import Beat, Ease, Sound
from rendering.kit import SEATS
from rendering.parts import Part, by_name
from rendering.pipeline import tiles
from rendering.pipeline.board import Layer, piece_part, pipework, tile_part
from rendering.pipeline.colours import INK
from rendering.pipeline.grid import CELL, CENTRES, CORNERS
from rendering.pipeline.scene import BoardContents, BoardScene, Emphasis, Token
from rendering.pipeline.scoreboard import die_part

_LIFTED = 1.18, 1.18
_EDGE_ON = 0, 1.18
_CARRIED = 1.35, 1.35


def roll(pips: int) -> Iterator[Beat]:
    yield Beat([die_part(pips % 6 + 1)._replace(turn=-270, scale=_LIFTED)], 0, sound=Sound.ROLL)
    for shown, turn in ((pips + 3) % 6 + 1, -150), ((pips + 1) % 6 + 1, -50):
        yield Beat([die_part(shown)._replace(turn=turn, scale=_LIFTED)], 110, Ease.STEADY)
    yield Beat([die_part(pips)], 220, Ease.OVERSHOOT)


def walk(before: BoardContents, path: Sequence[int]) -> Iterator[Beat]:
    token = _token_on(before, path[0])
    for square in path[1:]:
        yield Beat([piece_part(token._replace(square=square), before.faces)], 130, Ease.SWING, Sound.STEP)


def flip(after: BoardContents, square: int) -> Iterator[Beat]:
    tile = tile_part(square, after.faces[square] or ())
    lifted = tile._replace(layer=Layer.LIFTED_TILE)
    back = lifted._replace(art=tiles.back(square in CORNERS), turn=0)
    # A part is scaled before it is turned, so one that lies sideways is narrowed the other way.
    edge_on = _EDGE_ON[::-1] if tile.turn % 180 else _EDGE_ON
    yield Beat([_hole(square), back], 0, sound=Sound.FLIP)
    yield Beat([back._replace(scale=_EDGE_ON)], 150, Ease.FALL)
    yield Beat([lifted._replace(scale=edge_on)], 0)
    yield Beat([tile], 200, Ease.BRAKE)


def turn(before: BoardScene, after: BoardScene, square: int, quarters: int) -> Iterator[Beat]:
    """The tile comes loose and turns. Then what that changes spreads outward from it."""
    old, new = (by_name(pipework(scene.board.faces)) for scene in (before, after))
    tile = tile_part(square, before.board.faces[square] or ())
    if quarters:
        loosened = [
            part._replace(opacity=0)
            for part in old.values()
            if part.layer is Layer.JOIN and _steps_between(part, square) == 0
        ]
        lifted = tile._replace(layer=Layer.LIFTED_TILE, scale=_LIFTED)
        angle = tile.turn + (-90 if quarters == 3 else 90 * quarters)
        yield Beat([_hole(square), lifted, *loosened], 110)
        yield Beat([lifted._replace(turn=angle)], 380 if quarters == 2 else 260, sound=Sound.TURN)
        yield Beat([tile._replace(turn=angle)], 90, Ease.FALL)
        old |= by_name(loosened)
    yield Beat([new[tile.name]], 0)
    changed = [part for name, part in new.items() if old.get(name) != part and name != tile.name]
    changed += _glow(before, after)
    sound = _sound_of(before, after)
    changed.sort(key=lambda part: _steps_between(part, square))
    for _steps, wave in groupby(changed, lambda part: _steps_between(part, square)):
        yield Beat(list(wave), 90, Ease.STEADY, sound)
        sound = None
    is_won = any(card.won for side in after.sides for card in side)
    yield Beat(after, 450 if changed else 150, Ease.FALL, Sound.WIN if is_won else sound)


def catch(before: BoardContents, catcher: int, square: int, corner: int) -> Iterator[Beat]:
    victim = _token_on(before, square)
    hunter, prey, landed = (
        piece_part(token, before.faces)
        for token in (_token_on(before, catcher), victim, victim._replace(square=corner))
    )
    halfway = (hunter.at[0] + prey.at[0]) / 2, (hunter.at[1] + prey.at[1]) / 2
    carried = prey._replace(layer=Layer.CARRIED_PIECE, scale=_CARRIED, turn=-20)
    yield Beat([hunter._replace(at=halfway)], 130, Ease.FALL)
    yield Beat([hunter, carried], 200, Ease.BRAKE, Sound.CATCH)
    yield Beat([carried._replace(at=landed.at, turn=20)], 250 + round(dist(prey.at, landed.at) / 2))
    yield Beat([landed], 140, Ease.FALL, Sound.PLACE)


def _glow(before: BoardScene, after: BoardScene) -> Iterator[Part]:
    """On the whole of a pipeline that has grown, and on what is cut off from one that has not."""
    for was, now in zip(chain(*before.sides), chain(*after.sides), strict=True):
        old, new = (_bold_squares(scene.board, now.colour) for scene in (before, after))
        if now.progress != was.progress:
            art = tiles.plain(SEATS[now.colour].light if now.progress > was.progress else INK)
            for square in new if now.progress > was.progress else old - new:
                yield Part(f"glow {square}", art, CENTRES[square], Layer.FRAME, opacity=0.45)


def _bold_squares(board: BoardContents, colour: str) -> set[int]:
    return {
        square
        for square, face in enumerate(board.faces)
        if any(pipe.colour == colour and pipe.emphasis is Emphasis.BOLD for pipe in face or ())
    }


def _token_on(board: BoardContents, square: int) -> Token:
    return next(token for token in board.tokens if token.square == square)


def _hole(square: int) -> Part:
    return Part(f"hole {square}", tiles.plain(INK), CENTRES[square], Layer.HOLE)


def _steps_between(part: Part, square: int) -> int:
    """In king's moves. A join on the square's own border is at no distance."""
    return int(max(abs(part.at[axis] - CENTRES[square][axis]) for axis in (0, 1)) // CELL)


def _sound_of(before: BoardScene, after: BoardScene) -> Sound | None:
    was, now = (sum(card.progress for side in scene.sides for card in side) for scene in (before, after))
    return None if was == now else Sound.GROW if now > was else Sound.BREAK
