"""Running a query over the record as it stood on one day."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

import sqlalchemy as sa

from precedent.errors import NotFound
from precedent.language.prose import MONTHS
from precedent.language.terms import naturally, stem, words
from precedent.queries.columns import Column, column_of, exceptional, parent_of
from precedent.queries.fields import FIELDS, LINKS, SEVERITIES, WORK, each_in, value_of, values_of
from precedent.queries.heads import Heads
from precedent.queries.listed import Listed
from precedent.queries.narrowing import OPERATORS, Aspect, Translator, all_of, narrowed
from precedent.queries.ordering import Row, Sorting
from precedent.queries.paged import Paged, Part
from precedent.queries.query import (
    AllOf,
    AnyOf,
    AuditDate,
    Between,
    Compare,
    Condition,
    Contains,
    Flag,
    Grouping,
    InScope,
    Is,
    Linked,
    Not,
    Order,
    OtherField,
    Present,
    Query,
    Share,
    Span,
)
from precedent.queries.searching import search_for, searched, searched_text
from precedent.readiness.scope import systems_outside
from precedent.record.derived import tables
from precedent.record.derived.hints import by_status
from precedent.record.derived.snapshot import Snapshot, holds
from precedent.record.derived.tables import BY_ID, SEARCHED
from precedent.record.derived.terms import WITH_IDS
from precedent.record.kinds import KINDS, Audit, Finding, Item, RiskAcceptance, fold
from precedent.state import State

Test = Callable[[Item], bool]
_SPAN_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_MOST_EMPTY_PERIODS = 24
_USUAL = Sorting()


@dataclass(frozen=True)
class Measured:
    value: float | None
    """A share from 0 to 1, or an average. None where there was nothing to measure."""
    items: Listed
    """Those in the share, or those that the average is over."""
    others: Listed


@dataclass(frozen=True)
class Group:
    name: str | None
    """None holds the items that have no value."""
    items: Listed
    measured: Measured | None


@dataclass(frozen=True)
class Result:
    query: Query
    state: State
    items: Listed
    """Every item that answers the query, in order."""
    unlimited: Listed
    """Those that met the conditions, before any limit."""
    groups: Sequence[Group]
    measured: Measured | None

    @property
    def total(self) -> int:
        return len(self.items)

    @property
    def matched(self) -> int:
        return len(self.unlimited)

    @property
    def ids(self) -> Sequence[str]:
        """Of every item, as people know it. An acceptance goes by its finding."""
        if self.query.kinds == (RiskAcceptance.kind,):
            return [item.finding for item in self.items if isinstance(item, RiskAcceptance)]
        return self.items.ids()

    def number_with(self, condition: Condition) -> int:
        """How many of the items meet one more condition."""
        if condition in self.query.where:
            return self.total
        where = (*self.query.where, condition)
        if isinstance(self.items, Paged):
            return number_of(self.state, self.query.kinds, where)
        if isinstance(self.unlimited, Paged) and (found := paged(self.state, self.query.kinds, where)) is not None:
            return len(self.items.among(found))
        tests = {kind: _test(self.state, kind, condition) for kind in self.query.kinds}
        return sum(tests[item.kind](item) for item in self.items)

    @property
    def by_kind(self) -> Mapping[str, int]:
        """How many there are of each kind that has any."""
        return +Counter(self.items.counts)


def run(state: State, query: Query) -> Result:
    """`state` is the record as of the query's `as_of`, and as known at its `known_at`."""
    sorting, aspects = sorting_of(state, query.order), _aspects(query)
    found: Listed | None = None
    if not _ids_in(query.where) and all(KINDS[kind] in BY_ID for kind in query.kinds):
        found = paged(state, query.kinds, query.where, sorting, aspects=aspects)
    if found is None:
        usual = sorted(matching(state, query.kinds, query.where), key=partial(_usual, state))
        found = Listed(state, sorting.by_key(_rows(state, usual, sorting, aspects)))
    items = _limited(found, query.limit) if query.order and query.limit else found
    groups = _groups(state, query, query.group_by, items.rows) if query.group_by else []
    return Result(query, state, items, found, groups, _measure(state, query, items.rows) if query.measure else None)


