"""Reads a starting time as people type it, in English or Danish, and refuses one that is ambiguous.

dateparser reads spans and days. The hour and the zone are read here, since it would guess at those.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from bot.features.tournaments.model.faults import TournamentFault
from bot.rules.errors import Refusal, excerpt
from bot.sessions.times import DAY

FURTHEST_DAYS = 60

_REWRITES = {
    r"(utc|gmt) ?([+-]) ?": r"\1\2",
    r"(?<=\d),(?=\d)": ".",
    r"(?<=-\d\d)t(?=\d)": " ",
    r"^(in|om) | from now$|\b(on|på|and|og) ": "",
    r"^(half an?|en halv) ": "0.5 ",
    r"^(an?|one|en|et) ": "1 ",
    r"(?<=\d) ?t(?![a-z])": " timer ",
    r"(?<=\d) ?w(?![a-z])": " weeks ",
    "tonight|i aften": "today",
    r"([ap])\.m\.?": r"\1m",
}
"""Substitutions that turn what people type into what dateparser and the patterns below understand."""
_ABBREVIATIONS = {
    name: zone
    for zone, names in {
        "Europe/Copenhagen": "cet cest",
        "Europe/Helsinki": "eet eest",
        "America/New_York": "est edt",
        "America/Denver": "mst mdt",
        "America/Los_Angeles": "pst pdt",
    }.items()
    for name in names.split()
}
"""The zone of each abbreviation that we accept. CST, BST and IST are left out: each names several."""

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
_SPAN = re.compile(r"(\d{1,6}(\.\d+)? ?(?![ap]m\b)[a-z]+,? *)+")
_CLOCK_TIME = re.compile(
    r"(?<![^ ,])(?P<at>at |kl\.? ?|klokken )?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::00)?)?(?![\d:./])(?: ?(?P<half>[ap]m)\b)?"
)
_OFFSET = re.compile(r"(?:utc|gmt|z)?(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?")
_YEAR_FIRST = re.compile(r"\d{4}-\d\d-\d\d")
_DAY_AND_MONTH = re.compile(r"(?<![\d-])\d\d?[/.-]\d")


def read_start(typed: str, now: float) -> float:
    """Return the moment that the text names. Raises `Refusal` if it is unclear, past or far off."""
    typed = text = " ".join(typed.lower().split())
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    today = datetime.fromtimestamp(now, UTC).date()
    if timestamp := _TIMESTAMP.fullmatch(text):
        moment = float(timestamp[1])
    elif _SPAN.fullmatch(text) and (end := _parse(text, today, "relative-time")[0]):
        moment = now + (end - datetime.combine(today, time())).total_seconds()
    else:
        moment = _moment(text, typed, now)
    if moment <= now:
        raise Refusal(TournamentFault.TIME_HAS_PASSED)
    if moment > now + FURTHEST_DAYS * DAY:
        raise Refusal(TournamentFault.TOO_FAR_OFF, days=FURTHEST_DAYS)
    return moment


def _moment(text: str, typed: str, now: float) -> float:
    """Read a clock time that is followed by its zone. A day may stand before or after them."""
    numbers = list(_CLOCK_TIME.finditer(text))
    if not numbers:
        raise _unreadable(text, typed)
    # A bare number is the hour only if nothing else is: it may be the day of the month.
    clock = next((each for each in reversed(numbers) if each[0] != each["hour"]), numbers[-1])
    before, after = text[: clock.start()].strip(" ,"), text[clock.end() :].strip(" ,")
    zone_name, _space, rest = after.partition(" ")
    zone = _zone(zone_name := zone_name.rstrip(","))
    if zone is None:
        today = datetime.fromtimestamp(now, UTC).date()
        if after and not _parse(after, today, "relative-time", "absolute-time")[0]:
            raise _refusal(TournamentFault.UNCLEAR_ZONE, zone_name)
        if not _days(f"{before} {after}".strip(), today):
            raise _unreadable(text, typed)
        raise _refusal(TournamentFault.NO_ZONE, typed)
    day = f"{before} {rest}".strip()
    if not (days := _days(day, datetime.fromtimestamp(now, zone).date())):
        raise _unreadable(day, typed)
    moments = [datetime.combine(each, _clock_time(clock, typed), zone) for each in days]
    moment = next((each for each in moments if each.timestamp() > now), moments[-1])
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise _refusal(TournamentFault.CLOCKS_CHANGE, typed)
    # Someone who says CET in July may mean that, or their clock.
    if zone_name in _ABBREVIATIONS and zone_name.upper() != moment.tzname():
        raise _refusal(TournamentFault.UNCLEAR_ZONE, zone_name.upper())
    return moment.timestamp()


def _days(text: str, today: date) -> list[date]:
    """List the days that the text can mean, soonest first: on a Friday, `friday` is today or in a week."""
    if not text:
        return [today, today + timedelta(1)]
    if _YEAR_FIRST.fullmatch(text):
        # dateparser would swap the month and the day to make an impossible date fit.
        with suppress(ValueError):
            return [date.fromisoformat(text)]
    # People disagree about which day `next friday` is.
    if _DAY_AND_MONTH.search(text) or "next" in text or not re.search("[a-z]", text):
        return []
    readings = [_parse(text, today, "relative-time")]
    if not readings[0][0]:
        readings = [_parse(text, base, "absolute-time") for base in (today - timedelta(1), today)]
    days = [moment.date() for moment, precision in readings if moment and precision == "day"]
    # In `friday 5 april`, dateparser ignores the weekday.
    weekday, precision = _parse(text.split()[0], today, "absolute-time")
    return [day for day in days if not (weekday and precision == "day") or day.weekday() == weekday.weekday()]


def _parse(text: str, base: date, *parsers: str) -> tuple[datetime | None, str]:
    """Return dateparser's reading and its precision. There is none if it took part of the text for a zone."""
    from dateparser.date import DateDataParser  # Only here, so that the bot starts without waiting for it.

    settings: Any = {
        "PARSERS": list(parsers),
        "RELATIVE_BASE": datetime.combine(base, time()),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": "UTC",
    }
    reading = DateDataParser(["en", "da"], settings=settings).get_date_data(text)
    moment = reading.date_obj
    return None if moment and moment.tzinfo else moment, reading.period or ""


