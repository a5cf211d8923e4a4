"""The one way in for files."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ingestion.options import Options, Upload
from ingestion.report import FileReport, Progress, Rejected, Report
from precedent.errors import PrecedentError
from precedent.record.entry import Author, Source
from precedent.record.kinds import kind_named
from precedent.workspace import Workspace

_STATUSES = {"done": "closed", "to_do": "open", "n/a": "dismissed"}


def import_files(
    workspace: Workspace,
    files: Sequence[Path | Upload],
    options: Options | None = None,
    *,
    author: Author | None = None,
    progress: Progress | None = None,
) -> Report:
    """Load files in our own columns."""
    options = options or Options()
    report = Report(dry_run=options.dry_run)
    for file in files:
        upload = Upload(file.name, file.read_bytes()) if isinstance(file, Path) else file
        kind = kind_named(options.kind or Path(upload.name).stem.split("-")[0])
        text = upload.content.decode("utf-8-sig")
        rows = json.loads(text) if upload.name.endswith(".json") else list(csv.DictReader(io.StringIO(text)))
        done = FileReport(file=upload.name, kind=kind.kind, source=kind.kind)
        with workspace.record.write(author or workspace.owner.author("import"), on=options.on) as batch:
            for number, row in enumerate(rows, 1 if upload.name.endswith(".json") else 2):
                fields: dict[str, Any] = {name: _value(name, value) for name, value in row.items()}
                if "status" in row:
                    fields["status_text"] = row["status"] or None
                known = batch.ledger.find(kind, fields)
                said = known.said_by(kind.kind) if known else {}
                changes = {name: value for name, value in fields.items() if value != said.get(name)}
                try:
                    if changes and not options.dry_run:
                        source = Source("import", kind.kind, upload.name, number)
                        batch.put(kind, changes, uid=known.uid if known else None, source=source)
                except PrecedentError as error:
                    report.rejected.append(Rejected(file=upload.name, row=number, reason=str(error)))
                    continue
                outcome = "created" if not known else "updated" if changes else "unchanged"
                for counted in (report, done):
                    setattr(counted, outcome, getattr(counted, outcome) + 1)
        report.files.append(done)
    return report


def _value(name: str, value: Any) -> Any:
    if not value or not isinstance(value, str):
        return value or None
    if name in ("status", "severity", "result", "decision"):
        word = value.lower().replace(" ", "_")
        return _STATUSES.get(word, word)
    if name in ("systems", "wants"):
        return [part.strip() for part in value.split(";")]
    return int(value) if name == "test_every_months" else value
