"""Why a step is good."""

from dataclasses import dataclass

from bot.computer.advice import Reason


@dataclass(frozen=True)
class Builds(Reason):
    pass
