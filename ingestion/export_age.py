"""Telling an older export from a newer one."""

import re
from collections.abc import Sequence
from datetime import date

from msgspec import structs

from ingestion.identifying import undated_name
from ingestion.layout import Layout
from ingestion.mapping import file_stem
from ingestion.table import Table

_MOST_SEEN = 60
_DATE_IN_NAME = re.compile(r"(?<!\d)(20\d\d)([-_.]?)(\d\d)\2(\d\d)(?!\d)")


def is_older(table: Table, layout: Layout, digest: str, later: Sequence[str]) -> bool:
    """By its date, or because an export that was imported after it is among the `later` files of this import."""
    dated = _date_of(table)
    if dated and layout.dated and dated < layout.dated:
        return True
    return digest in layout.digests and not set(later).isdisjoint(layout.digests[layout.digests.index(digest) + 1 :])


def having_seen(layout: Layout, table: Table, digest: str, today: date) -> Layout:
    """A date that is still to come is not when the file was exported, and would make every later one look older."""
    dates = (day for day in (layout.dated, _date_of(table)) if day and day <= today)
    return structs.replace(
        layout,
        names=tuple(dict.fromkeys((*layout.names, undated_name(table))))[-_MOST_SEEN:],
        digests=(*(seen for seen in layout.digests if seen != digest), digest)[-_MOST_SEEN:],
        dated=max(dates, default=None),
    )


def _date_of(table: Table) -> date | None:
    match = _DATE_IN_NAME.search(file_stem(table.file))
    try:
        return date(int(match[1]), int(match[3]), int(match[4])) if match else table.dated
    except ValueError:
        return table.dated
