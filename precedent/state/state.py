"""Questions that can be asked of the record on one day."""

import operator
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from datetime import date
from functools import cached_property, partial
from typing import Any, TypeVar, cast

import sqlalchemy as sa
from msgspec import Struct, structs

from precedent.record.derived.reading import chunks
from precedent.record.derived.snapshot import Snapshot, holds
from precedent.record.derived.tables import NAMES, REFERENCES, indexed, items, may_be_of_a_page
from precedent.record.derived.terms import WITH_IDS
from precedent.record.entry import Entry
from precedent.record.kinds import (
    KINDS,
    OPEN_STATUSES,
    Audit,
    Control,
    ControlTest,
    Evidence,
    EvidenceRuling,
    Finding,
    Item,
    PageReport,
    PageRun,
    Person,
    Remediation,
    Review,
    RiskAcceptance,
    Site,
    System,
    Tracker,
    Work,
    fold,
)
from precedent.record.ledger import Ledger
from precedent.record.subject import Subject
from precedent.record.subjects import Indexed
from precedent.state.names import People, Unread, could_be, name_parts, names_in
from precedent.state.pages.failures import unanswered
from precedent.state.pages.following import Said, site_history
from precedent.state.pages.history import PageFinding, SiteHistory, is_page_id

AnyItem = TypeVar("AnyItem", bound=Item)
Value = TypeVar("Value")
_FIRST_READ = 4
"""Of the items with a term, so many are read first, and then twice as many each time."""
_TOLD_APART = (System, Person)
"""Telling one system or one person from another takes them all."""
NAMED = (*WITH_IDS, System, Person)
MAY_BE_A_PAGE_FINDING = may_be_of_a_page(items.c.ref)


class Citation(Struct, frozen=True, gc=False):
    """Where a statement comes from. `State.get(KINDS[kind], ref)` is the item."""

    kind: str
    ref: str
    name: str
    where: str

    def __str__(self) -> str:
        return f"{self.name} ({self.where})"


