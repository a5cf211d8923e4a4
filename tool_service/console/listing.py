"""Searching, filtering and ordering the items of a kind: by the database where it can, and else one by one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from precedent.language.prose import plain_title
from precedent.language.terms import naturally
from precedent.queries.columns import Column, column_of, values_by_cell
from precedent.queries.fields import FIELDS, SEVERITIES, each_in, fields_of, value_of
from precedent.queries.listed import Listed
from precedent.queries.ordering import Row, Sorting, Ties
from precedent.queries.query import Condition, Flag, Is, Not, Query, fields_in
from precedent.queries.run import meeting, paged, run, sorting_of
from precedent.queries.searching import search_for, searched_text
from precedent.record.derived.tables import BY_ID, items
from precedent.record.kinds import Control, Finding, Item, Remediation, Work, fold
from precedent.state import State

COLUMNS: Mapping[str, tuple[str, ...]] = {
    "findings": ("id", "title", "system", "severity", "status", "owner", "due"),
    "remediations": ("id", "title", "finding", "status", "owner", "due"),
    "controls": ("id", "title", "system", "owner", "implementation_status", "requirement_changed_on"),
    "control_tests": ("tested_on", "control", "result", "tester"),
    "evidence": ("id", "title", "control", "format", "prepared_on", "superseded_by"),
    "audits": ("id", "title", "auditor", "date", "systems"),
    "requests": ("id", "audit", "text", "status", "owner", "due"),
    "obligations": ("id", "framework", "title", "applies_from", "controls"),
    "evidence_rulings": ("format", "auditor", "decision", "topic", "date"),
    "risk_acceptances": ("accepted_on", "finding", "reason", "accepted_by", "expires_on"),
    "systems": ("id", "name", "owner"),
    "people": ("name", "role", "email", "left_on"),
    "reviews": ("quote", "site", "pattern", "decision", "reviewer", "date"),
    "notes": ("text", "category", "about", "date"),
    "passages": ("text", "file", "page"),
    "sources": ("id",),
}
"""In the order of the tabs. The first column is the link to the item."""
STANDINGS = ("open", "overdue", "owner_left", "not_open", "closed", "dismissed", "accepted")
_AS_CONDITIONS: Mapping[str, tuple[Condition, ...]] = {
    "open": (Flag("open"),),
    "overdue": (Flag("overdue"),),
    "owner_left": (Flag("open"), Flag("owner_left")),
    "not_open": (Not(Flag("open")),),
    **{status: (Is("status", (status,)),) for status in ("closed", "dismissed", "accepted")},
}
_WORKED_OUT = ("owner", "system", "severity", "status")
_MOST_CHOICES = 200
_MOST_MORE_COLUMNS = 2
Kinds = tuple[type[Item], ...]
"""One kind, or findings and remediations together."""


@dataclass(frozen=True)
class Filters:
    words: str = ""
    standing: str = ""
    severity: str = ""
    system: str = ""
    owner: str = ""
    sort: str = ""
    """A column, with "-" before it for the other way round."""


def select(
    state: State, kinds: Kinds, filters: Filters, query: Query | None = None, among: Sequence[Item] | None = None
) -> Listed:
    """Of what a query finds, and of `among`. Their order stands until a column is chosen."""
    names, where, is_given = (
        [kind.kind for kind in kinds],
        _conditions(kinds, filters),
        bool(query) or among is not None,
    )
    sorting = sorting_of(state, query.order) if query and not filters.sort else _sorting(state, kinds, filters.sort)
    if among is None and not (query and query.limit) and not _has_twins(state, kinds, filters):
        asked = (*(query.where if query else ()), *where)
        is_in_its_order = not query or filters.sort or kinds[0] in BY_ID
        if is_in_its_order and (listed := paged(state, names, asked, sorting, words=filters.words)) is not None:
            return listed
    rows: Sequence[Row]
    if query:
        found = run(state, query).items
        rows = (found if among is None else found.among(_as_listed(state, among))).rows
    else:
        rows = _every(state, kinds, filters.sort) if among is None else _as_listed(state, among).rows
    if filters == Filters():
        return Listed(state, rows)
    fits = _test(state, kinds, filters)
    kept = [(row, item) for row, item in zip(rows, Listed(state, rows), strict=True) if fits(item)]
    if is_given and filters.sort:
        return Listed(state, sorting.arranged(sorting.row_of(state, item) for _, item in kept))
    return Listed(state, [row for row, _ in kept])


def _as_listed(state: State, some: Sequence[Item]) -> Listed:
    return Listed(state, [Sorting("entry").row_of(state, item) for item in some])


def _every(state: State, kinds: Kinds, sort: str) -> Sequence[Row]:
    def arranged() -> list[Row]:
        sorting = _sorting(state, kinds, sort)
        return sorting.arranged(sorting.row_of(state, item) for kind in kinds for item in state.all(kind))

    return state.kept(("console order", kinds, _column_asked(kinds, sort)), arranged)


def _chosen(kinds: Kinds, filters: Filters) -> dict[str, str]:
    wanted = {"severity": filters.severity, "system": filters.system, "owner": filters.owner}
    return {name: value for name, value in wanted.items() if value and name in kinds[0].__struct_fields__}


def _standing(kinds: Kinds, filters: Filters) -> tuple[Condition, ...]:
    return _AS_CONDITIONS.get(filters.standing, ()) if issubclass(kinds[0], Work) else ()


def _conditions(kinds: Kinds, filters: Filters) -> list[Condition]:
    return [*_standing(kinds, filters), *(Is(name, (value,)) for name, value in _chosen(kinds, filters).items())]


def _has_twins(state: State, kinds: Kinds, filters: Filters) -> bool:
    """A filter goes by the exact spelling, and a condition does not."""
    return any(
        value != wanted and fold(value) == fold(wanted)
        for name, wanted in _chosen(kinds, filters).items()
        for value in (SEVERITIES if name == "severity" else _offered(state, kinds, name))
    )


def _test(state: State, kinds: Kinds, filters: Filters) -> Callable[[Item], bool]:
    chosen, standing, has_the_words = _chosen(kinds, filters), _standing(kinds, filters), search_for(filters.words)
    texts: dict[str, str] = state.kept(("console texts", kinds), dict)

    def text_of(item: Item) -> str:
        if (name := item.uid or item.ref) not in texts:
            texts[name] = searched_text(state, item)
        return texts[name]

    return lambda item: (
        all(wanted in each_in(_value(state, item, name)) for name, wanted in chosen.items())
        and (not standing or bool(meeting(state, [item], standing)))
        and (not filters.words or has_the_words(text_of(item)))
    )


def _offered(state: State, kinds: Kinds, name: str) -> set[str]:
    """A remediation is on the system of its finding, so any finding's system is offered for it."""
    key = ("console offered", kinds, name)
    if kinds[0] not in (Finding, Remediation, Control):
        return state.kept(key, lambda: _all_in(_value(state, item, name) for item in state.all(kinds[0])))
    cells = [values_by_cell(state, kind, name) for kind in kinds]
    cells += [values_by_cell(state, Finding, name)] if name == "system" and kinds == (Remediation,) else []
    return state.reused(key, (), cells, lambda: _all_in(value for some in cells for value in some.values()))


