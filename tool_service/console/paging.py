"""One page of a long list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from tool_service.console.links import url
from tool_service.console.visit import Visit

Row = TypeVar("Row")


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: Sequence[Row]
    first: int
    total: int
    previous: str | None
    next: str | None


def page_of(visit: Visit, rows: Sequence[Row], size: int = 50) -> Page[Row]:
    """The page that the address asks for, or the nearest that there is."""
    asked, last = visit.asked("page")[:9], max(1, -(-len(rows) // size))
    number = min(max(int(asked), 1), last) if asked.isdecimal() else 1

    def at(other: int) -> str | None:
        query = {**visit.request.query_params, "page": other}
        return url(visit.request.url.path, **query) if 1 <= other <= last else None

    start = (number - 1) * size
    return Page(rows[start : start + size], start + 1, len(rows), at(number - 1), at(number + 1))
