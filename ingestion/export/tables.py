"""Our own kinds as CSV and xlsx: as they are shown, and to import again with nothing lost. Text is never a formula."""

import codecs
import csv
import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from functools import partial
from itertools import chain, islice
from types import SimpleNamespace
from typing import IO

from ingestion.fields import EARLIER_DUES, fields, file_kind
from ingestion.report import Rejected
from ingestion.values.spreadsheet_text import AS_RECORDED, EXTRA_PREFIX, REJECTED_HEADERS, guarded
from ingestion.word_lists import header_key
from precedent.errors import PrecedentError
from precedent.queries.listed import for_a_stretch
from precedent.queries.shown import as_shown
from precedent.record.entry import as_stored, encode
from precedent.record.kinds import (
    Finding,
    Item,
    Remediation,
    Review,
    Work,
    key_of,
)
from precedent.record.subject import WITH_STATUS
from precedent.state import State

Cell = str | int | date
_XLSX_CELL, _XLSX_ROWS = 32_767, 1_048_575
_IN_MEMORY, _PART = 4 * 2**20, 2**18
Stretch = tuple[State, Sequence[Item]]


class Sheet:
    """The rows of one kind. They wait in a temporary file, since any of them may add a column. Close it when done."""

    def __init__(self, kind: str, stretches: Iterable[Stretch]) -> None:
        self.kind, self.size = kind, 0
        self._names, self._extras = list(fields(file_kind(kind))), dict[str, None]()
        self._differs, self._stretches = False, 0
        with ExitStack() as stack:
            self._file = stack.enter_context(tempfile.SpooledTemporaryFile(_IN_MEMORY))
            for state, items in stretches:
                rows = [_row(state, item, self._names) for item in items]
                pickle.dump(rows, self._file)
                self._extras |= dict.fromkeys(header for item in items for header in item.extra)
                self._differs |= any(differences for _, _, differences in rows)
                self.size, self._stretches = self.size + len(rows), self._stretches + 1
            self.close = stack.pop_all().close

    def rows(self) -> Iterator[Sequence[Cell]]:
        """The headers first."""
        taken = {header_key(name) for name in (*self._names, *REJECTED_HEADERS)}
        headers = (
            EXTRA_PREFIX + name
            if header_key(name) in taken or name.startswith(EXTRA_PREFIX) or guarded(name) != name
            else name
            for name in self._extras
        )
        yield [*self._names, *headers, *[AS_RECORDED] * self._differs]
        self._file.seek(0)
        for _ in range(self._stretches):
            for cells, extra, differences in pickle.load(self._file):
                yield [*cells, *(extra.get(name, "") for name in self._extras), *[differences] * self._differs]


@contextmanager
def with_room() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PrecedentError(
            f"cannot export: {error.strerror}, at {error.filename or tempfile.gettempdir()}; "
            "use a folder of yours with room, and name another for temporary files in TMPDIR"
        ) from None


def export_csv(kind: str, stretches: Iterable[Stretch]) -> Iterator[bytes]:
    """The record is read before this returns, so whatever fails does so before the first byte."""
    with with_room(), closing(Sheet(kind, stretches)) as sheet:
        return _spooled(lambda file: file.writelines(csv_lines(sheet.rows())))


def export_workbook(tables: Mapping[str, Iterable[Stretch]]) -> Iterator[bytes]:
    with with_room(), ExitStack() as stack:
        return workbook_of([stack.enter_context(closing(Sheet(kind, one))) for kind, one in tables.items()])


