"""The one way in for files: the command line, the service and the console all call `import_files`."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path

from ingestion.columns.layout import ALIKE, Layout
from ingestion.export.log_file import is_log, restore_log
from ingestion.fields import file_kind
from ingestion.options import Options, Upload
from ingestion.readers import TABLE_SUFFIXES
from ingestion.reading import File, Reading, digest_of
from ingestion.report import Progress, Rejected, Report
from ingestion.sources.corrections import checked
from ingestion.sources.holes import Coverage, note_missing
from ingestion.sources.merging import Write
from ingestion.sources.planning import Plan, Refused
from ingestion.sources.preview import previewed
from ingestion.sources.references import References
from ingestion.sources.trackers import Sources
from ingestion.table import Table, shape_of
from ingestion.word_lists import header_key
from precedent.errors import PrecedentError, Unavailable
from precedent.language.prose import count, listed
from precedent.record.attempts import Attempt, Awaited, attempting, strike
from precedent.record.derived.draft import Draft
from precedent.record.entry import Author
from precedent.record.ledger import Ledger
from precedent.record.log import Batch, new_batch_id
from precedent.record.long_write import LongWrite
from precedent.workspace import Workspace

_PROGRESS_EVERY = 5000


def import_files(
    workspace: Workspace,
    files: Sequence[Path | Upload],
    options: Options | None = None,
    *,
    author: Author | None = None,
    progress: Progress | None = None,
    capped: bool = False,
    cores: int | None = None,
) -> Report:
    """Load files, folders and zips, all in one transaction.

    A row or a file that cannot be read is listed under `rejected`, and the rest loads. Where nothing at all can be
    read, this raises `PrecedentError` and writes nothing. An import that is cut off stores nothing, and stands as
    unfinished. If `capped`, files are read in a child process, within `limits.allowance`. It uses every core, or
    so many `cores`.
    """
    options, author = options or Options(), author or workspace.owner.author("import")
    if options.kind:
        file_kind(options.kind)  # A kind that is none is the command's fault, and no file's.
    with closing(Reading(capped=capped)) as reading:
        unpacked = reading.unpack(files)
        report = Report(dry_run=options.dry_run, rejected=unpacked.unread)
        if skipped := unpacked.skipped:
            report.warnings.append(f"left out {count(len(skipped), 'file')} of other formats: {listed(skipped, 5)}")
        if not unpacked.files:
            raise _nothing_loaded(report)
        awaited = tuple(Awaited(upload.name, digest_of(upload)) for upload in unpacked.files)
        attempt = Attempt(id=new_batch_id(), by=author.name, on=workspace.today, at=datetime.now(UTC), files=awaited)
        with nullcontext() if options.dry_run else attempting(workspace.database, attempt):
            if len(unpacked.files) == 1 and is_log(log := unpacked.files[0]):
                _restore(workspace, log, awaited, report)
            else:
                readable = _read_all(reading, unpacked.files, awaited, workspace.record.stored(), options, report)
                _load(workspace, readable, awaited, options, author, report, progress or (lambda *_: None), cores)
    report.created = sum(file.created for file in report.files)
    report.updated = sum(file.updated for file in report.files)
    report.unchanged = sum(file.unchanged for file in report.files)
    report.warnings[:0] = report.doubts()
    return report


def _nothing_loaded(report: Report) -> PrecedentError:
    causes = [f"{rejected.file}: {rejected.reason}" for rejected in report.rejected]
    return PrecedentError("\n".join(causes[:20]) or "; ".join(["there is no file to import", *report.warnings]))


def _restore(workspace: Workspace, log: Upload, awaited: Sequence[Awaited], report: Report) -> None:
    try:
        report.files.append(restore_log(workspace, log, dry_run=report.dry_run))
    except PrecedentError as error:
        raise type(error)(f"{log.name}: {error}") from None
    if not report.dry_run:
        with workspace.database.write() as connection:
            strike(connection, awaited)


def _read_all(
    reading: Reading,
    uploads: list[Upload],
    awaited: Sequence[Awaited],
    ledger: Ledger,
    options: Options,
    report: Report,
) -> list[File]:
    """Empties `uploads` as it goes, to let go of their bytes."""
    named = {header_key(text) for text in options.named_headers()}
    named.update(Sources(ledger).named_headers())
    files = []
    with closing(reading):
        for file in awaited:
            upload = uploads.pop(0)
            try:
                if is_log(upload):
                    raise PrecedentError("it is a whole log; import it alone, into an empty workspace")
                files.append(reading.read(upload, file.digest, named, options.of(upload.name)))
            except Unavailable:
                raise
            except PrecedentError as error:
                report.rejected.append(Rejected(file=upload.name, reason=str(error)))
    if not files:
        raise _nothing_loaded(report)
    return files


def _load(
    workspace: Workspace,
    files: Sequence[File],
    awaited: Sequence[Awaited],
    options: Options,
    author: Author,
    report: Report,
    progress: Progress,
    cores: int | None,
) -> None:
    """A dry run and a real one make the same plans; only the real one stores them."""
    options = checked(options, [table for file in files for table in file.contents.tables])
    today, unread, left_out = options.on or workspace.today, list(report.rejected), list(report.warnings)

    def planned(ledger: Ledger) -> Iterator[tuple[str, str, Plan]]:
        report.files, report.rejected, report.warnings, report.batch = [], list(unread), list(left_out), None
        return _Planning(files, options, today, report, progress).batches(ledger)

    def fill(ledger: Ledger, batch: Batch | Draft) -> None:
        for batch.id, name, plan in planned(ledger):
            report.batch = batch.id.partition("-")[0]
            for file in plan.files:
                file.batch = batch.id
            for done, write in enumerate(plan.writes, 1):
                batch.append(*write)
                if done % _PROGRESS_EVERY == 0:
                    progress(f"{name} (writing)", done, len(plan.writes))

    if options.dry_run:
        for _ in planned(workspace.record.stored()):
            pass
    else:
        last, indexing = partial(strike, files=awaited), partial(progress, "the record (indexing)")
        write = LongWrite(author=author, on=today, fill=fill, last=last, progress=indexing, cores=cores)
        write.store_in(workspace.record)


class _Planning:
    """Each file is planned on the record as the files before it would leave it."""

    def __init__(
        self, files: Sequence[File], options: Options, today: date, report: Report, progress: Progress
    ) -> None:
        self.id = new_batch_id()
        self._files, self._options, self._today, self._report, self._progress = files, options, today, report, progress
        self._tables = [table for file in files for table in file.contents.tables]
        self._refused: list[tuple[Refused, str]] = []
        self._waiting: list[Coverage] = []
        """Exports whose missing items cannot be told yet, because another page of them may follow."""

    def batches(self, before: Ledger) -> Iterator[tuple[str, str, Plan]]:
        """Each plan that writes anything, with its batch and its file's name. The report is filled meanwhile."""
        report, references = self._report, References()
        has_parts = len(self._files) > 1 or bool(report.rejected)
        ledger, id, parts = before, self.id, 0
        unseen: Sequence[Write] = ()
        for name, digest, fill in self._steps():
            if unseen:
                ledger, unseen = previewed(ledger, unseen, self._today, id), ()
            plan = Plan(ledger, self._options, self._today, self._progress, self._tables)
            try:
                fill(plan)
                plan.finish(name, digest)
            except Unavailable:
                raise
            except PrecedentError as error:
                report.rejected.append(Rejected(file=name, reason=str(error)))
                self._refused += [(error, name)] if isinstance(error, Refused) else []
                continue
            references.include(plan.references)
            report.files += plan.files
            report.rejected += plan.rejected
            report.warnings += plan.warnings
            if unseen := plan.writes:
                parts += 1
                id = f"{self.id}-{parts}" if has_parts else self.id
                yield id, name, plan
        report.warnings += references.warnings(before)

    def _steps(self) -> Iterator[tuple[str, str, Callable[[Plan], None]]]:
        """A file's name and digest, and what fills its plan. The last steps depend on how the first ones went."""
        files = self._files
        # A tracker that could not even be opened is as much a hole as one that was refused.
        for row in self._report.rejected:
            if row.file.lower().endswith(TABLE_SUFFIXES):
                self._refused.append((Refused(row.reason, Table(file=row.file, headers=[], rows=[])), row.file))
        for place, file in enumerate(files):
            yield file.name, file.digest, partial(self._plan, file, files[place + 1 :])
        if not self._report.files:
            raise _nothing_loaded(self._report)
        if self._waiting:
            yield files[-1].name, "", partial(self._settle, ())
        for refused, name in list(self._refused):
            yield name, "", partial(Plan.add_refusal, refused=refused, file=name)

    def _plan(self, file: File, later: Sequence[File], plan: Plan) -> None:
        plan.warnings += file.contents.warnings
        if file.contents.document:
            plan.add_document(file.contents.document)
        if file.contents.tables or not file.contents.document:
            plan.add_tables(file.name, file.contents.tables, file.digest, [other.digest for other in later])
        self._settle(later, plan)

    def _settle(self, later: Sequence[File], plan: Plan) -> None:
        exports = defaultdict(list)
        for export in (*self._waiting, *plan.coverage):
            exports[export.source, export.kind].append(export)
        self._waiting = []
        for (source, _), parts in exports.items():
            shape = Layout(headers=tuple(parts[-1].table.keys), shape=shape_of(parts[-1].table))
            if any(shape.likeness(table) >= ALIKE for file in later for table in file.contents.tables):
                self._waiting += parts
            elif warning := note_missing(plan.ledger, plan.sources.named(source), parts):
                plan.warnings.append(warning)
