"""A query's result in words: the reading, the exact total, the rows that fit, and the ids of the rest."""

from collections.abc import Iterator, Sequence
from datetime import date
from urllib.parse import urlencode

from precedent.language.prose import count, day, listed
from precedent.queries.fields import FIELDS, OWED, WORK, noun_for, values_of
from precedent.queries.lines import full_line
from precedent.queries.listed import Listed
from precedent.queries.notation import written
from precedent.queries.ordering import Sorting
from precedent.queries.query import (
    AllOf,
    Average,
    Condition,
    Flag,
    Grouping,
    Is,
    Not,
    Present,
    Query,
    Share,
    fields_in,
    without,
)
from precedent.queries.reading import plural, reading
from precedent.queries.run import Measured, Result, run
from precedent.readiness.rehearsal.telling import READY_MEANS
from precedent.readiness.wording import bracketed, named
from precedent.record.derived.tables import BY_ID
from precedent.record.kinds import KINDS, AuditRequest, Item, System

MOST_IDS = 200
"""Past this many, the rest are a count and a link."""
_MOST_GROUPS = 40
_IDS_OF_A_GROUP = 12
_CHARACTERS_OF_AN_ID = 14
_NOT_IN_A_LINE = frozenset(
    {"raised_by", "raised_on", "audit", "control", "environment", "days_open", "days_to_close", "days_since_test"}
    | {"slips", "test_every_months"}
)
_BY_DUE_DATE = ("due", "overdue", "days_overdue")


