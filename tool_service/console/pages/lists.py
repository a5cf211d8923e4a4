"""The record, a kind at a time."""

from fastapi import Response

from ingestion.exporting import export_table
from precedent.errors import NotFound
from precedent.record.kinds import FILE_KINDS, Item, Work
from tool_service.console import listing
from tool_service.console.links import LISTED_KINDS
from tool_service.console.paging import page_of
from tool_service.console.routing import console_router
from tool_service.console.visit import Visit, Visitor

router = console_router()


def tabs(visit: Visit) -> list[str]:
    """Reports' passages and sources are shown only once there are some."""
    return [name for name in listing.COLUMNS if name in FILE_KINDS or visit.state.ledger.subjects(LISTED_KINDS[name])]


def _kind(name: str) -> type[Item]:
    if name not in LISTED_KINDS:
        raise NotFound("there is no page at this address")
    return LISTED_KINDS[name]


@router.get("/record/{name}")
def list_page(name: str, visit: Visitor) -> Response:
    state, kind = visit.state, _kind(name)
    asked = {key: visit.asked(key) for key in ("q", "standing", "severity", "system", "owner", "sort")}
    query = listing.Query(*asked.values())
    return visit.page(
        "list.html",
        state=state,
        kind=kind,
        tabs=tabs(visit),
        columns=listing.COLUMNS[name],
        asked=asked,
        page=page_of(visit, listing.select(state, kind, query)),
        is_work=issubclass(kind, Work),
        editable=name in FILE_KINDS,
        standings=listing.STANDINGS,
        choices={field: listing.choices(state, kind, field) for field in ("system", "owner")},
    )


@router.get("/record/{name}/export")
def export(name: str, visit: Visitor) -> Response:
    content = export_table(visit.state, _kind(name).kind, "csv")
    return Response(
        content, media_type="text/csv", headers={"Content-Disposition": f'attachment; filename="{name}.csv"'}
    )


@router.get("/auditors")
def auditors(visit: Visitor) -> Response:
    return visit.page("auditors.html", state=visit.state, tabs=tabs(visit), page=page_of(visit, visit.state.auditors))
