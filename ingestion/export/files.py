"""Exporting to disk. The path's ending chooses the format."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path

from msgspec import Struct

from ingestion.export.log_file import log_lines
from ingestion.export.tables import Sheet, csv_lines, stretches_of, with_room, workbook_of
from ingestion.fields import file_kind
from precedent.errors import PrecedentError
from precedent.operations.replacing import replace_files
from precedent.queries.notation import selected
from precedent.record.kinds import FILE_KINDS
from precedent.workspace import Workspace


class Exported(Struct, frozen=True):
    path: str
    kinds: tuple[str, ...]
    rows: int


def export_to(
    workspace: Workspace,
    path: Path,
    kinds: Sequence[str],
    *,
    replace: bool,
    where: str = "",
    as_of: date | None = None,
    known_at: date | None = None,
) -> list[Exported]:
    """With conditions or a day, it writes what `precedent list` lists; with none, every item as it last stood."""
    is_narrowed = bool(where.strip() or as_of or known_at)
    suffix = "" if path.is_dir() else path.suffix.lower()
    if suffix == ".jsonl":
        if kinds or is_narrowed:
            raise PrecedentError(
                "the log is exported whole, or its chain would break; "
                "leave out --kind, conditions and dates, or export CSV or xlsx"
            )
        entries = len(workspace.record.ledger().entries)
        _write({path: log_lines(workspace)}, replace)
        return [Exported(str(path), ("log",), entries)]
    if suffix in (".json", ".xls", ".ods", ".tsv", ".zip", ".pdf", ".txt"):
        raise PrecedentError(
            f"{path}: export writes a folder of CSV files, or a file that ends in .csv, .xlsx or .jsonl"
        )
    names = list(dict.fromkeys(file_kind(name).kind for name in kinds))
    if not names and suffix and path.stem.lower() in FILE_KINDS:
        names = [path.stem.lower()]
    if suffix == ".csv" and len(names) != 1:
        raise PrecedentError(f"{path}: a CSV file holds one kind; give one --kind, or export to a folder or a workbook")
    if where.strip() and not names:
        raise PrecedentError("conditions are on one kind or another; give --kind, or name the file after its kind")
    state = workspace.state(as_of, known_at)

    def sheet_of(name: str) -> Sheet:
        kind = FILE_KINDS[name]
        return Sheet(name, [(state, selected(state, kind, where))] if is_narrowed else stretches_of(state, kind))

    with with_room(), ExitStack() as stack:
        every = [stack.enter_context(closing(sheet_of(name))) for name in names or FILE_KINDS]
        if not (sheets := [sheet for sheet in every if sheet.size or names]):
            raise PrecedentError(f"the record {'was' if is_narrowed else 'is'} empty, so there is nothing to export")
        if suffix == ".xlsx":
            _write({path: workbook_of(sheets)}, replace)
            return [Exported(str(path), tuple(one.kind for one in sheets), sum(one.size for one in sheets))]
        files = {path if suffix == ".csv" else path / f"{sheet.kind}.csv": sheet for sheet in sheets}
        _write({file: csv_lines(sheet.rows()) for file, sheet in files.items()}, replace)
    return [Exported(str(file), (sheet.kind,), sheet.size) for file, sheet in files.items()]


def _write(files: Mapping[Path, Iterable[bytes]], replace: bool) -> None:
    if not replace and (taken := next((path for path in files if path.exists()), None)):
        raise PrecedentError(f"{taken} exists; choose another name, or add --force to replace it")
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
    replace_files(files)
