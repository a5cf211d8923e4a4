"""What the rules said of each item, carried from one state to the next with what they read in saying it."""

import threading
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache, reduce
from itertools import chain, groupby
from operator import attrgetter, iadd
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec import Struct

from precedent.readiness.actions import Actions, weighed
from precedent.readiness.candidates import fetch_what_they_name
from precedent.readiness.gap import Gap, as_gap
from precedent.readiness.rules import RULES, Rule, name_of
from precedent.readiness.rules.each import Each
from precedent.readiness.scope import JUDGED, Occasion, Scope, occasion_of, scope_with
from precedent.record.derived.reading import chunks
from precedent.record.derived.snapshot import Snapshot, holds
from precedent.record.derived.tables import indexed, items
from precedent.record.entry import Entry
from precedent.record.kinds import (
    Audit,
    Control,
    EvidenceFile,
    Finding,
    Item,
    System,
    Work,
    fold,
)
from precedent.state import State
from precedent.state.watched import Mark, Reads, Watched

_MOST_CARRIED = 3
"""Days and scopes. Each holds a line for every item that was judged."""
_MOST_CHANGED, _SHARE_CHANGED = 100, 0.2
"""Where more has changed than both of these, to find what it bears on costs more than to judge everything."""
_BLOCK = 512
"""Items are kept in blocks by their first entry, so that what a write spares is not gone through one by one."""
_EACH = {rule: name_of(rule) for rules in RULES.values() for rule in rules if isinstance(rule, Each)}
_FOR = {
    (kind, is_open): [
        rule for rule in _EACH if kind in rule.kinds and (is_open or not (rule.if_open and issubclass(kind, Work)))
    ]
    for kind in JUDGED
    for is_open in (False, True)
}
_NAMED: Mapping[str, type[Item]] = {"finding": Finding, "control": Control}
"""Whether an item is a candidate may turn on what such a field names. Systems and audits are watched as a whole."""


class Judged(Struct, frozen=True, gc=False):
    item: Any
    place: int
    """The seq of its first entry."""
    is_covered: bool
    is_open: bool
    gaps: tuple[tuple[Each, Gap], ...]
    read: tuple[Mark, ...]


class Block:
    """Some judged items of one kind, in the order of entry, and what they add up to. It never changes."""

    def __init__(self, judged: Sequence[Judged]) -> None:
        self.judged = {one.item.uid: one for one in judged}
        self.read = frozenset(chain.from_iterable([one.read for one in judged]))
        self.covered = [one.item for one in judged if one.is_covered]
        self.open = [one.item for one in judged if one.is_open]
        self.gaps: dict[Each, list[Gap]] = {}
        self.orders: dict[Each, list[date]] = {}
        for one in judged:
            for rule, gap in one.gaps:
                self.gaps.setdefault(rule, []).append(gap)
                if rule.order:
                    self.orders.setdefault(rule, []).append(rule.order(one.item))

    def stale(self, changed: Set[str], marks: Set[Mark]) -> set[str]:
        reading = () if self.read.isdisjoint(marks) else self.judged.items()
        return {uid for uid, one in reading if not marks.isdisjoint(one.read)} | (self.judged.keys() & changed)


@dataclass
class Worded:
    actions: Actions = field(default_factory=dict)


class Found(NamedTuple):
    scope: Scope
    gaps: Mapping[Rule, Sequence[Gap]]
    """Of the rules that need not be run."""
    worded: Worded


class Judge:
    """Runs every rule about one item on a watched state."""

    def __init__(self, occasion: Occasion, reads: Reads) -> None:
        self._state, self._watched = occasion.state, Watched(occasion.state, reads)
        self._on = replace(occasion, state=self._watched)

    def __call__(self, item: Item) -> Judged:
        on, watched = self._on, self._watched
        is_covered = on.covers(item)
        is_open = is_covered and isinstance(item, Work) and watched.is_open(item)
        gaps = [
            (rule, weighed(watched, as_gap(watched, _EACH[rule], *objection)))
            for rule in (_FOR[type(item), is_open] if is_covered else ())
            for objection in rule.judge(on, item)
        ]
        place = entries[0].seq if (entries := self._state.entries(item)) else 0
        return Judged(item, place, is_covered, is_open, tuple(gaps), watched.taken())

    def stored(self, items: Iterable[Item]) -> list[Judged]:
        """Without page findings."""
        pages = self._state.page_findings
        return [self(item) for item in items if not (isinstance(item, Finding) and item.id in pages)]


