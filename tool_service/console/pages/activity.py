"""The log of imports and writes, and taking one back."""

from fastapi import Response

from precedent.errors import NotFound, PrecedentError
from precedent.record.batches import summary
from precedent.writes.store import undo
from tool_service.console.paging import page_of
from tool_service.console.routing import console_router
from tool_service.console.visit import Reviewing, Visitor

router = console_router()


@router.get("/activity")
def activity(visit: Visitor) -> Response:
    ledger = visit.state.ledger
    page = page_of(visit, list(ledger.batches)[::-1], 30)
    return visit.page("activity.html", page=page, batches=[summary(ledger, id) for id in page.rows], ledger=ledger)


@router.post("/activity/undo")
def undo_batch(visit: Reviewing) -> Response:
    batch, ledger = visit.said("batch"), visit.state.ledger
    if batch not in ledger.batches:
        raise NotFound("nothing was stored under that name; Activity lists what can be undone")
    undo(visit.workspace, batch, visit.user, "console")
    # The page that the button was on may be of something that this has just taken out of the record.
    created = any(
        subject.entries[0].batch == batch
        for entry in ledger.batch(batch)[:20]
        if (subject := ledger.subject(entry.subject))
    )
    address = "/activity" if created and visit.back.startswith(("/record/", "/sites/site")) else visit.back
    return visit.done(address, f"Taken back: {summary(ledger, batch).what}.")


@router.post("/activity/verify")
def verify(visit: Visitor) -> Response:
    result = visit.workspace.record.verify()
    if not result.ok:
        raise PrecedentError(f"the record has been tampered with or damaged: {'; '.join(result.problems)}")
    return visit.done("/activity", f"The chain is whole: all {result.entries:,} entries check out.")
