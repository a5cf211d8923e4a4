"""How many gaps blocked an audit on each of a year's days."""

import time
from dataclasses import dataclass
from datetime import date, timedelta

from precedent.readiness.verdict import blocking_gaps, gap_count
from precedent.record.kinds import Audit
from precedent.state import State
from precedent.state.cache import state_on

_SECONDS_A_REQUEST = 1.0
_YEAR = timedelta(weeks=52)
_WEEKS_APART = ((3_000, 1), (15_000, 2), (50_000, 4))
"""Each day is a replay of the whole record, so a record of more entries gets fewer days."""


@dataclass(frozen=True)
class Trend:
    days: list[date]
    counts: dict[date, int]

    @property
    def complete(self) -> bool:
        return len(self.counts) == len(self.days)

    @property
    def top(self) -> int:
        return axis_top(max(self.counts.values(), default=0))


def axis_top(most: int) -> int:
    """A round, even number to end an axis at."""
    unit = max(2, int(10 ** (len(str(most)) - 1)))
    return max(2, -(-most // unit) * unit)


def trend(today: State, audit: Audit | None, marked: date | None = None, *, as_known: bool = False) -> Trend:
    """The latest days first, for about a second. Asking again carries on from there.

    The `marked` day has a bar of its own, in a year that holds it. `as_known` gives each day only what was known on it.
    """
    weeks = next((weeks for most, weeks in _WEEKS_APART if len(today.ledger.entries) <= most), 13)
    marked, last = marked or today.as_of, today.as_of
    if not last - _YEAR <= marked <= last:
        last = marked + _YEAR / 2 if marked < last else marked
    days = [last - timedelta(weeks=back) for back in range(0, 53, weeks)]
    if marked != last:
        days[min(range(1, len(days)), key=lambda place: abs(days[place] - marked))] = marked
    counts: dict[date, int] = today.kept(("console trend", audit.id if audit else None, as_known), dict)
    deadline = time.monotonic() + _SECONDS_A_REQUEST
    for day in days:
        if day not in counts and time.monotonic() < deadline:
            # Not from the workspace, whose few kept states are the ones that pages are drawn from.
            known_at = day if as_known and day < today.as_of else None
            state = today if day == today.as_of else state_on(today.ledger, day, known_at)
            counts[day] = gap_count(blocking_gaps(state, audit and (state.get(Audit, audit.id) or audit)))
    return Trend(days[::-1], {day: counts[day] for day in days if day in counts})
