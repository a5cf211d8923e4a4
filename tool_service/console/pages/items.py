"""The page of one item, and of one auditor."""

from collections.abc import Sequence

from fastapi import Response

from precedent.errors import NotFound
from precedent.readiness import facts
from precedent.readiness.story import tell
from precedent.record import kinds
from precedent.record.kinds import Audit, Control, Finding, Item, Person, Remediation, System
from precedent.state import State
from tool_service.console import forms
from tool_service.console.links import LISTED_KINDS, item_url
from tool_service.console.listing import COLUMNS
from tool_service.console.routing import console_router
from tool_service.console.timeline import auditor_timeline, timeline
from tool_service.console.visit import Visit, Visitor, go

router = console_router()
_MOST_NAMES = 500


def asked_item(visit: Visit, kind: str, ref: str) -> Item:
    item = visit.state.item(kind, ref)
    if item is None:
        raise NotFound(f'the record has no "{ref}" among its {kind.replace("_", " ")}; it may have been undone')
    return item


def people_here(state: State) -> list[str]:
    """Names to offer in a form."""
    return sorted(person.name for person in state.all(Person)[:_MOST_NAMES] if not state.departed(person.name))


def _related(state: State, item: Item) -> dict[str, Sequence[Item]]:
    if isinstance(item, Finding):
        return {"Remediations": state.remediations_of(item)}
    if isinstance(item, Person):
        return {"In their name": state.owned_by(item)}
    if isinstance(item, Control):
        evidence = state.referring(kinds.Evidence, "control", item)
        return {"Findings": state.referring(Finding, "control", item), "Evidence": evidence}
    if isinstance(item, System):
        findings = sorted(state.referring(Finding, "system", item), key=lambda finding: not state.is_open(finding))
        return {"Findings": findings, "Controls": state.referring(Control, "system", item)}
    if isinstance(item, Remediation) and (finding := state.finding_of(item)):
        return {"Its finding": [finding]}
    return {"Findings raised": state.referring(Finding, "audit", item)} if isinstance(item, Audit) else {}


@router.get("/record/{kind}/item")
def item_page(kind: str, visit: Visitor) -> Response:
    state, item = visit.state, asked_item(visit, kind, visit.asked("id"))
    if isinstance(item, kinds.PageRun | kinds.Site):
        return go(visit.request, item_url(item))
    page = state.page_findings.get(item.ref) if isinstance(item, Finding) else None
    own = kind in kinds.FILE_KINDS
    return visit.page(
        "item.html",
        state=state,
        item=item,
        listed=kind in LISTED_KINDS,
        summary=tell(state, item),
        events=timeline(state, item),
        fields=[field.name for field in forms.fields_of(type(item))] if own else COLUMNS.get(kind, ()),
        editable=own and bool(forms.editable(state, type(item), item)),
        related={title: items for title, items in _related(state, item).items() if items},
        page=page,
        people=people_here(state) if isinstance(item, Person) else [],
    )


@router.get("/auditors/auditor")
def auditor_page(visit: Visitor) -> Response:
    state = visit.state
    name = state.auditor(visit.asked("name"))
    if name is None:
        raise NotFound(f'no audit or ruling in the record is by "{visit.asked("name")}"')
    return visit.page(
        "auditor.html",
        state=state,
        name=name,
        rulings=list(facts.standing_rulings(state, name).values()),
        preferences=facts.preferences(state, name),
        coming=state.next_audit(name),
        events=auditor_timeline(state, name),
    )
