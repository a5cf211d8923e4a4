"""What can be asked of each kind: its fields, stored or worked out, and the kinds that it is linked to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, get_args

from precedent.queries import history
from precedent.readiness import facts
from precedent.readiness.coverage import COVERS, Covered, covered
from precedent.readiness.rehearsal import rehearse_request
from precedent.readiness.rehearsal.result import STANDINGS
from precedent.readiness.rehearsal.run import RULES, no_evidence
from precedent.record.forms import FORMS
from precedent.record.kinds import (
    Audit,
    AuditRequest,
    Control,
    ControlTest,
    Evidence,
    Finding,
    Item,
    Obligation,
    Person,
    Remediation,
    RiskAcceptance,
    System,
    Work,
)
from precedent.state import State
from precedent.state.cast import cast_of
from precedent.state.lookup import is_coming
from precedent.state.movements import Movement, last_extended
from precedent.state.owners import leavers
from precedent.state.requests import attached_to, file_of, returns_of, submissions_of

WORK = (Finding.kind, Remediation.kind)
LISTED = (AuditRequest.kind, Obligation.kind)
"""The kinds whose ids are those of someone else's list."""
SEVERITIES = ("critical", "high", "medium", "low")
STATUSES = ("open", "in_progress", "closed", "dismissed", "accepted")
REQUEST_STATUSES = ("to_do", "submitted", "accepted", "returned")
OWED = ("to_do", "returned")
"""The statuses in which a request is ours to act on."""
Type = Literal["flag", "choice", "text", "id", "person", "system", "audit", "date", "days", "number"]
Reader = Callable[[State, Any], Any]


@dataclass(frozen=True)
class Field:
    type: Type
    says: str
    """A condition on it in words; `{}` is the value or the comparison."""
    read: Reader
    """None for no value, and a tuple where there can be several."""
    noun: str = ""
    """What to call it, where its name with spaces will not do."""
    denies: str = ""
    """A flag's negation in words, where "not" before it will not do."""
    choices: tuple[str, ...] = ()
    during: Callable[[State, Any, date, date], bool] | None = None
    """For a date that is not simply in or out of a period: whether it counts in one."""


def _own(name: str) -> Reader:
    return lambda _, item: getattr(item, name)


def _people(name: str) -> Reader:
    return lambda state, item: cast_of(state).names(getattr(item, name)) or None


def _ref(kind: type[Item], written: Reader) -> Reader:
    def read(state: State, item: Item) -> str | None:
        known = state.get(kind, ref := written(state, item))
        return known.ref if known else ref

    return read


def _days(first: date | None, last: date | None) -> int | None:
    return (last - first).days if first and last else None


def _began(work: Work) -> date | None:
    return work.raised_on if isinstance(work, Finding) else getattr(work, "opened_on", None)


def _closed_on(work: Work) -> date | None:
    """Only a fix counts: what was dismissed or accepted was not closed."""
    return work.closed_on if work.status == "closed" else None


def _status(state: State, work: Work) -> str:
    if state.is_open(work):
        return "in_progress" if work.status == "in_progress" else "open"
    return work.status if work.status in ("closed", "dismissed") else "accepted"


def _days_overdue(state: State, work: Work) -> int | None:
    """As readiness has it: nothing is overdue under a finding whose risk is accepted."""
    is_late = work.due and work.due < state.as_of and state.is_open(work)
    return _days(work.due, state.as_of) if is_late and not facts.is_under_acceptance(state, work) else None


def _auditor(state: State, name: str | None) -> str | None:
    return cast_of(state).name(state.auditor(name) or name)


def _raised_by(state: State, finding: Finding) -> str | None:
    audit = state.get(Audit, finding.audit)
    return _auditor(state, audit.auditor) if audit else None


def _last_tested(state: State, control: Control) -> date | None:
    return tests[-1].tested_on if (tests := state.tests_of(control.id)) else None


def _latest_is(result: str) -> Reader:
    return lambda state, control: bool(tests := state.tests_of(control.id)) and tests[-1].result == result


