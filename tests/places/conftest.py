from tests.e2e.conftest import game as game
from tests.e2e.conftest import world as world
