"""What one file would write. Planning changes nothing, so a dry run and a real one differ only in the last step."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from ingestion.columns.mapping import Unrecognised
from ingestion.columns.rows import Row, columns_of
from ingestion.columns.work import ids_of
from ingestion.fields import known_by
from ingestion.options import Age, Options
from ingestion.readers.documents import Document
from ingestion.readers.oscal_catalog import CATALOG
from ingestion.report import FileReport, Progress, Rejected
from ingestion.sources.as_recorded import AsRecorded
from ingestion.sources.doubts import standing_doubts
from ingestion.sources.export_age import age_of, having_seen
from ingestion.sources.holes import Coverage, note_rejected
from ingestion.sources.identifying import new_source
from ingestion.sources.merging import Merge, Write
from ingestion.sources.older_copies import Signs
from ingestion.sources.passages import plan_passages
from ingestion.sources.passes import closing_passes
from ingestion.sources.preview import previewed
from ingestion.sources.references import References
from ingestion.sources.repeated_tests import number_tests
from ingestion.sources.request_revisions import Revision
from ingestion.sources.returned_rows import remember_origin
from ingestion.sources.source_table import SourceTable, read_table
from ingestion.sources.tally import tally_of
from ingestion.sources.trackers import Members, Sources
from ingestion.table import Table
from precedent.errors import PrecedentError, Unavailable
from precedent.language.prose import count, listed
from precedent.record.derived.reading import CHUNK, chunks
from precedent.record.entry import Source
from precedent.record.kinds import KINDS, AuditRequest, Obligation, RejectedRow, Tracker, Work, fold
from precedent.record.ledger import Ledger


class Refused(PrecedentError):
    """A file of a known kind could not be read, which leaves a hole in the record."""

    def __init__(self, reason: str, table: Table) -> None:
        super().__init__(reason)
        self.table = table


class Plan:
    def __init__(
        self, ledger: Ledger, options: Options, today: date, progress: Progress, tables: Sequence[Table] = ()
    ) -> None:
        """`options` are as `checked` gives them, and `tables` are those of the whole import."""
        self._before, self._options, self._today, self._progress = ledger, options, today, progress
        self._tables = tables
        self._begin([], [], [])

    def _begin(self, writes: list[Write], files: list[FileReport], warnings: list[str]) -> None:
        self.ledger, self.sources = self._before, Sources(self._before)
        self.writes, self.files, self.warnings = writes, files, warnings
        self.rejected: list[Rejected] = []
        self.coverage: list[Coverage] = []
        self.references = References()
        self._previewed = 0
        self._seen: dict[tuple[str, str], dict[str, tuple[str, Row]]] = defaultdict(dict)
        self._signs = Signs()
        self._undated: list[SourceTable] = []
        self._latest_exports: list[SourceTable] = []

    def add_document(self, document: Document) -> None:
        writes, report, warnings = plan_passages(document, self.ledger)
        self.writes += writes
        self.files.append(report)
        self.warnings += warnings

    def add_tables(self, file: str, tables: Sequence[Table], digest: str, later: Sequence[str]) -> None:
        """`later` are the digests of the files that follow in this import."""
        so_far = list(self.writes), list(self.files), list(self.warnings)
        self._add_sheets(file, tables, digest, later, None)
        if (signs := self._weighed(digest)).is_older:
            # Only all its sheets together show it, so they are planned again.
            self._begin(*so_far)
            self._add_sheets(file, tables, digest, later, signs)

    def _add_sheets(
        self, file: str, tables: Sequence[Table], digest: str, later: Sequence[str], of_a_copy: Signs | None
    ) -> None:
        skipped: dict[Table, Unrecognised] = {}
        lists: dict[str, list[SourceTable]] = defaultdict(list)
        for table in tables:
            try:
                reading = self._read(table, tables)
            except Unrecognised as cause:
                skipped[table] = cause
            except Unavailable:
                raise
            except PrecedentError as cause:
                raise Refused(f'sheet "{table.sheet}": {cause}' if len(tables) > 1 else str(cause), table) from None
            else:
                if reading.mapping.kind is AuditRequest:
                    lists[reading.tracker.name].append(reading)
                    continue
                age = reading.options.age or age_of(reading.table, reading.layout, digest, later)
                self._add_reading(reading, age, None if age else of_a_copy)
        for readings in lists.values():
            self._add_requests(readings, digest, later)
        if not self.files:
            widest = max(skipped, key=lambda table: len(table.headers), default=None)
            raise skipped[widest] if widest else PrecedentError("it holds no rows")
        for table, why in skipped.items():
            name = f'"{table.sheet}"' if table.sheet else "a table"
            self.warnings.append(f"{file}: left out {name} ({count(len(table.rows), 'row')}): {str(why).split(';')[0]}")
        if not any(table.rows or table.rejected for table in tables if table not in skipped):
            self.warnings.append(f"{file} has headers and no rows, so nothing was loaded")

    def _add_requests(self, readings: Sequence[SourceTable], digest: str, later: Sequence[str]) -> None:
        """A request may move from one sheet to another, so a list is revised whole. Only dates show an older one."""
        first = readings[0]
        is_old = any(digest in layout.digests[:-1] for layout in first.tracker.remembered.layouts)
        age = first.options.age or age_of(first.table, first.layout, digest, later) or ("older" if is_old else "newer")
        try:
            revision = Revision(readings, self._previewing(), self._today, older=age == "older")
        except Unavailable:
            raise
        except PrecedentError as cause:
            raise Refused(str(cause), first.table) from None
        self.writes += revision.writes
        self.warnings += revision.warnings
        for reading in readings:
            self._previewing()
            self._add_reading(reading, age, None, revision.renumbered)
        self.files[-1].missing = revision.missing

    def add_refusal(self, refused: Refused, file: str) -> None:
        """Keep a refused file among the rejected, until a file of its name or of its source loads."""
        waiting = (tracker for tracker in self.sources if any(row.file == file for row in tracker.rejected))
        shaped = (tracker for tracker in self.sources if tracker.layout_for(refused.table, None))
        tracker = next(waiting, None) or next(shaped, None) or new_source(refused.table, self.sources)
        refusal = RejectedRow(file=file, reason=str(refused))
        if refusal not in tracker.rejected:
            tracker.rejected = [*(row for row in tracker.rejected if row.file != file or row.row), refusal]

    def finish(self, file: str, digest: str) -> None:
        """Add what the sources must remember. A file that changes nothing leaves no trace."""
        if self.writes or any(tracker.changes() for tracker in self.sources):
            for reading in self._latest_exports:
                tracker, table, said_newer = reading.tracker, reading.table, reading.options.age == "newer"
                if layout := tracker.layout_for(table, reading.mapping.kind.kind):
                    tracker.remember(layout, having_seen(layout, table, digest, self._today, said_newer=said_newer))
        for tracker in self.sources:
            if changes := tracker.changes():
                self.writes.append(Write(Tracker.kind, tracker.uid, changes, None, Source("import", file=file)))

    def _read(self, table: Table, sheets: Sequence[Table]) -> SourceTable:
        self._progress(table.file, 0, len(table.rows))
        in_file = {file.source for file in self.files}
        return read_table(table, sheets, self._options, self.sources, self._previewing(), in_file, self._today)

    def _previewing(self) -> Ledger:
        if unseen := self.writes[self._previewed :]:
            self.ledger, self._previewed = previewed(self.ledger, unseen, self._today), len(self.writes)
        return self.ledger

    def _add_reading(
        self,
        reading: SourceTable,
        age: Age | None,
        of_a_copy: Signs | None,
        renumbered: Mapping[str, str] | None = None,
    ) -> None:
        table, tracker, mapping, rows = reading.table, reading.tracker, reading.mapping, reading.rows
        kind, older = mapping.kind, age == "older" or of_a_copy is not None
        rows.rows += closing_passes(rows, self.ledger, tracker.name)
        rows.warnings += number_tests(reading, self.ledger)
        if table.shape == CATALOG:
            self._leave_out_withdrawn(reading)
        columns = columns_of(table, mapping)
        report = FileReport(
            file=table.file, kind=kind.kind, source=tracker.name, columns=columns, statuses=rows.statuses
        )
        merge = Merge(self.ledger, reading, report, self._today, Signs() if age else self._signs, older=older)
        merge.renumbered = renumbered or {}
        seen = self._seen[tracker.name, kind.kind]
        loaded = self._merge(reading, merge, seen)
        report.rejected = len(rows.rejected)
        report.tally, report.doubts = tally_of(table, kind, rows, loaded, merge.doubled), list(rows.doubts)

        tracker.doubts = standing_doubts(tracker.doubts, table.file, kind.kind, rows, [] if older else loaded)
        holes = [] if age == "older" and not table.corrects else rows.rejected
        note_rejected(self.sources, tracker, table, kind, loaded, holes, overlaps=merge.overlaps, older=older)
        if rows.rejected:
            remember_origin(tracker, table, mapping)
        if of_a_copy and merge.stale:
            report.doubts.insert(0, doubt := of_a_copy.doubt(merge.stale))
            tracker.rejected.append(RejectedRow(file=table.file, reason=doubt.text, kind=kind.kind))
        older |= bool(merge.stale)
        if issubclass(kind, Work):
            ids = {*seen, *merge.former_ids, *(fold(id) for _, id in rows.rejected if id)}
            self.coverage.append(Coverage(tracker.name, kind, ids, table, report, older))
        self._latest_exports += [] if older or table.corrects else [reading]
        self._undated += [] if age else [reading]

        notes = [*mapping.warnings, *rows.warnings, *merge.warnings(of_stale=not of_a_copy), *self._misfiled(reading)]
        self.warnings += [*filter(None, [reading.warning]), *table.warnings]
        self.warnings += [f"{table.file}: {note}" for note in notes]
        self.references.add(kind, loaded, table.file)
        self.writes += merge.writes
        self.rejected += [rejected for rejected, _ in rows.rejected]
        self.files.append(report)

    def _leave_out_withdrawn(self, reading: SourceTable) -> None:
        """A control that was loaded before its catalog withdrew it stays, and no longer applies."""
        rows = reading.rows
        gone = {
            row.number
            for row in rows.rows
            if "not_applicable" in row.fields and not self.ledger.find(Obligation, row.fields)
        }
        rows.rows = [row for row in rows.rows if row.number not in gone]
        if gone:
            reading.table.left_out["withdrawn controls"] = sorted(gone)
            rows.warnings.append(f"left out {count(len(gone), 'withdrawn control')}")

    def _merge(self, reading: SourceTable, merge: Merge, seen: dict[str, tuple[str, Row]]) -> list[Row]:
        """Returns the rows that were taken; the others join the rejected."""
        table, rows, loaded = reading.table, reading.rows, []
        as_recorded = AsRecorded(reading.mapping.kind, self.ledger, self._tables)
        for number, some in enumerate(chunks(rows.rows)):
            if number:
                self._progress(table.file, number * CHUNK, len(rows.rows))
            for row, reason in zip(some, merge.add([*map(as_recorded, some)], seen), strict=True):
                if reason:
                    rejected = table.reject(row.number, table.rows[row.place][1], reason)
                    rows.rejected.append((rejected, row.fields.get(known_by(reading.mapping.kind))))
                else:
                    loaded.append(row)
        rows.rejected.sort(key=lambda pair: pair[0].row or 0)
        return loaded

    def _misfiled(self, reading: SourceTable) -> Iterator[str]:
        """An item cannot change its kind, so what a table was loaded as before its kind was corrected stays."""
        table = reading.table
        layouts = (layout for tracker in self.sources for layout in tracker.remembered.layouts)
        kinds = {layout.kind for layout in layouts if reading.options.kind and layout.likeness(table) == 1}
        for kind in sorted(filter(None, kinds - {reading.mapping.kind.kind})):
            firsts = (subject.entries[0] for subject in self._before.subjects(KINDS[kind]).values())
            if batches := dict.fromkeys(entry.batch for entry in firsts if entry.source.file == table.file):
                yield (
                    f"it was loaded before as {kind.replace('_', ' ')}, which are still there; to be rid of them, "
                    f"undo the import {listed(batches, 3)}"
                )

    def _weighed(self, digest: str) -> Signs:
        """The signs that the rows gave, with those of the file as a whole."""
        signs = self._signs
        whole = [reading for reading in self._undated if signs.may_be_older and not reading.table.partial]
        if any(digest in reading.layout.digests for reading in whole):
            signs.note_seen_before()
        for reading in {(one.tracker, one.mapping.kind): one for one in whole}.values():
            kind, tracker = reading.mapping.kind, reading.tracker
            ids = {*self._seen[tracker.name, kind.kind], *(fold(id) for _, id in reading.rows.rejected if id)}
            items = Members(self._before, kind, tracker.name)
            signs.note_lacking(items, ids | self._on_other_pages(reading, ids), set(tracker.missing))
        return signs

    def _on_other_pages(self, reading: SourceTable, ids: set[str]) -> set[str]:
        """Another file of the import with the same columns and other items is a page of the same export."""
        has_ids = "id" in reading.mapping.columns or reading.mapping.identity is not None
        alike = (table for table in self._tables if has_ids and table.keys == reading.table.keys)
        pages = (set(map(fold, ids_of(table, reading.mapping))) for table in alike)
        return {id for page in pages if len(page & ids) * 2 <= min(len(page), len(ids)) for id in page}
