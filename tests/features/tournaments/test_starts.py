"""Starting times, as people type them."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random
from zoneinfo import available_timezones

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
    "8 p.m. GMT": "03-10 20:00",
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
    "Apr 5 20:00 UTC": "04-05 20:00",
    "5th of April, 2027 at 8pm UTC": "04-05 20:00",
    "20:00 UTC on March 12": "03-12 20:00",
    "mar 10 20:00 UTC": "03-10 20:00",
    "friday 12 march 20 CET": "03-12 19:00",
    "den 5. april kl. 20 Europe/Copenhagen": "04-05 18:00",
    "kl. 20 CET": "03-10 19:00",
    "på fredag kl.20.00 CET": "03-12 19:00",
    "i aften kl. 20 CET": "03-10 19:00",
    "wednesday 20:00 UTC": "03-10 20:00",
    "in 2 days at 20:00 UTC": "03-12 20:00",
    "today 20:00 US/Eastern": "03-11 01:00",
    "tomorrow 09:00 Pacific/Auckland": "03-11 20:00",
    "20:00 America/Port-au-Prince": "03-11 01:00",
    "om 2 t og 5 min": "03-10 14:05",
    "in 1.25 hours": "03-10 13:15",
    "1w": "03-17 12:00",
    "2027-04-01T20:00Z": "04-01 20:00",
    f"<t:{NOW + 60:.0f}:R>": "03-10 12:01",
    f"<t:{NOW + 60:.0f}>": "03-10 12:01",
}
REFUSED = {
    TournamentFault.NO_ZONE: [
        "20:00",
        "8pm",
        "tomorrow 20:00",
        "20:00 tomorrow",
        "8",
        "kl. 20",
        "kl. 20.00",
        "apr 5 20:00",
        "20:00 i morgen",
        "in 2 days 8pm",
    ],
    TournamentFault.UNCLEAR_ZONE: [
        "20:00 CST",
        "20:00 Europe/Atlantis",
        "2027-04-01 20:00 CET",
        "20:00 utc+99",
    ],
    TournamentFault.UNCLEAR_HOUR: ["8 UTC", "8:00 UTC", "tonight 10:00 UTC"],
    TournamentFault.UNCLEAR_DATE: [
        "03/04 20:00 UTC",
        "3.4.2027 20:00 UTC",
        "03.04 20:00 UTC",
        "20:00 UTC 3/4",
        "03/04",
    ],
    TournamentFault.CLOCKS_CHANGE: ["2027-03-28 02:30 Europe/Copenhagen"],
    TournamentFault.UNREADABLE_TIME: [
        "soon",
        "tomorrow",
        "apr 5",
        "5 apr",
        "april 20:00 UTC",
        "next friday 20:00 UTC",
        "thursday 12 march 20:00 UTC",
        "2027-13-01 20:00 UTC",
        "10:00 20:00 UTC",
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


def test_every_example_in_the_manual_is_read():
    manual = (Path(__file__).parents[3] / "docs/tournaments.md").read_text(encoding="utf-8")
    table = re.search(r"Starting times\n\n((\|.*\n)+)", manual)[1]
    examples = re.findall("`(.+?)`", table)
    assert len(examples) > 10
    for example in examples:
        assert read_start(example, at("02-20 12:00")) > at("02-20 12:00")


def test_every_place_in_the_zone_database_is_known():
    for zone in available_timezones():
        if "/" in zone:
            assert NOW < read_start(f"20:00 {zone}", NOW) <= NOW + 24 * 3600


def test_any_words_give_a_time_to_come_or_are_refused():
    rng, moments = Random(1), []
    words = [
        word
        for typed in [*READ, *(text for texts in REFUSED.values() for text in texts)]
        for word in typed.split()
    ]
    for _attempt in range(400):
        with suppress(Refusal):
            moments.append(read_start(" ".join(rng.choices(words, k=rng.randint(1, 3))), NOW))
    assert len(moments) > 10
    assert min(moments) > NOW
