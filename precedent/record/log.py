"""Reading the log and appending to it."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any, Literal

import msgspec
import sqlalchemy as sa

from precedent.errors import NotFound, PrecedentError, Unavailable
from precedent.record import attempts, bulk, tables
from precedent.record.database import Database
from precedent.record.derived import upkeep
from precedent.record.derived.check import disagreements
from precedent.record.derived.snapshot import Snapshot
from precedent.record.entry import (
    REDACTION,
    SCHEMA,
    UNDO,
    Author,
    Entry,
    Link,
    Source,
    chain,
    digest_of,
    encode,
)
from precedent.record.kinds import (
    KINDS,
    Attachment,
    AuditRequest,
    EvidenceRuling,
    Item,
    PageRun,
    Site,
    Submission,
    fold,
    is_a_ruling,
    key_of,
)
from precedent.record.ledger import Ledger
from precedent.record.subject import Subject, build, merged
from precedent.record.verify import Verification, verify_links

_CHUNK = 5000
_MOST_STATEMENTS, _LEAST_USES = 400, 50
"""A ledger and its states keep all that they look up. After so much they make way for new ones, even with no write.

The lookups of many questions then never add up to the reading of a large kind (see `Indexed`).
"""


class Batch:
    """The entries of one transaction. Nothing is stored unless the `with` block ends without an error."""

    def __init__(self, connection: sa.Connection, ledger: Ledger, author: Author, today: date, id: str) -> None:
        self.connection = connection
        self.ledger = ledger
        """The record as it stood when the lock was taken; it does not show this batch."""
        self.author = author
        self.today = today
        self.id = id
        """Change it to begin another batch in the same transaction. `undo` of X also takes X-1, X-2 and so on."""
        self.count = 0
        self.progress: upkeep.Progress | None = None
        """Hears how far the derived tables have got with a large batch."""
        self._now = datetime.now(UTC).replace(microsecond=0)
        self._head, self._after = ledger.head, len(ledger.entries)
        self._links: list[Link] = []
        self._created: dict[tuple[str, str], str] = {}

    @property
    def repeated(self) -> bool:
        """Whether a batch was already stored under this `once` key. The caller must then add nothing."""
        return self.id in self.ledger.batches

    def put(
        self,
        kind: type[Item],
        changes: Mapping[str, Any],
        *,
        uid: str | None = None,
        effective: date | Literal["today", "always"] = "today",
        source: Source | None = None,
    ) -> str:
        """Create the item with this key, or change it (or the one with `uid`), and return its uid.

        None empties a field. A new item has always been as it is first described, apart from the dates that it
        carries itself; `effective` says from when a change holds.
        """
        if unknown := changes.keys() - set(kind.__struct_fields__) or changes.keys() & {"uid", "dues"}:
            raise PrecedentError(f"a {kind.noun} has no field {', '.join(sorted(unknown))}")
        key = (kind.kind, key_of(kind, changes))
        known = self.ledger.subjects(kind).get(uid) if uid else self.ledger.by_key(kind, key[1])
        if not uid and is_a_ruling(kind.kind, changes):
            known = None
            self._created.pop(key, None)
        if uid and not known:
            raise NotFound(f"the record has no {kind.noun} with the internal id {uid}")
        if not known and not key[1].strip("\x1f"):
            raise PrecedentError(f"a {kind.noun} needs its {' and '.join(kind.key)}")
        if uid and kind.key[0] in changes and self.ledger.by_key(kind, key[1]) not in (None, known):
            raise PrecedentError(f"another {kind.noun} already has that {' and '.join(kind.key)}")
        try:
            build(kind, {**merged(known.entries), **changes} if known else dict(changes))
        except msgspec.ValidationError as error:
            raise PrecedentError(f"not a valid {kind.noun}: {error}") from None

        if known or key in self._created:
            uid = known.uid if known else self._created[key]
            since = self.today if effective == "today" else None if effective == "always" else effective
        else:
            uid = self._created[key] = os.urandom(8).hex()
            changes, since = {name: value for name, value in changes.items() if value is not None}, None
        self.append(kind.kind, uid, dict(changes), since, source)
        return uid

    def keep_screenshot(self, image: bytes) -> str:
        return _keep_screenshot(self.connection, image)

    def append(
        self, kind: str, subject: str, changes: dict[str, Any], effective: date | None, source: Source | None = None
    ) -> None:
        """Add an entry unchecked. `put` is the way to say anything about an item."""
        assert not self.repeated, "this write was stored before"
        self.count += 1
        entry = Entry(
            v=SCHEMA,
            seq=self._after + self.count,
            batch=self.id,
            kind=kind,
            subject=subject,
            changes=changes,
            effective=effective,
            recorded_on=self.today,
            recorded_at=self._now,
            actor=self.author.name,
            source=source or self.author.source,
        )
        body, salt = encode(entry).decode(), os.urandom(16).hex()
        digest = digest_of(salt, body)
        self._head = chain(self._head, digest)
        self._links.append(Link(entry.seq, body, salt, digest, self._head))
        if len(self._links) == _CHUNK:
            self.flush()

    def flush(self) -> None:
        _insert(self.connection, self._links)
        self._links = []

    def finish(self) -> None:
        """All that is left after this is the commit."""
        self.flush()
        upkeep.keep_up(self.connection, self.progress)


class Record:
    """The log of one workspace. Every read first catches up with what any process has written."""

    def __init__(self, database: Database, today: Callable[[], date], progress: upkeep.Progress | None = None) -> None:
        """`progress` hears of it when the derived tables of a large log have to be made."""
        self._database = database
        self._progress = progress
        self._today = today
        self._ledger = Ledger()
        self._uses = 0
        self._catching_up = threading.Lock()
        self._with_unfinished = lru_cache(1)(_with_unfinished)
        with database.read() as connection:
            are_there = upkeep.are_there(connection)
        try:
            if not are_there:
                with database.write() as connection:
                    if not upkeep.are_there(connection):
                        upkeep.clear(connection)
            self.stored()
        except Unavailable:
            raise
        except PrecedentError:
            pass  # Reading will say so again. A log that cannot be read can still be verified, or restored over.

    def ledger(self) -> Ledger:
        """The log, and the imports that did not finish."""
        with self._database.read() as connection:
            unfinished = attempts.unfinished(self._database, connection)
            ledger = self._caught_up(connection)
        return self._with_unfinished(ledger or self.stored(), unfinished)

    def stored(self) -> Ledger:
        """The log alone, as a writer sees it."""
        while True:
            with self._database.read() as connection:
                if ledger := self._caught_up(connection):
                    return ledger
            with self._database.write() as connection:
                upkeep.keep_up(connection, self._progress)

    def rebuild(self) -> int:
        """Make the derived tables anew from the log, and return the number of its entries."""
        with self._database.write() as connection:
            return upkeep.rebuild(connection, self._progress)

    @contextmanager
    def write(self, author: Author, *, once: str | None = None, on: date | None = None) -> Iterator[Batch]:
        """Hold the write lock for one batch. What the block reads from the record cannot change under it.

        `once` names a request that may be delivered twice: see `Batch.repeated`. `on` records it on another day.
        """
        id = _batch_id(once) if once else new_batch_id()
        while True:
            with self._database.write() as connection:
                if ledger := self._caught_up(connection):
                    batch = Batch(connection, ledger, author, on or self._today(), id)
                    yield batch
                    batch.finish()
                    return
                # In a transaction of its own, since a ledger reads only what has been committed.
                upkeep.keep_up(connection, self._progress)

    def can_write_later(self) -> bool:
        return self._database.has_temporary_tables()

    @contextmanager
    def write_later(self, author: Author, on: date) -> Iterator[tuple[sa.Connection, Callable[[], Batch | None]]]:
        """See `Database.write_later`. The caller sees to the derived tables, and gets no batch if those are behind."""

        def locked() -> Batch | None:
            lock()
            ledger = self._caught_up(connection)
            return Batch(connection, ledger, author, on, new_batch_id()) if ledger else None

        before = len(self._ledger.entries)
        with self._database.write_later() as (connection, lock):
            yield connection, locked
        # What was written stands, whatever becomes of this.
        with suppress(PrecedentError, sa.exc.DBAPIError), self._database.read() as connection:
            now = len(self.stored().entries)
            upkeep.settle(connection.execution_options(isolation_level="AUTOCOMMIT"), before, now)

    def has_stored(self, once: str) -> bool:
        return _batch_id(once) in self.ledger().batches

    def undo(self, batch_id: str, author: Author, once: str | None = None) -> Sequence[Entry]:
        """Take a batch, or all its parts, back with new entries, and return the entries that no longer count.

        An import that did not finish is set aside by its id.
        """
        with self.write(author, once=once) as batch:
            return self.take_back(batch, batch_id)

    def take_back(self, batch: Batch, batch_id: str) -> Sequence[Entry]:
        """`undo`, in a batch that the caller holds."""
        ledger = batch.ledger
        if batch.repeated:
            raise PrecedentError("that has already been undone")
        for attempt in attempts.unfinished(self._database, batch.connection):
            if attempt.id == batch_id:
                return [_set_aside(batch, attempt.entry)]
        parts = ledger.parts(batch_id)
        if not parts:
            raise NotFound(f'nothing was stored under "{batch_id}"; `precedent log` lists what can be undone')
        live = [part for part in parts if part not in ledger.undone]
        if not live:
            raise PrecedentError(f"{batch_id} has already been undone")
        entries = [entry for part in live for entry in ledger.batch(part)]
        if any(entry.kind in (UNDO, REDACTION) for entry in entries):
            raise PrecedentError(f"{batch_id} is an undo or a redaction, and cannot be taken back")
        about = {(KINDS[entry.kind], entry.subject) for entry in entries if entry.kind in KINDS}
        subjects = (ledger.subjects(kind).get(uid) for kind, uid in about)
        created = [subject for subject in subjects if subject and subject.entries[0].batch in live]
        if later := _latest_batches(ledger, created, live):
            raise PrecedentError(f"later writes changed what {batch_id} created; undo {later} first")
        for site in (subject.latest for subject in created if subject.kind is Site):
            if later := _latest_batches(ledger, _audits_of(ledger, site.ref), live):
                raise PrecedentError(
                    f"{batch_id} registered {site.ref}, whose audits would be left with no site; undo {later} first"
                )
        if later := _by_request_number(ledger, entries):
            raise PrecedentError(f"later writes use the request numbers that {batch_id} gave; undo {later} first")
        for part in live:
            batch.append(UNDO, part, {}, None)
        return entries

    def screenshot(self, digest: str) -> bytes | None:
        with self._database.read() as connection:
            table = tables.screenshots
            return connection.scalars(sa.select(table.c.image).where(table.c.digest == digest)).first()

    def links(self) -> Iterator[Link]:
        """The log exactly as stored."""
        with self._database.read() as connection:
            rows = connection.execution_options(yield_per=_CHUNK).execute(tables.entries.select().order_by("seq"))
            yield from (Link(*row) for row in rows)

    def verify(self, head: str | None = None) -> Verification:
        """Check the chain, that it passes through a head hash noted earlier, and that the derived tables agree."""
        own = self._database.setting("head")  # Read first: the log only grows.
        result = verify_links(self.links(), head, own)
        if not result.ok:
            return result
        with self._database.one_moment() as connection:
            problems = tuple(disagreements(connection))
        return msgspec.structs.replace(result, ok=not problems, problems=problems)

    def restore(self, links: Iterable[Link], screenshots: Iterable[bytes] = ()) -> int:
        """Fill an empty log with another's `links`, all or none, provided that their chain is whole."""
        with self._database.write() as connection:
            if connection.scalar(sa.select(sa.func.count()).select_from(tables.entries)):
                raise PrecedentError("a log restores only into an empty workspace; set PRECEDENT_HOME to a new folder")
            links = list(links)
            result = verify_links(links, None)
            if not result.ok:
                raise PrecedentError(f"the log is not whole: {result.problems[0]}")
            for start in range(0, len(links), _CHUNK):
                _insert(connection, links[start : start + _CHUNK])
            for image in screenshots:
                _keep_screenshot(connection, image)
            upkeep.keep_up(connection, self._progress)
        return result.entries

    def _caught_up(self, connection: sa.Connection) -> Ledger | None:
        """None where the derived tables have yet to be brought level with the log."""
        self._uses += 1
        if self._is_current(ledger := self._ledger, upkeep.level(connection)):
            return ledger
        with self._catching_up:  # Read again under the lock, or a slower thread could put an earlier level back.
            level, known = upkeep.level(connection), self._ledger.stored
            if level is None:
                return None
            if not self._is_current(self._ledger, level):
                self._uses = 0
                continued = known if known and known.edition == level.edition and _has(connection, known) else None
                self._ledger = self._ledger.moved_to(Snapshot(self._database, level, continued), connection)
            return self._ledger

    def _is_current(self, ledger: Ledger, level: upkeep.Level | None) -> bool:
        if (known := ledger.stored) is None or (known.statements > _MOST_STATEMENTS and self._uses > _LEAST_USES):
            return False
        return level == (known.edition, known.seq, known.head)


