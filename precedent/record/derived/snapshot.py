"""The stored log up to one entry, read on demand. What others write afterwards does not show in it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import Any, overload

import sqlalchemy as sa

from precedent.errors import PrecedentError, Unavailable
from precedent.record.database import Database
from precedent.record.derived import full_text, reading, tables
from precedent.record.derived.hints import rarely
from precedent.record.derived.tables import sees
from precedent.record.derived.terms import TITLED
from precedent.record.derived.upkeep import Level
from precedent.record.entry import Entry
from precedent.record.kinds import KINDS, Item, fold

_EDITION = sa.select(tables.stamp.c.edition)
_batches = tables.batches.c
_BATCHES = tables.batches.select().where(_batches.last <= sa.bindparam("through")).order_by(_batches.first)
_BATCH = _BATCHES.where(_batches.id == sa.bindparam("id"))
_PARTS = _BATCHES.where(_batches.id >= sa.bindparam("low"), _batches.id < sa.bindparam("high"))
_NUMBERED = sa.select(tables.entries.c.seq, tables.entries.c.uid).where(tables.entries.c.seq.in_(sa.bindparam("seqs")))
_SEARCHED = sa.select(sa.func.count(tables.terms.c.subject.distinct())).where(sees(tables.terms))
_SEARCHED_AMONG = _SEARCHED.where(
    tables.terms.c.subject.in_(sa.select(tables.entries.c.seq).where(tables.entries.c.uid.in_(sa.bindparam("uids"))))
)
_CALLED = sa.union(
    *(
        sa.select(column.table.c.kind).where(column.table.c.kind.in_([*KINDS]), column.in_(sa.bindparam("texts")))
        for column in (tables.items.c.ref, tables.keys.c.key)
    ),
    sa.select(tables.entries.c.kind).where(tables.entries.c.uid.in_(sa.bindparam("texts"))),
)


@lru_cache(256)
def holds(kind: type[Item], day: date, rows: sa.FromClause = tables.items) -> sa.ColumnElement[bool]:
    """The rows of `tables.items` for a day: one for each stored item of the kind that exists on it."""
    row = rows.c
    began = sa.func.coalesce(row.first_day, row.first_day)  # Its index is for what lies ahead, and no use here.
    return sa.and_(row.kind == kind.kind, began <= day, row.last_day >= day, sees(rows))


class Snapshot:
    def __init__(self, database: Database, level: Level, continued: "Snapshot | None" = None) -> None:
        self._database = database
        self.edition, self.seq, self.head = level
        self.lineage: object = continued.lineage if continued else object()
        self._counted: dict[str, tuple[int, int]] = continued._counted if continued else {}
        """Shared by the lineage: at which entry something was last counted, and what it came to."""
        self.statements = 0
        self._changed: dict[int, Mapping[type[Item], set[str]]] = {}

    def rows(self, query: sa.Executable, **values: Any) -> Sequence[Any]:
        """Every read goes through here. The parameter `through` is this snapshot's seq, unless it is given."""
        self.statements += 1
        with self._database.read() as connection:
            # No rebuild comes between the two: SQLite reads one moment, and PostgreSQL keeps the stamp's table locked.
            if self._database.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            if connection.scalar(_EDITION) != self.edition:
                raise Unavailable("the record was redacted, restored or rebuilt while this was being read; try again")
            return connection.execute(query, {"through": self.seq, **values}).all()

    @cached_property
    def undone(self) -> frozenset[str]:
        return frozenset(id for (id,) in self.rows(reading.UNDONE))

    def of_kind(self, kind: str) -> list[Entry]:
        """Undone ones too, as in `about` and `between`."""
        return reading.decoded(self.rows(reading.OF_KIND, kind=kind))

    def uids(self, subjects: sa.Select[Any] | sa.CompoundSelect[Any]) -> list[str]:
        """Of the subjects whose numbers a query gives."""
        index = tables.entries.c
        return [uid for (uid,) in self.rows(sa.select(index.uid).where(index.seq.in_(subjects)))]

    def numbered(self, numbers: Sequence[int]) -> dict[int, str]:
        """The uids of the subjects with these numbers."""
        return dict(self.rows(_NUMBERED, seqs=numbers)) if numbers else {}

    def has_any_of(self, *terms: str) -> sa.ColumnElement[bool]:
        """At least the rows of `tables.items` whose subject has one of them."""
        # By way of their ids: asked for the subjects themselves, SQLite would go through the whole kind.
        theirs = tables.items.alias().c
        refs = sa.select(theirs.ref).where(theirs.subject.in_(full_text.subjects_with(self._database.is_sqlite, terms)))
        return rarely(tables.items.c.ref.in_(refs))

    def kinds_called(self, ref: str) -> set[str]:
        """At least the kinds with a subject that ever had this id, key or uid."""
        return {kind for (kind,) in self.rows(_CALLED, texts=[tables.indexed(ref), tables.indexed(fold(ref))])}

    def about(self, uids: Collection[str]) -> list[Entry]:
        storable = (uid for uid in uids if uid == tables.indexed(uid))
        return reading.decoded(row for some in reading.chunks(storable) for row in self.rows(reading.ABOUT, uids=some))

    def between(self, after: int, through: int) -> list[Entry]:
        if through <= after:
            return []
        entries = reading.decoded(self.rows(reading.BETWEEN, after=after, through=through))
        if len(entries) != through - after:
            raise PrecedentError(reading.DAMAGED)
        return entries

    def changed_since(self, seq: int, connection: sa.Connection | None = None) -> Mapping[type[Item], set[str]]:
        """The uids of the subjects that a later entry is about, or that a later undo touched.

        Whoever has read the stamp must give their `connection`: on PostgreSQL another would queue behind a rebuild
        that waits for theirs.
        """
        if (known := self._changed.get(seq, {} if seq == self.seq else None)) is not None:
            return known
        changed, span = defaultdict(set), {"after": seq, "through": self.seq}
        for kind, uid in (
            connection.execute(reading.CHANGED, span) if connection else self.rows(reading.CHANGED, **span)
        ):
            if kind in KINDS:
                changed[KINDS[kind]].add(uid)
        known = self._changed[seq] = dict(changed)
        return known

    def having(self, groups: Sequence[Collection[str]], most: int | None = None) -> dict[tuple[str, str], int]:
        """The subjects with some term of each group: by kind and uid, their places in the order of entry."""
        rows = self._found(full_text.having(self._database.is_sqlite, len(groups), most), groups)
        return {(kind, uid): place for kind, uid, place in rows}

    def numbers_having(self, groups: Sequence[Collection[str]]) -> dict[str, set[int]]:
        """Only their places, by kind. `numbered` gives the uids."""
        rows = self._found(full_text.numbers_having(self._database.is_sqlite, len(groups)), groups)
        return {kind: {*map(int, numbers.split())} for kind, numbers in rows}

    def _found(self, query: sa.Executable, groups: Sequence[Collection[str]]) -> Sequence[Any]:
        asked = {f"any{at}": full_text.any_of(self._database.is_sqlite, terms) for at, terms in enumerate(groups)}
        return self.rows(query, **asked) if all(groups) else ()

    def titled(self) -> set[str]:
        """At least the terms of titles."""
        return {term for (term,) in self.rows(full_text.titled(self._database.is_sqlite)) if term[0] == TITLED}

    @cached_property
    def searched(self) -> int:
        """How many subjects have terms. After a few entries, only their subjects are counted again."""
        seq, size = self._counted.get("searched", (-1, 0))
        is_recent = seq >= 0 and 0 <= self.seq - seq <= reading.CHUNK
        uids = [uid for some in self.changed_since(seq).values() for uid in some] if is_recent else []
        if not is_recent or len(uids) > reading.CHUNK:
            size = self.rows(_SEARCHED)[0][0]
        elif uids:
            then, now = (self.rows(_SEARCHED_AMONG, uids=uids, through=at)[0][0] for at in (seq, self.seq))
            size += now - then
        self._counted["searched"] = (self.seq, size)
        return size


