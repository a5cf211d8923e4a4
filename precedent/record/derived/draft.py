"""A long write, made ready in temporary tables while others go on writing. Only copying it in takes the lock."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from datetime import UTC, date, datetime
from typing import Any

import msgspec
import sqlalchemy as sa

from precedent.record import bulk
from precedent.record.derived import reading, tables, upkeep
from precedent.record.derived.rows import key_rows
from precedent.record.derived.snapshot import Snapshot
from precedent.record.derived.workers import rows_of_each
from precedent.record.entry import SCHEMA, Entry, Source, decode_entry, encode
from precedent.record.kinds import KINDS, Control, Work
from precedent.record.subject import WITH_STATUS

_metadata = sa.MetaData()


def _temporary(name: str, *parts: sa.Column[Any] | sa.Index) -> sa.Table:
    return sa.Table(f"draft_{name}", _metadata, *parts, prefixes=["TEMPORARY"])


_ENTRIES = _temporary(
    "entries",
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    *(sa.Column(name, sa.Text) for name in ("kind", "uid", "body")),
    sa.Index("draft_entries_uid", "uid"),
)
_ROWS = {
    table: _temporary(table.name, *(sa.Column(name, table.c[name].type) for name in upkeep.compared_columns(table)))
    for table in upkeep.FILLED
}
_RETIRING = _temporary("retiring", sa.Column("name", sa.Text), sa.Column("subject", sa.Integer))
_entry = _ENTRIES.c
_IS_IN_SPAN = sa.and_(_entry.seq > sa.bindparam("after"), _entry.seq <= sa.bindparam("through"))
_BODIES = sa.select(_entry.body).where(_IS_IN_SPAN).order_by(_entry.seq)
_UIDS = sa.select(_entry.uid).where(_IS_IN_SPAN)
_ABOUT = sa.select(_entry.seq, _entry.uid, _entry.body).where(_entry.uid.in_(sa.bindparam("uids"))).order_by(_entry.seq)


class Drafted(msgspec.Struct, gc=False):
    """What an entry keeps when it takes its place in the log. Its JSON is passed on unread."""

    batch: str
    kind: str
    subject: str
    changes: msgspec.Raw
    effective: date | None
    source: msgspec.Raw


_decode_drafted = msgspec.json.Decoder(Drafted).decode


class Draft:
    """It is numbered as if it followed `stored`, and moved along by what others have written since.

    Until it is stored its connection touches no table but its own, so it holds up nobody.
    """

    def __init__(self, connection: sa.Connection, stored: Snapshot, today: date) -> None:
        self.id = ""
        """The batch of the entries that follow."""
        self._connection, self._stored, self._today, self._now = connection, stored, today, datetime.now(UTC)
        self._last = stored.seq
        self._waiting: list[tuple[int, str, str, str]] = []
        self._batches: dict[str, tuple[int, int]] = {}
        self._kinds: set[str] = set()
        _metadata.create_all(connection, checkfirst=False)

    def append(self, kind: str, subject: str, changes: dict[str, Any], effective: date | None, source: Source) -> None:
        self._last = seq = self._last + 1
        entry = Entry(
            v=SCHEMA,
            seq=seq,
            batch=self.id,
            kind=kind,
            subject=subject,
            changes=changes,
            effective=effective,
            recorded_on=self._today,
            recorded_at=self._now,
            actor="",
            source=source,
        )
        self._waiting.append((seq, kind, subject, encode(entry).decode()))
        self._batches[self.id] = (self._batches.get(self.id, (seq,))[0], seq)
        self._kinds.add(kind)
        if len(self._waiting) == reading.CHUNK:
            self._flush()

    def derive(self, progress: upkeep.Progress | None, cores: int | None) -> None:
        """Work out what its entries do to the derived tables. Call it once, after the last of them."""
        self._flush()
        stored, earlier = self._stored, deque[list[Entry]]()
        tell = upkeep.if_large(progress, size := self._last - stored.seq)
        if self._connection.dialect.name != "sqlite":  # Its planner knows nothing of these tables.
            self._connection.exec_driver_sql("SET LOCAL enable_seqscan = off")

        def bodies(span: Mapping[str, int]) -> list[str]:
            """Of all entries about the subjects that it first speaks of here."""
            tell(span["after"] - stored.seq, size)
            rows = self._connection.execute(_ABOUT, {"uids": [*set(self._connection.scalars(_UIDS, span).all())]}).all()
            uids = {uid for _, uid, _ in rows} - {uid for seq, uid, _ in rows if seq <= span["after"]}
            earlier.append(stored.about(uids))
            return [*(encode(entry).decode() for entry in earlier[-1]), *(body for _, uid, body in rows if uid in uids)]

        parts = map(bodies, reading.spans(stored.seq, self._last))
        with closing(rows_of_each(parts, stored.undone, cores=cores if size >= upkeep.MANY else 1)) as each:
            for wanted in each:
                for table, *rows in zip(_ROWS, wanted, upkeep.held(earlier.popleft(), stored.rows), strict=True):
                    outdated, new = upkeep.replacing(*rows)
                    self._insert(_RETIRING, [(table.name, subject) for subject in outdated])
                    self._insert(_ROWS[table], new)
        tell(size, size)

    def is_overtaken(self, now: Snapshot) -> bool:
        """Whether anything written since could have made it another draft, or would mean something else before it."""
        if now.lineage is not self._stored.lineage:
            return True
        for span in reading.spans(self._stored.seq, now.seq):
            since = now.between(**span)
            if any(entry.kind not in KINDS or entry.source.via == "import" for entry in since):
                return True
            if any(KINDS[kind].reuses_keys for kind in self._kinds):  # They may name what it gives another number.
                return True
            uids, drafted = {entry.subject for entry in since}, _ROWS[tables.keys].c
            keys = {row for one in reading.subjects_in(now.about(uids), now.undone) for row in key_rows(one)}
            alike = sa.select(drafted.kind, drafted.key).where(drafted.key.in_({key for _, key in keys}))
            if not keys.isdisjoint(map(tuple, self._connection.execute(alike))):
                return True
            own = [decode_entry(row.body) for row in self._connection.execute(_ABOUT, {"uids": [*uids]})]
            if not all(_in_any_order(entry, one) for entry in since for one in own if one.subject == entry.subject):
                return True
        return False

    def entries(self) -> Iterator[Drafted]:
        for span in reading.spans(self._stored.seq, self._last):
            yield from map(_decode_drafted, self._connection.scalars(_BODIES, span).all())

    def copy_derived(self, after: int) -> None:
        """Under the lock, with its `entries` in the log after that one."""
        connection, moved = self._connection, after - self._stored.seq
        through = self._last + moved
        with upkeep.extending(connection, after, through):
            indexed = sa.select(_entry.seq + moved, _entry.kind, _entry.uid).order_by(_entry.seq)
            connection.execute(tables.entries.insert().from_select(["seq", "kind", "uid"], indexed))
            upkeep.note_batches(
                connection, {id: (one + moved, end + moved) for id, (one, end) in self._batches.items()}
            )
            for table, own in _ROWS.items():
                outdated = sa.select(_RETIRING.c.subject).where(_RETIRING.c.name == table.name)
                upkeep.retire(connection, table, outdated, through)
                subject, *others = own.c
                number = sa.case((subject > self._stored.seq, subject + moved), else_=subject)
                rows = sa.select(sa.literal(through), number, *others)
                connection.execute(table.insert().from_select(["added", *own.c.keys()], rows))
            for span in reading.spans(self._stored.seq, after):  # It may be about the same items as they.
                upkeep.derive(connection, span, through, self._stored.undone)

    def _flush(self) -> None:
        self._insert(_ENTRIES, self._waiting)
        self._waiting = []

    def _insert(self, table: sa.Table, rows: Sequence[tuple[Any, ...]]) -> None:
        bulk.insert(self._connection, table.name, table.c.keys(), rows)


def _in_any_order(one: Entry, other: Entry) -> bool:
    """Whether two entries about one item leave it the same whichever comes first."""
    first, second = ({"status" if name in WITH_STATUS else name for name in own.changes} for own in (one, other))
    return issubclass(KINDS[one.kind], Work | Control) and first.isdisjoint(second)
