"""Obligations: their coverage by framework and system, and the controls that each is mapped to."""

from fastapi import Response

from ingestion.ai_act import load_ai_act
from precedent.language.prose import count
from precedent.queries.searching import search_for, searched_text
from precedent.readiness.coverage import COVERS, GAPS, coverage, covered
from precedent.record.kinds import Obligation
from precedent.signatures.signed import sign_offs_of
from precedent.state.lookup import all_systems
from tool_service.console.offers import controls_offered
from tool_service.console.pages.items import asked_item
from tool_service.console.paging import page_of
from tool_service.console.routing import console_router
from tool_service.console.stating import each_said, edited, said, state_fact
from tool_service.console.timeline import timeline
from tool_service.console.visit import Editing, Importing, Visitor

router = console_router()


@router.get("/obligations")
def coverage_page(visit: Visitor) -> Response:
    state, asked = visit.state, {name: visit.asked(name) for name in ("q", "framework", "system", "cover")}
    whole, has_the_words = state.kept("console coverage", lambda: coverage(state)), search_for(asked["q"])
    is_narrowed = asked["framework"] or asked["system"]
    rows = [
        row
        for row in (coverage(state, asked["framework"], asked["system"]) if is_narrowed else whole).rows
        if (row.state in GAPS if asked["cover"] == "gaps" else asked["cover"] in ("", row.state))
        and (not asked["q"] or has_the_words(searched_text(state, row.obligation)))
    ]
    return visit.page(
        "obligations.html",
        state=state,
        counts=whole.counts,
        covers=COVERS,
        asked=asked,
        page=page_of(visit, rows),
        systems=all_systems(state),
    )


@router.get("/record/obligations/item")
def obligation_page(visit: Visitor) -> Response:
    state, item = visit.state, asked_item(visit, Obligation.kind, visit.asked("id"))
    assert isinstance(item, Obligation)
    return visit.page(
        "obligation.html",
        state=state,
        item=item,
        rows=covered(state, item),
        events=timeline(state, item),
        sign_offs=sign_offs_of(state, item),
        controls=controls_offered(state),
        systems=list(dict.fromkeys((*item.systems, *(one.id for one in all_systems(state))))),
    )


@router.post("/obligations/map")
def map_control(visit: Editing) -> Response:
    return state_fact(visit, "obligation", said(visit, "obligation", "controls", "unmap"))


@router.post("/obligations/scope")
def scope(visit: Editing) -> Response:
    return state_fact(visit, "obligation", said(visit, "obligation") | edited(visit, "systems", "not_applicable"))


@router.post("/obligations/ai-act")
def ai_act(visit: Importing) -> Response:
    provides, deploys = each_said(visit, "provides"), each_said(visit, "deploys")
    annex_i, author = bool(visit.said("annex_i")), visit.user.author("import")
    report = load_ai_act(visit.workspace, provides=provides, deploys=deploys, annex_i=annex_i, author=author)
    created, updated = sum(one.created for one in report.files), sum(one.updated for one in report.files)
    text = f"The EU AI Act: {count(created, 'obligation')} added, and {updated:,} changed."
    return visit.done("/obligations", " ".join((text, *report.warnings)), report.batch)
