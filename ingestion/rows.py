"""A mapped table as rows of fields, with the rows that cannot be read set aside."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from ingestion import limits
from ingestion.cells import MAY_BE_WORDS, Cells
from ingestion.fields import BESIDE, fields
from ingestion.layout import Layout
from ingestion.mapping import ColumnMap
from ingestion.options import DateOrder
from ingestion.readers.grid import left_out, rows_named
from ingestion.report import Column, Rejected
from ingestion.spreadsheet_text import EXTRA_PREFIX, unguarded
from ingestion.status_column import read_statuses, sheet_status, unknown_statuses
from ingestion.statuses import read_severity
from ingestion.table import ABSENT, Grid, Table
from ingestion.wording import is_nothing, words
from precedent.record.kinds import OPEN_STATUSES, Work
from precedent.words import shortened

WITH_STATUS = ("status_text", "closed_on", "accepted_until")
"""The fields that mean something only beside the status that they came with."""
Columns = dict[str, list[Any]]


class Row(NamedTuple):
    place: int
    """Its index in the table."""
    number: int
    fields: dict[str, Any]
    """Without the empty ones."""
    spoken: Sequence[str]
    """The fields that it has a cell for, empty or not."""


@dataclass
class Rows:
    rows: list[Row] = field(default_factory=list)
    rejected: list[tuple[Rejected, str | None]] = field(default_factory=list)
    """Each with its id, or the first part of its key."""
    warnings: list[str] = field(default_factory=list)
    statuses: dict[str, str] = field(default_factory=dict)
    extra_headers: frozenset[str] = frozenset()
    shown_order: DateOrder | None = None
    updated: tuple[str, DateOrder | None] | None = None
    """The header under which each row says when it was last changed, and the order of its dates."""


def ids_of(table: Table, mapping: ColumnMap) -> list[str]:
    """The id of each row, as written or made."""
    if mapping.identity is None:
        return table.column(mapping.columns["id"])
    return [made_id([cells[index] for index in mapping.identity]) for _, cells in table.rows]


def made_id(cells: Sequence[str]) -> str:
    """The same for the same words, in any order of rows and whatever else changes."""
    return "R-" + hashlib.sha256("\x1f".join(words(cell) for cell in cells).encode()).hexdigest()[:8].upper()


def columns_of(table: Table, mapping: ColumnMap) -> list[Column]:
    read = {index: name for name, index in mapping.columns.items() if name != "updated"}
    shown: dict[tuple[str, str | None], Column] = {}
    for index, header in enumerate(table.headers):
        example = shortened(next(iter(table.sample(index)), "")[:200], 80)
        if example or not re.fullmatch(r"column \d+", header):
            shown.setdefault((header, read.get(index)), Column(header, read.get(index), example))
    return list(shown.values())


def read_rows(table: Table, mapping: ColumnMap, layout: Layout, today: date, *, order_given: bool) -> Rows:
    kind = mapping.kind
    result = Rows(rejected=[(rejected, _id_in(rejected, table, mapping)) for rejected in table.rejected])
    if mapping.exported and table.delimited:
        table.rows = [
            (number, [unguarded(cell) if cell[:1] == "'" else cell for cell in cells]) for number, cells in table.rows
        ]
    _drop_headings(table, mapping, result)
    cells = Cells(table, mapping, layout, order_given)
    unread = ("status", "status_category", "resolution", "updated") if issubclass(kind, Work) else ()
    columns = {name: cells.values(name, index) for name, index in mapping.columns.items() if name not in unread}
    for name, index in mapping.spares.items():
        columns[name] = [own or spare for own, spare in zip(columns[name], cells.values(name, index), strict=True)]
    worded = {mapping.columns[name]: columns[name] for name in ("severity", *MAY_BE_WORDS) if name in columns}
    columns["extra"] = _extras(table, mapping, worded, result)
    if issubclass(kind, Work):
        _settle_work(table, mapping, layout, columns, result)
    for name, given in (("system", layout.system), ("audit", layout.audit)):
        if given and name in fields(kind):
            columns[name] = [value or given for value in columns.get(name) or [None] * len(table.rows)]
    _find_faults(table, mapping, columns, cells.faults)

    names = tuple(columns)
    for place, ((number, written), values) in enumerate(
        zip(table.rows, zip(*columns.values(), strict=True), strict=True)
    ):
        found = {name: value for name, value in zip(names, values, strict=True) if value}
        if place in cells.faults:
            key = found.get(kind.key[0])
            result.rejected.append((table.reject(number, written, cells.faults[place]), key and str(key)[:200]))
        else:
            result.rows.append(Row(place, number, found, _spoken(names, written, mapping) if table.partial else names))
    if kind.begins and (
        later := [row.number for row in result.rows if row.fields.get(kind.begins, "") > today.isoformat()]
    ):
        result.warnings.append(f"{kind.begins} is after today in {rows_named(later)}, which will not count until then")
    result.warnings += cells.warnings
    result.shown_order = cells.shown_order
    if (updated := mapping.columns.get("updated")) is not None:
        result.updated = (table.headers[updated], cells.orders[updated])
    return result


def _id_in(rejected: Rejected, table: Table, mapping: ColumnMap) -> str | None:
    """Where cells have shifted, only the first is sure to be under its own header."""
    return rejected.cells.get(table.headers[0]) or None if mapping.columns.get(mapping.kind.key[0]) == 0 else None


def _spoken(names: Sequence[str], written: list[str], mapping: ColumnMap) -> Sequence[str]:
    absent = {name for name, index in mapping.columns.items() if written[index] is ABSENT}
    return [name for name in names if name not in absent and not (name == "status_text" and "status" in absent)]


def _drop_headings(table: Table, mapping: ColumnMap, result: Rows) -> None:
    """A heading between rows, or a remark under them, is a lone cell of words where an id or nothing belongs."""
    if len(mapping.columns) < 3 or mapping.kind.key != ("id",):
        return
    ids, title = mapping.columns.get("id"), mapping.columns.get("title")
    coded = ids is not None and sum(bool(re.search(r"\d", id)) for id in table.sample(ids)) * 2 >= len(
        table.sample(ids)
    )
    kept: Grid = []
    dropped: Grid = []
    for row in table.rows:
        cells = row[1]
        heading = False
        if cells.count("") == len(cells) - 1:
            index, text = next((index, cell) for index, cell in enumerate(cells) if cell)
            if index == ids:
                heading = (
                    issubclass(mapping.kind, Work)
                    and not mapping.exported
                    and (len(text.split()) > 2 or (coded and not re.search(r"\d", text)))
                )
                heading |= text.startswith("#") and " " in text
            else:
                heading = index == 0 and (index != title or ids is not None)
        (dropped if heading else kept).append(row)
    if dropped:
        table.rows = kept
        table.warnings.append(left_out(table.file, dropped))


def _settle_work(table: Table, mapping: ColumnMap, layout: Layout, columns: Columns, result: Rows) -> None:
    blank: list[Any] = [None] * len(table.rows)
    if mapping.identity is not None:
        titles = columns["title"]
        columns["id"] = [id if title else None for id, title in zip(ids_of(table, mapping), titles, strict=True)]
    elif not mapping.own and "title" in columns and not all(columns["id"]):
        lacking = [table.rows[place][0] for place, id in enumerate(columns["id"]) if not id and columns["title"][place]]
        columns["id"] = [
            id or (title and made_id([title])) for id, title in zip(columns["id"], columns["title"], strict=True)
        ]
        result.warnings += [f"no id in {rows_named(lacking)}, so one was made from the title"] if lacking else []
    if not mapping.exported and (revised := columns.pop("revised_due", None)) is not None:
        due, first = columns.get("due", blank), columns.get("first_due", blank)
        columns["first_due"] = [
            start or (old if new and new != old else None) for start, old, new in zip(first, due, revised, strict=True)
        ]
        columns["due"] = [new or old for old, new in zip(due, revised, strict=True)]
    if not mapping.exported and "first_due" in columns:
        columns["due"] = [
            due or first for due, first in zip(columns.get("due", blank), columns["first_due"], strict=True)
        ]
    if "riskadjustment" in table.keys and "severity" in mapping.spares:
        # A lower rating that has only been asked for is not yet the rating.
        asked, original = table.column(table.keys.index("riskadjustment")), table.column(mapping.spares["severity"])
        pairs = zip(asked, original, columns["severity"], strict=True)
        columns["severity"] = [
            (words(state) == "pending" and read_severity(first)) or rating for state, first, rating in pairs
        ]
    _settle_statuses(table, mapping, layout, columns, result)


def _settle_statuses(table: Table, mapping: ColumnMap, layout: Layout, columns: Columns, result: Rows) -> None:
    if not ({"status", "status_category", "closed_on"} & mapping.columns.keys() or sheet_status(table)):
        if table.rows and not table.partial:
            result.warnings.append(
                'no column gives a status, so new rows count as open; name one with --map "COLUMN=status"'
            )
        return
    readings = read_statuses(table, mapping.columns, layout, own=mapping.own)
    if warning := unknown_statuses(readings):
        result.warnings.append(warning)
    distinct = dict.fromkeys(readings)
    result.statuses = {reading.text: reading.status or "open" for reading in list(distinct)[:100] if reading.text}
    closed = columns.get("closed_on") or [None] * len(readings)
    statuses = [reading.status or ("closed" if day else None) for reading, day in zip(readings, closed, strict=True)]
    columns["status"] = statuses
    columns.setdefault(
        "status_text", [None if reading.text == reading.status else reading.text for reading in readings]
    )
    columns["closed_on"] = [
        None if status in OPEN_STATUSES else day for status, day in zip(statuses, closed, strict=True)
    ]
    clashing = [table.rows[place][0] for place, day in enumerate(closed) if day and statuses[place] in OPEN_STATUSES]
    if clashing:
        result.warnings.append(
            f"an open status beside a closing date in {rows_named(clashing)}; the status was believed"
        )
    if not mapping.exported and any(reading.until for reading in distinct):
        given = columns.get("accepted_until") or [None] * len(readings)
        columns["accepted_until"] = [day or reading.until for day, reading in zip(given, readings, strict=True)]


def _extras(table: Table, mapping: ColumnMap, read: dict[int, list[Any]], result: Rows) -> list[dict[str, str]]:
    """Columns with no field, repeated ones joined; and a rating or a date that was there and gave no value."""
    taken = {index for name, index in mapping.columns.items() if name not in BESIDE}
    kept = [
        (index, header.removeprefix(EXTRA_PREFIX) if mapping.exported else header)
        for index, header in enumerate(table.headers)
        if index not in taken
    ]
    if len({header for _, header in kept}) == len(kept):
        extras = [{header: cells[index] for index, header in kept if cells[index]} for _, cells in table.rows]
    else:
        extras = [{} for _ in table.rows]
        for extra, (_, cells) in zip(extras, table.rows, strict=True):
            for index, header in kept:
                if cells[index]:
                    extra[header] = f"{extra[header]}\n{cells[index]}" if header in extra else cells[index]
    for index, values in read.items():
        for extra, value, (_, cells) in zip(extras, values, table.rows, strict=True):
            if not value and cells[index] and not is_nothing(cells[index]):
                extra[table.headers[index]] = cells[index]
    if not table.partial:
        result.extra_headers = frozenset((*(name for _, name in kept), *(table.headers[index] for index in read)))
    return extras


def _find_faults(table: Table, mapping: ColumnMap, columns: Columns, faults: dict[int, str]) -> None:
    for name, part in fields(mapping.kind).items():
        if part.required and not all(columns[name]):
            header = table.headers[mapping.columns.get(name, mapping.columns.get("title", 0))]
            faults |= {
                place: f"{header} is empty"
                for place, value in enumerate(columns[name])
                if not value and place not in faults
            }
    for place, (_, cells) in enumerate(table.rows):
        if max(map(len, cells)) > limits.CELL_CHARACTERS:
            faults[place] = f"a cell is longer than {limits.CELL_CHARACTERS:,} characters; shorten it"
