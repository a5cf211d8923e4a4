"""What the bank is known to hold, and the lease that lets one process at a time change it."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from precedent.errors import Unavailable
from precedent.record.database import Database
from precedent.record.derived.reading import chunks

LEASE_SECONDS = 15
_EPOCH = 12
"""Characters: the first half of a revision."""
_MOST_NOTED = 200
IN_DOUBT = ""
"""The digest of a document that the bank may or may not hold: a call about it began and was not acknowledged."""


class Feed(NamedTuple):
    holder: str | None
    expires_at: float
    revision: str
    """Changes with every delivery."""
    checked: str
    """The `last_rewrite` that the delivered sentences were compared at."""
    baseline: float | None
    """How similar the bank finds a question that has nothing to do with it."""
    baseline_size: int

    @property
    def epoch(self) -> str:
        """While it stays the same, an entry or a turn that was delivered stays so for as long as it counts."""
        return self.revision[:_EPOCH].ljust(_EPOCH, "0")


_documents = sa.table("memory_documents", sa.column("id"), sa.column("digest"))
_feed = sa.table("memory_feed", *map(sa.column, Feed._fields))


class LeaseLost(Unavailable):
    """Another process took over while this one stalled."""


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._ours = threading.local()
        self._noted: deque[tuple[str, str, dict[str, str | None]]] = deque(maxlen=_MOST_NOTED)

    def feed(self) -> Feed:
        with self._database.read() as connection:
            return Feed(*connection.execute(sa.select(_feed)).one())

    def held(self, ids: Collection[str] | None = None) -> dict[str, str]:
        """Digests by document id: of these, or of all."""
        which = [sa.true()] if ids is None else [_documents.c.id.in_(some) for some in chunks(ids)]
        if not which:
            return {}
        with self._database.read() as connection:
            return {row[0]: row[1] for one in which for row in connection.execute(sa.select(_documents).where(one))}

    def noted(self, earlier: Feed, later: Feed) -> dict[str, str | None] | None:
        """What was noted between the two, with None for what has gone; or None unless this process noted it all."""
        revision, changes = earlier.revision, dict[str, str | None]()
        for before, after, some in tuple(self._noted):
            if before == revision != later.revision:
                revision, changes = after, changes | some
        return changes if revision == later.revision else None

    @contextmanager
    def lease(self, *, seize: bool = False) -> Iterator[bool]:
        """Whether this process may feed the bank. A holder that dies is replaced within `LEASE_SECONDS`."""
        holder = secrets.token_hex(12)
        if seize:
            self._claim(holder, sa.true())
        elif self.feed().expires_at > time.time() or not self._claim(holder, _feed.c.expires_at <= time.time()):
            yield False
            return
        self._ours.holder, done = holder, threading.Event()

        def renew() -> None:
            while not done.wait(LEASE_SECONDS / 3):
                with suppress(Unavailable):
                    self._claim(holder, _feed.c.holder == holder)

        renewing = threading.Thread(target=renew, name="memory lease", daemon=True)
        renewing.start()
        try:
            yield True
        finally:
            done.set()
            renewing.join()
            with suppress(Unavailable), self._database.write() as connection:
                connection.execute(_feed.update().where(_feed.c.holder == holder).values(holder=None, expires_at=0))

    def note(
        self, digests: Mapping[str, str] = {}, gone: Collection[str] = (), *, upsets: bool = False, **fields: Any
    ) -> None:
        """Record what the bank now holds, and any fields of `Feed`. Only while the lease is held.

        It `upsets` the books unless it only sends what was waiting, or removes what no longer counts.
        """
        revision, ids = secrets.token_hex(_EPOCH), [*digests, *gone]
        with self._database.write() as connection:
            before = Feed(*connection.execute(sa.select(_feed)).one())
            if before.holder != self._ours.holder:
                raise LeaseLost("another process is feeding Hindsight now")
            revision = revision if upsets else before.epoch + revision[_EPOCH:]
            connection.execute(_feed.update().values(revision=revision, **fields))
            for start in range(0, len(ids), 5000):
                connection.execute(_documents.delete().where(_documents.c.id.in_(ids[start : start + 5000])))
            if digests:
                connection.execute(_documents.insert(), [{"id": id, "digest": value} for id, value in digests.items()])
        if not upsets:
            self._noted.append((before.revision, revision, {**digests, **dict.fromkeys(gone)}))

    def _claim(self, holder: str, allowed: sa.ColumnElement[bool]) -> bool:
        with self._database.write() as connection:
            claim = _feed.update().where(allowed).values(holder=holder, expires_at=time.time() + LEASE_SECONDS)
            return connection.execute(claim).rowcount == 1


def forget_deliveries(connection: sa.Connection) -> None:
    """After the log was replaced: whoever is feeding stops, and the next feeder compares the bank with the log."""
    connection.execute(_documents.delete())
    connection.execute(_feed.update().values(holder=None, expires_at=0, revision=secrets.token_hex(_EPOCH), checked=""))
