"""The items worth reading, as conditions on `derived.tables.items`. Each holds of at least those that it names.

The rules then judge what was read, so a condition that lets too much through costs only time.
"""

from collections.abc import Callable, Collection, Iterable, Sequence, Set
from datetime import date
from typing import Any

import sqlalchemy as sa

from precedent.record.derived.snapshot import holds
from precedent.record.derived.tables import Sql, entries, indexed, items, may_be_of_a_page
from precedent.record.kinds import (
    OPEN_STATUSES,
    Control,
    Evidence,
    EvidenceFile,
    Finding,
    Item,
    Remediation,
    RiskAcceptance,
    System,
    Work,
)
from precedent.state import State
from precedent.state.state import AnyItem

Could = Callable[[State, type[Item]], Sql]
"""Of a rule and one of its kinds: at least the items to which it could object."""
_MOST_CELLS = 5000
"""In one list. SQLite takes 32,766 parameters in a statement."""
_MOST_LOOKED_UP = 10
_MUCH = 3
"""One part in so many."""
_row = items.c


def not_ended(state: State, kind: type[Item]) -> Sql:
    """An acceptance may have run out."""
    return _row.status.in_([*OPEN_STATUSES, "accepted"]) if issubclass(kind, Work) else sa.true()


def closed_for_a_finding_of_the_last(days: int) -> Could:
    """Remediations, unless their finding was dismissed, or was closed over so many days ago."""

    def could(state: State, kind: type[Item]) -> Sql:
        since = date.fromordinal(max(state.as_of.toordinal() - days, 1))

        def still_counts(finding: Any) -> Sql:
            is_recent = (finding.closed_on >= since) & (finding.status != "dismissed")
            return sa.or_(finding.closed_on.is_(None), finding.status == "accepted", is_recent)

        return (_row.status == "closed") & _unless_what_it_names(state, "finding", Finding, still_counts)

    return could


def leading_nowhere(field: str, target: type[Item]) -> Could:
    def could(state: State, kind: type[Item]) -> Sql:
        if target is System:
            return _with_a_cell(state, kind, _row, lambda cell: not state.is_recorded(System, cell))
        if field not in _row:
            return sa.true()
        return _row[field].is_not(None) & _unless_what_it_names(state, field, target, lambda _: sa.false())

    return could


def in_scope(state: State, kind: type[Item], outside: Set[str]) -> Sql:
    """`outside` are the ids of the systems that are left out."""

    def is_inside(kind: type[Item], row: Any) -> Sql:
        return _with_a_cell(
            state, kind, row, lambda cell: not (one := state.get(System, cell)) or one.id not in outside
        )

    def by_its_finding(finding: Any) -> Sql:
        return sa.or_(is_inside(Finding, finding), finding.system.is_(None) & by_its_own)

    if not outside or kind not in (Finding, Remediation, Control):
        return sa.true()
    by_its_own = _row.system.is_(None) | is_inside(kind, _row)
    return _unless_what_it_names(state, "finding", Finding, by_its_finding) if kind is Remediation else by_its_own


def _with_a_cell(state: State, kind: type[Item], row: Any, fits: Callable[[str], bool]) -> Sql:
    """The rows that name a system in a way that fits."""
    cells = state.written(kind, "system")
    fitting = set(filter(fits, cells))
    listed = min(fitting, cells - fitting, key=len)
    if len(listed) > _MOST_CELLS:
        return sa.true()
    is_listed: Sql = row.system.in_(sorted(map(indexed, listed)))
    return is_listed if listed is fitting else row.system.is_not(None) & ~is_listed


def _unless_what_it_names(state: State, field: str, target: type[Item], fits: Callable[[Any], Sql]) -> Sql:
    """False only where the field is the id that some items have on the day, and none of them fits.

    A former id is thus let through. So is a page finding's.
    """
    other = items.alias()
    row = other.c
    is_named = (holds(target, state.as_of, other), row.ref == _row[field], ~may_be_of_a_page(row.ref))
    best = sa.select(sa.func.max(sa.case((fits(row), 1), else_=0))).where(*is_named).correlate(items)
    return sa.func.coalesce(best.scalar_subquery(), 1) == 1


def meeting(state: State, kind: type[AnyItem], condition: Sql) -> Sequence[AnyItem]:
    """The items whose row meets it, and page findings. The kind must have its tables."""
    stored = state.tables_of(kind)
    assert stored
    uids = stored.uids(sa.select(_row.subject).where(holds(kind, state.as_of), condition))
    if _is_much_of(state, kind, uids):
        state.ledger.subjects(kind).whole()
    pages: Sequence[Any] = state.from_pages if kind is Finding else ()
    return [*state.among(kind, uids), *pages]


def _is_much_of(state: State, kind: type[Item], some: Collection[object]) -> bool:
    """Then it is quicker to read the whole kind. Counting stops as soon as it can."""
    if len(some) <= _MOST_LOOKED_UP or not (stored := state.tables_of(kind)):
        return False
    return not stored.rows(
        sa.select(entries.c.seq).where(entries.c.kind == kind.kind).offset(_MUCH * len(some)).limit(1)
    )


def fetch_what_they_name(state: State, some: Collection[Item]) -> None:
    """Read together what the rules, and the telling of their gaps, would look up one by one."""
    if len(some) <= _MOST_LOOKED_UP:
        return

    def named(field: str, own: type[Item], among: Iterable[Any]) -> set[str | None]:
        return {one.ref if isinstance(one, own) else getattr(one, field, None) for one in among}

    def fetch(kind: type[Item], refs: set[str | None]) -> None:
        if state.is_indexed(kind) and _is_much_of(state, kind, refs):
            state.all(kind)
        state.fetch(kind, refs)

    if any(isinstance(one, Evidence) for one in some):
        state.all(Evidence)
        state.all(EvidenceFile)
    fetch(Finding, named("finding", Finding, (*some, *state.all(RiskAcceptance))))
    fetch(Remediation, {one.ref for one in some if isinstance(one, Remediation) and not one.closed_on})
    fixed = [state.get(Finding, one.finding) for one in some if isinstance(one, Remediation) and one.closed_on]
    fetch(Control, named("control", Control, (*some, *fixed)))
    state.fetch_tests(named("control", Control, (*fixed, *(one for one in some if isinstance(one, Control)))))
