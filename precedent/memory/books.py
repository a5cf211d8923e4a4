"""What the bank should hold, set against what it was given. After the first time, it costs what has changed."""

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, islice
from operator import countOf
from typing import NamedTuple

from precedent.memory import documents
from precedent.memory.deliveries import IN_DOUBT, Deliveries, Feed
from precedent.memory.documents import ENTRY, TURN, Rank
from precedent.memory.exchanges import Closings
from precedent.record.derived.reading import CHUNK
from precedent.state import State
from precedent.workspace import Workspace

BATCH = 32
"""Also the most that a write made in conversation can find ahead of it."""
Held = Mapping[str, str | None]
"""Digests by document id. None is for one that the bank does not hold."""


class Backlog(NamedTuple):
    state: State
    feed: Feed
    wanted: int
    held: int
    sure: int
    """Of those held, the ones that are not in doubt."""
    to_send: int
    first: Sequence[str]
    """A batch of those, the most urgent."""
    unsent: int
    """Of those to send, the entries."""
    last_unsent: str | None
    to_remove: int
    first_removed: Sequence[str]
    unchecked: bool
    """Whether an undo or a redaction may have changed sentences that were delivered."""

    @property
    def size(self) -> int:
        return self.to_send + self.to_remove or int(self.unchecked)


class Books:
    """Safe to share between threads. Of the entries and turns that were delivered, it keeps only the number."""

    def __init__(self, workspace: Workspace, deliveries: Deliveries) -> None:
        self._workspace, self._deliveries = workspace, deliveries
        self._lock = threading.Lock()
        self._open: _Open | None = None

    def backlog(self, passed_over: Collection[str] = (), *, afresh: bool = False) -> Backlog:
        with self._lock:
            feed, state = self._deliveries.feed(), self._workspace.state()
            known, self._open = self._open, None  # Should anything fail halfway, the next one begins again.
            if afresh or known is None or not known.caught_up(state, feed):
                known = _Open(self._workspace, self._deliveries, state, feed)
            self._open = known
            return known.backlog(state, feed, passed_over)


class _Open:
    """It holds no state, and lasts as long as the ledger's lineage and the feed's epoch."""

    def __init__(self, workspace: Workspace, deliveries: Deliveries, state: State, feed: Feed) -> None:
        self._deliveries, self._closings = deliveries, Closings(workspace.database)
        self._lineage, self._seq, self._undone = state.ledger.lineage, len(state.ledger.entries), state.ledger.undone
        self._feed = feed
        self._entries: dict[Rank, dict[str, None]] = {}
        self._turns: dict[str, None] = {}
        self._waiting: dict[str, Rank | None] = {}
        """The entries and the turns that are yet to be delivered."""
        self._doubted: set[str] = set()
        self._taken_back: set[str] = set()
        """Undone while they waited. One may have been on its way."""
        self._delivered = 0
        self._others = deliveries.held()
        """What is held that is no entry or turn that counts: summaries, and what must go."""
        for rank, ids in documents.entry_ids(state).items():
            self._want(ids, rank, self._others)
        self._want([TURN + id for id in self._closings.new()], None, self._others)
        self._others = dict(self._others)  # An emptied dict keeps its size.
        self._summaries = set(documents.derived(state))

    def caught_up(self, state: State, feed: Feed) -> bool:
        ledger = state.ledger
        if (ledger.lineage, feed.epoch) != (self._lineage, self._feed.epoch):
            return False
        spans = [ledger.batches[id] for id in ledger.undone - self._undone if id in ledger.batches]
        if not 0 <= len(ledger.entries) - self._seq <= CHUNK - sum(last + 1 - first for first, last in spans):
            return False
        summaries = set(documents.derived(state))
        if feed.revision != self._feed.revision:
            noted = self._deliveries.noted(self._feed, feed)
            unsure = (*self._waiting, *self._others, *self._summaries, *self._taken_back) if noted is None else ()
            self._settle(self._asked(unsure) if noted is None else noted)
        self._settle(self._asked(summaries - self._summaries))
        for rank, ids in documents.ids_among(ledger.entries[self._seq :]).items():
            self._want(ids, rank, self._deliveries.held(ids))
        turns = [TURN + id for id in self._closings.new()]
        self._want(turns, None, self._deliveries.held(turns))
        for first, last in spans:
            self._take_back([*chain(*documents.ids_among(ledger.entries[first - 1 : last]).values())])
        self._seq, self._undone, self._feed, self._summaries = len(ledger.entries), ledger.undone, feed, summaries
        return True

    def backlog(self, state: State, feed: Feed, passed_over: Collection[str]) -> Backlog:
        summaries, others = documents.derived(state), self._others
        stale = [id for id, (summary, _) in summaries.items() if others.get(id) != summary.digest]
        ranks = sorted(self._entries)
        # After a rebuild there may be years of exchanges: the latest go early, and the rest after the facts.
        early = [*islice(reversed(self._turns), BATCH // 4)][::-1]
        late = islice(self._turns, len(self._turns) - len(early))
        send = chain(stale, early, chain.from_iterable(self._entries[rank] for rank in ranks), late)
        held = self._delivered + len(self._doubted) + len(others)
        return Backlog(
            state,
            feed,
            wanted=self._delivered + len(self._waiting) + len(summaries),
            held=held,
            sure=self._delivered + len(others) - countOf(others.values(), IN_DOUBT),
            to_send=len(stale) + len(self._waiting),
            first=[*islice((id for id in send if id not in passed_over), BATCH)],
            unsent=len(self._waiting) - len(self._turns),
            last_unsent=next(reversed(self._entries[ranks[-1]])) if ranks else None,
            to_remove=len(others) - sum(id in others for id in summaries),
            first_removed=[*islice((id for id in others if id not in summaries), BATCH)],
            unchecked=bool(held) and feed.checked != documents.last_rewrite(state),
        )

    def _asked(self, ids: Collection[str]) -> Held:
        return {**dict.fromkeys(ids), **self._deliveries.held(ids)}

    def _want(self, ids: Iterable[str], rank: Rank | None, held: dict[str, str]) -> None:
        for id in ids:
            digest = held.pop(id, None)
            self._others.pop(id, None)
            if digest:
                self._delivered += 1
                continue
            self._waiting[id] = rank
            (self._turns if rank is None else self._entries.setdefault(rank, {}))[id] = None
            if digest == IN_DOUBT:
                self._doubted.add(id)

    def _settle(self, held: Held) -> None:
        for id, digest in held.items():
            if id in self._waiting:
                (self._doubted.add if digest == IN_DOUBT else self._doubted.discard)(id)
                if digest:
                    self._stop_waiting(id)
                    self._delivered += 1
            elif digest is None:
                self._others.pop(id, None)
            elif id in self._others or id in self._taken_back or not id.startswith((ENTRY, TURN)):
                self._others[id] = digest

    def _take_back(self, ids: Sequence[str]) -> None:
        for id in ids:
            if id in self._waiting:
                self._stop_waiting(id)
                self._taken_back.add(id)
            else:
                self._delivered -= 1
        self._others |= self._deliveries.held(ids)

    def _stop_waiting(self, id: str) -> None:
        self._doubted.discard(id)
        if (rank := self._waiting.pop(id)) is None:
            del self._turns[id]
            return
        del self._entries[rank][id]
        if not self._entries[rank]:
            del self._entries[rank]
