from tests.e2e.conftest import world as world
