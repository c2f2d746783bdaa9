"""The computer's worker process, played by this one: a real one costs more to start than a whole run."""

import pickle
import traceback
from io import BytesIO
from types import SimpleNamespace


class InlineWorker:
    """In place of `subprocess.Popen`."""

    pid = 0

    def __init__(self, *_arguments, **_options):
        self.stdin = SimpleNamespace(write=self._answer, flush=lambda: None)
        self.stdout = BytesIO()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        pass

    def kill(self):
        pass

    def _answer(self, job):
        function, arguments = pickle.loads(job)
        try:
            answer = function(*arguments), None
        except Exception:
            answer = None, traceback.format_exc()
        self.stdout = BytesIO(pickle.dumps(answer))