def workbook_of(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    return _spooled(partial(_write_workbook, sheets))


def _spooled(write: Callable[[IO[bytes]], None]) -> Iterator[bytes]:
    """It is written at once, to a temporary file that lasts as long as the iterator."""

    def parts() -> Iterator[bytes]:
        with tempfile.TemporaryFile() as file:
            write(file)
            file.seek(0)
            yield b""
            yield from iter(partial(file.read, _PART), b"")

    next(written := parts())
    return written


def _write_workbook(sheets: Iterable[Sheet], output: IO[bytes]) -> None:
    import xlsxwriter

    with (
        tempfile.TemporaryDirectory() as folder,
        xlsxwriter.Workbook(output, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as workbook,
    ):
        bold, day = workbook.add_format({"bold": True}), workbook.add_format({"num_format": "yyyy-mm-dd"})
        text = workbook.add_format({"num_format": "@"})
        for own in sheets:
            sheet, columns = workbook.add_worksheet(own.kind), [*zip(*islice(own.rows(), 200), strict=True)]
            for index, column in enumerate(columns):
                sheet.set_column(index, index, min(max(len(str(cell)) for cell in column) + 2, 60))
            for number, row in enumerate(own.rows()):
                for index, cell in enumerate(row):
                    if isinstance(cell, date):
                        sheet.write_datetime(number, index, cell, day)
                    elif isinstance(cell, int):
                        sheet.write_number(number, index, cell)
                    elif len(cell) > _XLSX_CELL or number > _XLSX_ROWS:
                        raise PrecedentError(f"{own.kind} row {number + 1} does not fit in a workbook; export as CSV")
                    elif cell:
                        sheet.write_string(number, index, cell, text if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, own.size, len(columns) - 1)


def rejected_csv(rejected: Sequence[Rejected]) -> bytes:
    """Rejected rows with their cells and causes. Once corrected, it imports as a part of their source."""
    headers = list(dict.fromkeys(header for row in rejected for header in row.cells))
    rows = (
        [*(row.cells.get(header, "") for header in headers), row.file, row.row or "", row.reason] for row in rejected
    )
    return b"".join(csv_lines([[*headers, *REJECTED_HEADERS], *rows]))


def stretches_of(state: State, kind: type[Item]) -> Iterator[Stretch]:
    """Every item as it last stood, those dated ahead included.

    They come a few at a time, each with a state that has read what they refer to and is then let go.
    """
    if kind is Review:
        yield state, _last_words(state)
        return
    pages = state.page_findings if kind is Finding else {}
    for subjects in state.ledger.subjects(kind).stretches():
        own = for_a_stretch(state, kind)
        own.ledger.subjects(kind).keep(subjects)
        items = [one.latest for one in subjects]
        own.fetch(Finding, [item.finding for item in items if isinstance(item, Remediation)])
        yield own, [item for item in items if item.ref.upper() not in pages]
    yield state, state.from_pages if pages else ()


def as_recorded(state: State, kind: type[Item], listed: Iterable[Stretch]) -> Iterator[Stretch]:
    """`stretches_of`, in the order of a list of all that there is today."""
    pages = state.page_findings if kind is Finding else {}
    counting = {one.uid for one in _last_words(state)} if kind is Review else None
    for own, items in chain(listed, [(state, state.ahead(kind))]):
        subjects = own.ledger.subjects(kind)
        stored = (one for one in items if (one.uid or one.ref in pages) and (counting is None or one.uid in counting))
        yield own, [one if one.ref in pages else subjects[one.uid].latest for one in stored]


def _last_words(state: State) -> list[Item]:
    """A file has one row for what one reviewer ruled on one day."""
    reviews = (subject.latest for subject in state.ledger.subjects(Review).values())
    return [*{key_of(Review, as_stored(item)): item for item in reviews}.values()]


def _row(state: State, item: Item, names: Sequence[str]) -> tuple[list[Cell], Mapping[str, str], str]:
    shown = as_shown(state, _on_the_day(state, item))
    cells = [_cell(item if name == EARLIER_DUES else shown, name) for name in names]
    return cells, item.extra, _differences(shown, item)


def _on_the_day(state: State, item: Item) -> Item:
    """Without the changes that are dated ahead."""
    subject = state.ledger.subjects(type(item)).get(item.uid)
    return (subject.on(state.as_of, state.known_at) or item) if subject and item == subject.latest else item


def _differences(shown: Item, item: Item) -> str:
    if shown == item:
        return ""
    pairs = {name: (getattr(shown, name), getattr(item, name)) for name in fields(type(item)) if name != EARLIER_DUES}
    differing = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    if isinstance(item, Work) and not differing.keys().isdisjoint(WITH_STATUS):
        differing["status"] = pairs["status"]
    return encode(differing).decode() if differing else ""


def _cell(item: Item, name: str) -> Cell:
    if name == EARLIER_DUES and isinstance(item, Work):
        earlier = item.dues[:-1] if item.due else item.dues
        return "; ".join(map(str, earlier[1:] if earlier[:1] == (item.first_due,) else earlier))
    value: Cell | tuple[str, ...] | None = getattr(item, name)
    if isinstance(value, tuple):
        # The space keeps a backslash at the end of one part from escaping the semicolon after it.
        return "; ".join(part.replace(";", r"\;") + " " * part.endswith("\\") for part in value).strip()
    return "" if value is None else value


def csv_lines(rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """With a byte-order mark, without which Excel misreads every accent."""
    yield codecs.BOM_UTF8
    writer = csv.writer(SimpleNamespace(write=str.encode))  # A writer returns what `write` does.
    yield from (writer.writerow([guarded(str(cell)) for cell in row]) for row in rows)