def tell_result(result: Result, *, rows: int, room: int | None = None) -> str:
    """Markdown, with at most `rows` items told in full. In `room` characters, ids come before rows."""
    most_ids = MOST_IDS if room is None else min(MOST_IDS, room // 2 // _CHARACTERS_OF_AN_ID)
    rows = 0 if result.groups or result.measured else min(rows, result.total)
    lines = [f"- {_row(result, item)}" for item in result.items[:rows]]
    head, asides = headline(result), " ".join(_asides(result))
    groups = [*_groups(result, result.query.group_by)] if result.query.group_by else []
    while True:
        parts = [head, "\n".join([*groups, *lines]), _rest(result, len(lines), most_ids), asides]
        text = "\n\n".join(filter(None, parts))
        if room is None or len(text) <= room or not lines:
            return text
        del lines[-max(1, len(lines) // 8) :]


def headline(result: Result) -> str:
    query, said = result.query, reading(result.query)
    numbers = result.by_kind
    total = f"{result.total:,}" if result.total else "none"
    if len(numbers) > 1:
        total += f" ({listed(count(numbers[kind], KINDS[kind].noun) for kind in query.kinds)})"
    if query.order and query.limit:
        total += f" of {result.matched:,}" + (", as some tie" if result.total > query.limit else "")
    if result.measured and result.total:
        total = _measured(result, result.measured, result.total)
    return f"**{said[:1].upper()}{said[1:]}: {total}.**"


def link(result: Result) -> str | None:
    """The console's page for the whole list, where it is longer than an answer gives."""
    return address(result.query) if result.total > MOST_IDS // 2 else None


def address(query: Query) -> str:
    """The console's page that lists a query's items, in its order."""
    order = query.order and "-" * query.order.descending + query.order.field
    asked = {"where": query.where and written(query.where, query.kinds[0]), "order": order}
    given = {**asked, "limit": order and query.limit, "as_of": query.as_of, "known_at": query.known_at}
    page = query.kinds[0] if len(query.kinds) == 1 else "work"
    return f"/record/{page}?{urlencode({name: value for name, value in given.items() if value})}".rstrip("?")


def _measured(result: Result, measured: Measured, total: int) -> str:
    query, among = result.query, len(measured.items)
    if isinstance(query.measure, Share):
        return f"{among:,} of {total:,}" + ("" if measured.value is None else f" ({_percent(measured.value)})")
    assert isinstance(query.measure, Average)
    noun = noun_for(query.kinds, query.measure.field)
    if measured.value is None:
        return f"none has {noun}"
    over = f"the {among:,} of {total:,} that have a value" if among < total else f"{total:,}"
    unit = " days" if FIELDS[query.kinds[0]][query.measure.field].type == "days" else ""
    return f"{round(measured.value, 1):,g}{unit} on average, over {over}"


def _percent(share: float) -> str:
    """Rounding never makes "all" of nearly all, or "none" of a few."""
    whole = round(share * 100)
    return "over 99%" if whole == 100 and share < 1 else "under 1%" if whole == 0 and share else f"{whole}%"


def _groups(result: Result, by: Grouping) -> Iterator[str]:
    for group in result.groups[:_MOST_GROUPS]:
        name = group.name or f"No {noun_for(result.query.kinds, by.field)}"
        name = name.replace("_", " ").capitalize() if FIELDS[result.query.kinds[0]][by.field].choices else name
        name = named(system) if by.field == "system" and (system := result.state.get(System, group.name)) else name
        ids = bracketed(listed(_ids(group.items), _IDS_OF_A_GROUP))
        measure = f"; {_measured(result, group.measured, len(group.items))}" if group.measured and group.items else ""
        yield f"- **{name}**: {len(group.items):,}{ids}{measure}"
    if len(result.groups) > _MOST_GROUPS:
        yield f"- {count(len(result.groups) - _MOST_GROUPS, 'more group')} not shown."


def _ids(items: Listed) -> list[str]:
    """Tests, rulings and notes have no id that a person knows."""
    if all(KINDS[kind] in BY_ID for kind in items.counts):
        return items.ids()
    return [item.known_as for item in items if item.ref != item.uid]


def _row(result: Result, item: Item) -> str:
    """With whatever the query turns on that the usual line leaves out."""
    query = result.query
    names = dict.fromkeys([*([query.order.field] if query.order else []), *fields_in(query.where)])
    more = [
        f"{noun_for(query.kinds, name).capitalize()}: {day(value) if isinstance(value, date) else value}."
        for name in names
        if name in _NOT_IN_A_LINE and item.kind in (*WORK, "controls")
        for value in values_of(result.state, item, name)
    ]
    return " ".join([full_line(result.state, item), *more])


def _rest(result: Result, told: int, most: int) -> str:
    left = result.total - told
    if not left or (result.groups and all(len(group.items) <= _IDS_OF_A_GROUP for group in result.groups)):
        return ""
    if isinstance(result.query.measure, Share) and result.measured and 0 < len(result.measured.items) < left:
        halves = (("In the share", result.measured.items), ("The others", result.measured.others))
        return " ".join(
            _named(opening, items.part(0, most // 2), len(items), link(result)) for opening, items in halves
        )
    return _named(f"{left:,} more" if told else "In all", result.items.part(told, told + most), left, link(result))


def _named(opening: str, first: Listed, total: int, where: str | None) -> str:
    ids = _ids(first)
    text = f"{opening}: {', '.join(ids)}" if ids else f"{total:,} not shown"
    if len(ids) < total:
        text += f", and {total - len(ids):,} more" if ids else ""
        text += f"; the console has them all at {where}" if where else "; ask more narrowly"
    return f"{text}."


def _of_requests(result: Result) -> Iterator[str]:
    where, state = result.query.where, result.state

    def among(*conditions: Condition) -> list[str]:
        return _ids(run(state, Query(kinds=result.query.kinds, where=conditions)).items)

    whose = [one for one in where if isinstance(one, Is) and one.field in ("audit", "auditor")]
    if not result.total and not among(*whose):
        yield "The record has no request list for that audit, so this says nothing of it."
    for asked, other, words in (("missing", "weak", "Attached, but weak"), ("weak", "missing", "Missing altogether")):
        if Is("state", (asked,)) in where and (ids := among(*without(where, "state"), Is("state", (other,)))):
            yield f"{words}: {listed(ids, 12)}."
    if Is("state", ("ready",)) in where and result.total:
        yield READY_MEANS
    undated = (*without(where, *_BY_DUE_DATE), Is("status", OWED), Not(Present("due")))
    if {*fields_in(where)} & {*_BY_DUE_DATE} and Not(Present("due")) not in where and (ids := among(*undated)):
        yield f"Still owed, with no due date: {listed(ids, 8)}."


def _asides(result: Result) -> Iterator[str]:
    """What the list would otherwise hide: missing data must not read as good news."""
    query, state = result.query, result.state
    if not result.total and not any(state.has_any(KINDS[kind]) for kind in query.kinds):
        yield f"The record has no {' or '.join(map(plural, query.kinds))} at all, so this says nothing of them."
    elif query.kinds == (AuditRequest.kind,):
        yield from _of_requests(result)
    if query.kinds[0] not in WORK:
        return

    def left_out(dropped: Sequence[str], *added: Condition) -> list[str]:
        kept = without(query.where, *dropped)
        if len(kept) == len(query.where):
            return []
        if query.limit:
            others = run(state, Query(kinds=query.kinds, where=(*added, *kept))).items.without(result.items)
            return Listed(state, Sorting("entry").arranged(others.rows)).ids()
        return [*run(state, Query(kinds=query.kinds, where=(*added, *kept, Not(AllOf(query.where))))).ids]

    if undated := left_out(_BY_DUE_DATE, Flag("open"), Not(Present("due"))):
        yield f"Open with no due date: {listed(undated, 8)}."
    if Flag("open") in query.where and (accepted := left_out(["open"], Is("status", ("accepted",)))):
        yield f"Not counted, as the risk is accepted: {listed(accepted, 8)}."
