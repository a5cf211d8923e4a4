"""The record, a kind at a time: all of it, or the list that a query gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from fastapi import Response
from fastapi.responses import StreamingResponse
from msgspec import structs

from ingestion.export.tables import Stretch, as_recorded, export_csv, export_workbook
from precedent.errors import NotFound
from precedent.queries.arguments import Asked, read_query
from precedent.queries.fields import FIELDS, noun_for
from precedent.queries.listed import Listed
from precedent.queries.query import AnyOf, Flag, Not, Query
from precedent.queries.reading import in_words, parts
from precedent.queries.searching import search_for, searched_text
from precedent.queries.telling import address
from precedent.record.kinds import FILE_KINDS, KINDS, Finding, Item, Person, Remediation, Work
from precedent.state import State
from precedent.state.cast import cast_of
from precedent.state.lookup import item_named
from tool_service.console import listing
from tool_service.console.documents import attachment
from tool_service.console.links import LISTED_KINDS, url
from tool_service.console.paging import page_of
from tool_service.console.related import related
from tool_service.console.routing import console_router
from tool_service.console.visit import Visit, Visitor

router = console_router()
_FILTERS = ("q", "standing", "severity", "system", "owner", "sort")
_OF = "of"
"""As "KIND:ID", an item: the list is then the one that its page shows the beginning of."""
_OF_A_QUERY = ("where", "order", "limit", "as_of", "known_at")
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class Shown:
    """What an address asks for. The page and its export are both made from this."""

    kinds: listing.Kinds
    asked: dict[str, str]
    state: State
    query: Query | None
    items: Listed


def tabs(visit: Visit) -> list[str]:
    """Reports' passages and sources are shown only once there are some."""
    return [name for name in listing.COLUMNS if name in FILE_KINDS or visit.state.has_any(LISTED_KINDS[name])]


def _listed(visit: Visit, name: str) -> Shown:
    if name not in (*LISTED_KINDS, "work"):
        raise NotFound("there is no page at this address")
    kinds = (Finding, Remediation) if name == "work" else (LISTED_KINDS[name],)
    asked = {key: visit.asked(key) for key in (*_FILTERS, _OF, *_OF_A_QUERY)}
    state, query = visit.state, None
    if given := {key.replace("order", "sort"): asked[key] for key in _OF_A_QUERY if asked[key]}:
        query = read_query(Asked(kind=name, **given), visit.workspace.state)
        query = query if asked["where"] else structs.replace(query, where=())
        state = visit.workspace.state(query.as_of, query.known_at)
    filters = listing.Filters(*(asked[key] for key in _FILTERS))
    hanging = _hanging_on(state, asked[_OF], name)[1] if asked[_OF] else None
    return Shown(kinds, asked, state, query, listing.select(state, kinds, filters, query, hanging))


def _hanging_on(state: State, of: str, name: str) -> tuple[str, Sequence[Item]]:
    """In words, and the items."""
    kind, _, ref = of.partition(":")
    item = item_named(state, KINDS[kind], ref) if kind in KINDS else None
    found = related(state, item).get(name) if item else None
    words = f"in the name of {ref}" if kind == Person.kind else f"of {ref}"
    return words, found.items if found else ()


def _conditions(listed: Shown, name: str) -> Iterator[tuple[str, str]]:
    """Each in words, with the address of the list without it."""
    if of := listed.asked[_OF]:
        yield _hanging_on(listed.state, of, name)[0], url(f"/record/{name}", **listed.asked | {_OF: ""})
    if not (query := listed.query):
        return
    bare, without = Query(kinds=query.kinds), partial(structs.replace, query)
    filters = urlencode({key: listed.asked[key] for key in (*_FILTERS, _OF) if listed.asked[key]}, errors="replace")
    either_way = [AnyOf((Flag(name), Not(Flag(name)))) for name in FIELDS[query.kinds[0]]]
    where = [one for one in query.where if one not in either_way]
    rests = [(in_words(query.kinds, one), without(where=tuple(o for o in where if o != one))) for one in where]
    for names in (("order", "limit"), ("as_of",), ("known_at",)):
        if getattr(query, names[0]):
            alone = structs.replace(bare, **{name: getattr(query, name) for name in names})
            rests.append((parts(alone)[-1], without(**dict.fromkeys(names))))
    for words, rest in rests:
        page, _, kept = address(rest).partition("?")
        yield words, f"{page}?{'&'.join(filter(None, (kept, filters)))}".rstrip("?")


def _unlisted(state: State, words: str) -> list[Person]:
    """Those whom the record names, and the people list lacks."""
    has_the_words = search_for(words)
    people = (one for one in cast_of(state).everyone if not one.uid and not state.auditor(one.name))
    return sorted((one for one in people if has_the_words(searched_text(state, one))), key=lambda one: one.name)


@router.get("/record/{name}")
def list_page(name: str, visit: Visitor) -> Response:
    listed = _listed(visit, name)
    state, kinds = listed.state, listed.kinds
    is_narrowed = any(value for key, value in listed.asked.items() if key not in ("q", "sort"))
    return visit.page(
        "list.html",
        state=state,
        tab=name,
        kinds=kinds,
        tabs=tabs(visit),
        columns=listing.COLUMNS[kinds[0].kind],
        more={field: noun_for([kinds[0].kind], field) for field in listing.more_columns(kinds, listed.query)},
        asked=listed.asked,
        page=page_of(visit, listed.items),
        conditions=list(_conditions(listed, name)),
        takes_conditions=kinds[0].kind in FIELDS,
        is_work=issubclass(kinds[0], Work),
        has_file=kinds[0].kind in FILE_KINDS,
        standings=listing.STANDINGS,
        ahead=listing.dated_ahead(state, kinds, listed.asked["q"]) if not is_narrowed else (),
        unlisted=_unlisted(state, listed.asked["q"]) if kinds == (Person,) and not is_narrowed else (),
        choices={field: listing.choices(state, kinds, field) for field in ("system", "owner")},
    )


@router.get("/record/{name}/export")
def export(name: str, visit: Visitor) -> Response:
    """The list that the page shows, all of its pages. With nothing asked, what is dated ahead comes too."""
    listed = _listed(visit, name)

    def stretches(kind: type[Item]) -> Iterator[Stretch]:
        shown = listed.items.of(kind).stretches()
        return shown if any(listed.asked.values()) else as_recorded(listed.state, kind, shown)

    if len(listed.kinds) == 1:
        lines = export_csv(name, stretches(listed.kinds[0]))
        return StreamingResponse(lines, media_type="text/csv", headers=attachment(f"{name}.csv"))
    parts = export_workbook({kind.kind: stretches(kind) for kind in listed.kinds})
    return StreamingResponse(parts, media_type=_WORKBOOK, headers=attachment(f"{name}.xlsx"))


@router.get("/auditors")
def auditors(visit: Visitor) -> Response:
    return visit.page("auditors.html", state=visit.state, tabs=tabs(visit), page=page_of(visit, visit.state.auditors))