class Entries(Sequence[Entry]):
    """Entry n is at index n - 1. The length is free, and a slice costs what it holds."""

    def __init__(self, stored: Snapshot | None, added: Sequence[Entry]) -> None:
        self._stored, self._added, self._seq = stored, added, stored.seq if stored else 0

    def __len__(self) -> int:
        return self._seq + len(self._added)

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> list[Entry]: ...
    def __getitem__(self, at: int | slice) -> Entry | list[Entry]:
        if isinstance(at, int):
            at = range(len(self))[at]
            return self[at : at + 1][0]
        start, stop, step = at.indices(len(self))
        if step != 1:
            return self[:][at]
        stored = self._stored.between(start, min(stop, self._seq)) if self._stored else []
        return [*stored, *self._added[max(start - self._seq, 0) : max(stop - self._seq, 0)]]

    def __iter__(self) -> Iterator[Entry]:
        for span in reading.spans(0, len(self)):
            yield from self[span["after"] : span["through"]]

    def __reversed__(self) -> Iterator[Entry]:
        for span in reversed([*reading.spans(0, len(self))]):
            yield from reversed(self[span["after"] : span["through"]])


class Batches(Mapping[str, tuple[int, int]]):
    """The first and last seq of each batch, oldest first. Only going through them reads them all."""

    def __init__(self, stored: Snapshot | None, added: Mapping[str, tuple[int, int]]) -> None:
        self._stored, self._added = stored, added
        self._all: dict[str, tuple[int, int]] | None = None
        self._last_asked: tuple[str | None, tuple[int, int] | None] = (None, None)

    def __getitem__(self, id: str) -> tuple[int, int]:
        if self._all is not None:
            return self._all[id]
        asked, span = self._last_asked
        if asked != id:
            span = self._read(_BATCH, id=tables.indexed(id)).get(id)
            self._last_asked = (id, span)
        if span is None:
            raise KeyError(id)
        return span

    def __iter__(self) -> Iterator[str]:
        return iter(self._every())

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._every())

    def __len__(self) -> int:
        return len(self._every())

    def parts_of(self, id: str) -> list[str]:
        found = self._read(_PARTS, low=f"{tables.indexed(id)}-", high=f"{tables.indexed(id)}.")
        return [batch for batch in found if batch.startswith(f"{id}-")]

    def _every(self) -> dict[str, tuple[int, int]]:
        if self._all is None:
            self._all = self._read(_BATCHES)
        return self._all

    def _read(self, query: sa.Executable, **values: str) -> dict[str, tuple[int, int]]:
        rows = self._stored.rows(query, **values) if self._stored else ()
        spans = {id: (first, last) for id, first, last in rows}
        return spans | {id: (spans.get(id, span)[0], span[1]) for id, span in self._added.items()}
