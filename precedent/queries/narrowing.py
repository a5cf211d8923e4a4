"""A query's conditions as SQL over the derived tables."""

import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from precedent.language.terms import stem, words
from precedent.queries.columns import IS_OPEN, MOST_VALUES, NO_DOUBTS, Column, Doubts, column_of
from precedent.queries.fields import FIELDS, each_in
from precedent.queries.query import (
    AllOf,
    AnyOf,
    AuditDate,
    Between,
    Compare,
    Condition,
    Contains,
    Flag,
    InScope,
    Is,
    Not,
    OtherField,
    Present,
)
from precedent.readiness.scope import systems_outside
from precedent.record.derived.hints import rarely
from precedent.record.derived.tables import BY_ID, Sql, indexed, items
from precedent.record.derived.terms import WITH_IDS, worded
from precedent.record.kinds import (
    Audit,
    Control,
    ControlTest,
    Evidence,
    Finding,
    Item,
    Remediation,
    RiskAcceptance,
    Work,
    fold,
)
from precedent.state import State

Aspect = str | AllOf
"""What a list can say of each item: a field, or whether it meets some conditions."""
OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_MOST_LOOKED_UP = 10
_MOST_CONDITIONS = 100
_RARE = 10
"""One owner or system in so many has few of the rows."""
_MOST_DAYS = date.max.toordinal()
_row = items.c
_REFERENCES: Mapping[tuple[type[Item], str], type[Item]] = {
    **{(kind, "finding"): Finding for kind in (Remediation, RiskAcceptance)},
    **{(kind, "control"): Control for kind in (Finding, Evidence, ControlTest)},
    (Finding, "audit"): Audit,
}
_FLAGS = {"open": IS_OPEN, "closed": _row.status == "closed", "not_started": _row.status == "open"}


class Narrowed(NamedTuple):
    """Of the rows that are not `exceptional` or in doubt: at least those that meet a condition, or exactly those."""

    sql: Sql
    is_exact: bool = True
    doubts: Doubts = NO_DOUBTS
    loosely: Sql = sa.true()
    """Where there are doubts, at least those of them that meet it."""

    @property
    def at_least(self) -> Sql:
        """Doubts or none."""
        return self.loosely if self.doubts else self.sql


ANYTHING = Narrowed(sa.true(), is_exact=False)


def narrowed(state: State, kind: type[Item], where: Sequence[Condition]) -> Narrowed:
    return Translator(state, kind).of(AllOf(tuple(where)))


def all_of(parts: Sequence[Narrowed]) -> Narrowed:
    return _joined(parts, lambda *each: sa.and_(sa.true(), *each))


def any_of(parts: Sequence[Narrowed]) -> Narrowed:
    return _joined(parts, lambda *each: sa.or_(sa.false(), *each))


def _joined(parts: Sequence[Narrowed], join: Callable[..., Sql]) -> Narrowed:
    doubts = {name: sql for part in parts for name, sql in part.doubts.items()}
    loosely = join(*(part.at_least for part in parts)) if doubts else sa.true()
    return Narrowed(join(*(part.sql for part in parts)), all(part.is_exact for part in parts), doubts, loosely)


def is_not(sql: Sql) -> Sql:
    """SQL's unknown counts as false, as a comparison with a missing value does."""
    return sa.not_(sa.func.coalesce(sql, sa.false(), type_=sa.Boolean))


