"""From a request to a receipt."""

from collections.abc import Callable, Mapping, Sequence

from precedent.access import User
from precedent.record.entry import Entry, Via
from precedent.record.kinds import KINDS
from precedent.record.log import Batch
from precedent.state import State
from precedent.workspace import Workspace
from precedent.writes import assurance, rulings, work
from precedent.writes.fields import one_of
from precedent.writes.requests import FACT_KINDS, Fact, Receipt, Request, Ruling, Write

_PLANS: Mapping[str, Callable[[State, Fact], Write]] = {
    "finding": work.new_finding,
    "remediation_update": work.remediation_update,
    "owner_change": work.owner_change,
    "departure": work.departure,
    "control_test": assurance.control_test,
    "audit": assurance.audit,
    "evidence": assurance.evidence,
    "evidence_ruling": assurance.evidence_ruling,
    "auditor_preference": assurance.auditor_preference,
    "policy_change": assurance.policy_change,
}


def plan(state: State, request: Request, user: User) -> Write:
    """Check a request against the record and the person's role. A vague one is refused with what is missing."""
    user.require("change the record" if isinstance(request, Fact) else "rule on findings")
    if isinstance(request, Fact):
        return _PLANS[one_of(request.kind, "kind", {kind: kind for kind in FACT_KINDS})](state, request)
    return (
        rulings.ruling(state, request, user) if isinstance(request, Ruling) else rulings.sighted(state, request, user)
    )


def apply(batch: Batch, write: Write) -> Receipt:
    for change in write.changes:
        batch.put(KINDS[change.kind], change.fields, uid=change.uid, effective=change.effective or "today")
    return Receipt(
        sentence=write.sentence, batch=batch.id if write.changes else None, about=write.about, warnings=write.warnings
    )


def store(workspace: Workspace, request: Request, user: User, via: Via) -> Receipt:
    """Store what a person asks for directly. Sending it again changes nothing."""
    with workspace.record.write(user.author(via)) as batch:
        return apply(batch, plan(workspace.state(), request, user))


def undo(workspace: Workspace, batch: str, user: User, via: Via, once: str | None = None) -> Sequence[Entry]:
    """Take back an import or a write. A reviewer can take back only their own."""
    entries = workspace.record.ledger().batch(batch)
    user.require("rule on findings" if entries and entries[0].actor == user.name else "change the record")
    return workspace.record.undo(batch, user.author(via), once)
