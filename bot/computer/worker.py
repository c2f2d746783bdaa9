"""A worker process: reads pickled jobs from its input, and writes an answer to each.

Its input ends when its parent does, however that happens, so it is never left behind.
"""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress

NICENESS = 10


def serve() -> None:
    # Ctrl+C reaches the whole process group, and it is for the parent to decide what stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            answer: tuple[object, str | None]
            try:
                answer = function(*arguments), None
            except Exception:
                answer = None, traceback.format_exc()
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
    # An ordinary exit would flush the output once more, and complain that nobody reads it.
    os._exit(0)