def _has(connection: sa.Connection, known: Snapshot) -> bool:
    """Not if the whole database has been put back to an earlier day."""
    log = tables.entries.c
    return not known.seq or connection.scalar(sa.select(log.hash).where(log.seq == known.seq)) == known.head


def _latest_batches(ledger: Ledger, subjects: Iterable[Subject], but: Sequence[str]) -> str:
    batches = {entry.batch for subject in subjects for entry in subject.entries} - set(but)
    return ", ".join(sorted(batches, key=ledger.batches.__getitem__, reverse=True)[:10])


def _by_request_number(ledger: Ledger, entries: Sequence[Entry]) -> str:
    """Later batches that name a request which these entries numbered. Its number could pass to another request."""
    requests = ledger.subjects(AuditRequest)
    numbered = (requests.get(one.subject) for one in entries if one.kind == AuditRequest.kind and "id" in one.changes)
    refs = {fold(subject.latest.ref) for subject in numbered if subject}
    naming = (one for kind in (Attachment, Submission, EvidenceRuling) if refs for one in ledger.of_kind(kind.kind))
    later = [one for one in naming if one.seq > entries[-1].seq and fold(one.changes.get("request") or "") in refs]
    batches = {one.batch for one in later if one.batch not in ledger.undone}
    return ", ".join(sorted(batches, key=ledger.batches.__getitem__, reverse=True)[:10])


