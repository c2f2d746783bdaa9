"""What the computer can tell a person: a hint during a game, and a review after it."""

from dataclasses import dataclass

from bot.rules.contract import Move, Seat, State

SMALLEST_SLIP = 0.5
"""In the game's own points."""
NOTABLE_CHANCE = 0.05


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
class Verdict:
    """What a turn did to its seat's chances: by the choice, and by how the chance in it fell."""

    seat: Seat
    turn: int
    """Its number, as in a replay, and so where in `Review.chances` the point after it is."""
    entry: int
    """The length of the log before the turn's first decision."""
    played: tuple[Move, ...]
    """As logged, with the chance that was drawn."""
    better: tuple[Move, ...]
    """From the same position, and empty if nothing was better.

    It holds drawn chance only where the slip came after the draw.
    Play it with `State.after`, since `advance` would draw that chance anew.
    """
    cost: float
    """In the game's own points."""
    reason: Reason
    """Why the better steps are better."""
    skill: float
    """The change in the chance of winning from playing this and not the best: from −1 to 0.

    It is judged on what could be known then, so a bad gamble that came off still counts against it.
    """
    luck: float
    """The change from how the board, the die or the tile fell, against the average: from −1 to 1."""

    @property
    def is_slip(self) -> bool:
        return self.cost >= SMALLEST_SLIP or self.skill <= -NOTABLE_CHANCE

    @property
    def is_luck(self) -> bool:
        """Whether luck moved the chances more than the choice did."""
        return abs(self.luck) > -self.skill

    @property
    def swing(self) -> float:
        """The change from luck or from the choice, whichever is larger."""
        return self.luck if self.is_luck else self.skill


@dataclass(frozen=True)
class Remark:
    """Something about a seat's whole game. Each game has its own kinds, and its view puts them into words."""

    seat: Seat


@dataclass(frozen=True)
class Review:
    chances: tuple[tuple[float, ...], ...]
    """For each seat, its side's chance of winning at the start and after each turn."""
    moments: tuple[Verdict, ...]
    """The slips and the strokes of luck that are worth a look, the largest swing first."""
    deciding: Verdict | None
    """The moment that did most for the winners. None in a draw, or if the others left an open game."""
    remarks: tuple[Remark, ...]