class State:
    """Everything is worked out on first use and kept, and nothing in it changes. An item is always the same object.

    A lookup asks the derived tables which subjects may fit, and judges those as it would judge them all.
    """

    def __init__(
        self, ledger: Ledger, as_of: date, known_at: date | None = None, carried: dict[Hashable, Any] | None = None
    ) -> None:
        self.ledger = ledger
        self.carried = carried
        """Shared by a workspace's states of one `Ledger.lineage`, for what outlasts a write. It never holds a state."""
        self.as_of = as_of
        self.known_at = known_at
        self._kept: dict[Hashable, Any] = {}
        self._making: dict[Hashable, threading.RLock] = {}
        self._departed: dict[str, Person | None] = {}
        self._indexes: dict[type[Item], dict[str, Any]] = {}
        self._groups: dict[Hashable, Mapping[str, list[Any]]] = {}
        self._items: dict[type[Item], dict[str, Any]] = {kind: {} for kind in KINDS.values()}

    def kept(self, name: Hashable, make: Callable[[], Value]) -> Value:
        """Work something out once for this state. Whoever asks meanwhile waits for it."""
        if name not in self._kept:
            with self._making.setdefault(name, threading.RLock()):
                if name not in self._kept:
                    self._kept[name] = make()
            self._making.pop(name, None)
        return cast(Value, self._kept[name])

    def reused(self, name: Hashable, of: Sequence[Item], given: object, make: Callable[[], Value]) -> Value:
        """What an earlier state made of these very items and an equal `given`. It must turn on nothing else.

        Where those are the same objects as before, their size costs nothing.
        """

        def carried_over() -> Value:
            carried = {} if self.carried is None else self.carried
            were, was_given, value = carried.get(name, (None, None, None))
            is_same = were is of or (were is not None and len(were) == len(of) and all(map(operator.is_, were, of)))
            if not (is_same and (was_given is given or was_given == given)):
                value = make()
            carried[name] = (of, given, value)
            return cast(Value, value)

        return self.kept(name, carried_over)

    def has_made(self, name: Hashable) -> bool:
        """Whether `reused` has something by this name, which then costs only what has changed."""
        return name in self._kept or name in (self.carried or ())

    def afresh(self) -> "State":
        """The same, without what has been looked up. Of a ledger that is more than its tables, this very state."""
        stored = self.ledger.stored
        if not (stored and all(self.tables_of(kind) for kind in KINDS.values() if kind is not Tracker)):
            return self
        ledger = self.ledger.moved_to(stored)
        ledger = ledger.with_unfinished(self.ledger.unfinished) if self.ledger.unfinished else ledger
        return State(ledger, self.as_of, carried=self.carried)

    def tables_of(self, kind: type[Item]) -> Snapshot | None:
        """Where the derived tables have a row for each stored item of the kind, as this state knows it."""
        return self.ledger.stored if not self.known_at and isinstance(self.ledger.subjects(kind), Indexed) else None

    def among(self, kind: type[AnyItem], uids: Collection[str]) -> list[AnyItem]:
        """The stored items with these uids, in the order of `all`, read together."""
        return self._stored_items(kind, self.ledger.subjects(kind).among(uids)) if uids else []

    def fetch(self, kind: type[Item], refs: Iterable[str | None]) -> None:
        """Read together what `get` is about to be asked for."""
        new = {ref for ref in refs if ref and ("called", kind, ref) not in self._kept}
        for some in chunks(new) if self.is_indexed(kind) else ():
            found = self.where(kind, items.c.ref.in_({indexed(text) for ref in some for text in (ref, fold(ref))}))
            if found is None:
                return
            by_ref = grouped((fold(item.ref), item) for item in found)
            for ref in some:
                self._kept["called", kind, ref] = [item for text in {ref, fold(ref)} for item in by_ref.get(text, ())]

    def fetch_tests(self, controls: Iterable[str | None]) -> None:
        """Read together what `tests_of` is about to be asked for. `fetch` the controls first."""
        new = {control for control in controls if control and ("tests", control) not in self._kept}
        for some in chunks(new) if self.is_indexed(ControlTest) else ():
            texts: set[str] = set()
            for control in some:
                if (own := self.spellings(Control, self._id_of_control(control))) is None:
                    return
                texts |= own
            if (tests := self.where(ControlTest, items.c.control.in_({*map(indexed, texts)}))) is None:
                return
            self._kept |= dict.fromkeys((("tests", control) for control in some), self._by_control(tests))

    def has_any(self, kind: type[Item]) -> bool:
        """Whether `all` has anything."""
        if ("all", kind) not in self._kept and (stored := self.tables_of(kind)):
            first = sa.select(items.c.subject).where(holds(kind, self.as_of), ~MAY_BE_A_PAGE_FINDING).limit(1)
            if self.among(kind, stored.uids(first)):
                return True
        return bool(self.all(kind))

    def having(self, kinds: Iterable[type[Item]], *groups: Collection[str]) -> Iterator[Item]:
        """At least the items with some term of each group (see `derived.terms`), in order, read as needed."""
        found = self.ledger.having(*groups)
        for kind in kinds:
            uids = [uid for own, uid in sorted(found, key=found.__getitem__) if own == kind.kind]
            at, size = 0, _FIRST_READ
            while at < len(uids):
                yield from self.among(kind, uids[at : at + size])
                at, size = at + size, size * 2
            yield from self.from_pages if kind is Finding else ()

    def any_having(self, kinds: Sequence[type[Item]], term: str, fits: Callable[[Item], bool]) -> bool:
        """Whether a stored item with the term fits. The first few found nearly always settle it."""
        found = self.ledger.having([term], most=_FIRST_READ)
        for kind in kinds:
            uids = [uid for own, uid in found if own == kind.kind]
            if uids and any(map(fits, self.among(kind, uids))):
                return True
        return len(found) >= _FIRST_READ and any(map(fits, self.having(kinds, [term])))

    def all(self, kind: type[AnyItem]) -> Sequence[AnyItem]:
        """Every item that exists on the day. Page findings are among the findings, and sites among the systems."""
        if kind in _TOLD_APART:
            return self.kept(("all", kind), lambda: self._with_derived(kind, self._listed(kind)[1]))
        subjects = self.ledger.subjects(kind)
        return self.kept(("all", kind), lambda: self._with_derived(kind, self._stored_items(kind, subjects.values())))

    def dated(self, kind: type[AnyItem], day: date) -> Sequence[AnyItem]:
        """At least the items that began on a day."""
        some = self.where(kind, items.c.began == day)
        return self.all(kind) if some is None else some

    def ahead(self, kind: type[AnyItem]) -> Sequence[AnyItem]:
        """The items that are recorded, and begin only after the day."""

        def later() -> list[Any]:
            subjects = self.ledger.subjects(kind)
            some = None if self.known_at else subjects.where(date.max, items.c.first_day > self.as_of)
            absent = (
                one for one in (subjects.values() if some is None else some) if not one.on(self.as_of, self.known_at)
            )
            return [item for one in absent if (item := one.on(date.max, self.known_at))]

        return self.kept(("ahead", kind), later) if kind.begins else ()

    def get(self, kind: type[AnyItem], ref: str | None) -> AnyItem | None:
        """By id, former id or uid; a system also by name, and a person by any form that fits only them."""
        if not ref:
            return None
        index = self._indexes.get(kind) or self._index(kind, ref)
        item: AnyItem | None = index.get(ref) or index.get(fold(ref))
        if item is None:
            subject = self.ledger.by_key(kind, fold(ref)) or self.ledger.subjects(kind).get(ref)
            known = subject.on(self.as_of, self.known_at) if subject else None
            item = self._index(kind, known.ref).get(known.ref) if known else None
        if item is None and kind is Person and len(fitting := self.people.candidates(ref)) == 1:
            item = cast(AnyItem, fitting[0]) if len(names_in(self.people, ref)) == 1 else None
        return item

    def find(self, ref: str, kinds: Iterable[type[Item]] = NAMED) -> list[Item]:
        """The items of any of these kinds that go by this id or name."""
        return [item for kind in kinds if self._may_have(kind, ref) and (item := self.get(kind, ref))]

    def _may_have(self, kind: type[Item], ref: str) -> bool:
        """Most words of a message are no id, and one statement says so for all kinds."""
        stored = self.tables_of(kind) if self.is_indexed(kind) else None
        if stored is None or (kind is Finding and fold(ref).upper() in self.page_findings):
            return True
        return kind.kind in self.kept(("kinds called", ref), lambda: stored.kinds_called(ref))

    def is_recorded(self, kind: type[Item], ref: str) -> bool:
        """Whether a reference leads anywhere, even to something that begins after the day."""
        if self.get(kind, ref):
            return True
        subject = self.ledger.by_key(kind, fold(ref))
        return bool(subject and subject.on(date.max, self.known_at))

    def referring(self, kind: type[AnyItem], field: str, target: Item) -> Sequence[AnyItem]:
        """The items whose `field` names `target`: `referring(Remediation, "finding", finding)`."""
        name = ("referring", kind, field, type(target))
        if (groups := self._groups.get(name)) is not None:
            return groups.get(target.ref, ())

        def group(some: Iterable[AnyItem]) -> Mapping[str, list[AnyItem]]:
            return grouped((one.ref, item) for item in some if (one := self.get(type(target), getattr(item, field))))

        def few() -> Mapping[str, list[AnyItem]] | None:
            some = self._naming(kind, field, type(target), target.ref)
            return None if some is None else group(some)

        if (groups := self.kept((name, target.ref), few)) is None:
            groups = self._groups[name] = self.kept(name, lambda: group(self.all(kind)))
        return groups.get(target.ref, ())

    def written(self, kind: type[Item], field: str) -> Set[str]:
        """Each text that items of a kind have in a field such as `owner` or `system`, as it was written."""

        def among(some: Sequence[Item]) -> set[str]:
            return {value for item in some if (value := getattr(item, field))}

        def gathered() -> set[str]:
            if kind in _TOLD_APART:
                return self.reused(("written in", kind, field), self.all(kind), None, lambda: among(self.all(kind)))
            is_stored = ~MAY_BE_A_PAGE_FINDING if kind is Finding else sa.true()
            is_indexed = field in NAMES and self.known_at is None
            values = self.ledger.subjects(kind).distinct(self.as_of, field, is_stored) if is_indexed else None
            rest: Sequence[Item] | None = ()
            if kind is Finding:
                rest = self.kept("called as page findings", lambda: self.where(kind, MAY_BE_A_PAGE_FINDING))
            if values is None or rest is None:
                return among(self.all(kind))
            return values if (more := among(rest)) <= values else values | more

        return self.kept(("written", kind, field), gathered)

    def entries(self, item: Item) -> Sequence[Entry]:
        """What was known to have been said about an item, in the log's order."""
        subject = self.ledger.subjects(type(item)).get(item.uid)
        if subject is None:
            return ()
        if self.known_at is None:
            return subject.entries
        return [entry for entry in subject.entries if entry.recorded_on <= self.known_at]

    def cite(self, item: Item) -> Citation:
        entries = self.entries(item)
        if len(entries) == 1:
            places = [entries[0].where]
        else:
            held = [entry for entry in entries if (entry.effective or date.min) <= self.as_of]
            places = list(dict.fromkeys(entry.where for entry in held[:1] + held[1:][-2:]))
        if isinstance(item, Finding) and (page := self.page_findings.get(item.id)):
            places.insert(0, f"page audit of {page.site} {page.seen_in} on {page.seen_on}")
        ref = item.ref
        name = item.noun.capitalize() if ref == item.uid or isinstance(item, PageRun) else ref
        return Citation(item.kind, ref, name, "; ".join(places) or ("recorded later" if item.uid else "page audits"))

    # People

    @cached_property
    def people(self) -> People:
        return Unread(self.read_people)

    def read_people(self) -> People:
        return self.reused("people", self.all(Person), None, lambda: People(self.all(Person)))

    def departed(self, name: str | None) -> Person | None:
        """The person by that name, if they have left. Of several owners in one cell, the last, once all have."""
        if not name:
            return None
        if name not in self._departed:
            owners = [self.get(Person, one) for one in names_in(self.people, name)]
            gone = [one for one in owners if one and one.left_on and one.left_on <= self.as_of]
            all_gone = gone and len(gone) == len(owners)
            self._departed[name] = max(gone, key=lambda one: one.left_on or date.min) if all_gone else None
        return self._departed[name]

    @cached_property
    def auditors(self) -> Sequence[str]:
        """Everyone who audits or has ruled on evidence, each once, by the fullest form of their name."""
        written = {item.auditor for item in (*self.all(Audit), *self.all(EvidenceRuling)) if item.auditor}  # type: ignore[attr-defined]
        names: list[str] = []
        for name in sorted(written, key=lambda one: ("," in one or "@" in one, -len("".join(name_parts(one))), one)):
            if sum(could_be(name_parts(name), name_parts(known)) for known in names) != 1:
                names.append(name)
        return sorted(names)

    def auditor(self, name: str | None) -> str | None:
        """The one of `auditors` that a name stands for."""
        if not name:
            return None
        known = self.kept("auditors", lambda: People(Person(name=auditor) for auditor in self.auditors))
        person = self.get(Person, name) if "@" in name else None
        fitting = known.candidates(person.name if person else name)
        return fitting[0].name if len(fitting) == 1 else None

    # Findings and remediations

    def is_open(self, work: Work) -> bool:
        """Not closed, dismissed, suppressed or under a live risk acceptance."""
        if isinstance(work, Finding):
            return work.status in (*OPEN_STATUSES, "accepted") and self.live_acceptance(work) is None
        has_lapsed = work.status == "accepted" and (work.accepted_until or date.max) < self.as_of
        return work.status in OPEN_STATUSES or has_lapsed

    def acceptances(self, finding: Finding) -> Sequence[RiskAcceptance]:
        """The one that ends last comes last. The status "accepted" is one, unless others say how long it lasts."""
        made = self.referring(RiskAcceptance, "finding", finding)
        recorded = [one for one in made if (one.withdrawn_on or date.max) > self.as_of]
        if finding.status == "accepted" and (finding.accepted_until or not recorded):
            since = finding.closed_on or self.as_of
            recorded.append(RiskAcceptance(finding=finding.id, accepted_on=since, expires_on=finding.accepted_until))
        return sorted(recorded, key=lambda one: (one.expires_on or date.max, one.accepted_on)) if recorded else ()

    def live_acceptance(self, finding: Finding) -> RiskAcceptance | None:
        if finding.status != "accepted" and not self.referring(RiskAcceptance, "finding", finding):
            return None
        acceptances = self.acceptances(finding)
        if acceptances and (acceptances[-1].expires_on or date.max) >= self.as_of:
            return acceptances[-1]
        return None

    def finding_of(self, remediation: Remediation) -> Finding | None:
        return self.get(Finding, remediation.finding)

    def remediations_of(self, finding: Finding) -> Sequence[Remediation]:
        return self.referring(Remediation, "finding", finding)

    def system_of(self, item: Item) -> str | None:
        """The system's id, or its name as written where it is unknown."""
        if isinstance(item, Remediation) and (finding := self.finding_of(item)) and finding.system:
            written: str | None = finding.system
        elif isinstance(item, Evidence | ControlTest):
            control = self.get(Control, item.control)
            written = control.system if control else None
        else:
            written = item.id if isinstance(item, System) else getattr(item, "system", None)
        system = self.get(System, written)
        return system.id if system else written

    # Controls and evidence

    def tests_of(self, control: str | None) -> Sequence[ControlTest]:
        """Oldest first. The control need not be in the record itself."""

        def few(control: str) -> Mapping[str, list[ControlTest]] | None:
            some = self._naming(ControlTest, "control", Control, self._id_of_control(control))
            return None if some is None else self._by_control(some)

        if not control:
            return ()
        groups = self._groups.get("tests")
        if groups is None and (groups := self.kept(("tests", control), lambda: few(control))) is None:
            groups = self._groups["tests"] = self.kept("tests", lambda: self._by_control(self.all(ControlTest)))
        return groups.get(fold(self._id_of_control(control)), ())

    def _id_of_control(self, ref: str) -> str:
        return known.id if (known := self.get(Control, ref)) else ref

    def _by_control(self, some: Iterable[ControlTest]) -> Mapping[str, list[ControlTest]]:
        tests = sorted(some, key=lambda test: (test.tested_on, test.test_of_day or 0))
        return grouped((fold(self._id_of_control(test.control)), test) for test in tests)

    def is_retired(self, control: Control) -> bool:
        return control.retired_on is not None and control.retired_on <= self.as_of

    def is_superseded(self, evidence: Evidence) -> bool:
        """Only once what replaces it exists."""
        return self.get(Evidence, evidence.superseded_by) not in (None, evidence)

    # Audits

    @cached_property
    def with_hindsight(self) -> "State":
        """The same day, with what was recorded after `known_at` too."""
        return State(self.ledger, self.as_of)

    def audit(self, id: str | None) -> Audit | None:
        """An audit that a question names only sets its scope and date, so it may have been recorded later."""
        return self.get(Audit, id) or (self.with_hindsight.get(Audit, id) if self.known_at else None)

    def next_audit(self, auditor: str | None = None) -> Audit | None:
        """The one under way, else the next; of one auditor, if named."""
        coming = [audit for audit in self.all(Audit) if max(audit.date, audit.ends_on or audit.date) >= self.as_of]
        if auditor:
            coming = [audit for audit in coming if self.auditor(audit.auditor) == (self.auditor(auditor) or auditor)]
        return min(coming, key=lambda audit: (audit.date, audit.id), default=None)

    @cached_property
    def sites(self) -> Mapping[str, SiteHistory]:
        """The history of each audited site, by its folded name."""
        reviews = sorted(self.all(Review), key=self._standing)
        said = Said(self.all(PageReport), reviews, lambda item: self.entries(item)[-1].seq, self._closed_on, self.as_of)
        return {site: history for site, runs in self._runs.items() if (history := site_history(runs, said))}

    def runs_of(self, site: str) -> Sequence[PageRun]:
        """In the log's order, failed ones too."""
        return self._runs.get(fold(site), ())

    def failed_audits(self, site: str | None = None) -> Sequence[PageRun]:
        """Those that no later audit has made good; of every site, unless one is named."""
        if site is None:
            return [run for name in self._runs for run in self.failed_audits(name)]
        history = self.sites.get(fold(site))
        return unanswered(self.runs_of(site), history.versions[-1].version if history else None)

    @cached_property
    def _runs(self) -> Mapping[str, Sequence[PageRun]]:
        return grouped((fold(run.site), run) for run in self.all(PageRun))

    def _closed_on(self, id: str, seen: PageRun | PageReport) -> date | None:
        """When a person closed a page finding, unless it was seen after that."""
        subject = self.ledger.by_key(Finding, fold(id))
        said = subject.on(self.as_of, self.known_at) if subject else None
        if not (subject and isinstance(said, Finding) and said.status == "closed" and said.closed_on):
            return None
        closing = max(entry.seq for entry in subject.entries if "status" in entry.changes)
        return said.closed_on if (said.closed_on, closing) > (seen.date, self.entries(seen)[-1].seq) else None

    @cached_property
    def page_findings(self) -> Mapping[str, PageFinding]:
        """By id, each as it last stood."""
        return {finding.id: finding for history in self.sites.values() for finding in history.current}

    def _standing(self, review: Review) -> tuple[date, bool, int]:
        """Of two rulings on one day, one made here beats an imported one, and otherwise the later stands."""
        last = self.entries(review)[-1]
        return review.date, last.source.via != "import", last.seq

    # Reading the ledger

    def _stored_items(self, kind: type[AnyItem], subjects: Iterable[Subject]) -> list[AnyItem]:
        if kind in _TOLD_APART:
            by_uid = self._listed(kind)[0]
            return [item for one in subjects if (item := by_uid.get(one.uid))]
        day, known_at, same = self.as_of, self.known_at, self._items[kind].setdefault
        stored: list[Any] = [same(one.uid, item) for one in subjects if (item := one.on(day, known_at))]
        if kind is not Finding:
            return stored
        # An owner or a date given to a page finding is no finding by itself, should its audit be undone.
        pages = self.page_findings
        said = {one.id for one in stored if one.id in pages or (not one.title and is_page_id(one.id))}
        return [finding for finding in stored if finding.id not in said] if said else stored

    def _listed(self, kind: type[Item]) -> tuple[Mapping[str, Any], Sequence[Any]]:
        """The stored items by uid, and in order. They are the same objects until one of their kind changes."""
        subjects, days = self.ledger.subjects(kind), (self.as_of, self.known_at)

        def read() -> tuple[Mapping[str, Any], Sequence[Any]]:
            by_uid = {
                uid: self._items[kind].setdefault(uid, item) for uid, one in subjects.items() if (item := one.on(*days))
            }
            return by_uid, [*by_uid.values()]

        return self.reused(("listed", kind), (), (subjects.version, days), read)

    def _with_derived(self, kind: type[AnyItem], stored: Sequence[Any]) -> Sequence[AnyItem]:
        if kind is Finding:
            stored = [*stored, *self.from_pages]
        if kind is not System:
            return stored
        names = [*(history.site for history in self.sites.values()), *(site.name for site in self.all(Site))]

        def with_sites() -> list[Any]:
            named = {fold(name) for system in stored for name in (system.id, system.name) if name}
            sites = {fold(name): name for name in names}
            return [*stored, *(System(id=name) for key, name in sites.items() if key not in named)]

        return self.reused("systems and sites", stored, names, with_sites)

    @property
    def from_pages(self) -> Sequence[Finding]:
        """The page findings, as they stand at the end of `all(Finding)`."""
        return self.kept("page findings as findings", self._from_pages)

    def _from_pages(self) -> list[Finding]:
        if not self.page_findings:
            return []
        findings = self.ledger.subjects(Finding)
        some = None if self.known_at else findings.where(self.as_of, MAY_BE_A_PAGE_FINDING)
        stored = (one.on(self.as_of, self.known_at) for one in (findings.values() if some is None else some))
        said = {one.id: one for one in stored if isinstance(one, Finding)}
        return [_as_finding(page, said.get(page.id)) for page in self.page_findings.values()]

    def is_indexed(self, kind: type[Item]) -> bool:
        """The tables hold what is known now."""
        return self.known_at is None and kind not in _TOLD_APART and ("all", kind) not in self._kept

    def where(self, kind: type[AnyItem], condition: sa.ColumnElement[bool]) -> Sequence[AnyItem] | None:
        """At least those of `all` whose row meets a condition, in its order. None means: use `all`."""
        subjects = self.ledger.subjects(kind).where(self.as_of, condition) if self.is_indexed(kind) else None
        return None if subjects is None else self._with_derived(kind, self._stored_items(kind, subjects))

    def called(self, kind: type[AnyItem], ref: str) -> Sequence[AnyItem]:
        """At least the items whose id on the day is this one."""
        some = self._called(kind, ref)
        return self.all(kind) if some is None else some

    def _called(self, kind: type[AnyItem], ref: str) -> Sequence[AnyItem] | None:
        spellings = {indexed(ref), indexed(fold(ref))}
        return self.kept(("called", kind, ref), lambda: self.where(kind, items.c.ref.in_(spellings)))

    def _naming(self, kind: type[AnyItem], field: str, target: type[Item], ref: str) -> Sequence[AnyItem] | None:
        """At least the items whose `field` leads to the `target` with this ref. None means: use `all`."""
        if not self.is_indexed(kind):
            return None
        texts = None
        if field in NAMES:
            texts = {text for text in self.written(kind, field) if (one := self.get(target, text)) and one.ref == ref}
        elif field in REFERENCES:
            texts = self.spellings(target, ref)
        return None if texts is None else self.where(kind, items.c[field].in_({*map(indexed, texts)}))

    def spellings(self, kind: type[Item], ref: str) -> set[str] | None:
        """Folded, at least the references that lead to the item with this ref. None means that there is no telling."""
        called = self.all(kind) if kind is Audit else self._called(kind, ref)
        if called is None:
            return None
        uids = [one.uid for one in called if one.uid and fold(one.ref) == fold(ref)]
        return {fold(ref), *map(fold, uids), *(key for uid in uids for key in self.ledger.subjects(kind)[uid].keys)}

    def _index(self, kind: type[Item], ref: str) -> dict[str, Any]:
        """By what they are called, at least the items that may be called `ref`."""
        if kind not in self._indexes:
            if (called := self._called(kind, ref)) is not None:
                return _by_name(kind, called)
            if kind in _TOLD_APART and (called := self.kept(("alone", kind, ref), lambda: self._alone(kind, ref))):
                return _by_name(kind, called)
            every = self.all(kind)
            keep = partial(self.reused, of=every, given=None) if kind in _TOLD_APART else self.kept
            self._indexes[kind] = keep(("index", kind), make=partial(_by_name, kind, every))
        return self._indexes[kind]

    def _alone(self, kind: type[Item], ref: str) -> list[Item]:
        """A person or a system that is asked for by its very id needs none of the others, if those are yet unread."""
        if self.known_at or self.has_made(("listed", kind)):
            return []
        some = self.ledger.subjects(kind).where(self.as_of, items.c.ref == indexed(fold(ref))) or ()
        found = (item for one in some if (item := one.on(self.as_of)) and fold(item.ref) == fold(ref))
        return [self._items[kind].setdefault(item.uid, item) for item in found]

    def item(self, kind: str, ref: str) -> Item | None:
        """What a citation points to."""
        return self.get(KINDS[kind], ref) if kind in KINDS else None


