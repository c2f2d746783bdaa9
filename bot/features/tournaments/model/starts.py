"""Reading a starting time as people say it, in English or Danish. It never guesses."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.features.tournaments.model.faults import TournamentFault
from bot.rules.errors import Refusal, excerpt
from bot.sessions.clock import DAY, HOUR, MINUTE

FURTHEST_DAYS = 60

_UNITS = {
    word: seconds
    for seconds, words in {
        1: "s sec secs second seconds sekund sekunder",
        MINUTE: "m min mins minute minutes minut minutter",
        HOUR: "h hr hrs hour hours t time timer",
        DAY: "d day days dag dage",
        7 * DAY: "w week weeks uge uger",
    }.items()
    for word in words.split()
}
_DAYS_AHEAD = {"today": 0, "tonight": 0, "i dag": 0, "i aften": 0, "tomorrow": 1, "i morgen": 1}
_WEEKDAYS = {
    name: number
    for week in (
        "monday tuesday wednesday thursday friday saturday sunday",
        "mon tue wed thu fri sat sun",
        "mandag tirsdag onsdag torsdag fredag lørdag søndag",
    )
    for number, name in enumerate(week.split())
}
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
"""Not CST, BST or IST, which each name several zones."""

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-z])?>")
_SPAN = re.compile(r"(\d{1,6}(?:[.,]\d+)?) ?([a-z]+)(?:,? (?:and |og )?)?")
_DAY_WORDS = "|".join((*_DAYS_AHEAD, *_WEEKDAYS))
_CLOCK_TIME = re.compile(
    rf"(?:on |på )?(?:(?P<day>\d{{4}}-\d\d-\d\d|{_DAY_WORDS})(?:,? |t))?(?:at |kl\.? ?)?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::00)?)? ?(?P<half>[ap]m\b)?"
    rf" ?(?P<zone>(?!{_DAY_WORDS})[a-z+-][\w/:+-]{{0,40}})?(?: ?(?:on )?(?P<day_after>{_DAY_WORDS}))?"
)
_OFFSET = re.compile(r"(?:utc|gmt|z)?(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?")
_DAY_AND_MONTH = re.compile(r"\d\d?/\d\d?|\d\d?[.-]\d\d?[.-]\d")


def read_start(typed: str, now: float) -> float:
    text = re.sub(r"(utc|gmt) ?([+-]) ?", r"\1\2", " ".join(typed.lower().split()))
    if timestamp := _TIMESTAMP.fullmatch(text):
        moment = float(timestamp[1])
    elif (seconds := _duration(text)) is not None:
        moment = now + seconds
    elif parts := _CLOCK_TIME.fullmatch(text):
        moment = _moment(parts, now)
    else:
        fault = (
            TournamentFault.UNCLEAR_DATE if _DAY_AND_MONTH.match(text) else TournamentFault.UNREADABLE_TIME
        )
        raise _refusal(fault, text)
    if moment <= now:
        raise Refusal(TournamentFault.TIME_HAS_PASSED)
    if moment > now + FURTHEST_DAYS * DAY:
        raise Refusal(TournamentFault.TOO_FAR_OFF, days=FURTHEST_DAYS)
    return moment


def _duration(text: str) -> float | None:
    text = re.sub(r"^(in|om) | from now$", "", text)
    text = re.sub(r"^(an?|one|en|et) ", "1 ", re.sub(r"^(half an?|en halv) ", "0.5 ", text))
    spans = _SPAN.findall(text)
    if not spans or _SPAN.sub("", text) or any(unit not in _UNITS for _amount, unit in spans):
        return None
    return sum(float(amount.replace(",", ".")) * _UNITS[unit] for amount, unit in spans)


def _moment(parts: re.Match[str], now: float) -> float:
    """Without a date, the next time that the zone's clocks say so."""
    zone = _zone(parts["zone"], parts.string)
    today, day = datetime.fromtimestamp(now, zone).date(), parts["day"] or parts["day_after"]
    clock_time = _clock_time(parts)
    if day in _DAYS_AHEAD:
        days = [today + timedelta(_DAYS_AHEAD[day])]
    elif day in _WEEKDAYS:
        days = [today + timedelta((_WEEKDAYS[day] - today.weekday()) % 7 + weeks * 7) for weeks in (0, 1)]
    elif day is None:
        days = [today, today + timedelta(1)]
    else:
        try:
            days = [date.fromisoformat(day)]
        except ValueError:
            raise _refusal(TournamentFault.UNREADABLE_TIME, parts.string) from None
    moments = [datetime.combine(each, clock_time, zone) for each in days]
    moment = next((each for each in moments if each.timestamp() > now), moments[-1])
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise _refusal(TournamentFault.CLOCKS_CHANGE, parts.string)
    # Someone who says CET in July may mean that, or their clock.
    if parts["zone"] in _ABBREVIATIONS and parts["zone"].upper() != moment.tzname():
        raise _refusal(TournamentFault.UNCLEAR_ZONE, parts["zone"].upper())
    return moment.timestamp()


def _clock_time(parts: re.Match[str]) -> time:
    hour, minute = int(parts["hour"]), int(parts["minute"] or 0)
    if minute > 59 or hour not in (range(1, 13) if parts["half"] else range(24)):
        raise _refusal(TournamentFault.UNREADABLE_TIME, parts.string)
    if parts["half"]:
        return time(hour % 12 + 12 * (parts["half"] == "pm"), minute)
    is_of_24 = len(parts["hour"]) == 2 and (parts["minute"] or hour > 12)
    if not is_of_24 or (hour < 12 and re.search("tonight|aften", parts.string)):
        raise _refusal(TournamentFault.UNCLEAR_HOUR, parts.string)
    return time(hour, minute)


def _zone(name: str | None, text: str) -> tzinfo:
    if name is None:
        raise _refusal(TournamentFault.NO_ZONE, text)
    if offset := _OFFSET.fullmatch(name):
        sign, hours, minutes = offset.groups()
        ahead = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
        return timezone(-ahead if sign == "-" else ahead) if ahead else UTC
    if name in _ABBREVIATIONS or "/" in name:
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(_ABBREVIATIONS.get(name, name.title()))
    raise _refusal(TournamentFault.UNCLEAR_ZONE, name)


def _refusal(fault: TournamentFault, text: str) -> Refusal:
    return Refusal(fault, text=excerpt(text, 40))
