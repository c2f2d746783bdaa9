"""What lies above the board: the die, the round and each seat's progress."""

from collections.abc import Iterator

from rendering.kit import SEATS, Canvas, Sketch, drawing, emblem, label, sprite
from rendering.kit.geometry import Box
from rendering.kit.theme import LINE, MUTED, PANEL, RAISED, TEXT, WHITE
from rendering.parts import Part
from rendering.pipeline import markers, tokens
from rendering.pipeline.colours import PALE
from rendering.pipeline.grid import WIDTH
from rendering.pipeline.scene import BoardScene, Scorecard

_LEFT, _TOP, _HEIGHT, _GAP = 196, 10, 80, 8
_MIDDLE = _TOP + _HEIGHT // 2


def scoreboard_parts(scene: BoardScene) -> Iterator[Part]:
    cards = [card for side in scene.sides for card in side]
    die = die_part(scene.die)
    yield die._replace(art=tokens.trophy()) if any(card.won for card in cards) else die
    yield Part("round word", label(scene.round_word, 22, MUTED), (141, _MIDDLE - 17))
    yield Part(
        "round",
        label(f"{scene.round or '–'}/{scene.rounds}", 30 if scene.rounds < 100 else 24),
        (141, _MIDDLE + 15),
    )
    boxes = scorecard_boxes(scene)
    for card in cards:
        left, top, right, _bottom = boxes[card.colour]
        art = _card(card, round(right - left) - _GAP, scene.target, scene.across)
        yield Part(f"score {card.colour}", art, (left, top))
    for first, *partners in scene.sides:
        if partners:
            at = boxes[first.colour][2] - _GAP // 2, _MIDDLE
            yield Part(f"team {first.colour}", markers.badge("+", PALE, 12), at)


def die_part(pips: int | None) -> Part:
    return Part("die", tokens.die(pips), (48, _MIDDLE), layer=1)


def scorecard_boxes(scene: BoardScene) -> dict[str, Box]:
    """By colour."""
    colours = [card.colour for side in scene.sides for card in side]
    pitch = (WIDTH - _LEFT) // len(colours)
    return {
        colour: (_LEFT + index * pitch, _TOP, _LEFT + (index + 1) * pitch, _TOP + _HEIGHT)
        for index, colour in enumerate(colours)
    }


@drawing
def _card(card: Scorecard, width: int, target: int, across: bool) -> Canvas:
    canvas, style = Canvas.blank(width, _HEIGHT), SEATS[card.colour]
    colour = LINE if card.is_dimmed or card.left else style.fill
    canvas.panel((0, 0, width, _HEIGHT), style.fill if card.to_move or card.won else PANEL, 14)
    canvas.panel((4, 4, width - 4, _HEIGHT - 4), PANEL, 10)
    canvas.stamp(emblem(card.colour, 15), (32, 30), colour)
    x = 55 + canvas.write((55, 30), str(card.progress), 38, LINE if card.left else TEXT, align="left")
    x += canvas.write((x + 2, 35), f"/{target}", 24, LINE if card.left else MUTED, align="left")
    if across:
        canvas.stamp(_across_arrows(), (x + 22, 34))
    if card.left or card.won:
        symbol, ink = ("cross", MUTED) if card.left else ("star", WHITE)
        canvas.stamp(markers.badge(symbol, ink, 12), (width - 16, 16))
    pitch = (width - 28) / target
    for length in range(target):
        box = 15 + length * pitch, _HEIGHT - 25, 13 + (length + 1) * pitch, _HEIGHT - 13
        canvas.fill(box, colour if length < card.progress else RAISED)
    return canvas


@sprite
def _across_arrows(sketch: Sketch) -> None:
    sketch.line([(-8, 0), (8, 0)], PALE, 4)
    for way in (-1, 1):
        sketch.polygon([(way * 14, 0), (way * 5, -8), (way * 5, 8)], PALE)