def _needs_retest(state: State, control: Control) -> bool:
    through = facts.good_through(state, control)
    is_stale = through is None or through < state.as_of or facts.changed_since_test(state, control)
    return is_stale and control.applies and not state.is_retired(control)


def _next_test(state: State, control: Control) -> date | None:
    return facts.good_through(state, control) if control.applies else None


def _is_live(state: State, acceptance: RiskAcceptance) -> bool:
    return (acceptance.withdrawn_on or date.max) > state.as_of <= (acceptance.expires_on or date.max)


def _covered(state: State, audit: Audit | Obligation) -> tuple[str, ...] | None:
    named = tuple(one.id if (one := state.get(System, name)) else name for name in audit.systems)
    return named or tuple(one.id for one in state.all(System)) or None


def _of_its_finding(read: Reader) -> Reader:
    return lambda state, one: read(state, finding) if (finding := facts.finding_behind(state, one)) else None


def _is_withdrawn(state: State, request: AuditRequest) -> bool:
    return (request.withdrawn_on or date.max) <= state.as_of


def _days_late(state: State, request: AuditRequest) -> int | None:
    is_owed = request.status in OWED and not _is_withdrawn(state, request)
    return _days(request.due, state.as_of) if is_owed and (request.due or date.max) < state.as_of else None


def _asked_by(state: State, request: AuditRequest) -> str | None:
    return _auditor(state, audit.auditor) if (audit := state.get(Audit, request.audit)) else None


def _of_its_control(state: State, request: AuditRequest) -> str | None:
    return state.system_of(control) if (control := state.get(Control, request.control)) else None


def _last_submission(read: Reader) -> Reader:
    return lambda state, request: read(state, sent[-1]) if (sent := submissions_of(state, request)) else None


def _of_its_file(read: Reader) -> Reader:
    return lambda state, evidence: read(state, file) if (file := file_of(state, evidence)) else None


def _rows(state: State, obligation: Obligation) -> list[Covered]:
    return state.kept(("covered", obligation.ref), lambda: covered(state, obligation))


def _lacks(has: Callable[[Covered], object]) -> Reader:
    """On any of its systems. One that is not yet in force can lack it too: it will be asked for."""
    return lambda state, one: not one.not_applicable and not all(map(has, _rows(state, one)))


def _has(has: Callable[[Covered], object]) -> Reader:
    return lambda state, one: all(map(has, _rows(state, one)))


def _is_tested(row: Covered) -> bool:
    return "tested" in row.controls.values()


def _mapped(state: State, obligation: Obligation) -> tuple[str, ...] | None:
    return tuple(one.id if (one := state.get(Control, name)) else name for name in obligation.controls) or None


_NAMED = {
    "id": Field("id", "with the id {}", _own("ref")),
    "title": Field("text", "with {} in the title", _own("label")),
}
_SYSTEM = Field("system", "on {}", State.system_of)
_CONTROL = Field("id", "under control {}", _ref(Control, _own("control")))
_FINDING = Field("id", "for finding {}", _ref(Finding, _own("finding")))
_OWNED = {
    "owner": Field("person", "owned by {}", _people("owner")),
    "owner_left": Field(
        "flag",
        "whose owner has left",
        lambda state, item: bool(leavers(state, item.owner)),
        denies="with no owner who has left",
    ),
}
_WORK = {
    **_NAMED,
    **_OWNED,
    "open": Field("flag", "open", State.is_open),
    "closed": Field("flag", "closed", lambda _, work: work.status == "closed"),
    "overdue": Field("flag", "overdue", lambda state, work: _days_overdue(state, work) is not None),
    "not_started": Field(
        "flag", "not started", lambda state, work: _status(state, work) == "open", denies="started or no longer open"
    ),
    "status": Field("choice", "{}", _status, choices=STATUSES),
    "severity": Field("choice", "{}", facts.severity_of, choices=SEVERITIES),
    "system": _SYSTEM,
    "control": Field("id", "under control {}", _ref(Control, _of_its_finding(_own("control")))),
    "audit": Field("audit", "raised in {}", _ref(Audit, _of_its_finding(_own("audit")))),
    "raised_by": Field("person", "raised by {}", _of_its_finding(_raised_by), noun="auditor"),
    "raised_on": Field("date", "raised {}", lambda _, work: _began(work), noun="date raised"),
    "due": Field("date", "due {}", _own("due"), noun="due date"),
    "first_due": Field(
        "date", "first promised {}", lambda _, work: work.dues[0] if work.dues else None, noun="first due date"
    ),
    "closed_on": Field("date", "closed {}", lambda _, work: _closed_on(work), noun="closing date"),
    "days_overdue": Field("days", "overdue by {}", _days_overdue),
    "days_open": Field(
        "days", "open for {}", lambda state, work: _days(_began(work), state.as_of) if state.is_open(work) else None
    ),
    "days_to_close": Field("days", "closed in {}", lambda _, work: _days(_began(work), _closed_on(work))),
    "slips": Field("number", "put back {} times", _own("slips"), noun="times put back"),
    "extended_on": Field("date", "last put back {}", last_extended, noun="latest extension"),
}

