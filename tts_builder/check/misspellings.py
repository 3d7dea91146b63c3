"""The known name that an unknown one may be a misspelling of."""

import difflib
from functools import lru_cache

_MOST_COMPARED = 300


def closest(name: str, known: frozenset[str], cutoff: float = 0.8) -> str | None:
    letters, alike = _letters(name), _of_about_length(known, len(name))
    # difflib is slow, and two names cannot match in more letters than they share.
    by_lower_case = {
        each.lower(): each
        for each, others in alike
        if 2 * len(letters & others) / (len(letters) + len(others) or 1) >= cutoff
    }
    close = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[close[0]] if close else None


def advice(name: str, known: frozenset[str]) -> str:
    return f" Did you mean `{close}`?" if (close := closest(name, known)) else ""


@lru_cache(maxsize=256)
def _of_about_length(known: frozenset[str], length: int) -> list[tuple[str, frozenset[str]]]:
    alike = sorted(each for each in known if abs(len(each) - length) <= 1 + length // 4)
    return [(each, _letters(each)) for each in alike[:_MOST_COMPARED]]


def _letters(name: str) -> frozenset[str]:
    """A second `a` is `a2`, so that sets count repeats."""
    lower = name.lower()
    return frozenset(f"{each}{nth + 1}" for each in set(lower) for nth in range(lower.count(each)))
