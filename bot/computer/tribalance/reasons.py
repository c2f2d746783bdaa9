"""Why a placement is good."""

from dataclasses import dataclass

from bot.computer.advice import Reason


@dataclass(frozen=True)
class Scores(Reason):
    points: int
    odds: float
