"""What one file would write. Planning changes nothing, so a dry run and a real one are the same up to the last step."""

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from msgspec import structs

from ingestion.holes import Coverage, note_rejected
from ingestion.layout import Layout, shape_of
from ingestion.mapping import Mapping, Unrecognised, file_stem, kind_in_name, map_table
from ingestion.merging import Merge, Write
from ingestion.options import Options
from ingestion.preview import previewed
from ingestion.readers.documents import Document
from ingestion.references import References
from ingestion.report import MOST_CHANGES, Change, FileReport, Progress, Rejected
from ingestion.rows import Row, Rows, columns_of, ids_of, read_rows
from ingestion.sources import Export, TrackerState, is_export_of, members, new_name, trackers_in, undated_name
from ingestion.table import Table
from precedent.errors import PrecedentError
from precedent.record.entry import Source
from precedent.record.kinds import Passage, RejectedRow, Work, fold
from precedent.record.ledger import Ledger
from precedent.words import shortened

_EVERY = 5000
_MOST_SEEN = 60


class Refused(PrecedentError):
    """A file of a known kind could not be read, which leaves a hole in the record."""

    def __init__(self, reason: str, table: Table) -> None:
        super().__init__(reason)
        self.table = table


@dataclass
class Plan:
    ledger: Ledger
    options: Options
    today: date
    progress: Progress
    writes: list[Write] = field(default_factory=list)
    files: list[FileReport] = field(default_factory=list)
    rejected: list[Rejected] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    coverage: list[Coverage] = field(default_factory=list)
    references: References = field(default_factory=References)

    def __post_init__(self) -> None:
        self.trackers = trackers_in(self.ledger)
        self._previewed = 0
        self._used: set[str] = set()
        self._seen: dict[tuple[str, str], dict[str, tuple[str, Row]]] = {}
        self._renewed: list[tuple[TrackerState, Layout, Table]] = []

    def add_document(self, document: Document) -> None:
        report = FileReport(file=document.file, kind=Passage.kind, source=document.file)
        ids = set()
        for page, text in document.passages:
            id = (
                "P-"
                + hashlib.sha256(f"{document.file.rpartition('/')[2]}\n{page}\n{text}".encode())
                .hexdigest()[:12]
                .upper()
            )
            if id in ids or self.ledger.by_key(Passage, fold(id)):
                report.unchanged += 1
            else:
                fields = {"id": id, "file": document.file, "text": text} | ({"page": page} if page else {})
                self.writes.append(
                    Write(
                        Passage.kind, os.urandom(8).hex(), fields, None, Source("import", file=document.file, page=page)
                    )
                )
                report.created += 1
                if len(report.changes) < MOST_CHANGES:
                    report.changes.append(
                        Change(action="created", id=id, row=None, after={"title": shortened(text, 100), "page": page})
                    )
            ids.add(id)
        firsts = (subject.entries[0] for subject in self.ledger.subjects(Passage).values())
        earlier = [
            entry for entry in firsts if entry.source.file == document.file and entry.changes.get("id") not in ids
        ]
        if earlier and report.created:
            self.warnings.append(
                f"{document.file}: passages of an earlier file of this name remain; precedent undo {earlier[-1].batch} takes them out"
            )
        self.files.append(report)
        self.warnings += document.warnings

    def add_tables(self, tables: Sequence[Table], digest: str, later: Sequence[str]) -> None:
        """`later` are the digests of the files that follow in this import."""
        skipped: list[tuple[Table, Unrecognised]] = []
        for table in tables:
            try:
                self._add_table(table, digest, later)
            except Unrecognised as cause:
                skipped.append((table, cause))
            except PrecedentError as cause:
                raise Refused(f'sheet "{table.sheet}": {cause}' if len(tables) > 1 else str(cause), table) from None
        if not self.files:
            raise (
                max(skipped, key=lambda pair: len(pair[0].headers))[1]
                if skipped
                else PrecedentError("it holds no rows")
            )
        self.warnings += [f"{table.file} was left out: its columns are not those of a tracker" for table, _ in skipped]
        if not any(table.rows or table.rejected for table in tables if all(table is not other for other, _ in skipped)):
            self.warnings.append(
                f"{tables[0].file.rpartition(' [')[0] or tables[0].file} has headers and no rows, so nothing was loaded"
            )

    def add_refusal(self, refused: Refused, file: str) -> None:
        """Keep a refused file among the rejected, until a file of its name or its source loads."""
        shaped = (tracker for tracker in self.trackers.values() if tracker.layout_for(refused.table, None))
        waiting = (tracker for tracker in self.trackers.values() if any(row.file == file for row in tracker.rejected))
        tracker = (
            next(waiting, None)
            or next(shaped, None)
            or self._tracker_named(new_name(refused.table, list(self.trackers)))
        )
        tracker.rejected = [
            *(row for row in tracker.rejected if row.file != file or row.row),
            RejectedRow(file=file, reason=str(refused)),
        ]

    def finish(self, file: str, digest: str) -> None:
        """Add what the sources must remember. A file that changes nothing leaves no trace."""
        if self.writes or any(tracker.changes() for tracker in self.trackers.values()):
            for tracker, layout, table in self._renewed:
                if current := tracker.layout_for(table, layout.kind):
                    tracker.remember(current, _having_seen(current, table, digest))
        for tracker in self.trackers.values():
            if changes := tracker.changes():
                self.writes.append(Write("sources", tracker.uid, changes, None, Source("import", file=file)))

    def _add_table(self, table: Table, digest: str, later: Sequence[str]) -> None:
        self.progress(table.file, 0, len(table.rows))
        if self._previewed < len(self.writes):
            self.ledger, self._previewed = (
                previewed(self.ledger, self.writes[self._previewed :], self.today),
                len(self.writes),
            )
        tracker, known, layout, mapping = self._identify(table)
        kind = mapping.kind
        rows = read_rows(table, mapping, layout, self.today, order_given=bool(self.options.date_order))
        report = FileReport(
            file=table.file,
            kind=kind.kind,
            source=tracker.name,
            columns=columns_of(table, mapping),
            statuses=rows.statuses,
        )
        merge = Merge(self.ledger, kind, tracker, rows, report, self.today)
        merge.made_ids = mapping.identity is not None
        merge.older = _is_older(table, layout, digest, later)
        seen = self._seen.setdefault((tracker.name, kind.kind), {})
        loaded = []
        for done, row in enumerate(rows.rows, 1):
            if reason := merge.add(row, seen):
                rows.rejected.append(
                    (table.reject(row.number, table.rows[row.place][1], reason), row.fields.get(kind.key[0]))
                )
            else:
                loaded.append(row)
            if done % _EVERY == 0:
                self.progress(table.file, done, len(rows.rows))
        rows.rejected.sort(key=lambda pair: pair[0].row or 0)
        report.rejected = len(rows.rejected)
        older = merge.older or merge.met_stale_rows
        note_rejected(
            self.trackers.values(),
            tracker,
            table,
            kind,
            loaded,
            [] if merge.older else rows.rejected,
            overlaps=bool(report.updated + report.unchanged),
        )
        if issubclass(kind, Work):
            ids = {*seen, *(fold(id) for _, id in rows.rejected if id)}
            self.coverage.append(
                Coverage(
                    tracker.name,
                    kind,
                    ids,
                    table,
                    report,
                    whole=not (table.partial or self.options.partial),
                    older=older,
                )
            )
        tracker.remember(known, _as_read(layout, table, mapping, rows, first=known is None))
        if not older:
            self._renewed.append((tracker, layout if layout.kind else structs.replace(layout, kind=kind.kind), table))
        notes = [*mapping.warnings, *rows.warnings, *merge.warnings()]
        if digest in layout.digests[:-1] and report.updated:
            notes.append(
                "this very file was imported before a later export, and its values are back; if that is a mistake, undo it"
            )
        self.warnings += [*table.warnings, *(f"{table.file}: {note}" for note in notes)]
        self.references.add(kind, loaded, table.file)
        self.writes += merge.writes
        self.rejected += [rejected for rejected, _ in rows.rejected]
        self.files.append(report)
        self._used.add(tracker.name)

    def _identify(self, table: Table) -> tuple[TrackerState, Layout | None, Layout, Mapping]:
        """The source, what it remembered of this shape, and how to read the table."""
        options, named = self.options, kind_in_name(table)
        kind = options.kind or (named.kind if named else None)
        alike = [(tracker, layout) for tracker in self.trackers.values() if (layout := tracker.layout_for(table, kind))]
        alike.sort(
            key=lambda pair: (
                fold(pair[0].name) != fold(options.source or ""),
                undated_name(table) not in pair[1].names,
                -pair[1].likeness(table),
            )
        )
        # Another tracker of the same shape has the same columns, and nothing else need be the same.
        nearest = alike[0][1] if alike else Layout()
        layout = Layout(
            kind=nearest.kind if nearest.likeness(table) == 1 or options.source else None,
            columns=nearest.columns,
            identity=nearest.identity,
            id_column=nearest.id_column,
        ).corrected(options)
        mapping = self._mapped(table, layout, nearest.kind)
        alike = [pair for pair in alike if pair[1].kind == mapping.kind.kind or options.kind]
        if options.source:
            tracker = self._tracker_named(options.source)
            known = tracker.layout_for(table, mapping.kind.kind)
        elif chosen := self._whose(table, mapping, alike):
            tracker, known = chosen
        else:
            tracker, known = self._tracker_named(self._waiting_for(table) or new_name(table, list(self.trackers))), None
            if alike:
                self.warnings.append(
                    f'{table.file} has the columns of the source "{alike[0][0].name}" and other items, so it is a new source, '
                    f'"{tracker.name}"; if they are one tracker, undo this and use --source "{alike[0][0].name}"'
                )
        if known:
            before, layout = layout, known.corrected(options)
            if (layout.columns, layout.identity, layout.id_column) != (
                before.columns,
                before.identity,
                before.id_column,
            ):
                mapping = map_table(table, structs.replace(layout, kind=mapping.kind.kind), kind_given=True)
        return tracker, known, layout, mapping

    def _mapped(self, table: Table, layout: Layout, remembered_kind: str | None) -> Mapping:
        try:
            return map_table(table, layout, kind_given=bool(self.options.kind))
        except Unrecognised:
            if not remembered_kind or layout.kind:
                raise
            return map_table(table, structs.replace(layout, kind=remembered_kind), kind_given=False)

    def _whose(
        self, table: Table, mapping: Mapping, alike: list[tuple[TrackerState, Layout]]
    ) -> tuple[TrackerState, Layout] | None:
        if not alike or "title" not in mapping.kind.__struct_fields__:
            return alike[0] if alike else None
        ids = ids_of(table, mapping)
        titles = table.column(mapping.columns["title"]) if "title" in mapping.columns else [""] * len(ids)
        systems = [
            *(table.sample(mapping.columns["system"]) if "system" in mapping.columns else ()),
            self.options.system,
        ]
        export = Export(
            table,
            {fold(id): title for id, title in zip(ids, titles, strict=True) if id},
            frozenset(fold(name) for name in systems if name),
            mapping.identity is not None,
        )
        items = members(self.ledger, mapping.kind)
        scores = [
            is_export_of(export, layout, items[tracker.name], same_file=tracker.name in self._used)
            for tracker, layout in alike
        ]
        if not max(scores) and not issubclass(mapping.kind, Work):
            # Only work can go missing, so for the rest it is enough that no id is shared.
            return next((pair for pair in alike if items[pair[0].name].keys().isdisjoint(export.titles)), None)
        return alike[scores.index(max(scores))] if max(scores) else None

    def _waiting_for(self, table: Table) -> str | None:
        """The source that was made to hold this file's refusal."""
        empty = (tracker for tracker in self.trackers.values() if not tracker.remembered.layouts)
        return next(
            (tracker.name for tracker in empty if any(table.file.startswith(row.file) for row in tracker.rejected)),
            None,
        )

    def _tracker_named(self, name: str) -> TrackerState:
        return self.trackers.setdefault(fold(name), TrackerState(name))


