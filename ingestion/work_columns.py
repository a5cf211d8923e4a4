"""The fields of findings and remediations that take more than one column to settle."""

import hashlib
from collections.abc import Sequence
from typing import Any

from ingestion.layout import Layout
from ingestion.mapping import ColumnMap
from ingestion.readers.grid import rows_named
from ingestion.status_column import read_statuses, sheet_status, unknown_statuses
from ingestion.statuses import read_severity
from ingestion.table import Table
from ingestion.wording import words
from precedent.record.kinds import OPEN_STATUSES

Columns = dict[str, list[Any]]
"""For each field, its value in each row."""
_MOST_STATUSES_SHOWN = 100


def ids_of(table: Table, mapping: ColumnMap) -> list[str]:
    """The id of each row, as written or made."""
    if mapping.identity is None:
        return table.column(mapping.columns["id"])
    return [made_id([cells[index] for index in mapping.identity]) for _, cells in table.rows]


def made_id(cells: Sequence[str]) -> str:
    """The same for the same words, in any order of rows and whatever else changes."""
    return "R-" + hashlib.sha256("\x1f".join(words(cell) for cell in cells).encode()).hexdigest()[:8].upper()


def settle_work(
    table: Table, mapping: ColumnMap, layout: Layout, columns: Columns, warnings: list[str]
) -> dict[str, str]:
    """Completes `columns` and adds to `warnings`. Returns each status in the table, and what it was read as."""
    _settle_ids(table, mapping, columns, warnings)
    if not mapping.exported:
        _settle_dues(columns, [None] * len(table.rows))
    if "riskadjustment" in table.keys and "severity" in mapping.spares:
        # A lower rating that has only been asked for is not yet the rating.
        asked, original = table.column(table.keys.index("riskadjustment")), table.column(mapping.spares["severity"])
        ratings = zip(asked, original, columns["severity"], strict=True)
        columns["severity"] = [(words(state) == "pending" and read_severity(old)) or new for state, old, new in ratings]
    if {"status", "status_category", "closed_on"} & mapping.columns.keys() or sheet_status(table):
        return _settle_statuses(table, mapping, layout, columns, warnings)
    if table.rows and not table.partial:
        warnings.append('no column gives a status, so new rows count as open; name one with --map "COLUMN=status"')
    return {}


def _either(first: Sequence[Any], second: Sequence[Any]) -> list[Any]:
    return [one or other for one, other in zip(first, second, strict=True)]


def _settle_ids(table: Table, mapping: ColumnMap, columns: Columns, warnings: list[str]) -> None:
    if mapping.identity is not None:
        columns["id"] = [title and id for id, title in zip(ids_of(table, mapping), columns["title"], strict=True)]
    elif not mapping.own and "title" in columns:
        ids, titles = columns["id"], columns["title"]
        lacking = [place for place, id in enumerate(ids) if not id and titles[place]]
        for place in lacking:
            ids[place] = made_id([titles[place]])
        if lacking:
            numbers = [table.rows[place][0] for place in lacking]
            warnings.append(f"no id in {rows_named(numbers)}, so one was made from the title")


def _settle_dues(columns: Columns, blank: list[None]) -> None:
    """Of an original, a plain and a revised date, the last is due and the first is what was promised."""
    if (revised := columns.pop("revised_due", None)) is not None:
        due = columns.get("due", blank)
        replaced = [old if new and new != old else None for old, new in zip(due, revised, strict=True)]
        columns["first_due"], columns["due"] = _either(columns.get("first_due", blank), replaced), _either(revised, due)
    if "first_due" in columns:
        columns["due"] = _either(columns.get("due", blank), columns["first_due"])


def _settle_statuses(
    table: Table, mapping: ColumnMap, layout: Layout, columns: Columns, warnings: list[str]
) -> dict[str, str]:
    readings, blank = read_statuses(table, mapping.columns, layout, own=mapping.own), [None] * len(table.rows)
    if warning := unknown_statuses(readings):
        warnings.append(warning)
    closed = columns.get("closed_on", blank)
    statuses = _either([reading.status for reading in readings], [day and "closed" for day in closed])
    columns["status"] = statuses
    columns["closed_on"] = [None if statuses[place] in OPEN_STATUSES else day for place, day in enumerate(closed)]
    if clashing := [
        table.rows[place][0] for place, day in enumerate(closed) if day and not columns["closed_on"][place]
    ]:
        warnings.append(f"an open status beside a closing date in {rows_named(clashing)}; the status was believed")
    if "status_text" not in columns:
        columns["status_text"] = [None if reading.text == reading.status else reading.text for reading in readings]
    distinct = list(dict.fromkeys(readings))
    if any(reading.until for reading in distinct):
        columns["accepted_until"] = _either(
            columns.get("accepted_until", blank), [reading.until for reading in readings]
        )
    return {reading.text: reading.status or "open" for reading in distinct[:_MOST_STATUSES_SHOWN] if reading.text}