def matching(state: State, kinds: Iterable[str], where: Sequence[Condition]) -> list[Item]:
    """In the record's order. SQL narrows them down, and each of the rest is judged."""
    tests = {kind: _test(state, kind, AllOf(tuple(where))) for kind in kinds}
    return [item for kind, test in tests.items() for item in filter(test, _candidates(state, KINDS[kind], where))]


def number_of(state: State, kinds: Sequence[str], where: Sequence[Condition]) -> int:
    listed = paged(state, kinds, where)
    return len(matching(state, kinds, where) if listed is None else listed)


def paged(
    state: State,
    kinds: Sequence[str],
    where: Sequence[Condition],
    sorting: Sorting = _USUAL,
    *,
    words: str = "",
    aspects: Sequence[Aspect] = (),
) -> Paged | None:
    """None unless SQL can say exactly which rows meet the conditions and have the words, and say the rest of each."""
    parts, stored = [], None
    for kind in (KINDS[name] for name in kinds):
        stored = state.tables_of(kind)
        part = stored and kind in SEARCHED and _part(state, stored, kind, tuple(where), sorting, words, aspects)
        if not part:
            return None
        parts.append(part)
    return Paged(state, stored, parts, sorting) if stored else None


def _part(
    state: State,
    stored: Snapshot,
    kind: type[Item],
    where: tuple[Condition, ...],
    sorting: Sorting,
    words: str,
    aspects: Sequence[Aspect],
) -> Part | None:
    translator, unusual = Translator(state, kind), exceptional(state, kind)
    fits = all_of([*map(translator.of, where), *([searched(state, kind, words, translator)] if words else ())])
    if not fits.is_exact or unusual is None:
        return None
    key = sorting.column(kind)
    values = [column for one in aspects if (column := translator.column_for(one))]
    if (sorting.read and not key) or len(values) < len(aspects):
        return None
    doubts = {name: sql for one in (fits, key, *values) if one for name, sql in one.doubts.items()}
    is_usual = [sa.not_(one) for one in (*unusual, *doubts.values())]
    rows = sa.and_(holds(kind, state.as_of), by_status(kind, fits.sql), *is_usual)
    name = (where, words, *doubts)
    others = _exceptions(state, kind)
    if doubts:
        in_doubt = sa.and_(by_status(kind, fits.at_least), sa.or_(*doubts.values()), *map(sa.not_, unusual))
        others = [*others, *state.kept(("in doubt", kind, name), lambda: _of_rows(state, kind, in_doubt))]
    has_the_words = search_for(words)
    others = [one for one in meeting(state, others, where) if not words or has_the_words(searched_text(state, one))]
    heads = Heads(state, stored, kind, rows, name, parent_of(kind) if "parent" in doubts else None)
    return Part(kind, rows, heads, _rows(state, others, sorting, aspects), key, values)


def _exceptions(state: State, kind: type[Item]) -> Sequence[Item]:
    def found() -> list[Item]:
        own = _of_rows(state, kind, *unusual) if (unusual := exceptional(state, kind)) else []
        return [*own, *state.from_pages] if kind is Finding else own

    return state.kept(("exceptions", kind), found)


def _of_rows(state: State, kind: type[Item], *any_of: sa.ColumnElement[bool]) -> list[Item]:
    """Each condition by itself, so that each has its index."""
    stored = state.tables_of(kind)
    assert stored
    rows = sa.select(tables.items.c.subject).where(holds(kind, state.as_of))
    found = state.among(kind, stored.uids(sa.union_all(*(rows.where(one) for one in any_of))))
    state.fetch(Finding, [getattr(item, "finding", None) for item in found])
    return found