def _date_in_name(table: Table) -> date | None:
    match = re.search(r"(?<!\d)(20\d\d)([-_.]?)(\d\d)\2(\d\d)(?!\d)", file_stem(table.file))
    try:
        return date(int(match[1]), int(match[3]), int(match[4])) if match else None
    except ValueError:
        return None


def _is_older(table: Table, layout: Layout, digest: str, later: Sequence[str]) -> bool:
    """By the date in its name, or because an export that was imported after it is given again with it."""
    dated = _date_in_name(table)
    if dated and layout.dated and dated < layout.dated:
        return True
    return digest in layout.digests and any(
        newer in later for newer in layout.digests[layout.digests.index(digest) + 1 :]
    )


def _as_read(layout: Layout, table: Table, mapping: Mapping, rows: Rows, *, first: bool) -> Layout:
    ids = mapping.columns.get("id")
    return structs.replace(
        layout,
        headers=tuple(sorted(set(table.keys))) if first else layout.headers,
        shape=layout.shape or shape_of(table),
        kind=mapping.kind.kind,
        shown_order=rows.shown_order or layout.shown_order,
        identity=None
        if mapping.identity is None or not table.rows
        else layout.identity or tuple(table.keys[n] for n in mapping.identity),
        id_column=layout.id_column or (table.keys[ids] if ids is not None and table.rows else None),
    )


def _having_seen(layout: Layout, table: Table, digest: str) -> Layout:
    return structs.replace(
        layout,
        names=tuple(dict.fromkeys((*layout.names, undated_name(table))))[-_MOST_SEEN:],
        digests=(*(seen for seen in layout.digests if seen != digest), digest)[-_MOST_SEEN:],
        dated=max(filter(None, (layout.dated, _date_in_name(table))), default=None),
    )
