"""Running the rules on each request. A function's name is its rule's name in the JSON, so none is ever renamed."""

from collections.abc import Callable, Iterator

from precedent.language.prose import listed, shortened
from precedent.readiness.rehearsal.case import Case, Fault, filed_for_its_controls, name_of
from precedent.readiness.rehearsal.dates import out_of_period, predates_change
from precedent.readiness.rehearsal.refusals import no_file, refused_before
from precedent.readiness.rehearsal.result import Reason, Rehearsal, Rehearsed, Standing
from precedent.readiness.rehearsal.signers import signer_left
from precedent.readiness.rehearsal.wants import wanted, wants_more
from precedent.readiness.wording import given, named
from precedent.record.kinds import Audit, AuditRequest, Item
from precedent.state import State
from precedent.state.requests import attached_to, awaits_something_new, read_whole, requests_of

Rule = Callable[[Case], Iterator[Fault | str]]
_MOST_NAMED = 3
_MOST_LOOKED_UP = 20
"""The requests of a longer list lead to so much of the record that it is read whole."""


def no_evidence(case: Case) -> Iterator[Fault]:
    wants, near = wanted(case), filed_for_its_controls(case)[:_MOST_NAMED]
    text = "Nothing is attached."
    text += f" On file for its control: {listed(named(one, 60) for one in near)}." if near else ""
    cure = f"Attach the evidence{given(f'; on this topic {case.auditor} wants', listed(wants))}."
    yield Fault(text, cure, [*near, *wants.values()], wants=tuple(wants))


def returned(case: Case) -> Iterator[Fault]:
    if awaits_something_new(case.state, case.request):
        why = f' ("{shortened(reason, 200)}")' if (reason := case.request.reason) else ""
        held = listed(map(name_of, case.attached), _MOST_NAMED)
        text = f"{case.auditor or 'The auditor'} returned it{why}, and nothing has been added to {held} since."
        yield Fault(text, "Attach what answers the objection.")


RULES: tuple[Rule, ...] = (refused_before, wants_more, out_of_period, predates_change, signer_left, no_file, returned)


def rehearse(state: State, audit: Audit) -> Rehearsal:
    requests = requests_of(state, audit)
    if len(requests) > _MOST_LOOKED_UP:
        read_whole(state)
    return Rehearsal(audit=audit, as_of=state.as_of, requests=[rehearse_request(state, one) for one in requests])


def rehearse_request(state: State, request: AuditRequest) -> Rehearsed:
    """One that the auditor has accepted is ready, whatever is attached."""
    return state.kept(("rehearsed", request.ref), lambda: _rehearsed(state, request))


def _rehearsed(state: State, request: AuditRequest) -> Rehearsed:
    case = Case(state, request, state.audit(request.audit), attached_to(state, request))
    rules = () if request.status == "accepted" else RULES if case.attached else (no_evidence, no_file)
    said = [(rule.__name__, one) for rule in rules for one in rule(case)]
    reasons = tuple(_reason(case, rule, one) for rule, one in said if isinstance(one, Fault))
    standing: Standing = "ready" if not reasons else "weak" if case.attached else "missing"
    due = request.due or (case.audit.date if case.audit else None)
    return Rehearsed(
        request=request,
        state=standing,
        attached=case.attached,
        reasons=reasons,
        cautions=tuple(dict.fromkeys(one for _, one in said if isinstance(one, str))),
        days_left=(due - state.as_of).days if due else None,
    )


def _reason(case: Case, rule: str, fault: Fault) -> Reason:
    grounds: list[Item] = [*fault.grounds, *([fault.piece.evidence] if fault.piece else []), case.request]
    return Reason(
        rule=rule,
        text=fault.text,
        cure=fault.cure,
        sources=tuple(dict.fromkeys(map(case.state.cite, grounds))),
        evidence=fault.piece.evidence.id if fault.piece else None,
        wants=fault.wants,
    )
