"""The reason for a Pipeline hint, or for a better turn in a review."""

from collections.abc import Sequence
from dataclasses import replace

from bot.computer.advice import Hint
from bot.computer.pipeline.reasons import Comparison, Lapse, Motive, TurnReason
from bot.locale import N_, _
from bot.rules.contract import Move
from bot.rules.pipeline.grid import NAMES
from bot.rules.pipeline.moves import Catch, Flip, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.story import format_moves, headline
from bot.views.table import Table
from bot.views.words import percent

_SENTENCES = {
    Motive.WINS: N_("Turning the tile on {square} completes a pipeline and wins you the game."),
    Motive.MAY_WIN: N_("Flipping {square} has a chance of {count} in {out_of} to win you the game."),
    Motive.LENGTHENS: N_(
        "The tile on {square} brings your pipeline to {count} of the {out_of} tiles you need."
    ),
    Motive.WIDENS: N_(
        "The tile on {square} takes your pipeline across {count} of the {out_of} rows or columns."
    ),
    Motive.CUTS: N_("Turning the tile on {square} cuts an opponent’s progress from {out_of} to {count}."),
    Motive.HELPS_PARTNER: N_("The tile on {square} brings your partner’s progress to {count} of {out_of}."),
    Motive.MAY_ADVANCE: N_("Flipping {square} has a chance of {count} in {out_of} to add to your progress."),
    Motive.MAY_HELP_PARTNER: N_(
        "Flipping {square} has a chance of {count} in {out_of} to add to your partner’s progress."
    ),
    Motive.CATCHES_WORKER: N_("Your saboteur can send the worker on {square} to a corner."),
    Motive.CATCHES_SABOTEUR: N_("Your guard can send the saboteur on {square} to a corner."),
    Motive.EXPLORES: N_("Flipping {square} brings a new tile into play, and you choose how it lies."),
    Motive.PREPARES: N_("This way round, the tile on {square} leaves you best placed."),
    Motive.COVERS: N_(
        "While your piece stands on {square}, no opponent can turn that part of your pipeline."
    ),
    Motive.MOVES_WORKER: N_("On {square} your worker is better placed."),
    Motive.MOVES_CATCHER: N_("On {square} your piece is better placed to chase or block an opponent."),
    Motive.RESTS: N_("Nothing more would help this turn, so you can end it."),
    Motive.ROLLS: N_("The turn opens with a roll of the die."),
    Motive.PLACES_WORKER: N_("From {square} your worker has plenty of tiles within reach."),
    Motive.PLACES_SABOTEUR: N_("From {square} your saboteur can soon go after an opposing worker."),
    Motive.PLACES_GUARD: N_("From {square} your guard can soon go after an opposing saboteur."),
}
_LAPSES = {
    Lapse.FELL_SHORT: N_("What was played only made it {played}."),
    Lapse.HAD_WORSE_ODDS: N_("The flip that was played had {played} in {other}."),
    Lapse.CUT_OWN: N_("What was played cut your own side’s progress from {other} to {played}."),
    Lapse.HELPED_RIVAL: N_("What was played raised an opponent’s progress from {other} to {played}."),
    Lapse.EXPOSED_WORKER: N_("It lowers your worker’s risk of being caught from {played} to {other}."),
}
_VAGUE = Motive.EXPLORES, Motive.PREPARES, Motive.MOVES_WORKER, Motive.MOVES_CATCHER
"""They will do for a hint, but say nothing of why one turn beats another."""


def explain(hint: Hint) -> str:
    if isinstance(reason := hint.reason, TurnReason):
        return _tell(reason)
    assert isinstance(reason, Comparison)
    if reason.lapse is Lapse.STOOD_WORSE:
        return ""
    figure = percent if reason.lapse is Lapse.EXPOSED_WORKER else str
    lapse = reason.lapse and _(_LAPSES[reason.lapse]).format(
        played=figure(reason.played), other=figure(reason.other)
    )
    gain = _tell(reason.gain) if reason.gain and reason.gain.motive not in _VAGUE else None
    return " ".join(filter(None, (gain, lapse)))


def key_step(moves: Sequence[Move], others: Sequence[Move]) -> Flip | Turn | Catch | Walk | None:
    """The weightiest of a turn's steps that the other turn lacks."""
    flipped = {other.square for other in others if isinstance(other, Flip)}
    own = [
        move
        for move in moves
        if move not in others and not (isinstance(move, Flip) and move.square in flipped)
    ]
    steps = [move for move in own if isinstance(move, Flip | Turn | Catch | Walk)]
    return min(steps, key=lambda step: (Flip, Turn, Catch, Walk).index(type(step)), default=None)


def format_difference(moves: Sequence[Move], others: Sequence[Move]) -> str:
    step = key_step(moves, others)
    if isinstance(step, Catch):
        return _("catch the piece on {square}").format(square=NAMES[step.square])
    return format_moves([step] if step else [])


def format_luck(before: Table[PipelineState], played: Sequence[Move], *, is_good: bool) -> str:
    state = before.state
    flip = next((move for move in played if isinstance(move, Flip)), None)
    if flip and is_good:
        words = _("{player} was lucky with a roll of {pips} and the tile under {square}.")
    elif flip:
        words = _("{player} was unlucky with a roll of {pips} and the tile under {square}.")
    elif is_good:
        words = _("{player} was lucky to roll a {pips}.")
    else:
        words = _("{player} was unlucky to roll a {pips}.")
    told = words.format(player=before.name(state.mover), pips=state.die, square=flip and NAMES[flip.square])
    gains = headline(Table(replace(state, events=()).after(played), before.colours))
    return f"{told} {gains}" if is_good else told


def _tell(reason: TurnReason) -> str:
    square = "" if reason.square is None else NAMES[reason.square]
    return _(_SENTENCES[reason.motive]).format(square=square, count=reason.count, out_of=reason.out_of)
