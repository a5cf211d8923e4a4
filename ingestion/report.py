"""What an import did, or would do."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct, field

Progress = Callable[[str, int, int], None]
"""Called with a file's name, the rows done and the rows in all."""
MOST_CHANGES = 200


class Rejected(Struct, frozen=True, kw_only=True):
    """A row that was not loaded; with no `row`, a whole file."""

    file: str
    row: int | None = None
    reason: str
    cells: dict[str, str] = field(default_factory=dict)


class Column(Struct, frozen=True):
    """How a column was read. With no `field` it is kept as text beside the item."""

    header: str
    field: str | None
    example: str = ""


class Change(Struct, frozen=True, kw_only=True):
    action: Literal["created", "updated"]
    id: str
    row: int | None
    after: dict[str, Any]
    before: dict[str, Any] = field(default_factory=dict)


class FileReport(Struct, kw_only=True):
    """One file, or one sheet of a workbook."""

    file: str
    kind: str
    source: str
    columns: list[Column] = field(default_factory=list)
    statuses: dict[str, str] = field(default_factory=dict)
    """Each status in the file, and what it was read as."""
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: int = 0
    changes: list[Change] = field(default_factory=list)
    """The first `MOST_CHANGES` of them."""
    missing: list[str] = field(default_factory=list)
    """The open items of the source that this export no longer has."""
    batch: str | None = None
    """What `precedent undo` takes for this file alone."""


class Report(Struct, kw_only=True):
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: list[Rejected] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    dry_run: bool = False
    batch: str | None = None
    """What `precedent undo` takes for the whole import; None when nothing was written."""
    files: list[FileReport] = field(default_factory=list)
