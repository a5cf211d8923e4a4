"""One audit's board: its requests by state and by owner."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any, get_args

from fastapi import Response

from precedent.errors import NotFound, PrecedentError
from precedent.evidence.matching import unplaced
from precedent.language.prose import count, listed
from precedent.queries.searching import search_for, searched_text
from precedent.readiness.looking_back import outcome_of
from precedent.readiness.rehearsal import Rehearsed, rehearse
from precedent.readiness.rehearsal.result import STANDINGS
from precedent.record.kinds import Audit, AuditRequest, RequestStatus
from precedent.state import State
from precedent.state.lookup import audit_named
from precedent.state.owners import owners_of
from precedent.state.requests import requests_of
from precedent.writes.requests import Stated
from tool_service.console.pages.items import people_here
from tool_service.console.paging import page_of
from tool_service.console.routing import console_router
from tool_service.console.stating import said, state_facts, ticked
from tool_service.console.visit import Editing, Visit, Visitor

router = console_router()
NOBODY = "-"
"""In place of an owner's name: the requests that have none."""
_FILTERS = ("q", "standing", "status", "owner", "section", "late", "sort")


def board_audit(visit: Visit) -> Audit:
    """The one that is named, else the next, else the last."""
    state = visit.state
    audit = audit_named(state, visit.asked("audit") or visit.said("audit"))
    if audit := audit or max(state.all(Audit), key=lambda one: one.date, default=None):
        return audit
    raise NotFound("the record has no audit yet; add one first")


def board_page(visit: Visit, template: str, audit: Audit, /, **values: Any) -> Response:
    """A page under the board's heading and tabs."""
    state = visit.state
    return visit.page(
        template,
        state=state,
        audit=audit,
        audits=sorted(state.all(Audit), key=lambda one: one.date, reverse=True),
        outcome=outcome_of(state, audit),
        has_list=bool(requests_of(state, audit)),
        loose=unplaced(state, audit),
        **values,
    )


def _is_late(one: Rehearsed) -> bool:
    return bool(one.request.due) and (one.days_left or 0) < 0 and one.request.status in ("to_do", "returned")


def _owners(state: State, one: Rehearsed) -> Sequence[str]:
    return owners_of(state, one.request.owner) or (NOBODY,)


def _by_owner(state: State, requests: Sequence[Rehearsed]) -> list[tuple[str, Counter[str]]]:
    """Whoever has most to do comes first."""
    found: dict[str, Counter[str]] = {}
    for one in requests:
        for name in _owners(state, one):
            found.setdefault(name, Counter()).update([one.state, *["late"] * _is_late(one)])
    return sorted(found.items(), key=lambda pair: (-pair[1]["missing"] - pair[1]["weak"], pair[0]))


def _selected(state: State, requests: Sequence[Rehearsed], asked: dict[str, str]) -> list[Rehearsed]:
    has_the_words = search_for(asked["q"])

    def text(one: Rehearsed) -> str:
        return " ".join(searched_text(state, item) for item in (one.request, *(p.evidence for p in one.attached)))

    found = [
        one
        for one in requests
        if asked["standing"] in ("", one.state)
        and asked["status"] in ("", one.request.status)
        and asked["section"] in ("", one.request.section)
        and asked["owner"] in ("", *_owners(state, one))
        and (not asked["late"] or _is_late(one))
        and (not asked["q"] or has_the_words(text(one)))
    ]
    if asked["sort"] in ("due", "worst"):
        found.sort(key=lambda one: (one.request.status in ("submitted", "accepted"), one.request.due or date.max))
    if asked["sort"] == "worst":
        found.sort(key=lambda one: STANDINGS.index(one.state))
    return found


@router.get("/board")
def board(visit: Visitor) -> Response:
    state = visit.state
    if not (state.all(Audit) or visit.asked("audit")):
        return visit.page("no_audit.html")
    audit, asked = board_audit(visit), {name: visit.asked(name) for name in _FILTERS}
    rehearsal = rehearse(state, audit)
    requests = rehearsal.requests
    statuses = Counter(one.request.status for one in requests)
    return board_page(
        visit,
        "board.html",
        audit,
        rehearsal=rehearsal,
        statuses={status: statuses[status] for status in get_args(RequestStatus)},
        late=sum(map(_is_late, requests)),
        owners=_by_owner(state, requests),
        sections=list(dict.fromkeys(one.request.section for one in requests if one.request.section)),
        withdrawn=len(state.referring(AuditRequest, "audit", audit)) - len(requests),
        asked=asked,
        page=page_of(visit, _selected(state, requests, asked)),
        people=people_here(state),
        nobody=NOBODY,
    )


@router.post("/board/assign")
def assign(visit: Editing) -> Response:
    refs, given = ticked(visit, "request"), said(visit, "owner", "due")
    if not any(given.values()):
        raise PrecedentError("give an owner or a due date for the ticked requests")
    now = listed(f"{name} {value}" for name, value in given.items() if value)
    summary = f"{count(len(refs), 'request')} now have {now}: {listed(refs, 10)}."
    return state_facts(visit, [Stated("request", {"request": ref, **given}) for ref in refs], summary)
