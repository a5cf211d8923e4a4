"""What the tables let readiness skip, against what the rules say when they are shown everything."""

import random
from datetime import date, timedelta

import pytest

from precedent.readiness.carried import _EACH, _candidates
from precedent.readiness.scope import JUDGED, occasion_of
from precedent.record.kinds import Audit, Control, ControlTest, Finding, Remediation, RiskAcceptance, System
from precedent.state import State
from tests.record.conftest import new_settings, opened, workspace  # noqa: F401
from tests.record.test_derived import unread

TODAY = date(2026, 9, 29)
DAYS = [TODAY - timedelta(days=days) for days in (700, 366, 365, 364, 100, 0, -30)]
SYSTEMS = ("Pay", "pay", "Payments", "Web", "WEB", "Shop", "Unheard of", "x" * 300, None)


def fill(workspace, pick):  # noqa: F811
    def some(prefix, many):
        return pick((str, str.lower))(f"{prefix}-{pick(range(many))}")

    def work():
        status = pick(("open", "in_progress", "accepted", "dismissed", *["closed"] * 5))
        ends = {"closed_on": pick(DAYS)} if status not in ("open", "in_progress") else {}
        return {"status": status, "system": pick(SYSTEMS), "accepted_until": pick([*DAYS, None]), **ends}

    author = workspace.owner.author("command")
    with workspace.record.write(author) as batch:
        for system in ({"id": "Pay", "name": "Payments"}, {"id": "Web"}, {"id": "Shop"}):
            batch.put(System, system)
        batch.put(Audit, {"id": "A-0", "date": DAYS[-1]})
        for number in range(8):
            batch.put(Control, {"id": f"C-{number}", "system": pick(SYSTEMS)})
        for number in range(120):
            named = {"control": pick((some("C", 9), None)), "audit": pick((*["a-0"] * 8, "A-1", None))}
            batch.put(Finding, {"id": f"F-{number}", "raised_on": pick((None, None, *DAYS)), **named, **work()})
        for number in range(250):
            own = {"finding": some("F", 130), "environment": pick(("staging", None))}
            batch.put(Remediation, {"id": f"R-{number}", **own, **work()})
        for _ in range(12):
            batch.put(ControlTest, {"control": some("C", 10), "tested_on": pick(DAYS), "result": "pass"})
            batch.put(RiskAcceptance, {"finding": some("F", 130), "accepted_on": DAYS[0], "expires_on": pick(DAYS)})
    for kind, prefix, number in (*((Finding, "F", number) for number in range(10)), (Control, "C", 0)):
        with workspace.record.write(author) as batch:
            uid = batch.ledger.by_key(kind, f"{prefix}-{number}".lower()).uid
            batch.put(kind, {"id": f"{prefix}-{120 + number}"}, uid=uid, effective=pick(DAYS))


@pytest.mark.parametrize("seed", range(2))
def test_no_item_is_skipped_to_which_a_rule_objects(workspace, seed):  # noqa: F811
    fill(workspace, random.Random(seed).choice)
    ledger, skipped = workspace.record.stored(), 0
    for day in DAYS[3:]:
        for systems in ((), ("Pay",), ("Pay", "Web")):
            whole = occasion_of(State(ledger, day), ledger.by_key(Audit, "a-0").latest, systems)
            for kind in JUDGED:
                narrow = occasion_of(State(unread(ledger), day), whole.audit, systems)
                read = {one.uid for one in _candidates(narrow, kind)}
                for item in (one for one in whole.state.all(kind) if one.uid not in read):
                    skipped += 1
                    is_open = kind in (Finding, Remediation) and whole.state.is_open(item)
                    rules = (rule for rule in _EACH if kind in rule.kinds and (is_open or not rule.if_open))
                    assert not whole.covers(item) or not (
                        is_open or [one for rule in rules for one in rule.judge(whole, item)]
                    )
    assert skipped > 500
