"""Keeping the derived tables level with the log, in the transaction that writes to it."""

import os
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from precedent.errors import PrecedentError
from precedent.language.phrases import word_list
from precedent.language.terms import stems
from precedent.record import bulk
from precedent.record import tables as log
from precedent.record.derived import full_text, reading, tables
from precedent.record.derived.reading import DAMAGED
from precedent.record.derived.rows import Row, item_rows, key_rows, term_rows
from precedent.record.entry import GENESIS, SCHEMA, UNDO, Entry, decode_entry
from precedent.record.kinds import is_a_ruling

Progress = Callable[[int, int], None]
"""Is told how much of how much has been done."""
FILLED = {tables.keys: key_rows, tables.items: item_rows, tables.terms: term_rows}
_GIVEN = {
    table: [column.name for column in table.c if column is not tables.terms.c.id]
    for table in tables.metadata.sorted_tables
}
_PROBES = "added emergency evening geologist internal lateral organic pasted university vying"
"""Words that releases of the stemmer treat differently."""
MANY = 10_000
"""Entries: enough to be worth a larger cache, new statistics and a word on progress."""
_NOTICEABLE = 200
"""Entries. Fewer are quick to go through, however badly."""


class Level(NamedTuple):
    """How far the tables reach, which is the log's end."""

    edition: str
    seq: int
    head: str


_log = log.entries.c
_newest = sa.select(sa.func.max(_log.seq)).correlate(None).scalar_subquery()
_is_of_this_version = tables.stamp.c.version == sa.bindparam("version")
_head = sa.select(log.settings.c.value).where(log.settings.c.name == "head").scalar_subquery()
_LEVEL = sa.select(tables.stamp.c.edition, tables.stamp.c.seq, _head).where(
    _is_of_this_version,
    sa.select(_log.hash).where(_log.seq == tables.stamp.c.seq).scalar_subquery() == _head,
    sa.select(_log.seq).where(_log.seq == tables.stamp.c.seq + 1).scalar_subquery().is_(None),
)
"""The usual case, without `_newest`: for that, PostgreSQL steps over every row of an import that is under way."""
_STANDING = sa.select(
    sa.select(tables.stamp.c.edition).where(_is_of_this_version).scalar_subquery(),
    sa.select(tables.stamp.c.seq).scalar_subquery(),
    sa.func.coalesce(_newest, 0),
    sa.func.coalesce(sa.select(_log.hash).where(_log.seq == _newest).scalar_subquery(), GENESIS),
    _head,
)
_BODIES = (
    sa.select(_log.body).where(_log.seq > sa.bindparam("after"), _log.seq <= sa.bindparam("through")).order_by(_log.seq)
)
_index, _batches = tables.entries.c, tables.batches.c
_IS_IN_SPAN = sa.and_(_index.seq > sa.bindparam("after"), _index.seq <= sa.bindparam("through"))
UIDS = sa.select(_index.uid).where(_IS_IN_SPAN)
_TAKEN_BACK = (
    sa.select(_batches.first, _batches.last)
    .join_from(tables.entries, tables.batches, _batches.id == _index.uid)
    .where(_index.kind == UNDO, _IS_IN_SPAN, _batches.first <= sa.bindparam("after"))
)


def compared_columns(table: sa.Table) -> list[str]:
    """Those of the rows that `compared` gives."""
    return [name for name in _GIVEN[table] if name not in ("added", "retired")]


_LIVE = {
    table: sa.select(*(sa.type_coerce(table.c[name], sa.types.NullType()) for name in compared_columns(table))).where(
        table.c.subject.in_(sa.bindparam("subjects")), table.c.retired.is_(None)
    )
    for table in FILLED
}


def level(connection: sa.Connection) -> Level | None:
    """None where the tables are behind the log, or were made from another log or by another version."""
    if usual := connection.execute(_LEVEL, {"version": _version()}).first():
        return Level(*usual)
    edition, reached, seq, head = _standing(connection)
    return Level(edition, seq, head) if edition and reached == seq else None


def are_there(connection: sa.Connection) -> bool:
    return {*tables.metadata.tables, *full_text.names(connection)} <= set(sa.inspect(connection).get_table_names())


def keep_up(connection: sa.Connection, progress: Progress | None = None) -> None:
    """Call it last in any transaction that changes the log. After an edit or a removal it rebuilds the tables."""
    edition, reached, seq, _ = _standing(connection)
    if not edition:
        rebuild(connection, progress)
    elif reached != seq:
        _extend(connection, reached, seq, progress)


