"""Fields as SQL over the derived tables, as far as those have columns for them."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from precedent.queries.fields import FIELDS, SEVERITIES, STATUSES, Reader
from precedent.record.derived.snapshot import holds
from precedent.record.derived.tables import BY_ID, Sql, indexed, items, may_be_of_a_page
from precedent.record.kinds import (
    OPEN_STATUSES,
    Audit,
    Control,
    ControlTest,
    Evidence,
    Finding,
    Item,
    Person,
    Remediation,
    RiskAcceptance,
    System,
    Work,
    fold,
)
from precedent.state import State
from precedent.state.cast import cast_of
from precedent.state.state import MAY_BE_A_PAGE_FINDING, grouped

Doubts = Mapping[str, Sql]
"""By name, rows of which some SQL may say the wrong thing. Their items are read and judged one by one."""
MOST_VALUES = 10_000
"""In one statement's lists of cells, and again in those of acceptances. SQLite takes 32,766 parameters."""
_row, _parents = items.c, items.alias("parent")
IS_OPEN = _row.status.in_(OPEN_STATUSES)
NO_DOUBTS: Doubts = {}
WITHOUT_TEXTS: Doubts = {"texts": _row.last_day < date.max}
_PARENTS: Mapping[type[Item], tuple[str, type[Item]]] = {
    Remediation: ("finding", Finding),
    Evidence: ("control", Control),
    ControlTest: ("control", Control),
}
_OWNED = (Finding, Remediation, Control)


class Column(NamedTuple):
    """It holds of the rows that are neither `exceptional` nor among its `doubts`."""

    sql: sa.ColumnElement[Any]
    values: Mapping[Any, Any] | None = None
    """What the field comes to for each cell but NULL. With None, a cell is itself the value."""
    only: Sql = sa.true()
    """At least the rows that have a value, doubts or none. An index may find them."""
    doubts: Doubts = NO_DOUBTS
    is_a_key: bool = False
    """Whether a cell is a text by `naturally`, and so good only for ordering."""


def exceptional(state: State, kind: type[Item]) -> Sequence[Sql] | None:
    """The rows whose columns do not tell all: page findings, and acceptances that are recorded apart or have run out.

    None where they are too many.
    """
    has_run_out = _row.accepted_until.is_not(None) & (_row.accepted_until < state.as_of)
    if kind is not Finding:
        return [has_run_out] if kind is Remediation else []
    refs = _with_acceptances(state)
    return None if refs is None else [has_run_out, MAY_BE_A_PAGE_FINDING, *([_row.ref.in_(refs)] if refs else ())]


def _with_acceptances(state: State) -> Sequence[str] | None:
    def found() -> list[str] | None:
        written = [one.finding for one in state.all(RiskAcceptance)]
        if len(written) > MOST_VALUES:
            return None
        state.fetch(Finding, written)
        return sorted({indexed(fold(finding.ref)) for ref in written if (finding := state.get(Finding, ref))})

    return state.kept("findings with acceptances", found)


def parent_of(kind: type[Item]) -> type[Item] | None:
    """The kind from which it takes its system."""
    return _PARENTS[kind][1] if kind in _PARENTS else None


def column_of(state: State, kind: type[Item], name: str) -> Column | None:
    """Of a field that is no flag, and of `owner_left` and `overdue`."""
    if name in ("owner", "owner_left") and kind in _OWNED:
        return Column(_row.owner, values_by_cell(state, kind, name))
    if name == "system" and (kind in _OWNED or kind in _PARENTS):
        return _system(state, kind)
    if name == "id" and kind in BY_ID:
        return Column(_row.sorted_as, is_a_key=True)
    if name == "title" and kind in BY_ID:
        return Column(sa.func.coalesce(_row.titled_as, _row.sorted_as), doubts=WITHOUT_TEXTS, is_a_key=True)
    if kind in _PARENTS and name == _PARENTS[kind][0]:
        id = _of_its_parent(state, kind, "sorted_as")
        return id and id._replace(is_a_key=True)
    if issubclass(kind, Work):
        return _of_work(state, kind, name)
    return Column(_row.began) if name == kind.begins else None