def _candidates(state: State, kind: type[Item], where: Sequence[Condition]) -> Sequence[Item]:
    if not state.is_indexed(kind) or not state.tables_of(kind):
        return state.all(kind)
    if kind in WITH_IDS and len(ids := _ids_in(where)) == 1:
        return state.called(kind, ids[0])
    fits = narrowed(state, kind, where)
    if fits.sql.compare(sa.true()) or (unusual := exceptional(state, kind)) is None:
        return state.all(kind)
    in_doubt = [fits.at_least & sa.or_(*fits.doubts.values())] if fits.doubts else []
    return [*_of_rows(state, kind, fits.sql, *unusual, *in_doubt), *(state.from_pages if kind is Finding else ())]


def _ids_in(where: Sequence[Condition]) -> Sequence[str]:
    return next((one.values for one in where if isinstance(one, Is) and one.field == "id"), ())


def meeting(state: State, items: Sequence[Item], where: Sequence[Condition]) -> list[Item]:
    """Those of these items, all of one kind, that meet the conditions."""
    return list(filter(_test(state, items[0].kind, AllOf(tuple(where))), items)) if items else []


def _test(state: State, kind: str, condition: Condition) -> Test:
    match condition:
        case Not(inner):
            test = _test(state, kind, inner)
            return lambda item: not test(item)
        case AnyOf(conditions) | AllOf(conditions):
            tests, join = [_test(state, kind, one) for one in conditions], any if type(condition) is AnyOf else all
            return lambda item: join(test(item) for test in tests)
        case Flag(name):
            return lambda item: bool(value_of(state, item, name))
        case Present(name):
            return lambda item: value_of(state, item, name) not in (None, "")
        case Is(name, values):
            wanted = set(map(fold, values))
            return lambda item: not wanted.isdisjoint(map(fold, values_of(state, item, name)))
        case Contains(name, text):
            roots = set(map(stem, words(text)))
            return lambda item: roots <= set(map(stem, words(value_of(state, item, name) or "")))
        case Between(name, first, last) if during := FIELDS[kind][name].during:
            return lambda item: during(state, item, first, last)
        case Compare(name, "=", date() as day) if FIELDS[kind][name].during:
            return _test(state, kind, Between(name, day, day))
        case Between(name, first, last):
            return lambda item: (value := value_of(state, item, name)) is not None and first <= value <= last
        case Compare():
            return _comparison(state, condition)
        case InScope(audit):
            outside = systems_outside(state, _audit(state, audit).systems)
            return lambda item: value_of(state, item, "system") not in outside
        case Linked(other, where):
            own, theirs = LINKS[kind][other]
            keys = {fold(key) for item in matching(state, [other], where) for key in values_of(state, item, theirs)}
            return lambda item: not keys.isdisjoint(map(fold, values_of(state, item, own)))


def _audit(state: State, id: str) -> Audit:
    if audit := state.audit(id):
        return audit
    raise NotFound(f"audit {id} is not in the record; name another")


def _comparison(state: State, condition: Compare) -> Test:
    holds, to = OPERATORS[condition.operator], condition.to
    fixed = _audit(state, to.audit).date if isinstance(to, AuditDate) else to

    def test(item: Item) -> bool:
        value = value_of(state, item, condition.field)
        other = value_of(state, item, to.field) if isinstance(to, OtherField) else fixed
        return value is not None and other is not None and bool(holds(value, other))

    return test


def sorting_of(state: State, order: Order | None) -> Sorting:
    if order is None:
        return _USUAL
    name = order.field

    def key(value: Any) -> Any:
        first = each_in(value)[0]
        if name == "severity":
            return -SEVERITIES.index(first)  # So that the highest is the most severe.
        return naturally(first) if isinstance(first, str) else first

    def column(kind: type[Item]) -> Column | None:
        return None if FIELDS[kind.kind][name].type == "flag" else column_of(state, kind, name)

    return Sorting("kind", lambda item: value_of(state, item, name), column, key, order.descending)


def _usual(state: State, item: Item) -> tuple[Any, ...]:
    """Findings before remediations, what is open first, the soonest due at its head, then by id."""
    fields = FIELDS[item.kind]
    if item.kind in WORK:
        due = value_of(state, item, "due") or date.max
        return item.kind, *((0, due) if value_of(state, item, "open") else (1, date.max)), naturally(item.ref)
    began = getattr(item, "date", None) or (getattr(item, item.begins) if item.begins else None)
    return (began or date.min, item.label) if "date" in fields or "id" not in fields else (naturally(item.ref),)