def _all_in(values: Iterable[str | tuple[str, ...] | None]) -> set[str]:
    return {one for value in values for one in each_in(value) if one}


def choices(state: State, kinds: Kinds, name: str) -> list[str]:
    """The values that a filter offers; none where there are too many to choose from."""
    if name not in kinds[0].__struct_fields__:
        return []
    found = _offered(state, kinds, name)
    return sorted(found, key=naturally) if len(found) <= _MOST_CHOICES else []


def dated_ahead(state: State, kinds: Kinds, words: str) -> list[Item]:
    """Those that no list has yet, and that have the words."""
    has_the_words = search_for(words)
    return [item for kind in kinds for item in state.ahead(kind) if has_the_words(searched_text(state, item))]


def more_columns(kinds: Kinds, query: Query | None) -> list[str]:
    """What a query turns on that the usual columns leave out."""
    names = [*([query.order.field] if query.order else []), *fields_in(query.where)] if query else []
    return [name for name in dict.fromkeys(names) if name in _more(kinds)][:_MOST_MORE_COLUMNS]


def _more(kinds: Kinds) -> list[str]:
    names = [kind.kind for kind in kinds]
    fields = fields_of(names) if names[0] in FIELDS else {}
    measures = (name for name, field in fields.items() if field.type in ("date", "days", "number"))
    return [name for name in measures if name not in COLUMNS[names[0]]]


def _value(state: State, item: Item, name: str) -> Any:
    """What a filter or a sort goes by. An owner's cell gives each of its owners."""
    if name in _WORKED_OUT or name not in COLUMNS[item.kind]:
        return value_of(state, item, name) if name in FIELDS.get(item.kind, ()) else getattr(item, name)
    return plain_title(getattr(item, name)) if name == "title" else getattr(item, name)


def _column_asked(kinds: Kinds, sort: str) -> tuple[str, bool]:
    """And whether it descends. By default there is none for work, and other dated kinds come newest first."""
    kind, name = kinds[0], sort.removeprefix("-")
    if name in (*COLUMNS[kind.kind], *_more(kinds)):
        return name, sort.startswith("-")
    name = "" if issubclass(kind, Work) else kind.begins or ("date" if kind.kind == "audits" else kind.key[0])
    return name, name in (kind.begins, "date")


def _sorting(state: State, kinds: Kinds, sort: str) -> Sorting:
    """Ties go by id, or for a kind that has none, by the order in which they were recorded."""
    name, descending = _column_asked(kinds, sort)
    if not name:
        return Sorting("urgency")

    def key(value: Any) -> Any:
        if name == "severity":
            return SEVERITIES.index(value)
        text = "; ".join(value) if isinstance(value, tuple) else value
        return naturally(text) if isinstance(text, str) else value

    def column(kind: type[Item]) -> Column | None:
        own = column_of(state, kind, name)
        return own._replace(sql=items.c.titled_as) if own and name == "title" else own  # With no title, it has no key.

    ties: Ties = "id" if kinds[0].key == ("id",) and name != "id" else "entry"
    return Sorting(ties, lambda item: _value(state, item, name), column, key, descending)
