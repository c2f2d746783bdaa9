"""Starting times, as people type them."""

from contextlib import suppress
from datetime import datetime
from random import Random

import pytest

from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.model.starts import read_start
from bot.rules.errors import Refusal


def at(text):
    return datetime.fromisoformat(f"2027-{text}Z").timestamp()


NOW = at("03-10 12:00")
"""A Wednesday, 18 days before Europe's clocks go forward."""
READ = {
    "in 2 hours": "03-10 14:00",
    "  IN  90 Min ": "03-10 13:30",
    "1h30m": "03-10 13:30",
    "in an hour": "03-10 13:00",
    "in half an hour": "03-10 12:30",
    "in 1 day and 2 hours": "03-11 14:00",
    "om 1,5 timer": "03-10 13:30",
    "om en uge": "03-17 12:00",
    "20:00 UTC": "03-10 20:00",
    "09:00 utc": "03-11 09:00",
    "8pm GMT": "03-10 20:00",
    "12:30 am UTC": "03-11 00:30",
    "20:00 UTC+2": "03-10 18:00",
    "20:00 UTC -3:30": "03-10 23:30",
    "at 20 CET": "03-10 19:00",
    "tomorrow at 20:00 europe/copenhagen": "03-11 19:00",
    "8 pm EST tomorrow": "03-12 01:00",
    "i morgen kl. 20.00 CET": "03-11 19:00",
    "Friday 20:00 America/New_York": "03-13 01:00",
    "wednesday 10:00 UTC": "03-17 10:00",
    "2027-04-01 20:00 Europe/Copenhagen": "04-01 18:00",
    "2027-04-01T20:00:00+02:00": "04-01 18:00",
    "2027-04-01T20:00Z": "04-01 20:00",
    f"<t:{NOW + 60:.0f}:R>": "03-10 12:01",
    f"<t:{NOW + 60:.0f}>": "03-10 12:01",
}
REFUSED = {
    TournamentFault.NO_ZONE: ["20:00", "8pm", "tomorrow 20:00", "20:00 tomorrow", "8"],
    TournamentFault.UNCLEAR_ZONE: [
        "20:00 CST",
        "20:00 Europe/Atlantis",
        "2027-04-01 20:00 CET",
        "20:00 utc+99",
    ],
    TournamentFault.UNCLEAR_HOUR: ["8 UTC", "8:00 UTC", "tonight 10:00 UTC"],
    TournamentFault.UNCLEAR_DATE: ["03/04 20:00 UTC", "3.4.2027 20:00 UTC"],
    TournamentFault.CLOCKS_CHANGE: ["2027-03-28 02:30 Europe/Copenhagen"],
    TournamentFault.UNREADABLE_TIME: [
        "soon",
        "",
        "25:00 UTC",
        "13pm UTC",
        "2027-02-30 20:00 UTC",
        "in -1 hours",
    ],
    TournamentFault.TIME_HAS_PASSED: ["today 11:00 UTC", "<t:5>", "in 0 minutes", "0001-01-01 00:00 UTC+14"],
    TournamentFault.TOO_FAR_OFF: ["in 9 weeks", "9999-12-31 23:00 America/Denver"],
}


@pytest.mark.parametrize(("typed", "meant"), READ.items())
def test_a_time_is_read_as_it_was_meant(typed, meant):
    assert read_start(typed, NOW) == at(meant)


@pytest.mark.parametrize(("typed", "fault"), [(text, fault) for fault in REFUSED for text in REFUSED[fault]])
def test_a_doubtful_time_is_refused_with_the_reason(typed, fault):
    with pytest.raises(Refusal) as refusal:
        read_start(typed, NOW)
    assert refusal.value.reason is fault


def test_any_words_give_a_time_to_come_or_are_refused():
    rng, moments = Random(1), []
    words = [
        word
        for typed in [*READ, *(text for texts in REFUSED.values() for text in texts)]
        for word in typed.split()
    ]
    for _attempt in range(3000):
        with suppress(Refusal):
            moments.append(read_start(" ".join(rng.choices(words, k=rng.randint(1, 3))), NOW))
    assert len(moments) > 50
    assert min(moments) > NOW
