"""When something stood in the players' way."""

import math
from collections import defaultdict


class Spans:
    def __init__(self, now):
        self._now = now
        self._spans = defaultdict(list)

    def mark(self, cause, holds):
        """From now on the cause holds, or does not. Saying so twice changes nothing."""
        spans = self._spans[cause]
        is_open = bool(spans) and spans[-1][1] == math.inf
        if holds and not is_open:
            spans.append((self._now(), math.inf))
        elif is_open and not holds:
            spans[-1] = spans[-1][0], self._now()

    def of(self, *causes):
        return [(start, end, cause) for cause in causes for start, end in self._spans[cause]]


def gaps(spans, start, end):
    """The length of each stretch from start to end that none of the spans covers."""
    reached = start
    for span_start, span_end, _cause in sorted(spans, key=lambda span: span[0]):
        yield max(0, min(span_start, end) - reached)
        reached = max(reached, span_end)
    yield max(0, end - reached)