FIELDS: Mapping[str, Mapping[str, Field]] = {
    "findings": {
        **_WORK,
        "remediation_count": Field(
            "number", "with {} remediations", lambda state, one: len(state.remediations_of(one)), noun="remediations"
        ),
        "reopened_on": Field("date", "last reopened {}", history.latest("reopened"), noun="latest reopening"),
        "accepted_until": Field("date", "with an acceptance ending {}", history.accepted_until, noun="acceptance end"),
        "repeat": Field("flag", "repeating an earlier one", history.is_a_repeat),
        "undated": Field("flag", "closed with no date of its own", facts.is_undated, denies="with no undated closure"),
        **{
            f"counted_{what}": Field(
                "date", f"counted as {what} {{}}", history.latest(what), f"day {what}", during=history.counted_as(what)
            )
            for what in get_args(Movement)
        },
    },
    "remediations": {
        **_WORK,
        "finding": _FINDING,
        "environment": Field("text", "in the environment {}", _own("environment")),
        "unverified": Field(
            "flag",
            "closed but unverified",
            lambda state, fix: facts.unverified(state, fix) is not None,
            denies="with no unverified closure",
        ),
    },
    "controls": {
        **_NAMED,
        **_OWNED,
        "system": _SYSTEM,
        "retired": Field("flag", "retired", State.is_retired),
        "failed": Field(
            "flag", "whose latest test failed", _latest_is("fail"), denies="with no failure as the latest test"
        ),
        "passed": Field(
            "flag", "whose latest test passed", _latest_is("pass"), denies="with no pass as the latest test"
        ),
        "needs_retest": Field("flag", "due for re-testing", _needs_retest),
        "last_tested": Field("date", "last tested {}", _last_tested, noun="latest test"),
        "due": Field("date", "with the next test due {}", _next_test, noun="next test"),
        "days_since_test": Field(
            "days", "last tested {} ago", lambda state, one: _days(_last_tested(state, one), state.as_of)
        ),
        "requirement_changed_on": Field(
            "date", "with a requirement changed {}", _own("requirement_changed_on"), noun="change of requirement"
        ),
        "test_every_months": Field(
            "number",
            "tested every {} months",
            lambda _, one: facts.months_between_tests(one),
            noun="months between tests",
        ),
    },
    "control_tests": {
        "control": Field("id", "of control {}", _CONTROL.read),
        "system": _SYSTEM,
        "tested_on": Field("date", "run {}", _own("tested_on"), noun="date"),
        "result": Field("choice", "with the result {}", _own("result"), choices=("pass", "fail")),
        "tester": Field("person", "run by {}", _people("tester")),
    },
    "evidence": {
        **_NAMED,
        "control": _CONTROL,
        "system": _SYSTEM,
        "format": Field("text", "with {} in the format", _own("format")),
        "prepared_on": Field("date", "prepared {}", _own("prepared_on"), noun="date prepared"),
        "superseded": Field("flag", "superseded", State.is_superseded),
        "form": Field(
            "choice",
            "whose file's form is {}",
            _of_its_file(lambda _, file: file.form.replace(" ", "_")),
            choices=tuple(form.replace(" ", "_") for form in FORMS),
        ),
        "speaks_from": Field("date", "whose first day is {}", _of_its_file(_own("speaks_from")), noun="first day"),
        "speaks_to": Field("date", "whose last day is {}", _of_its_file(_own("speaks_to")), noun="last day"),
    },
    "requests": {
        **_NAMED,
        **_OWNED,
        "audit": Field("audit", "for {}", _ref(Audit, _own("audit"))),
        "auditor": Field("person", "from {}", _asked_by),
        "state": Field("choice", "{}", lambda state, one: rehearse_request(state, one).state, choices=STANDINGS),
        "status": Field("choice", "{}", _own("status"), choices=REQUEST_STATUSES),
        "rule": Field(
            "choice",
            "with the objection {}",
            lambda state, one: tuple({why.rule: 0 for why in rehearse_request(state, one).reasons}) or None,
            noun="objection",
            choices=tuple(rule.__name__ for rule in (no_evidence, *RULES)),
        ),
        "open": Field("flag", "open", lambda state, one: one.status != "accepted" and not _is_withdrawn(state, one)),
        "overdue": Field("flag", "overdue", lambda state, one: _days_late(state, one) is not None),
        "handed_over": Field(
            "flag", "handed over", lambda state, one: one.status != "to_do" or bool(submissions_of(state, one))
        ),
        "was_returned": Field(
            "flag", "returned at any time", lambda state, one: bool(returns_of(state, one)), denies="never returned"
        ),
        "withdrawn": Field("flag", "withdrawn", _is_withdrawn),
        "due": Field("date", "due {}", _own("due"), noun="due date"),
        "days_overdue": Field("days", "overdue by {}", _days_late),
        "submitted_on": Field("date", "last submitted {}", _last_submission(_own("date")), noun="date submitted"),
        "submitted_by": Field("person", "last submitted by {}", _last_submission(_people("by")), noun="submitter"),
        "period_from": Field("date", "with a period starting {}", _own("period_from"), noun="period's start"),
        "period_to": Field("date", "with a period ending {}", _own("period_to"), noun="period's end"),
        "section": Field("text", "with {} in the section", _own("section")),
        "control": _CONTROL,
        "system": Field("system", "under a control on {}", _of_its_control),
        "attached": Field(
            "id",
            "with {} attached",
            lambda state, one: tuple(piece.evidence.id for piece in attached_to(state, one)) or None,
            noun="attachment",
        ),
    },
    "obligations": {
        **_NAMED,
        "framework": Field("text", "of {}", _own("framework")),
        "coverage": Field(
            "choice",
            "whose coverage is {}",
            lambda state, one: tuple({row.state: 0 for row in _rows(state, one)}),
            choices=tuple(COVERS),
        ),
        "no_control": Field(
            "flag",
            "that apply and have no live control",
            _lacks(lambda row: row.controls),
            denies="that have a live control or do not apply",
        ),
        "no_tested_control": Field(
            "flag",
            "that apply and have no control with a current pass",
            _lacks(_is_tested),
            denies="that have a control with a current pass or do not apply",
        ),
        "covered": Field("flag", "with a live control", _has(lambda row: row.controls)),
        "tested": Field("flag", "with a control that has a current pass", _has(_is_tested)),
        "not_applicable": Field("flag", "that do not apply", _own("not_applicable"), denies="that apply"),
        "in_force": Field("flag", "in force", lambda state, one: (one.applies_from or date.min) <= state.as_of),
        "applies_from": Field("date", "coming into force {}", _own("applies_from"), noun="start date"),
        "system": Field("system", "for {}", _covered),
        "control": Field("id", "mapped to {}", _mapped),
    },
    "risk_acceptances": {
        "finding": _FINDING,
        "system": Field("system", "on {}", _of_its_finding(State.system_of)),
        "severity": Field("choice", "{}", _of_its_finding(facts.severity_of), choices=SEVERITIES),
        "accepted_by": Field("person", "accepted by {}", _people("accepted_by"), noun="signer"),
        "accepted_on": Field("date", "accepted {}", _own("accepted_on"), noun="date accepted"),
        "expires_on": Field("date", "ending {}", _own("expires_on"), noun="end date"),
        "live": Field("flag", "in force", _is_live),
        "expired": Field("flag", "expired", lambda state, one: (one.expires_on or date.max) < state.as_of),
    },
    "audits": {
        **_NAMED,
        "auditor": Field("person", "by {}", lambda state, audit: _auditor(state, audit.auditor)),
        "date": Field("date", "starting {}", _own("date")),
        "system": Field("system", "covering {}", _covered),
        "upcoming": Field("flag", "coming or under way", is_coming, denies="over"),
    },
    "evidence_rulings": {
        "auditor": Field("person", "by {}", lambda state, ruling: _auditor(state, ruling.auditor)),
        "date": Field("date", "made {}", _own("date")),
        "decision": Field("choice", "{}", _own("decision"), choices=("accepted", "rejected")),
        "format": Field("text", "with {} in the format", _own("format")),
        "topic": Field("text", "with {} in the topic", _own("topic")),
    },
    "systems": {**_NAMED, **_OWNED, "system": Field("system", "called {}", State.system_of)},
    "people": {
        "name": Field("person", "called {}", _own("name")),
        "role": Field("text", "with {} in the role", _own("role")),
        "left_on": Field("date", "leaving {}", _own("left_on"), noun="leaving date"),
        "left": Field(
            "flag",
            "who have left",
            lambda state, person: (person.left_on or date.max) <= state.as_of,
            denies="who have not left",
        ),
    },
    "notes": {
        "text": Field("text", "with {} in the text", _own("text")),
        "category": Field("text", "with {} in the category", _own("category")),
        "about": Field("text", "about {}", _own("about"), noun="subject"),
        "date": Field("date", "dated {}", _own("date")),
    },
}

