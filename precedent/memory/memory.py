"""The one way in to memory."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from msgspec import Struct

from precedent.errors import PrecedentError, Unavailable
from precedent.language.prose import count
from precedent.language.terms import storable, words
from precedent.memory import documents, exchanges, recall
from precedent.memory.bank import Bank, Unreachable
from precedent.memory.deliveries import LEASE_SECONDS, Deliveries
from precedent.memory.documents import FACT, TURN, person_tag, tag
from precedent.memory.follower import Follower
from precedent.memory.recall import Recall, Scored
from precedent.memory.search import search_for
from precedent.model.server import REFLECT_SECONDS
from precedent.record.kinds import Review, fold
from precedent.versions.auditing import Rulings
from precedent.workspace import Workspace

_POLL_SECONDS = 3
_LONGEST_QUESTION = 1500
_MOST_ITEMS = 8
_RECALL_TOKENS = 2300
_NEAREST_TOKENS = 600
_AT_ONCE = 4
_RECENT_EXCHANGES = 200
_CROWD = 8
"""So many exchanges in one result may have pushed facts out of it, which are then asked for alone."""
_USUAL_BASELINE = 0.15
_LOWEST_BASELINE = 0.1
"""A bank of a few sentences has no chance matches to measure."""
log = logging.getLogger("precedent.memory")


class MemoryStatus(Struct, frozen=True, kw_only=True):
    configured: bool
    reachable: bool
    delivered: int
    pending: int
    """Documents to send, replace or remove."""
    problem: str | None = None


class Reflection(Struct, frozen=True):
    text: str | None
    """A model's synthesis, to be shown as that. None where Hindsight has no model, no answer or no time."""
    warnings: tuple[str, ...] = ()


