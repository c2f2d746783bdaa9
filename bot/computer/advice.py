"""What the computer can tell a person: a hint during a game, and a review after it."""

from dataclasses import dataclass

from bot.rules.contract import Move, Seat, State


@dataclass(frozen=True)
class Reason:
    """Why a move is good. Each game has its own kinds, and its view puts them into words."""


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]
    """The next steps, as `players.choose` gives them."""
    reason: Reason


@dataclass(frozen=True)
class PlayedTurn:
    number: int
    """As in a replay."""
    entry: int
    """The length of the log before the turn's first decision."""
    before: State
    played: tuple[Move, ...]


@dataclass(frozen=True)
class Slip:
    """What a turn cost its seat, judged on what could be known when it was played."""

    seat: Seat
    turn: int
    """Its number, as in a replay, and so where in `Review.lead` the point after it is."""
    entry: int
    """The length of the log before the turn's first decision."""
    played: tuple[Move, ...]
    """As logged, with the chance that was drawn."""
    better: tuple[Move, ...]
    """From the same position. It holds drawn chance only where the slip came after the draw.

    Play it with `State.after`, since `advance` would draw that chance anew.
    """
    cost: float
    """In the game's own points."""
    reason: Reason
    """Why the better steps are better."""


@dataclass(frozen=True)
class Remark:
    """Something about a seat's whole game. Each game has its own kinds, and its view puts them into words."""

    seat: Seat


@dataclass(frozen=True)
class Review:
    lead: tuple[tuple[float, ...], ...]
    """For each seat, its share of the winning chances at the start and after each turn.

    The shares add up to 1, so partners and joint winners split theirs.
    """
    slips: tuple[Slip, ...]
    """The turning points, seat by seat, and for each seat the costliest first."""
    remarks: tuple[Remark, ...]
