"""A series of computer games in figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from statistics import median

from bot.computer.selfplay import Played
from bot.rules.games import GAMES


class Summary:
    """A win is outright when one side has it alone. Partners who win together both win outright."""

    def __init__(self, levels: Sequence[str]) -> None:
        self._games = 0
        self._rows = [*dict.fromkeys(levels), *(_seat_row(seat) for seat in range(1, len(levels) + 1))]
        self._outright: Counter[str] = Counter()
        self._shared: Counter[str] = Counter()
        self._endings: Counter[str] = Counter()
        self._lengths: list[int] = []
        self._turn_times: dict[str, list[float]] = {level: [] for level in levels}

    def add(self, played: Played) -> None:
        record, winners = played.record, played.outcome.winners
        opening = GAMES[record.game].start(record.seats, record.options)
        wins = self._outright if len(set(map(opening.side_of, winners))) == 1 else self._shared
        wins.update({played.levels[seat - 1] for seat in winners} | set(map(_seat_row, winners)))
        self._games += 1
        self._endings[played.outcome.ending.name.lower().replace("_", " ")] += 1
        self._lengths.append(sum(map(len, played.turn_times)))
        for level, times in zip(played.levels, played.turn_times, strict=True):
            self._turn_times[level] += times

    def lines(self) -> Iterator[str]:
        yield f"{'Wins':<16}{'outright':>16}{'shared':>16}"
        for row in self._rows:
            yield f"  {row:<14}{self._share(self._outright[row]):>16}{self._share(self._shared[row]):>16}"
        yield "Endings"
        for ending, count in self._endings.most_common():
            yield f"  {ending:<16}{self._share(count):>14}"
        lengths = self._lengths
        yield f"Turns a game: median {median(lengths):g}, from {min(lengths)} to {max(lengths)}"
        yield f"{'CPU time a turn':<16}{'median':>16}{'95th percentile':>18}"
        for level, times in self._turn_times.items():
            if times:
                slow = sorted(times)[ceil(0.95 * len(times)) - 1]
                yield f"  {level:<14}{median(times) * 1000:>13.1f} ms{slow * 1000:>15.1f} ms"

    def _share(self, count: int) -> str:
        return f"{count} ({count / self._games:.1%})"


def _seat_row(seat: int) -> str:
    return f"seat {seat}"
