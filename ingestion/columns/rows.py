"""A mapped table as rows of fields, with the rows that cannot be read set aside."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from ingestion import limits
from ingestion.columns import requests
from ingestion.columns.actions import join_actions
from ingestion.columns.arranging import arrange
from ingestion.columns.cells import MAY_BE_WORDS, Cells
from ingestion.columns.closing import settle_statuses
from ingestion.columns.implementation import FIELD, settle_implementation
from ingestion.columns.layout import Layout
from ingestion.columns.mapping import ColumnMap
from ingestion.columns.obligations import settle_obligations
from ingestion.columns.request_rows import Section, arrange_requests
from ingestion.columns.status_doubts import is_settled
from ingestion.columns.work import Columns, settle_work
from ingestion.fields import BESIDE, fields, known_by
from ingestion.readers.oscal import ALWAYS_MET
from ingestion.report import Column, Doubt, Rejected
from ingestion.table import ABSENT, Table
from ingestion.values.spreadsheet_text import EXTRA_PREFIX, unguarded
from ingestion.word_lists import data, is_nothing, meanings, words
from precedent.language.dates import DateOrder
from precedent.language.prose import plain_title, shortened
from precedent.record.kinds import AuditRequest, Control, Obligation, Work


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
    decided: list[tuple[str, str]] = field(default_factory=list)
    """By place, what gave each row its status, and with what value."""
    doubts: dict[Doubt, list[str]] = field(default_factory=dict)
    """Each with the ids of the rows that it is about."""
    settled: frozenset[str] = frozenset()
    """The keys of the headers about which a person has left no doubt."""
    passes: list[Row] = field(default_factory=list)
    """Checks that were met. They are no findings, and are not in `rows`, but they close one that the source gave."""
    sections: list[Section] = field(default_factory=list)
    """By place, where the rows are an auditor's list."""
    extra_headers: frozenset[str] = frozenset()
    shown_order: DateOrder | None = None
    updated: tuple[str, DateOrder | None] | None = None
    """The header under which each row says when it was last changed, and the order of its dates."""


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
    arrange(table, mapping)
    is_auditors = kind is AuditRequest and not requests.is_plain(table, mapping)
    headings = arrange_requests(table, mapping) if is_auditors else []
    cells = Cells(table, mapping, layout, order_given)
    unread = ("status", "status_category", "resolution", "updated") if issubclass(kind, Work) else (FIELD, "status")
    names_read = [name for name in mapping.columns if name not in (*unread, "accepted_until")]
    columns = {name: cells.values(name, mapping.columns[name]) for name in names_read}
    for name, index in mapping.spares.items():
        columns[name] = [own or spare for own, spare in zip(columns[name], cells.values(name, index), strict=True)]
    faulty = set(cells.faults)
    if "accepted_until" in mapping.columns:
        columns["accepted_until"] = cells.values("accepted_until", mapping.columns["accepted_until"])
    kept_as_text = ("severity", "accepted_until", *MAY_BE_WORDS)
    worded = {mapping.columns[name]: columns[name] for name in kept_as_text if name in columns}
    columns["extra"] = _extras(table, mapping, worded | _not_all_read(table, mapping, columns), result)
    if kind is Control:
        result.decided = settle_implementation(table, mapping, layout, columns)
    elif kind is AuditRequest:
        if is_auditors:
            requests.join_texts(table, mapping, layout, columns)
            result.sections = requests.settle_sections(table, columns, headings)
            requests.settle_dates(table, layout, columns, layout.date_order or cells.shown_order, result.warnings)
        result.statuses = requests.settle_statuses(table, mapping, layout, columns, today, result.warnings)
        if (status := mapping.columns.get("status")) is not None:
            result.decided = [(f'"{table.headers[status]}"', text) for text in table.column(status)]
    elif kind is Obligation and not mapping.exported:
        settle_obligations(table, mapping, layout, columns)
    elif (outcome := mapping.columns.get("result", mapping.columns.get("decision"))) is not None:
        result.decided = [(f'"{table.headers[outcome]}"', text) for text in table.column(outcome)]
    elif issubclass(kind, Work):
        settle_work(table, mapping, layout, columns, result.warnings)
        _settle_statuses(table, mapping, layout, columns, today, result)
        # An expiry that is no date matters only where there is an acceptance for it to end.
        for place in cells.faults.keys() - faulty:
            if "status" not in columns or columns["status"][place] != "accepted":
                del cells.faults[place]
    for name, given in (("system", layout.system), ("audit", layout.audit), ("framework", layout.framework)):
        if given and name in fields(kind):
            columns[name] = [value or given for value in columns.get(name) or [None] * len(table.rows)]
    if kind is Obligation and layout.system:
        columns["systems"] = [value or [layout.system] for value in columns.get("systems") or [None] * len(table.rows)]
    _find_faults(table, mapping, columns, cells.faults, "id" if is_auditors else None)
    joined = join_actions(table, mapping, columns, cells.faults)
    if "title" in columns and not mapping.exported:
        # Only now: an id that was made from a title must stay what it has always been.
        columns["title"] = list(map(plain_title, columns["title"]))

    names = tuple(columns)
    for place, ((number, written), values) in enumerate(
        zip(table.rows, zip(*columns.values(), strict=True), strict=True)
    ):
        if place in joined:
            continue
        found = {name: value for name, value in zip(names, values, strict=True) if value}
        if place in cells.faults:
            key = found.get(known_by(kind))
            result.rejected.append((table.reject(number, written, cells.faults[place]), key and str(key)[:200]))
        else:
            result.rows.append(Row(place, number, found, _spoken(names, written, mapping) if table.partial else names))
    if table.shape == "oscal-results":
        result.passes = [row for row in result.rows if row.fields.get("status_text") == ALWAYS_MET]
        result.rows = [row for row in result.rows if row.fields.get("status_text") != ALWAYS_MET]
    result.warnings += cells.warnings
    result.shown_order = cells.shown_order
    if (updated := mapping.columns.get("updated")) is not None:
        result.updated = (table.headers[updated], cells.orders[updated])
    return result