class Memory:
    """Safe to share between threads; close it when done. `patience` is how long a question waits for Hindsight."""

    def __init__(self, workspace: Workspace, *, patience: float = 5) -> None:
        self._workspace, self._patience = workspace, patience
        self._bank = Bank(workspace)
        self._deliveries = Deliveries(workspace.database)
        self._follower = Follower(workspace, self._bank, self._deliveries)
        self._nudged = threading.Event()

    @property
    def bank_id(self) -> str:
        return self._bank.id

    def recall(self, query: str, *, kinds: Collection[str] = (), person: str | None = None) -> Recall:
        """What the record holds about a question, and what `person` (a user's id) said about it before."""
        query = storable(query, nul=" ")
        if not words(query):
            return Recall()
        state, baseline = self._workspace.state(), self._baseline()
        floor = recall.similarity_floor(baseline)
        latest = exchanges.latest_exchanges(self._workspace.database, person, _RECENT_EXCHANGES) if person else []
        facts = [tag("kind", kind) for kind in kinds] or [FACT]
        found = search_for(state, query)
        # One call finds facts and exchanges alike. A question asked before has found its exchange already.
        is_new = all(fold(said.message) != fold(query) for said in latest)
        own = [person_tag(person)] if person and latest and is_new else []
        meaning = (found.meaning or query)[:_LONGEST_QUESTION]

        call, warnings = None, []
        try:
            self._bank.check_not_hung()
            call = self._bank.search(meaning, facts + own, floor, _RECALL_TOKENS)
        except Unreachable as error:
            warnings.append(_without(error))
        worded, more = recall.by_words(state, found.terms, kinds)  # While Hindsight works.
        similar: dict[str, float] = {}
        try:
            if call:
                similar = self._bank.result(call, self._patience)
                if sum(id.startswith(TURN) for id in similar) >= _CROWD:
                    call = self._bank.search(meaning, facts, floor, _RECALL_TOKENS)
                    similar |= self._bank.result(call, self._patience)
                warnings += self._lag()
        except Unreachable as error:
            warnings.append(_without(error))

        # A question about nothing but an id that the record lacks has no answer, however alike other ids are.
        has_meaning = len(found.terms) - len(found.unknown) >= (2 if found.unknown else 1)
        meant = recall.by_meaning(state, similar, baseline, kinds) if has_meaning else []
        best = recall.ranked([item for item in found.items if not kinds or item.kind in kinds], worded, meant)
        turns = {id.removeprefix(TURN): score for id, score in similar.items() if id.startswith(TURN)}
        heard = [said for said in exchanges.exchanges_by_id(self._workspace.database, turns) if said.person == person]
        return Recall(
            items=tuple(recall.recalled(state, item, by) for item, by in best[:_MOST_ITEMS]),
            said=recall.related_exchanges(query, latest, [(said, turns[said.turn]) for said in heard], baseline),
            left_out=len(best) - _MOST_ITEMS + more if len(best) > _MOST_ITEMS else 0,
            unknown=tuple(found.unknown),
            warnings=tuple(warnings),
        )

    def nearest(
        self, texts: Mapping[str, str], tags: list[str], *, seconds: float = 20
    ) -> tuple[dict[str, Scored], tuple[str, ...]]:
        """For each text's key, the items near it in meaning that have one of the tags; and warnings.

        A score runs from 0, a chance match, to 1. A text that there was no time for has no key in the answer.
        """
        asked = [(key, storable(text, nul=" ")[:_LONGEST_QUESTION]) for key, text in texts.items() if words(text)]
        if not (asked and tags):
            return {}, ()
        state, baseline = self._workspace.state(), self._baseline()
        floor, deadline = recall.similarity_floor(baseline), time.monotonic() + seconds
        found: dict[str, Scored] = {}
        try:
            self._bank.check_not_hung()
            while (some := asked[len(found) : len(found) + _AT_ONCE]) and (not found or time.monotonic() < deadline):
                for key, call in [(key, self._bank.search(text, tags, floor, _NEAREST_TOKENS)) for key, text in some]:
                    similar = sorted(self._bank.result(call, self._patience).items(), key=lambda one: one[1])
                    items = ((documents.item_of(state, id), score) for id, score in similar)
                    best = {item.uid: (item, (score - baseline) / (1 - baseline)) for item, score in items if item}
                    found[key] = list(best.values())
        except Unreachable as error:
            return found, (_without(error),)
        left = len(asked) - len(found)
        late = f"Hindsight had no time for {left:,} of {len(asked):,}, which were matched by words only; name those."
        return found, (*([late] if left else []), *self._lag())

    def _baseline(self) -> float:
        measured = self._deliveries.feed().baseline
        return _USUAL_BASELINE if measured is None else max(measured, _LOWEST_BASELINE)

    def rulings_on(self, site: str) -> Rulings:
        found = self.recall(f"rulings on dark patterns on {site}", kinds=[Review.kind])
        reviews = tuple(one.item for one in found.items if isinstance(one.item, Review))
        return Rulings(reviews, tuple(one.text for one in found.items), found.warnings)

    def reflect(self, question: str, *, seconds: float | None = None) -> Reflection:
        """Hindsight's synthesis of the facts. Conversations are left out, as they are not facts and not everyone's."""
        if not words(question):
            return Reflection(None)
        server = self._workspace.settings.model_server
        seconds = seconds or (server.reflect_seconds if server else REFLECT_SECONDS)
        try:
            self._bank.check_not_hung()
            if not self._bank.count(self._patience):
                return Reflection(None, tuple(self._lag()))
            text = self._bank.reflect(question[:_LONGEST_QUESTION], seconds)
        except Unreachable as error:
            if error.status == 400:  # It has no model, which is an ordinary way to run.
                return Reflection(None)
            return Reflection(None, (f"{error}, so there is no synthesis; the counted facts come from the record.",))
        return Reflection(text or None, tuple(self._lag()))

    def status(self, *, seconds: float | None = None) -> MemoryStatus:
        problem, size, seconds = None, None, seconds or self._patience
        try:
            self._bank.check_not_hung()
            size = self._bank.count(seconds, slow_is_hung=seconds >= self._patience)
        except Unreachable as error:
            problem = str(error)
        backlog = self._follower.backlog()
        delivered = backlog.wanted - backlog.to_send
        # The bank may have lost what our books say that it has, or hold what they know nothing of.
        lost = 0 if size is None else max(delivered - size, 0)
        spare = 0 if size is None else max(size - backlog.wanted, 0)
        return MemoryStatus(
            configured=self._bank.url is not None,
            reachable=problem is None,
            delivered=delivered - lost,
            pending=max(backlog.size + lost, spare),
            problem=problem,
        )

    def nudge(self) -> None:
        """Tell the follower that something was written."""
        self._nudged.set()

    @contextmanager
    def follow(self) -> Iterator[None]:
        """Keep Hindsight up to date in the background, whenever there is one and whichever process writes."""
        stop = threading.Event()
        thread = threading.Thread(target=self._follow, args=(stop,), name="memory follower", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            self.nudge()
            for _ in range(50):
                thread.join(0.2)
                if not thread.is_alive():
                    break
                self._bank.interrupt()

    def catch_up(self, seconds: float) -> None:
        """Feed Hindsight for about this long at most, unless another process is doing so. Never fails."""
        deadline = time.monotonic() + seconds
        with suppress(Unavailable):
            self._bank.check_not_hung()
            self._follower.feed(lambda: time.monotonic() < deadline, patience=self._patience)

    def sync(self, progress: Callable[[int, int], None] = lambda done, total: None) -> MemoryStatus:
        """Feed Hindsight, or watch another process do so, until it holds everything. Raises `Unavailable`."""

        def report() -> bool:
            backlog = self._follower.backlog()
            progress(backlog.wanted - backlog.to_send, backlog.wanted)
            return True

        while not self._follower.feed(report, patience=max(self._patience, 30)):
            report()
            time.sleep(0.5)
        return self.status(seconds=max(self._patience, 30))

    def rebuild(self) -> None:
        """Empty the bank. Whoever feeds it next fills it again from the log."""
        self._bank.count(max(self._patience, 30))
        self._follower.start_afresh()

    def forget(self, seconds: float = 4 * LEASE_SECONDS) -> bool:
        """Whether Hindsight is rid of everything undone or redacted. If not yet, the next feeder does that first."""

        def lingering() -> bool:
            backlog = self._follower.backlog()
            return bool(backlog.unchecked or backlog.to_remove)

        deadline = time.monotonic() + seconds
        try:
            while not self._follower.feed(lingering, patience=self._patience) and lingering():
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.5)
        except Unavailable:
            return not lingering() and not self._bank.url
        return not lingering()

    def close(self) -> None:
        self._bank.close()

    def _follow(self, stop: threading.Event) -> None:
        trouble = None
        while not stop.is_set():
            self._nudged.clear()
            try:
                if self._bank.url:
                    self._follower.feed(lambda: not stop.is_set(), patience=max(self._patience, 15))
                trouble = None
            except Exception as error:  # Nothing may end the follower: the next round can succeed.
                if str(error) != trouble and not stop.is_set():
                    log.warning("memory is behind: %s", error, exc_info=not isinstance(error, PrecedentError))
                trouble = str(error)
            self._nudged.wait(_POLL_SECONDS)

    def _lag(self) -> list[str]:
        """What was said a moment ago is on its way, and worth no warning."""
        backlog = self._follower.backlog()
        last = documents.entry_of(backlog.state, backlog.last_unsent) if backlog.last_unsent else None
        is_fresh = last and last.source.via != "import" and datetime.now(UTC) - last.recorded_at < timedelta(minutes=1)
        if last is None or is_fresh:
            return []
        behind = count(backlog.unsent, "entry", "entries")
        return [f"Hindsight is {behind} behind; those were searched by id and words only."]


def _without(error: Unreachable) -> str:
    return f"{error}, so the record was searched by id and words only, not by meaning."
