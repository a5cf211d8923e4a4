"""A service's imports. A large one gets a process of its own, so that it slows nobody and leaves no memory taken."""

import gc
import os
import traceback
from collections.abc import Sequence
from contextlib import closing
from typing import IO, NamedTuple

from ingestion import limits
from ingestion.importer import import_files
from ingestion.options import Options, Upload
from ingestion.report import Progress, Report
from precedent.child import Child, tell
from precedent.errors import PrecedentError, Unavailable
from precedent.record.entry import Author
from precedent.settings import Settings
from precedent.workspace import Workspace

SMALL_BYTES = 200_000
"""About 1,500 rows of CSV, which load in less time than a process takes to start."""


class OnDisk(NamedTuple):
    """An upload that the service never holds. It is open in the import's process under the same number."""

    name: str
    descriptor: int
    size: int


def received(name: str, file: IO[bytes]) -> Upload | OnDisk:
    """A large file must stay open until it is imported."""
    size = file.seek(0, os.SEEK_END)
    if size <= SMALL_BYTES:
        file.seek(0)
        return Upload(name, file.read())
    descriptor = file.fileno()  # A spooled file goes to disk only now.
    file.flush()
    return OnDisk(name, descriptor, size)


def import_apart(
    workspace: Workspace,
    files: Sequence[Upload | OnDisk],
    options: Options,
    author: Author,
    progress: Progress | None = None,
) -> Report:
    """As `import_files`, capped, and on one core, so that the service keeps its own."""
    if sum(file.size if isinstance(file, OnDisk) else len(file.content) for file in files) <= SMALL_BYTES:
        return import_files(workspace, [*map(_read, files)], options, author=author, progress=progress, capped=True)
    descriptors = [file.descriptor for file in files if isinstance(file, OnDisk)]
    with closing(Child("", descriptors, hears=progress)) as child:
        try:
            outcome = child.call(limits.IMPORTING, _tried, workspace.settings, workspace.demo, files, options, author)
        except PrecedentError:
            raise Unavailable(
                "the import's process was stopped, perhaps for lack of memory; `precedent log` shows whether it was "
                "stored, and the same files can safely be imported again"
            ) from None
    if isinstance(outcome, Report):
        return outcome
    raise outcome[0](outcome[1])


def _read(file: Upload | OnDisk) -> Upload:
    return Upload(file.name, os.pread(file.descriptor, file.size, 0)) if isinstance(file, OnDisk) else file


def _tried(
    settings: Settings, demo: bool, files: Sequence[Upload | OnDisk], options: Options, author: Author
) -> Report | tuple[type[Exception], str]:
    """An error comes back as its kind and its text, so that it is never taken for the end of the process."""
    gc.disable()  # An import makes no cycles.
    try:
        with Workspace(settings, demo=demo) as workspace:
            uploads = [*map(_read, files)]
            return import_files(workspace, uploads, options, author=author, progress=tell, capped=True, cores=1)
    except PrecedentError as error:
        return Unavailable if isinstance(error, Unavailable) else PrecedentError, str(error)
    except Exception:
        return RuntimeError, traceback.format_exc()
