"""What an audit covers."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from precedent.readiness.candidates import fetch_what_they_name, in_scope, meeting, not_ended
from precedent.readiness.facts import is_under_acceptance
from precedent.record.derived.tables import Sql
from precedent.record.kinds import (
    Audit,
    AuditRequest,
    Control,
    ControlTest,
    Evidence,
    Finding,
    Item,
    PageRun,
    Remediation,
    RiskAcceptance,
    System,
    Work,
    fold,
)
from precedent.state import State
from precedent.state.requests import requests_of
from precedent.state.state import AnyItem

JUDGED: tuple[type[Item], ...] = (Finding, Remediation, Control, Evidence, ControlTest, RiskAcceptance)
"""The kinds that rules judge one item at a time, in the order in which they tell of them."""


@dataclass(frozen=True)
class Occasion:
    """The frozen input of a rule about one item."""

    state: State
    audit: Audit | None
    outside: Set[str]
    """The known systems that it leaves out."""

    @property
    def auditor(self) -> str | None:
        return self.audit.auditor if self.audit else None

    def covers(self, item: Item) -> bool:
        """What has no system, or an unknown one, is never left out."""
        state = self.state
        if self.outside and not isinstance(item, ControlTest) and state.system_of(item) in self.outside:
            return False
        if isinstance(item, Remediation):
            return not is_under_acceptance(state, item)
        if isinstance(item, Control):
            return item.applies and not state.is_retired(item)
        return not (isinstance(item, Evidence) and state.is_superseded(item))

    def near(self, kind: type[AnyItem], *any_of: Sql) -> Sequence[AnyItem]:
        """At least the items that it covers and whose row meets one of these conditions, if there are any."""
        state = self.state
        if self.has_tables and state.is_indexed(kind) and (any_of or self.outside):
            some = meeting(state, kind, in_scope(state, kind, self.outside) & sa.or_(*any_of or [sa.true()]))
        else:
            some = state.all(kind)
        fetch_what_they_name(state, some)
        return some

    def inside(self, kind: type[AnyItem], *any_of: Sql) -> list[AnyItem]:
        return [*filter(self.covers, self.near(kind, *any_of))]

    @cached_property
    def has_tables(self) -> bool:
        """Not for what was known on an earlier day, nor for a write that is only being tried."""
        return all(map(self.state.tables_of, JUDGED)) and bool(self.state.tables_of(Audit))


@dataclass(frozen=True)
class Scope(Occasion):
    """The frozen input of a rule about the whole. Its items are read when they are first asked for."""

    systems: Sequence[System]
    requests: Sequence[AuditRequest]
    judged: Mapping[type[Item], Sequence[Any]]
    """By kind, at least the items that it covers and a rule could object to. Empty where no rule is to be run."""
    open_among_them: Sequence[Work] | None = None

    @cached_property
    def findings(self) -> Sequence[Finding]:
        return self.inside(Finding)

    @cached_property
    def remediations(self) -> Sequence[Remediation]:
        """Without those of a finding whose risk is accepted."""
        return self.inside(Remediation)

    @cached_property
    def open_work(self) -> Sequence[Work]:
        if self.open_among_them is not None:
            return self.open_among_them
        kinds: tuple[type[Work], ...] = (Finding, Remediation)
        some = (self.judged[kind] if self.judged else self.inside(kind, not_ended(self.state, kind)) for kind in kinds)
        return [one for own in some for one in own if self.state.is_open(one)]

    @cached_property
    def controls(self) -> Sequence[Control]:
        """Without retired ones."""
        return self.inside(Control)

    @cached_property
    def evidence(self) -> Sequence[Evidence]:
        """Without what is superseded."""
        return self.inside(Evidence)

    @property
    def is_empty(self) -> bool:
        """Of findings, remediations and controls."""
        if any(self.judged.get(kind) for kind in (Finding, Remediation, Control)):
            return False
        systems = (self.state.get(System, name) for name in self.state.written(Finding, "system"))
        if any(not system or system.id not in self.outside for system in systems):
            return False
        return not (self.findings or self.remediations or self.controls)

    @property
    def failed_audits(self) -> list[tuple[System, PageRun]]:
        failed = ((self.state.get(System, run.site), run) for run in self.state.failed_audits())
        return [(system, run) for system, run in failed if system and system in self.systems]

    @property
    def system_names(self) -> tuple[str, ...]:
        """With those that the audit names and the record does not have."""
        unknown = (name for name in (self.audit.systems if self.audit else ()) if not self.state.find(name))
        return (*(system.id for system in self.systems), *unknown)


def systems_outside(state: State, covered: Sequence[str]) -> set[str]:
    """The known systems that a scope leaves out. One that names none is the whole record."""
    ids = {fold(system.id if (system := state.get(System, name)) else name) for name in covered}
    return {system.id for system in state.all(System) if fold(system.id) not in ids} if ids else set()


def occasion_of(state: State, audit: Audit | None, systems: Sequence[str] = ()) -> Occasion:
    """`systems` stands in for the audit's own. With none at all, the scope is the whole record."""
    return Occasion(state, audit, systems_outside(state, systems or (audit.systems if audit else ())))


def scope_of(state: State, audit: Audit | None, systems: Sequence[str] = ()) -> Scope:
    name = ("scope", audit and (audit.uid, audit.id), *systems)
    return state.kept(name, lambda: scope_with(occasion_of(state, audit, systems), systems, {}))


def scope_with(
    occasion: Occasion,
    systems: Sequence[str],
    judged: Mapping[type[Item], Sequence[Any]],
    open_work: Sequence[Work] | None = None,
) -> Scope:
    state, audit = occasion.state, occasion.audit

    def is_asked_here(request: AuditRequest) -> bool:
        """The auditor may ask for anything, so only a narrowing to `systems` leaves a request out."""
        control = state.get(Control, request.control) if systems else None
        return not control or state.system_of(control) not in occasion.outside

    return Scope(
        state=state,
        audit=audit,
        outside=occasion.outside,
        systems=[*filter(occasion.covers, state.all(System))],
        judged=judged,
        open_among_them=open_work,
        requests=[*filter(is_asked_here, requests_of(state, audit))] if audit else (),
    )