def _settle_statuses(
    table: Table, mapping: ColumnMap, layout: Layout, columns: Columns, today: date, result: Rows
) -> None:
    settled = settle_statuses(table, mapping, layout, columns, today)
    result.statuses, result.decided = settled.statuses, settled.decided
    result.warnings += settled.warnings
    ids = columns["id"]
    result.doubts = {doubt: [ids[place] for place in places if ids[place]] for doubt, places in settled.doubts.items()}
    result.settled = frozenset(table.keys if is_settled(table, layout) else layout.columns)


def _not_all_read(table: Table, mapping: ColumnMap, columns: Columns) -> dict[int, list[Any]]:
    """For the columns whose cells may say more than their field holds, whether each was read whole."""
    whole: dict[str, Callable[[str, Any], bool]] = {
        "result": lambda text, _: words(text) in meanings("results"),
        "owner": lambda text, owner: not owner or words(text) == words(owner),
        FIELD: lambda text, _: text in data("values")["implementation"],
    }
    blank = [None] * len(table.rows)
    return {
        index: list(map(cache(whole[name]), table.column(index), columns.get(name, blank)))
        for name, index in mapping.columns.items()
        if name in whole
    }


def _id_in(rejected: Rejected, table: Table, mapping: ColumnMap) -> str | None:
    """Where cells have shifted, only the first is sure to be under its own header."""
    return rejected.cells.get(table.headers[0]) or None if mapping.columns.get(known_by(mapping.kind)) == 0 else None


def _spoken(names: Sequence[str], written: list[str], mapping: ColumnMap) -> Sequence[str]:
    absent = {name for name, index in mapping.columns.items() if written[index] is ABSENT}
    return [name for name in names if name not in absent and not (name == "status_text" and "status" in absent)]


def _extras(table: Table, mapping: ColumnMap, read: dict[int, list[Any]], result: Rows) -> list[dict[str, str]]:
    """Columns with no field, repeated ones joined; and a cell that gave no value, or says more than its value."""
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


def _find_faults(table: Table, mapping: ColumnMap, columns: Columns, faults: dict[int, str], made: str | None) -> None:
    """`made` is a field that a row is given later, if it has none."""
    for name, part in fields(mapping.kind).items():
        if part.required and name != made and not all(columns.get(name, ())):
            header = table.headers[mapping.columns.get(name, mapping.columns.get("title", 0))]
            faults |= {
                place: f"{header} is empty"
                for place, value in enumerate(columns[name])
                if not value and place not in faults
            }
    for place, (_, cells) in enumerate(table.rows):
        if max(map(len, cells)) > limits.CELL_CHARACTERS:
            faults[place] = f"a cell is longer than {limits.CELL_CHARACTERS:,} characters; shorten it"