class Carried:
    """For one day and scope. It holds items and gaps, and never a state, which would keep all that it has read."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stored: Snapshot | None = None
        self._basis: object = None
        self._reads = Reads(frozenset())
        self._blocks: dict[type[Item], dict[int, Block]] = {}
        self._worded = Worded()

    def found(self, occasion: Occasion, systems: Sequence[str], stored: Snapshot) -> Found:
        state = occasion.state
        basis = (occasion.audit, occasion.outside, state.all(System), state.page_findings, [*state.ledger.unfinished])
        with self._lock:
            # Until the end it stands for no snapshot, so a failure on the way leaves nothing half done.
            earlier, self._stored = self._stored, None
            if not (earlier and basis == self._basis and self._caught_up(occasion, earlier, stored)):
                self._begin(occasion)
            judge = Judge(occasion, self._reads)
            # Page findings follow from many entries, and are few.
            pages = [judge(finding) for finding in state.from_pages]
            blocks = {kind: [own[at] for at in sorted(own)] for kind, own in self._blocks.items()}
            self._stored, self._basis = stored, basis
        blocks[Finding].append(Block(pages))
        every = [*chain.from_iterable(blocks.values())]
        inside = {kind: _joined(one.covered for one in own) for kind, own in blocks.items()}
        scope = scope_with(occasion, systems, inside, _joined(one.open for one in every))
        return Found(scope, {rule: _gaps_of(rule, every) for rule in _EACH}, self._worded)

    def _begin(self, occasion: Occasion) -> None:
        self._reads, self._blocks = Reads(frozenset((*JUDGED, EvidenceFile)), whole={Audit, System}), {}
        judge = Judge(occasion, self._reads)
        self._blocks = {kind: _in_blocks(judge.stored(_candidates(occasion, kind))) for kind in JUDGED}

    def _caught_up(self, occasion: Occasion, earlier: Snapshot, stored: Snapshot) -> bool:
        """Or back: someone who began to read before the last write may ask last."""
        state, reads = occasion.state, self._reads
        older, newer = sorted((earlier, stored), key=lambda one: one.seq)
        changed = newer.changed_since(older.seq)
        uids = {uid for kind in reads.followed for uid in changed.get(kind, ())}
        size = sum(len(block.judged) for own in self._blocks.values() for block in own.values())
        if not reads.whole.isdisjoint(changed) or len(uids) > max(_MOST_CHANGED, _SHARE_CHANGED * size):
            return False
        if not uids:
            return True
        marks = reads.marks_left(state, said := newer.about(uids))
        if not marks.isdisjoint(reads.shared):
            return False
        stale = {
            kind: {at: some for at, block in own.items() if (some := block.stale(uids, marks))}
            for kind, own in self._blocks.items()
        }
        again = {
            kind: set(changed.get(kind, ())).union(*own.values(), _naming(state, stored, kind, said))
            for kind, own in stale.items()
        }
        judge = Judge(occasion, reads)
        for kind, own in self._blocks.items():
            fetch_what_they_name(state, read := state.among(kind, again[kind]))
            anew = judge.stored(read)
            touched = [own.pop(at) for at in {*stale[kind], *(one.place // _BLOCK for one in anew)} if at in own]
            spared = [one for block in touched for uid, one in block.judged.items() if uid not in again[kind]]
            own |= _in_blocks([*spared, *anew])
        return True


def _candidates(occasion: Occasion, kind: type[Item]) -> Sequence[Item]:
    """At least the items in scope to which some rule could object."""
    each = dict.fromkeys(rule.could for rule in _EACH if kind in rule.kinds)
    if None in each or not occasion.has_tables:
        return occasion.near(kind)
    return occasion.near(kind, *(could(occasion.state, kind) for could in each if could))


def _naming(state: State, stored: Snapshot, kind: type[Item], said: Sequence[Entry]) -> set[str]:
    """The uids of those that name what these entries are about. They may have become candidates."""
    uids, rows = set[str](), sa.select(items.c.subject).where(holds(kind, state.as_of))
    for name in _NAMED.keys() & kind.__struct_fields__:
        ids = {indexed(fold(id)) for one in said if one.kind == _NAMED[name].kind and (id := one.changes.get("id"))}
        uids.update(uid for some in chunks(ids) for uid in stored.uids(rows.where(items.c[name].in_(some))))
    return uids


def _in_blocks(judged: Iterable[Judged]) -> dict[int, Block]:
    in_order = sorted(judged, key=attrgetter("place"))
    return {at: Block([*own]) for at, own in groupby(in_order, lambda one: one.place // _BLOCK)}


def _joined(lists: Iterable[Sequence[Any]]) -> list[Any]:
    return reduce(iadd, lists, [])


def _gaps_of(rule: Each, blocks: Sequence[Block]) -> Sequence[Gap]:
    gaps = _joined(block.gaps[rule] for block in blocks if rule in block.gaps)
    if not rule.order:
        return gaps
    orders = _joined(block.orders.get(rule, ()) for block in blocks)
    return [gaps[at] for at in sorted(range(len(gaps)), key=orders.__getitem__)]


def found_afresh(state: State, audit: Audit | None, systems: Sequence[str]) -> Found:
    occasion = occasion_of(state, audit, systems)
    judged = {kind: [*filter(occasion.covers, _candidates(occasion, kind))] for kind in JUDGED}
    return Found(scope_with(occasion, systems, judged), {}, Worded())


def found_on(state: State, audit: Audit | None, systems: Sequence[str]) -> Found:
    """Nothing is carried for what was known on an earlier day, nor for a write that is only being tried."""
    if state.carried is None or state.known_at or state.ledger.stored is None:
        return found_afresh(state, audit, systems)
    carried_for = state.carried.setdefault("readiness", lru_cache(_MOST_CARRIED)(lambda *key: Carried()))
    carried: Carried = carried_for(state.as_of, audit.uid if audit else None, *systems)
    return carried.found(occasion_of(state, audit, systems), systems, state.ledger.stored)
