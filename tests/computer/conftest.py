import pytest

from bot.computer.tribalance import styles


@pytest.fixture
def shallow_search(monkeypatch):
    """For tests of whole games, where Tribalance's hard player need not be strong."""
    monkeypatch.setattr(styles, "HARD_WORK", 50)
