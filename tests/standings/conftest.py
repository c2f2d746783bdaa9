from tests.computer.conftest import shallow_search
from tests.e2e.conftest import world

__all__ = ["shallow_search", "world"]
