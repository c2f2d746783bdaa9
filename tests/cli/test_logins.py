import pytest

from bot.cli.logins import seconds_to_wait

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 3, 16, 400])
@pytest.mark.parametrize("seconds_to_crash", [0.1, 5, 60])
def test_a_day_of_crashes_leaves_logins_over(shards, seconds_to_crash):
    now, used, waits = 0, 0, []
    while True:
        waits.append(seconds_to_wait(used=used, remaining=1000 - used, reset_after=DAY - now, shards=shards))
        if (now := now + waits[-1] + seconds_to_crash) >= DAY:
            break
        used += shards
    assert 500 < used <= 900
    # Once the cause is mended, a club's bot is soon back.
    assert shards > 1 or max(waits) < 120


def test_an_ordinary_restart_does_not_wait():
    assert seconds_to_wait(used=20, remaining=980, reset_after=DAY, shards=1) == 0