def _aspects(query: Query) -> list[Aspect]:
    """What a query needs to know of each item: its group comes first, and its measure last."""
    aspects: list[Aspect] = [query.group_by.field] if query.group_by else []
    if measure := query.measure:
        aspects.append(AllOf(measure.where) if isinstance(measure, Share) else measure.field)
    return aspects


def _rows(state: State, items: Sequence[Item], sorting: Sorting, aspects: Sequence[Aspect]) -> list[Row]:
    def reader(kind: str, aspect: Aspect) -> Callable[[Item], Any]:
        return partial(FIELDS[kind][aspect].read, state) if isinstance(aspect, str) else _test(state, kind, aspect)

    readers = {kind: [reader(kind, one) for one in aspects] for kind in {item.kind for item in items}}
    return [sorting.row_of(state, item, tuple(read(item) for read in readers[item.kind])) for item in items]


def _limited(listed: Listed, limit: int) -> Listed:
    """The first so many that have a key, and whatever ties with the last."""
    rows = listed.first(limit + 1)
    while len(rows) < len(listed) and rows[-1].key is not None and rows[-1].key == rows[limit - 1].key:
        rows = listed.first(20 * len(rows))
    keyed = [row for row in rows if row.key is not None]
    return Listed(listed.state, [row for at, row in enumerate(keyed) if at < limit or row.key == keyed[limit - 1].key])


def _measure(state: State, query: Query, rows: Sequence[Row]) -> Measured | None:
    if query.measure is None:
        return None
    is_a_share, among, others = isinstance(query.measure, Share), list[Row](), list[Row]()
    for row in rows:
        (among if (row.values[-1] if is_a_share else row.values[-1] is not None) else others).append(row)
    part, whole = (len(among), len(rows)) if is_a_share else (sum(row.values[-1] for row in among), len(among))
    return Measured(part / whole if whole else None, Listed(state, among), Listed(state, others))


def _groups(state: State, query: Query, by: Grouping, rows: Sequence[Row]) -> list[Group]:
    """Periods run in time's order and choices in their own; other groups come largest first."""
    members: dict[Any, list[Row]] = defaultdict(list)
    for row in rows:
        for value in each_in(row.values[0]) or (None,):
            members[None if value == "" else _period(value, by.span) if by.span and value else value].append(row)
    keys = [key for key in members if key is not None]
    if by.span:
        keys = sorted({*keys, *_periods_asked(query.where, by.field, by.span)})
    elif choices := FIELDS[query.kinds[0]][by.field].choices:
        keys.sort(key=choices.index)
    else:
        keys.sort(key=lambda key: (-len(members[key]), str(key)))
    return [
        Group(_name(key, by.span), Listed(state, members[key]), _measure(state, query, members[key]))
        for key in (*keys, *([None] if None in members else []))
    ]


def _period(value: date, span: Span) -> int:
    return (value.year * 12 + value.month - 1) // _SPAN_MONTHS[span]


def _periods_asked(where: Iterable[Condition], name: str, span: Span) -> Iterator[int]:
    """A year that was asked about and has nothing is shown with its nought."""
    for condition in where:
        if isinstance(condition, AnyOf):
            yield from _periods_asked(condition.conditions, name, span)
        elif isinstance(condition, Between) and condition.field == name:
            periods = range(_period(condition.first, span), _period(condition.last, span) + 1)
            yield from periods if len(periods) <= _MOST_EMPTY_PERIODS else ()


def _name(key: Any, span: Span | None) -> str | None:
    if key is None:
        return None
    if span is None:
        return ("yes" if key else "no") if isinstance(key, bool) else str(key)
    year, month = divmod(key * _SPAN_MONTHS[span], 12)
    return {"month": f"{MONTHS[month]} {year}", "quarter": f"Q{month // 3 + 1} {year}", "year": str(year)}[span]
