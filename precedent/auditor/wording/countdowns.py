"""Countdowns and end dates, as pages write them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import pairwise

from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.text import plain, words_of
from precedent.language.dates import month_names, read_written

_UNITS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
_DAYS = r"(\d{1,4}) ?([^\W\d]\S{0,6}) ?(?::|(?:and|und|y|&|और) )? ?"
_CLOCK = re.compile(rf"(?<![\d-])(?<!\d:)(?:{_DAYS})?" r"(\d{1,3}(?: ?: ?\d{1,2}){1,3})(?![\d:])")
_PAIR = re.compile(r"(?<![\d.,-])(\d{1,4}) ?:? ?([^\s\d:,.]{1,9})[\s:,.]*(?:(?:and|und|y) )?")
_UNIT_FIRST = re.compile(r"(?<!\S)([^\s\d:]{3,9}):? (\d{1,3})(?!\d)[\s:]*")
_BARE = re.compile(r"(?<![\d.,] )(?<![\d.,])\d\d(?: \d\d){1,3}(?! ?\d)")
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d ?(?:[ap]\.?m\b|uhr|(?:[-–—]|to|bis) ?\d\d?:\d\d(?!:))")


@dataclass(frozen=True)
class Duration:
    seconds: int
    step: int
    """The smallest unit shown, in seconds."""
    parts: int
    shown: str


def duration_in(text: str, words: Lexicon) -> Duration | None:
    """The length of time in something that may be a countdown: "14:59", "2h 47m 03s", "1 4 : 5 9"."""
    text = re.sub(r"(?<!\d)(\d) (\d)(?!\d)", r"\1\2", plain(text))
    text = _with_units_last(text, words)
    found = [_on_a_clock(clock, words) for clock in _CLOCK.finditer(_TIME_OF_DAY.sub(" ", text))]
    # A banner may name its end as a time of day, and then count down to it.
    readings = filter(None, [_in_units(text, words), *reversed(found)])
    return max(readings, key=lambda each: each.parts, default=None) or _unlabelled(text)


def _with_units_last(text: str, words: Lexicon) -> str:
    """A countdown in boxes may have each unit above its figure: "hours 02 minutes 20 seconds 34"."""
    pairs = [pair for pair in _UNIT_FIRST.finditer(text) if _unit(pair[1], words)]
    joined = all(first.end() == second.start() for first, second in pairwise(pairs))
    if len(pairs) < 2 or not joined or re.search(r"\d ?$", text[: pairs[0].start()]):
        return text
    if any(_unit(word, words) for word in text[pairs[-1].end() :].split()[:1]):
        return text
    turned = " ".join(f"{pair[2]} {pair[1]}" for pair in pairs)
    return f"{text[: pairs[0].start()]}{turned} {text[pairs[-1].end() :]}"


def _unit(word: str, words: Lexicon) -> int | None:
    return next((size for name, size in _UNITS.items() if words.pattern(name).fullmatch(word)), None)


def _on_a_clock(clock: re.Match[str], words: Lexicon) -> Duration | None:
    numbers = [int(part) for part in clock[3].split(":")]
    if clock[1] and words.says("days", clock[2]):
        return _positional([int(clock[1]), *[0] * (3 - len(numbers)), *numbers], clock[0])
    return _positional(numbers, clock[3])


def _in_units(text: str, words: Lexicon) -> Duration | None:
    run: list[tuple[re.Match[str], int]] = []
    for pair in _PAIR.finditer(text):
        unit = _unit(pair[2], words)
        if unit and (not run or (pair.start() == run[-1][0].end() and unit < run[-1][1])):
            run.append((pair, unit))
        elif len(run) > 1:
            break
        else:
            run = [(pair, unit)] if unit else []
    if len(run) > 1 or (run and run[0][1] == 1 and len(run[0][0][2]) > 1):
        shown = text[run[0][0].start() : run[-1][0].end(2)]
        return Duration(sum(int(pair[1]) * unit for pair, unit in run), run[-1][1], len(run), shown)
    return None


def _unlabelled(text: str) -> Duration | None:
    if bare := _BARE.search(text):
        return _positional([int(part) for part in bare[0].split()], bare[0])
    # Units in a language that has no list.
    foreign = re.search(r"(?<!\d)(?:\d\d? ?[^\W\d]{1,9}\.? ?){2,3}\d\d? ?[^\W\d]{1,9}", text)
    if foreign and len(set(words_of(foreign[0]))) > 2:
        return _positional([int(part) for part in re.findall(r"\d+", foreign[0])], foreign[0])
    return None


def _positional(numbers: list[int], shown: str) -> Duration | None:
    if numbers[-1] > 59:
        return None
    seconds = sum(number * size for number, size in zip(reversed(numbers), (1, 60, 3600, 86400), strict=False))
    return Duration(seconds, 1, len(numbers), shown.strip())


@cache
def _date_forms() -> list[re.Pattern[str]]:
    names = {"sept", *(plain(name) for _, name in month_names("hi", "es", "de", "en"))}
    month = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    year = r"(?:,? (?:de )?(20\d\d))?"
    forms = (
        rf"(?<!\d)\d\d?(?:st|nd|rd|th|\.)? (?:of |de )?(?:{month})(?![a-z])\.?{year}",
        rf"(?<![a-z])(?:{month})\.? \d\d?(?![\d%])(?:st|nd|rd|th)?{year}",
        r"(20\d\d)-\d\d-\d\d",
        r"(?<!\d)\d\d?\.(?:0?\d|1[0-2])\.(20\d\d)",
        r"(?<!\d)(?:1[3-9]|[23]\d)/\d\d?/(20\d\d)",
        r"(?<!\d)\d\d?/(?:1[3-9]|[23]\d)/(20\d\d)",
    )
    return [re.compile(form) for form in forms]


def date_in(text: str, today: date) -> tuple[date, bool] | None:
    """The last date that the text names, and whether it gives the year. Without one, the nearest is meant."""
    for form in _date_forms():
        for match in reversed(list(form.finditer(plain(text)))):
            written = [match[0]] if match[1] else [f"{match[0]} {today.year + step}" for step in (-1, 0, 1)]
            with suppress(ValueError):
                days = [read_written(one).first for one in written]
                return min(days, key=lambda each: abs(each - today)), bool(match[1])
    return None
