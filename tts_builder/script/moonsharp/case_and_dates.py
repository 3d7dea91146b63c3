"""The parts of MoonSharp's library that are easier in Python: letter case and the calendar."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from tts_builder.script.moonsharp.errors import LuaError

START = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()
"""What `os.time()` gives before any time has passed. It is fixed, so that a run can be repeated."""

_LONGEST = 100_000  # Python cannot be interrupted by the sandbox's limits
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def upper(text: str) -> str:
    return _each_character(text, str.upper)


def lower(text: str) -> str:
    return _each_character(text, str.lower)


def _each_character(text: str, convert: Callable[[str], str]) -> str:
    """.NET never changes the length: ß stays ß."""
    return text.translate({ord(each): convert(each) for each in set(text) if len(convert(each)) == 1})


def timestamp(year: int, month: int, day: int, hour: int, minute: int, second: int) -> float | None:
    try:
        return datetime(year, month, day, hour, minute, second, tzinfo=UTC).timestamp()
    except ValueError:
        return None


def date(template: str, seconds: float) -> str | dict[str, int] | None:
    """`os.date` in English and UTC, or None for a time that .NET cannot hold."""
    try:
        moment = _EPOCH + timedelta(seconds=seconds)
    except (OverflowError, ValueError):
        return None
    if len(template) > _LONGEST:
        raise LuaError("bad argument #1 to 'date' (too long)")
    template = template.removeprefix("!")
    if template == "*t":
        names = ("year", "month", "day", "hour", "min", "sec", "wday", "yday")
        fields = dict(zip(names, moment.timetuple(), strict=False))
        return fields | {"wday": moment.isoweekday() % 7 + 1, "isdst": False}
    conversions = _conversions(moment)

    def convert(found: re.Match[str]) -> str:
        if found[1] not in conversions:
            raise LuaError(f"bad argument #1 to 'date' (invalid conversion specifier '{found[0]}')")
        return conversions[found[1]]

    return re.sub(r"%[EO]*(.)", convert, template, flags=re.DOTALL)


def _conversions(moment: datetime) -> dict[str, str]:
    month, weekday = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    year, hour, half = f"{moment.year:04}", (moment.hour - 1) % 12 + 1, "AM" if moment.hour < 12 else "PM"
    clock = f"{hour}:{moment:%M:%S} {half}"
    spellings = {
        "a": weekday[:3],
        "A": weekday,
        "bh": month[:3],
        "B": month,
        "c": f"{weekday}, {month} {moment.day}, {year} {hour}:{moment:%M} {half}",
        "C": str(moment.year // 100),
        "D": f"{moment:%m/%d}/{year[2:]}",
        "e": f"{moment.day:2}",
        "F": f"{year}-{moment:%m-%d}",
        "gy": year[2:],
        "GY": year,
        "n": "\n",
        "p": half,
        "rX": clock,
        "R": f"{moment:%H:%M}",
        "t": "\t",
        "T": f"{moment:%H:%M:%S}",
        "u": str(moment.isoweekday()),
        "UVW": "??",
        "x": f"{moment.month}/{moment.day}/{year}",
        "zZ": "+00:00",
    } | {letter: moment.strftime(f"%{letter}") for letter in "dHIjmMSw%"}
    return {letter: text for letters, text in spellings.items() for letter in letters}