def _audits_of(ledger: Ledger, site: str) -> Iterator[Subject]:
    for subject in ledger.subjects(PageRun).values():
        if isinstance(run := subject.latest, PageRun) and fold(run.site) == fold(site) and not run.failure:
            yield subject


def new_batch_id() -> str:
    return os.urandom(6).hex()


def _with_unfinished(ledger: Ledger, unfinished: tuple[attempts.Attempt, ...]) -> Ledger:
    return ledger.with_unfinished([attempt.entry for attempt in unfinished]) if unfinished else ledger


def _set_aside(batch: Batch, unfinished: Entry) -> Entry:
    """It is logged and undone at once, so that the log shows who gave up on which files."""
    own, batch.id = batch.id, unfinished.batch
    batch.append(unfinished.kind, unfinished.subject, unfinished.changes, None, unfinished.source)
    batch.id = own
    batch.append(UNDO, unfinished.batch, {}, None)
    attempts.forget(batch.connection, unfinished.batch)
    return unfinished


def _keep_screenshot(connection: sa.Connection, image: bytes) -> str:
    digest, column = hashlib.sha256(image).hexdigest(), tables.screenshots.c.digest
    if not connection.scalar(sa.select(column).where(column == digest)):
        connection.execute(tables.screenshots.insert().values(digest=digest, image=image))
    return digest


def _batch_id(once: str) -> str:
    return hashlib.sha256(once.encode()).hexdigest()[:12]


def _insert(connection: sa.Connection, links: Sequence[Link]) -> None:
    if links:
        bulk.insert(connection, tables.entries.name, Link._fields, links)
        connection.execute(
            tables.settings.update().where(tables.settings.c.name == "head").values(value=links[-1].hash)
        )