LINKS: Mapping[str, Mapping[str, tuple[str, str]]] = {
    "findings": {
        "remediations": ("id", "finding"),
        "risk_acceptances": ("id", "finding"),
        "controls": ("control", "id"),
        "evidence": ("control", "control"),
    },
    "remediations": {"findings": ("finding", "id")},
    "controls": dict.fromkeys((ControlTest.kind, Evidence.kind, *WORK, *LISTED), ("id", "control")),
    "control_tests": {"controls": ("control", "id")},
    "evidence": {"controls": ("control", "id"), "requests": ("id", "attached")},
    "requests": {"controls": ("control", "id"), "evidence": ("attached", "id"), "audits": ("audit", "id")},
    "obligations": {"controls": ("control", "id")},
    "risk_acceptances": {"findings": ("finding", "id")},
    "audits": dict.fromkeys((*WORK, AuditRequest.kind), ("id", "audit")),
    "systems": dict.fromkeys((*WORK, Control.kind, Evidence.kind, Audit.kind, *LISTED), ("id", "system")),
    "people": dict.fromkeys((*WORK, Control.kind, System.kind, AuditRequest.kind), ("name", "owner")),
}
"""Each link as a join: the item's own field, and the linked kind's field that has the same value."""
SCOPED = frozenset(FIELDS) - {Person.kind, Audit.kind, "evidence_rulings", "notes", *LISTED}
"""The kinds that can be in or out of an audit's scope."""


def fields_of(kinds: Sequence[str]) -> Mapping[str, Field]:
    """Those that all of these kinds have."""
    return {name: field for name, field in FIELDS[kinds[0]].items() if all(name in FIELDS[kind] for kind in kinds)}


def noun_for(kinds: Sequence[str], name: str) -> str:
    return FIELDS[kinds[0]][name].noun or name.replace("_", " ")


def value_of(state: State, item: Item, name: str) -> Any:
    return FIELDS[item.kind][name].read(state, item)


def values_of(state: State, item: Item, name: str) -> tuple[Any, ...]:
    return each_in(value_of(state, item, name))


def each_in(value: Any) -> tuple[Any, ...]:
    return () if value is None else value if isinstance(value, tuple) else (value,)