def clear(connection: sa.Connection) -> None:
    """The tables are dropped, not emptied, so that no erased text stays in their files or their statistics."""
    tables.stamp.drop(connection, checkfirst=True)  # First, as readers lock it first.
    full_text.drop(connection)
    tables.metadata.drop_all(connection)
    tables.metadata.create_all(connection, checkfirst=False)
    full_text.create(connection)


def rebuild(connection: sa.Connection, progress: Progress | None = None) -> int:
    """Returns the number of entries."""
    clear(connection)
    connection.execute(tables.stamp.insert().values(version=_version(), edition=os.urandom(8).hex(), seq=0))
    seq = _standing(connection)[2]
    _extend(connection, 0, seq, progress)
    return seq


@cache
def _version() -> int:
    """Another stemmer, or another list of empty words, gives other terms."""
    return zlib.crc32(repr((tables.VERSION, stems(_PROBES), sorted(word_list("function")))).encode()) >> 1


def _standing(connection: sa.Connection) -> tuple[str | None, int, int, str]:
    edition, reached, seq, head, noted = connection.execute(_STANDING, {"version": _version()}).one()
    if noted not in (GENESIS, head) and not connection.scalar(sa.select(_log.seq).where(_log.hash == noted)):
        raise PrecedentError(DAMAGED)
    return edition, reached, seq, head


