"""An export shows each item as the screen does. This takes its rows back to what the record held."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import msgspec

from ingestion.columns.rows import Row
from ingestion.fields import EARLIER_DUES, fields, is_export
from ingestion.table import Table
from ingestion.values.spreadsheet_text import AS_RECORDED, unguarded
from precedent.record.kinds import Item, RiskAcceptance, fold
from precedent.record.ledger import Ledger
from precedent.record.subject import WITH_STATUS, build, merged

Differences = dict[str, tuple[Any, Any]]


class AsRecorded:
    def __init__(self, kind: type[Item], ledger: Ledger, tables: Sequence[Table]) -> None:
        """`tables` are those of the whole import."""
        self._kind, self._ledger, self._tables = kind, ledger, tables

    def __call__(self, row: Row) -> Row:
        """A cell that somebody has edited stands. So does a last column that cannot be read, which is kept as text."""
        if AS_RECORDED not in row.fields.get("extra", ()):
            return row
        extra = dict(row.fields["extra"])
        try:
            differences = msgspec.json.decode(extra.pop(AS_RECORDED), type=Differences)
            held = row.fields | self._held(row.fields, differences) | {"extra": extra}
            build(self._kind, held)
        except (msgspec.DecodeError, RecursionError):
            return row
        return row._replace(fields={name: value for name, value in held.items() if value})

    def _held(self, cells: Mapping[str, Any], differences: Differences) -> dict[str, Any]:
        names = fields(self._kind).keys() - {EARLIER_DUES}
        known = {name: pair for name, pair in differences.items() if name in names}
        held = {name: value for name, (shown, value) in known.items() if cells.get(name) == (shown or None)}
        standing = known.keys() & {"status", *WITH_STATUS}
        if standing and not (standing <= held.keys() and self._has_its_acceptance(cells, held)):
            return {name: value for name, value in held.items() if name not in standing}
        subject = self._ledger.find(self._kind, cells) if held.get("closed_on") else None
        if subject and not merged(subject.entries).get("closed_on"):
            del held["closed_on"]  # The day of an import, which must not become a closing date.
        return held

    def _has_its_acceptance(self, cells: Mapping[str, Any], held: Mapping[str, Any]) -> bool:
        """Without the risk acceptance that a row's status came from, the row has to speak for itself."""
        needs_one = "accepted_until" in held or cells.get("status") == "accepted" != held.get("status")
        return not needs_one or fold(cells["id"]) in self._accepted

    @cached_property
    def _accepted(self) -> set[str]:
        ids = [merged(one.entries)["finding"] for one in self._ledger.subjects(RiskAcceptance).values()]
        for table in self._tables:
            if is_export(table.headers, RiskAcceptance):
                ids += map(unguarded, table.column(table.headers.index("finding")))
        return set(map(fold, ids))
