"""A placement as beats: the piece lands, the board swings, and it holds, touches or stays down."""

from dataclasses import replace

from rendering.beats import Beat, Ease, Sound
from rendering.kit.theme import BACKGROUND, GOOD, WARNING
from rendering.parts import Part
from rendering.tribalance import signs
from rendering.tribalance.board import THICKNESS, WIDTH, board, centre
from rendering.tribalance.gauges import needles, readings
from rendering.tribalance.hands import cards
from rendering.tribalance.layers import Layer
from rendering.tribalance.notices import notices
from rendering.tribalance.pieces import held_over, placed
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import BoardScene, Loads, Placement

_SWING = 1.5
"""How much of its push a piece gives the board before it settles."""
_JOLT = 16
_DOUBT = (
    (320, 0.8, Sound.PLACE),
    (200, 0.62, None),
    (280, 0.96, Sound.CREAK),
    (110, 0.9, None),
    (130, 1, None),
)
"""The board sinks, catches itself and trembles. For each beat: its length, and how near the brink it ends."""


def placing(placement: Placement) -> list[Beat]:
    """Until the doubt is over, nothing depends on how it ends."""
    scene, piece, space = placement.scene, placement.piece, placement.space
    beats = [
        Beat(replace(scene, picked=piece, held_over=space, mishap=None, last_space=None), 220),
        Beat([placed(piece, scene.cell(space))], 80, Ease.FALL),
        Beat(readings(scene, _loads(placement, 1)), 0),
        *(_doubt(placement) if placement.is_in_doubt else ()),
    ]
    landing = None if placement.is_in_doubt else Sound.PLACE
    if placement.struck:
        beats += _striking(placement, landing)
    elif landing:
        beats.append(Beat(_leaning(placement, _SWING), 200, Ease.SWING, landing))
    is_returned = placement.mishap and placement.mishap.returned
    return beats + (_giving_back(placement) if is_returned else _settling(placement))


def announcing(scene: BoardScene) -> list[Beat]:
    """The name of a new phase comes up large over the board, before it takes its place."""
    phase = next(part for part in notices(scene) if part.name == "phase")
    banner = phase._replace(art=signs.pill(scene.phase, 84, WARNING, BACKGROUND, 800), at=(WIDTH / 2, 500))
    return [
        Beat([banner._replace(scale=(0.3, 0.3), opacity=0)], 0),
        Beat([banner], 260, Ease.OVERSHOOT, Sound.BREAK),
        Beat(ms=700),
    ]


def at_lowest(placement: Placement) -> list[Part]:
    """The parts that differ from the scene's at the far end of the swing."""
    scene = placement.scene
    landed = [placed(placement.piece, scene.cell(placement.space)), *readings(scene, _loads(placement, 1))]
    if not placement.struck:
        return [*landed, *_at_rest(placement)]
    return [*landed, *_down(placement), *_impacts(placement)]


def _doubt(placement: Placement) -> list[Beat]:
    """The harder the worst corner is pressed, the nearer it comes to the table."""
    loads, peaks = _loads(placement, 1), _loads(placement, _SWING)
    pressed = [corner for corner, push in enumerate(placement.pushes) if push > 0]
    worst = [corner for corner in pressed if loads[corner] == max(loads[each] for each in pressed)]
    nearness = min(max(0.1 + peaks[worst[0]] / 9, 0), 0.85)
    brink = Pose.under(peaks).toward(Pose.down(worst), nearness)
    start = Pose.resting(placement.scene.loads)
    return [
        Beat(_leaning(placement, _SWING * share, start.toward(brink, share)), ms, Ease.SWING, sound)
        for ms, share, sound in _DOUBT
    ]


def _striking(placement: Placement, landing: Sound | None) -> list[Beat]:
    down, impacts = _down(placement), _impacts(placement)
    small = [part._replace(scale=(0.6, 0.6), opacity=0) for part in impacts]
    falling = Beat([*down, *small], 240 if landing else 110, Ease.FALL, landing)
    news = list(notices(replace(placement.scene, mishap=placement.mishap)))
    if not placement.stays_down:
        return [falling, Beat([*impacts, *news], 140, Ease.BRAKE, Sound.TOUCH)]
    bounce = _leaning(placement, _SWING, Pose(0, 0, 0).toward(Pose.down(placement.struck), 0.84))
    pieces = [placed(cell.piece, cell) for cell in placement.scene.cells if cell.piece]
    jolted = [part._replace(at=(part.at[0], part.at[1] - _JOLT)) for part in pieces]
    return [
        falling,
        Beat([*bounce, *impacts, *jolted, *news], 110, Ease.BRAKE, Sound.CRASH),
        Beat([*down, *pieces], 110, Ease.FALL),
        Beat(ms=380),
    ]


def _settling(placement: Placement) -> list[Beat]:
    cell = placement.scene.cell(placement.space)
    (x, y), points = centre(cell), placement.piece.number * cell.value
    gain = Part("gain", signs.pill(f"+{points}", 40, GOOD, BACKGROUND), (x, y - 72), Layer.AIR, on="slab")
    pace = 1.5 if placement.is_in_doubt or placement.struck else 1
    return [
        Beat([gain._replace(at=(x, y - 40), opacity=0)], 0),
        Beat([*_leaning(placement, 0.75), gain, *_fading(placement)], round(220 * pace), Ease.SWING),
        Beat(_at_rest(placement), round(160 * pace), Ease.SWING),
    ]


def _giving_back(placement: Placement) -> list[Beat]:
    scene, piece = placement.scene, placement.piece
    lifted, home = held_over(piece, scene.cell(placement.space)), cards(scene)[piece.colour].lying(piece)
    flying = home._replace(layer=Layer.AIR, turn=360)
    rest = Pose.resting(scene.loads)
    rebound = [
        *board(scene, rest.toward(Pose.down(placement.struck), -0.25)),
        *needles(scene, scene.loads),
    ]
    return [
        Beat([lifted, *_fading(placement)], 160, Ease.BRAKE, Sound.PICK),
        Beat(readings(scene, scene.loads), 0),
        Beat([flying, *rebound], 420, Ease.SWING),
        Beat([home], 0),
        Beat(board(scene, rest), 260, Ease.SWING, Sound.STEP),
    ]


def _loads(placement: Placement, share: float) -> Loads:
    pairs = zip(placement.scene.loads, placement.pushes, strict=True)
    top, left, right = (load + share * push for load, push in pairs)
    return top, left, right


def _leaning(placement: Placement, share: float, pose: Pose | None = None) -> list[Part]:
    """The board and the gauges under a share of the piece's push."""
    loads = _loads(placement, share)
    return [*board(placement.scene, pose or Pose.under(loads)), *needles(placement.scene, loads)]


def _at_rest(placement: Placement) -> list[Part]:
    return _leaning(placement, 1, Pose.resting(_loads(placement, 1)))


def _down(placement: Placement) -> list[Part]:
    return _leaning(placement, _SWING, Pose.down(placement.struck))


def _impacts(placement: Placement) -> list[Part]:
    sign, spots = signs.crash if placement.stays_down else signs.ripples, Pose.down(placement.struck).corners
    return [
        Part(f"impact {corner}", sign(corner), (x, y + THICKNESS / 2), Layer.IMPACT)
        for corner, (x, y) in enumerate(spots)
        if corner in placement.struck
    ]


def _fading(placement: Placement) -> list[Part]:
    return [part._replace(scale=(1.3, 1.3), opacity=0) for part in _impacts(placement)]