def _clock_time(clock: re.Match[str], typed: str) -> time:
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if minute > 59 or hour not in (range(1, 13) if clock["half"] else range(24)):
        raise _refusal(TournamentFault.UNREADABLE_TIME, typed)
    if clock["half"]:
        return time(hour % 12 + 12 * (clock["half"] == "pm"), minute)
    is_of_24 = len(clock["hour"]) == 2 and (clock["minute"] or hour > 12)
    if not is_of_24 or (hour < 12 and re.search("tonight|aften", typed)):
        raise _refusal(TournamentFault.UNCLEAR_HOUR, typed)
    return time(hour, minute)


def _zone(name: str) -> tzinfo | None:
    if name and (offset := _OFFSET.fullmatch(name)):
        sign, hours, minutes = offset.groups()
        ahead = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
        return timezone(-ahead if sign == "-" else ahead)
    key = _ABBREVIATIONS.get(name) or _places().get(name)
    return ZoneInfo(key) if key else None


@cache
def _places() -> dict[str, str]:
    """Map each zone's name in lower case to its real one. Those without a slash are mostly abbreviations."""
    return {key.lower(): key for key in available_timezones() if "/" in key}


def _unreadable(day: str, typed: str) -> Refusal:
    is_date = _DAY_AND_MONTH.match(day)
    return _refusal(TournamentFault.UNCLEAR_DATE if is_date else TournamentFault.UNREADABLE_TIME, typed)


def _refusal(fault: TournamentFault, text: str) -> Refusal:
    return Refusal(fault, text=excerpt(text, 40))