class Translator:
    """For one statement, whose size it keeps within what a database takes."""

    def __init__(self, state: State, kind: type[Item]) -> None:
        self._state, self._kind, self._is_work = state, kind, issubclass(kind, Work)
        self._fields = FIELDS[kind.kind]
        self._values, self._conditions = 0, 0

    def of(self, condition: Condition) -> Narrowed:
        self._conditions += 1
        if self._conditions > _MOST_CONDITIONS:
            return ANYTHING
        match condition:
            case Not(inner):
                own = self.of(inner)
                return Narrowed(is_not(own.sql), doubts=own.doubts) if own.is_exact else ANYTHING
            case AllOf(conditions) | AnyOf(conditions):
                return (all_of if type(condition) is AllOf else any_of)([self.of(one) for one in conditions])
            case Flag(name) if self._is_work and name in _FLAGS:
                return Narrowed(_FLAGS[name])
            case Flag(name) if column := self._column(name):
                return self.by_value(column, bool) if column.values is not None else _within(column.sql, column)
            case Is(name, values) if all(map(fold, values)):
                return self._is(name, set(map(fold, values)))
            case Contains("title", text) if self._kind in BY_ID and (stored := self._state.tables_of(self._kind)):
                terms = sorted({worded(stem(word)) for word in words(text)})[:_MOST_LOOKED_UP]
                return all_of([Narrowed(stored.has_any_of(one), is_exact=False) for one in terms])
            case InScope(id) if (audit := self._state.audit(id)) and (column := self._column("system")):
                outside = systems_outside(self._state, audit.systems)
                return self._unless(column, lambda system: system in outside)
            case Present(name) if column := self._column(name):
                not_blank = [self._unless(column, lambda value: value is None)] if column.values else []
                return all_of([_within(column.sql.is_not(None), column), *not_blank])
            case Between(name, first, last) if column := self._column(name, "date"):
                return _within(column.sql.between(first, last), column)
            case Compare(name, sign, to) if self._fields[name].type in ("date", "days"):
                return self._compared(name, OPERATORS[sign], to)
        return ANYTHING

    def column_for(self, aspect: Aspect) -> Column | None:
        if isinstance(aspect, str) and self._fields[aspect].type != "flag":
            return self._column(aspect)
        own = self.of(Flag(aspect) if isinstance(aspect, str) else aspect)
        return Column(sa.case((own.sql, 1), else_=0), {1: True, 0: False}, doubts=own.doubts) if own.is_exact else None

    def by_value(self, column: Column, fits: Callable[[Any], bool]) -> Narrowed:
        return self.among(column, [cell for cell, value in (column.values or {}).items() if fits(value)])

    def among(self, column: Column, cells: Collection[str]) -> Narrowed:
        self._values += len(cells)
        if not cells:
            return Narrowed(sa.false(), doubts=column.doubts)
        if self._values > MOST_VALUES:
            return ANYTHING
        is_one = column.sql.in_(sorted(cells))
        is_rare = column.values is None or len(cells) * _RARE <= len(column.values)
        return _within(rarely(is_one) if is_rare else is_one, column)

    def _unless(self, column: Column, fits: Callable[[Any], bool]) -> Narrowed:
        own = self.by_value(column, fits)
        return Narrowed(is_not(own.sql), doubts=own.doubts) if own.is_exact else ANYTHING

    def _column(self, name: str, type: str | None = None) -> Column | None:
        is_one = name in self._fields and type in (None, self._fields[name].type)
        column = column_of(self._state, self._kind, name) if is_one else None
        return None if column is None or column.is_a_key else column

    def _is(self, name: str, wanted: set[str]) -> Narrowed:
        if name == "id" and self._kind in WITH_IDS:
            return self.among(Column(_row.ref), {*map(indexed, wanted)})
        named = self._naming(name, wanted)
        if (column := self._column(name)) and column.values is not None:
            own = self.by_value(column, lambda value: not wanted.isdisjoint(map(fold, each_in(value))))
            return own._replace(loosely=named.sql) if own.is_exact else named
        return named

    def _naming(self, name: str, wanted: set[str]) -> Narrowed:
        if (target := _REFERENCES.get((self._kind, name))) and len(wanted) <= _MOST_LOOKED_UP:
            texts = [self._state.spellings(target, ref) for ref in wanted]
            if None not in texts:
                cells = {indexed(text) for some in texts for text in some or ()}
                return self.among(Column(_row[name]), cells)._replace(is_exact=False)
        return ANYTHING

    def _compared(self, name: str, holds: Callable[..., Sql], to: date | int | OtherField | AuditDate) -> Narrowed:
        type, column = self._fields[name].type, self._column(name)
        if isinstance(to, AuditDate) and (audit := self._state.audit(to.audit)):
            to = audit.date
        if column and isinstance(to, OtherField) and (other := self._column(to.field, type)):
            return _within(holds(column.sql, other.sql), column, other)
        fits = isinstance(to, date) if type == "date" else isinstance(to, int) and abs(to) <= _MOST_DAYS
        return _within(holds(column.sql, to), column) if column and fits else ANYTHING


def _within(sql: Sql, *columns: Column) -> Narrowed:
    """A condition that holds only where these columns have values."""
    only = sa.and_(*(column.only for column in columns))
    doubts = {name: one for column in columns for name, one in column.doubts.items()}
    return Narrowed(sql if sql is only else sa.and_(only, sql), doubts=doubts, loosely=only)
