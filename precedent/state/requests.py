"""An audit's requests, and the evidence that is attached to each."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from precedent.record.entry import Entry
from precedent.record.kinds import Attachment, Audit, AuditRequest, Evidence, EvidenceFile, Submission
from precedent.state.state import State


class Attached(NamedTuple):
    attachment: Attachment
    evidence: Evidence
    """The latest version of what was attached."""
    file: EvidenceFile | None
    """None where there is only a title or a link."""


def requests_of(state: State, audit: Audit) -> Sequence[AuditRequest]:
    """Those that the auditor still asks for, in the order of their ids."""
    from natsort import natsorted  # It takes a while, and most commands never get here.

    listed = state.referring(AuditRequest, "audit", audit)
    return natsorted((one for one in listed if (one.withdrawn_on or date.max) > state.as_of), key=lambda one: one.id)


def read_whole(state: State) -> None:
    """Before going through many requests: to look up what is attached to each would cost more."""
    for kind in (AuditRequest, Attachment, Evidence, EvidenceFile):
        state.all(kind)


def file_of(state: State, evidence: Evidence) -> EvidenceFile | None:
    return next(iter(state.referring(EvidenceFile, "evidence", evidence)), None)


def latest_version(state: State, evidence: Evidence) -> Evidence:
    seen = {evidence.id}
    while (newer := state.get(Evidence, evidence.superseded_by)) and newer.id not in seen:
        seen.add((evidence := newer).id)
    return evidence


def attached_to(state: State, request: AuditRequest) -> Sequence[Attached]:
    """A new version takes the place of the one that it supersedes."""
    found: dict[str, Attached] = {}
    for attachment in state.referring(Attachment, "request", request):
        if (attachment.detached_on or date.max) > state.as_of and (first := state.get(Evidence, attachment.evidence)):
            evidence = latest_version(state, first)
            found[evidence.id] = Attached(attachment, evidence, file_of(state, evidence))
    return list(found.values())


def submissions_of(state: State, request: AuditRequest) -> Sequence[Submission]:
    """Oldest first."""
    return state.referring(Submission, "request", request)


def returns_of(state: State, request: AuditRequest) -> Sequence[Entry]:
    """Each time that the auditor returned it, up to the day, in the log's order."""
    said = (entry for entry in state.entries(request) if entry.changes.get("status") == "returned")
    return [entry for entry in said if (entry.effective or date.min) <= state.as_of]


def awaits_something_new(state: State, request: AuditRequest, among: Sequence[Attached] | None = None) -> bool:
    """Whether the auditor returned it, and nothing has been attached since, not even a new version.

    What they had been given by then is not new for being attached again.
    """
    if request.status != "returned":
        return False
    back = returns_of(state, request)[-1]
    on = back.effective or date.max
    before = (one for one in submissions_of(state, request) if one.date <= on and state.entries(one)[0].seq < back.seq)
    seen = {id for one in before for id in one.evidence}
    for one in attached_to(state, request) if among is None else among:
        added = max(state.entries(item)[0].seq for item in one if item)
        if one.file and one.evidence.id not in seen and (added > back.seq or one.attachment.attached_on > on):
            return False
    return True