def _by_name(kind: type[Item], some: Sequence[Item]) -> dict[str, Any]:
    index = {fold(name): item for item in some if (name := getattr(item, "name", None))} if kind is System else {}
    for item in some:
        ref = item.ref
        index[ref] = index[fold(ref)] = item
    return index


def grouped(pairs: Iterable[tuple[str, Value]]) -> Mapping[str, list[Value]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)


def _as_finding(page: PageFinding, said: Finding | None) -> Finding:
    """A page finding with what people added to it. The page decides whether it is open, where a browser can tell."""
    base = said or Finding(id=page.id)
    status, closed_on = (base.status if base.status in OPEN_STATUSES else "open"), None
    if page.status == "fixed":
        status, closed_on = "closed", page.judged_on
    elif page.suppressed:
        status, closed_on = "dismissed", page.ruling.date if page.ruling else None
    elif base.status == "closed":
        status, closed_on = "closed" if page.closed_on else "open", page.closed_on
    elif page.sighting.by != "browser" and base.closed_on and base.closed_on >= page.seen_on:
        status, closed_on = base.status, base.closed_on
    return structs.replace(
        base,
        id=page.id,
        title=page.title,
        system=page.site,
        status=status,
        status_text=page.standing,
        raised_on=page.first_seen_on,
        closed_on=closed_on,
    )