def _extend(connection: sa.Connection, after: int, through: int, progress: Progress | None) -> None:
    size, new = through - after, {"after": after, "through": through}
    tell = if_large(progress, size)
    with extending(connection, after, through):
        for span in reading.spans(after, through):
            tell((span["after"] - after) // 4, size)  # This pass is about a quarter of the work.
            entries = logged(connection, span)
            _insert(connection, tables.entries, [(entry.seq, entry.kind, entry.subject) for entry in entries])
            note_batches(connection, batch_spans(entries))
        undone = frozenset(connection.scalars(reading.UNDONE, new))
        for first, last in connection.execute(_TAKEN_BACK, new).all() if undone else ():
            for span in reading.spans(first - 1, last):
                derive(connection, span, through, undone)
        for span in reading.spans(after, through):
            tell((size + 3 * (span["after"] - after)) // 4, size)
            derive(connection, span, through, undone)
    settle(connection, after, through)
    tell(size, size)


def if_large(progress: Progress | None, size: int) -> Progress:
    return progress if progress and size >= MANY else lambda *_: None


@contextmanager
def extending(connection: sa.Connection, after: int, through: int) -> Iterator[None]:
    """The block gives the tables their rows for these entries of the log."""
    with _in_bulk(connection, through - after), full_text.following(connection):
        yield
        connection.execute(tables.stamp.update().values(seq=through))


@contextmanager
def _in_bulk(connection: sa.Connection, size: int) -> Iterator[None]:
    if size < MANY:
        yield
    elif connection.dialect.name == "sqlite":
        usual = connection.exec_driver_sql("PRAGMA cache_size").scalar_one()
        connection.exec_driver_sql("PRAGMA cache_size=-65536")
        try:
            yield
        finally:
            connection.exec_driver_sql(f"PRAGMA cache_size={usual}")
    else:
        # The planner knows nothing yet of the rows of this transaction, and would scan the tables for each chunk.
        connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        connection.exec_driver_sql("SET LOCAL jit = off")
        yield


def settle(connection: sa.Connection, after: int, through: int) -> None:
    """After `extending`: PostgreSQL plans badly until it knows of many new rows. It need not hold up writers."""
    if through - after >= min(MANY, max(after // 10, _NOTICEABLE)) and connection.dialect.name != "sqlite":
        full_text.settle(connection)
        connection.exec_driver_sql(f"ANALYZE {log.entries.name}, {', '.join(tables.metadata.tables)}")


def logged(connection: sa.Connection, span: Mapping[str, int]) -> list[Entry]:
    """Straight from the log, with each ruling as an item of its own. The entries before them must be indexed."""
    try:
        entries = [decode_entry(body) for body in connection.scalars(_BODIES, span).all()]
    except msgspec.DecodeError:
        entries = []
    if [entry.seq for entry in entries] != [*range(span["after"] + 1, span["through"] + 1)]:
        raise PrecedentError(DAMAGED)
    if newer := next((entry for entry in entries if entry.v > SCHEMA), None):
        raise PrecedentError(f"entry {newer.seq} was written by a newer Precedent; upgrade Precedent")
    rulings = [(at, entry) for at, entry in enumerate(entries) if is_a_ruling(entry.kind, entry.changes)]
    earlier = _about(connection, {entry.subject for _, entry in rulings}, span["after"]) if rulings else ()
    ruled = {entry.subject for entry in earlier if is_a_ruling(entry.kind, entry.changes)}
    for at, entry in rulings:
        if entry.subject in ruled and entry.source.via != "import":
            entries[at] = reading.apart(entry)
        ruled.add(entry.subject)
    return entries


def batch_spans(entries: Iterable[Entry]) -> dict[str, tuple[int, int]]:
    spans: dict[str, tuple[int, int]] = {}
    for entry in entries:
        spans[entry.batch] = (spans.get(entry.batch, (entry.seq,))[0], entry.seq)
    return spans


def note_batches(connection: sa.Connection, spans: dict[str, tuple[int, int]]) -> None:
    for id in connection.scalars(sa.select(_batches.id).where(_batches.id.in_(spans))).all():
        connection.execute(tables.batches.update().where(_batches.id == id).values(last=spans.pop(id)[1]))
    _insert(connection, tables.batches, [(id, *span) for id, span in spans.items()])


def _about(connection: sa.Connection, uids: Collection[str], through: int) -> list[Entry]:
    return reading.decoded(connection.execute(reading.ABOUT, {"uids": list(uids), "through": through}).all())


def wanted(entries: Sequence[Entry], undone: Collection[str]) -> list[list[Row]]:
    """From all the entries of some subjects, the rows that each of `FILLED` should have."""
    numbers = _numbers(entries)
    subjects = [(numbers[one.kind.kind, one.uid], one) for one in reading.subjects_in(entries, undone)]
    each: list[list[Row]] = [[] for _ in FILLED]
    for rows, rows_of in zip(each, FILLED.values(), strict=True):
        for number, subject in subjects:
            try:
                rows += [(number, *row) for row in rows_of(subject)]
            except (msgspec.ValidationError, ValueError, TypeError) as error:
                raise PrecedentError(f"entry {number} is not of a valid {subject.kind.noun}: {error}") from None
    return each


def held(entries: Sequence[Entry], read: Callable[..., Sequence[Any]]) -> list[list[Row]]:
    """Likewise, the rows that each has."""
    subjects = [*_numbers(entries).values()]
    return [[*map(tuple, read(_LIVE[table], subjects=subjects))] if subjects else [] for table in FILLED]


def compared(
    connection: sa.Connection, span: Mapping[str, int], through: int, undone: Collection[str]
) -> Iterator[tuple[sa.Table, list[Row], list[Row]]]:
    """For the subjects of some entries: each table, with the rows that it should have and those that it has."""
    entries = _about(connection, set(connection.scalars(UIDS, span).all()), through)
    return zip(FILLED, wanted(entries, undone), held(entries, partial(_rows, connection)), strict=True)


def _numbers(entries: Sequence[Entry]) -> dict[tuple[str, str], int]:
    return {(entry.kind, entry.subject): entry.seq for entry in reversed(entries)}


def replacing(wanted: list[Row], held: list[Row]) -> tuple[set[int], list[Row]]:
    """The subjects whose rows go, and the rows that come. A subject's are replaced together, if any of them differs."""
    if not held:
        return set(), wanted
    changed = {row[0] for row in set(wanted) ^ set(held)}
    return changed & {row[0] for row in held}, [row for row in wanted if row[0] in changed]


def retire(connection: sa.Connection, table: sa.Table, subjects: set[int] | sa.Select[Any], through: int) -> None:
    is_outdated = sa.and_(table.c.subject.in_(subjects), table.c.retired.is_(None))
    connection.execute(table.update().where(is_outdated).values(retired=through))


def derive(connection: sa.Connection, span: Mapping[str, int], through: int, undone: Collection[str]) -> None:
    for table, *rows in compared(connection, span, through, undone):
        outdated, new = replacing(*rows)
        if outdated:
            retire(connection, table, outdated, through)
        _insert(connection, table, [(row[0], through, None, *row[1:]) for row in new])


def _rows(connection: sa.Connection, query: sa.Executable, **values: Any) -> Sequence[Any]:
    return connection.execute(query, values).all()


def _insert(connection: sa.Connection, table: sa.Table, rows: Sequence[Row]) -> None:
    bulk.insert(connection, table.name, _GIVEN[table], rows)
