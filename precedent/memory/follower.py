"""Makes the bank hold exactly what the record says that it should, a batch at a time."""

import logging
import statistics
import threading
import time
from collections.abc import Callable, Mapping, Sequence

from precedent.language.phrases import table
from precedent.memory import documents
from precedent.memory.bank import WRITE_SECONDS, Bank, Unreachable
from precedent.memory.books import BATCH, Backlog, Books
from precedent.memory.deliveries import IN_DOUBT, Deliveries, Feed
from precedent.memory.documents import CONVERSATION, FACT, Document
from precedent.record.derived.reading import chunks
from precedent.state import State
from precedent.workspace import Workspace

_REFUSALS = (400, 413, 422)
_RETRY_REFUSED_SECONDS = 600
log = logging.getLogger("precedent.memory")


class Follower:
    def __init__(self, workspace: Workspace, bank: Bank, deliveries: Deliveries) -> None:
        self._workspace, self._bank, self._deliveries = workspace, bank, deliveries
        self._feeding = threading.Lock()
        self._books = Books(workspace, deliveries)
        self._refused: dict[str, float] = {}

    def backlog(self, *, afresh: bool = False) -> Backlog:
        now = time.monotonic()
        return self._books.backlog({id for id, until in [*self._refused.items()] if until > now}, afresh=afresh)

    def feed(self, go_on: Callable[[], bool], *, patience: float) -> bool:
        """Work until nothing is left or `go_on` says no. False if somebody else is feeding. Raises `Unavailable`."""
        if not self._feeding.acquire(blocking=False):
            return False
        try:
            size, backlog = self._bank.count(patience), self.backlog()
            has_work = backlog.unchecked or backlog.to_remove or backlog.first
            if size == backlog.sure and not has_work and not _needs_baseline(backlog.feed, size):
                return True
            with self._deliveries.lease() as ours:
                if ours:
                    self._feed(go_on)
                return ours
        finally:
            self._feeding.release()

    def start_afresh(self) -> None:
        """Takes the lease from whoever has it, who then stops at the end of their batch."""
        with self._deliveries.lease(seize=True):
            self._bank.drop()
            self._bank.create()
            self._deliveries.note(gone=self._deliveries.held().keys(), upsets=True, baseline=None, baseline_size=0)
        self._refused = {}

    def _feed(self, go_on: Callable[[], bool]) -> None:
        self._take_stock()
        while True:
            backlog = self.backlog()
            state, feed = backlog.state, backlog.feed
            if feed.checked != documents.last_rewrite(state):
                self._check(state, feed)
            elif backlog.to_remove:
                self._remove(backlog.first_removed)
            elif _needs_baseline(feed, backlog.held) and (backlog.held >= BATCH or not backlog.first):
                self._measure_baseline(backlog.held)
            elif ids := backlog.first:
                self._send(documents.documents(state, self._workspace.database, ids), self._deliveries.held(ids))
            else:
                return
            if not go_on():
                return

    def _take_stock(self) -> None:
        """Believe the bank where it differs from our books: it was emptied, replaced, or a late call landed."""
        size = self._bank.count(WRITE_SECONDS)
        if not size:
            self._bank.create()
        if size != self.backlog().sure and size != (sure := self.backlog(afresh=True).sure):
            actual, held = self._bank.listing(), self._deliveries.held()
            differing = {id: digest for id, digest in actual.items() if held.get(id) != digest}
            log.info("Hindsight holds %d documents, and %d were delivered; catching up", size, sure)
            self._deliveries.note(differing, held.keys() - actual.keys(), upsets=True, checked="", baseline_size=0)

    def _check(self, state: State, feed: Feed) -> None:
        """Take out every sentence that would now read otherwise. It is sent again in its turn."""
        held, stale = self._deliveries.held(documents.rewritten_since(state, feed.checked)), []
        for some in chunks(held):
            right = {made.id: made.digest for made in documents.documents(state, self._workspace.database, some)}
            stale += [id for id in some if id in right and right[id] != held[id]]
        for start in range(0, len(stale), BATCH):
            self._remove(stale[start : start + BATCH], still_wanted=True)
        self._deliveries.note(checked=documents.last_rewrite(state))

    def _remove(self, ids: Sequence[str], *, still_wanted: bool = False) -> None:
        self._deliveries.note(dict.fromkeys(ids, IN_DOUBT), upsets=still_wanted)
        self._bank.delete(ids)
        self._deliveries.note(gone=ids)

    def _send(self, batch: Sequence[Document], held: Mapping[str, str]) -> None:
        self._deliveries.note({document.id: IN_DOUBT for document in batch})
        # Retaining over a document would keep its old text in the document's history.
        self._bank.delete([document.id for document in batch if document.id in held])
        try:
            self._bank.retain(batch)
        except Unreachable as error:
            if error.status not in _REFUSALS:
                raise
            if len(batch) == 1:  # One text that the server will not take must not hold up the rest.
                log.warning("Hindsight refused %s with error %s", batch[0].id, error.status)
                self._refused[batch[0].id] = time.monotonic() + _RETRY_REFUSED_SECONDS
                return
            for document in batch:
                self._send([document], {document.id: IN_DOUBT})
        else:
            self._deliveries.note({document.id: document.digest for document in batch})

    def _measure_baseline(self, size: int) -> None:
        """Similarity has no fixed scale: each embedding model has its own, and chance matches grow with the bank."""
        best = []
        for question in table("vocabulary")["unrelated_questions"]:
            call = self._bank.search(question, [FACT, CONVERSATION], 0.0, 1500)
            found = self._bank.result(call, WRITE_SECONDS)
            best.append(max(found.values(), default=0.0))
        self._deliveries.note(baseline=statistics.median(best), baseline_size=size)


def _needs_baseline(feed: Feed, size: int) -> bool:
    return size > 3 * feed.baseline_size
