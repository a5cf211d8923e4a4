"""Loading a demo's history."""

from datetime import date
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec import Struct

from ingestion.importer import import_files
from ingestion.options import Options
from precedent.errors import PrecedentError
from precedent.record.entry import Author, Source
from precedent.workspace import Workspace


class DemoSite(Struct, frozen=True):
    name: str
    folder: str
    path: str


class DemoImport(Struct, frozen=True):
    path: str
    on: date


class Demo(Struct, frozen=True):
    """The contents of `demo.json`."""

    today: date
    site: DemoSite
    imports: tuple[DemoImport, ...]


def read_demo(folder: Path) -> Demo:
    return msgspec.json.decode((folder / "demo.json").read_bytes(), type=Demo)


def seed_demo(workspace: Workspace, folder: Path) -> None:
    """Import each file on its own day, then pin today. Safe to repeat, to interrupt, and to run twice at once."""
    demo = read_demo(folder)
    with FileLock(workspace.folder / "demo.lock"):
        if workspace.database.setting("today") is None:
            loaded = {entry.source.file for entry in workspace.record.ledger().entries}
            for step in demo.imports:
                path = folder / step.path
                if path.name in loaded:
                    continue
                report = import_files(workspace, [path], Options(on=step.on), author=Author("demo", Source("import")))
                if report.rejected:
                    raise PrecedentError(f"the demo is damaged: {path}: {report.rejected[0].reason}; install it again")
        workspace.pin_today(demo.today)