def _of_work(state: State, kind: type[Item], name: str) -> Column | None:
    today, is_closed = state.as_of.toordinal(), _row.status == "closed"
    began, due, closed_on = (sa.type_coerce(_row[one], sa.Integer) for one in ("began", "due", "closed_on"))
    match name:
        case "due":
            return Column(_row.due)
        case "raised_on":
            return Column(_row.began)
        case "closed_on":
            return Column(sa.case((is_closed, _row.closed_on)), only=is_closed)
        case "days_to_close":
            return Column(sa.case((is_closed, closed_on - began)), only=is_closed)
        case "days_open":
            return Column(sa.case((IS_OPEN, today - began)), only=IS_OPEN)
        case "overdue":
            return _overdue(state, kind)
        case "days_overdue" if late := _overdue(state, kind):
            return late._replace(sql=sa.case((late.sql, today - due)))
        case "status":
            return Column(_row.status, {one: one for one in STATUSES})
        case "severity" if severity := _inherited(state, kind, "severity"):
            return severity._replace(values={one: one for one in SEVERITIES})
        case "audit" | "raised_by":
            return _by_audit(state, kind, name)
    return None


def _overdue(state: State, kind: type[Item]) -> Column | None:
    """A remediation is not overdue while the risk of its finding is accepted."""
    is_late = IS_OPEN & (_row.due < state.as_of)
    if kind is Finding:
        return Column(is_late, only=is_late)
    status = _of_its_parent(state, kind, "status")
    return status and status._replace(sql=is_late & (sa.func.coalesce(status.sql, "") != "accepted"), only=is_late)


def _by_audit(state: State, kind: type[Item], name: str) -> Column | None:
    column = Column(_row.audit) if kind is Finding else _of_its_parent(state, kind, "audit")
    audits, read = grouped((indexed(fold(one.id)), one) for one in state.all(Audit)), FIELDS[Finding.kind][name].read
    if column is None or len(audits) > MOST_VALUES // 10:
        return None
    values = {cell: read(state, Finding(id="", audit=one.id)) for cell, (one, *twins) in audits.items() if not twins}
    is_unknown = column.sql.is_not(None) & column.sql.not_in(sorted(values))
    return column._replace(values=values, doubts={**column.doubts, "audit": is_unknown})


def _system(state: State, kind: type[Item]) -> Column | None:
    parent = parent_of(kind)
    each = [values_by_cell(state, one, "system") for one in (kind, parent) if one and one in _OWNED]
    values = state.reused(("systems by cell", kind), (), each, lambda: {**each[0], **each[-1]})
    column = _inherited(state, kind, "system")
    return column and column._replace(values=values)


def _inherited(state: State, kind: type[Item], name: str) -> Column | None:
    """Its parent's cell, or else its own."""
    if kind not in _PARENTS:
        return Column(_row[name])
    column = _of_its_parent(state, kind, name)
    return column and column._replace(sql=sa.func.coalesce(column.sql, _row[name]))


def _of_its_parent(state: State, kind: type[Item], name: str) -> Column | None:
    """In doubt, unless the reference is the present id of one item alone, and that is not `exceptional`."""
    (reference, parent), theirs = _PARENTS[kind], _parents.c
    accepted = _with_acceptances(state) if parent is Finding else ()
    if accepted is None or not state.tables_of(parent):
        return None
    is_it = holds(parent, state.as_of, _parents) & (theirs.ref == _row[reference])
    is_unusual = (theirs.accepted_until < state.as_of) | may_be_of_a_page(theirs.ref) | theirs.ref.in_(accepted)
    weight = sa.select(sa.func.sum(sa.case((is_unusual, 2), else_=1))).where(is_it).correlate(items).scalar_subquery()
    return Column(
        sa.select(theirs[name]).where(is_it).correlate(items).limit(1).scalar_subquery(),
        doubts={"parent": _row[reference].is_not(None) & (sa.func.coalesce(weight, 0) != 1)},
    )


def values_by_cell(state: State, kind: type[Item], name: str) -> Mapping[str, Any]:
    """What a field comes to for each text in the one column that it turns on, by that text as the table has it."""
    column = "system" if name == "system" else "owner"
    read: Reader = FIELDS[kind.kind][name].read
    make: Callable[..., Item] = kind
    cells = state.written(kind, column)

    def each() -> dict[str, Any]:
        return {indexed(cell): read(state, make(id="", **{column: cell})) for cell in cells}

    named = System if column == "system" else Person
    others = state.ledger.subjects(System).version if named is System else cast_of(state).known
    return state.reused(("values by cell", kind, name), state.all(named), (cells, others, state.as_of), each)
