"""The rule that keeps missing data from reading as "ready"."""

from collections.abc import Callable, Iterator

from precedent.language.prose import count, day, listed
from precedent.readiness.candidates import leading_nowhere
from precedent.readiness.facts import coming_due, is_doubtful
from precedent.readiness.gap import Objection
from precedent.readiness.rules import sources
from precedent.readiness.rules.each import Each, each
from precedent.readiness.scope import Occasion, Scope
from precedent.readiness.wording import IMPLEMENTATION, given
from precedent.record.kinds import (
    Audit,
    Control,
    ControlTest,
    Evidence,
    Finding,
    Item,
    Person,
    Remediation,
    RiskAcceptance,
    Site,
    System,
    Tracker,
    Work,
    fold,
)
from precedent.record.patterns import PATTERNS
from precedent.state.owners import owners_of
from precedent.state.pages.failures import why_failed


def _empty_systems(scope: Scope) -> Iterator[Objection]:
    state = scope.state
    written = state.written(Finding, "system") | {item.system for item in scope.judged[Control]}
    filled = {system.id for name in written if (system := state.get(System, name))}
    for system in scope.systems:
        if system.id not in filled:
            yield system, "is in scope, and the record has no control or finding for it"
    if scope.audit and (unknown := [name for name in scope.audit.systems if not state.get(System, name)]):
        yield scope.audit, f"covers {listed(unknown)}, which the record does not have as a system"


@each(Control)
def _unready_control(on: Occasion, control: Control) -> Iterator[Objection]:
    """One that has never been tested is due for its test, and is reported there."""
    unready = IMPLEMENTATION.get(control.implementation_status or "")
    if unready and (tests := on.state.tests_of(control.id)) and tests[-1].result == "pass":
        yield control, f"is {unready}, though it passed its latest test", tests[-1]


def _sites(scope: Scope) -> Iterator[Objection]:
    for system, run in scope.failed_audits:
        reason = (why_failed(run) or "").rstrip(".")
        yield system, f"could not be audited in {run.version} on {run.device} on {day(run.date)} ({reason})", run
    for system in scope.systems:
        names = [fold(name) for name in (system.id, system.name) if name]
        history = next((scope.state.sites[name] for name in names if name in scope.state.sites), None)
        if history is None:
            if any(scope.state.get(Site, name) for name in names):
                yield system, "is a registered site whose pages have not been audited"
            continue
        latest = history.versions[-1]
        missed = [f"{stage.stage} on {run.device} ({stage.reason or 'not reached'})" for run, stage in latest.missed]
        if missed:
            yield system, f"was not walked in full in {latest.version}: the audit did not reach {listed(missed)}"
        unchecked = [one.name for id, one in PATTERNS.items() if any(id not in run.patterns for run in latest.runs)]
        if unchecked:
            yield system, f"was not checked in {latest.version} for {listed(unchecked, 4)}"


def _imports(scope: Scope) -> Iterator[Objection]:
    trackers = scope.state.all(Tracker)
    missing = {uid: tracker for tracker in trackers for uid in tracker.missing}
    for tracker in trackers:
        for doubt in tracker.doubts:
            way_out = "import the file again and say which column is the status"
            yield tracker, f"has statuses in doubt: in {doubt.file}, {doubt.reason}; {way_out}"
        if tracker.unfinished:
            files = listed((row.file for row in tracker.rejected), 5)
            way_out = f"import the same files again, or set it aside with `precedent undo {tracker.id}`"
            yield tracker, f"is an import that did not finish, and left {files} out of the record; {way_out}"
        elif tracker.rejected:
            rows = (f"{row.file}{given(' row', row.row)}: {row.reason}" for row in tracker.rejected)
            yield tracker, f"has {count(len(tracker.rejected), 'rejected row')} not since loaded: {listed(rows, 3)}"
    for work in scope.open_work if missing else ():
        if work.uid in missing:
            yield work, f"is open, but missing from the latest export of {missing[work.uid].id}"
    for request in scope.requests if missing else ():
        if request.uid in missing and request.status != "accepted":
            yield request, "is no longer on the auditor's list; withdraw it if they no longer ask for it"


@each(Finding, if_open=True)
def _suspicion(on: Occasion, finding: Finding) -> Iterator[Objection]:
    if is_doubtful(on.state, finding):
        again = on.state.page_findings[finding.id].raised_again
        why = f"needs a new ruling because {again}" if again else "nobody has ruled on it"
        yield finding, f"is suspected, and {why}{coming_due(on.state, finding)}"


def _references(kind: type[Item], **targets: type[Item]) -> Iterator[Each]:
    def leads_nowhere(field: str, target: type[Item]) -> Each:
        def judge(on: Occasion, item: Item) -> tuple[Objection, ...]:
            if (ref := getattr(item, field)) and not on.state.is_recorded(target, ref):
                return ((item, f"refers to {target.noun} {ref}, which is not in the record"),)
            return ()

        return Each(judge, (kind,), could=leading_nowhere(field, target))

    return (leads_nowhere(field, target) for field, target in targets.items())


@each(Finding, Remediation, Control, if_open=True)
def _unknown_owner(on: Occasion, item: Work | Control) -> Iterator[Objection]:
    """Nobody can tell whether such an owner is still there. With no people list at all, names are taken as given."""
    state = on.state
    for name in owners_of(state, item.owner) if state.all(Person) else ():
        if not state.get(Person, name):
            fitting = listed((person.name for person in state.people.candidates(name)), 4)
            doubt = f"a name that fits {fitting}" if fitting else "who is not in the people list"
            yield item, f"is owned by {name}, {doubt}"


NEEDS_REVIEW: tuple[Callable[[Scope], Iterator[Objection]], ...] = (
    _empty_systems,
    _sites,
    _imports,
    _suspicion,
    *_references(Finding, system=System, control=Control, audit=Audit),
    *_references(Remediation, finding=Finding, system=System),
    *_references(Control, system=System),
    *_references(Evidence, control=Control, superseded_by=Evidence),
    *_references(ControlTest, control=Control),
    *_references(RiskAcceptance, finding=Finding),
    _unknown_owner,
    _unready_control,
    sources.stale,
)
