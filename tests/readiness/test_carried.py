"""Readiness that is carried across writes, against readiness that is worked out from nothing."""

import gc
import weakref
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import timedelta
from sys import setprofile

import pytest

from precedent.errors import PrecedentError
from precedent.readiness import assess
from precedent.readiness.carried import Carried, Judge
from precedent.readiness.report import tell_readiness
from precedent.readiness.scope import JUDGED
from precedent.record.kinds import (
    Audit,
    Control,
    ControlTest,
    Evidence,
    EvidenceFile,
    Finding,
    Note,
    Person,
    Remediation,
    RiskAcceptance,
    System,
)
from precedent.state import State
from precedent.state.watched import Reads, Watched, mark
from tests.record.test_derived import DAYS, History, unread
from tests.support.items import audited, put, sighting
from tests.support.reads import counted
from tests.support.requests import in_good_order, rule

ABOUT_A_YEAR_AGO = [DAYS[4] - timedelta(days=days) for days in (365, 366, 500)]


class AuditHistory(History):
    """With all else that the rules read."""

    def fields(self, kind):
        fields = super().fields(kind)
        if kind in (Finding, Remediation) and self.pick((True, False)):
            fields["severity"] = self.pick(("high", "low"))
        if kind in (Finding, Control):
            fields |= self.pick(({}, {"system": self.id(System)}, {"system": "Pay"}))
        if kind is Finding:
            ended = {"status": self.pick(("closed", "closed", "dismissed")), "closed_on": self.pick(ABOUT_A_YEAR_AGO)}
            fields |= self.pick(({}, ended | {"raised_on": None})) | self.pick(({}, {}, {"audit": self.pick("AB")}))
        if kind is Remediation:
            fields |= self.pick(({}, {"environment": "staging"}))
            fields |= self.pick(({}, {"status": "closed", "closed_on": DAYS[1]}, {"finding": self.a_finding()}))
        return fields

    def a_finding(self):
        return self.pick([*self.workspace.state().page_findings, *(f"F-{number}" for number in range(8))])

    def one(self):
        kind = self.pick((Finding, Remediation, Control, ControlTest, RiskAcceptance))
        with self.workspace.record.write(self.author) as batch:
            batch.put(kind, self.fields(kind), effective=self.pick(("today", "always")))

    def evidence(self):
        id, other = (f"E-{self.pick(range(3))}" for _ in range(2))
        file = {"sha256": self.pick("ab") * 64, "name": "x", "size": 1, "given_by": "Ann", "given_on": "2026-01-01"}
        if self.pick((True, False)):
            put(self.workspace, EvidenceFile, evidence=id, form=self.pick(("screenshot", "log")), **file)
        else:
            fields = self.pick(({"superseded_by": other}, {"control": self.id(Control)}, {"format": "screenshot"}))
            put(self.workspace, Evidence, id=id, **fields)

    def surroundings(self):
        workspace, pick = self.workspace, self.pick
        pick(
            (
                lambda: put(workspace, Person, name=pick(("Ann Lee", "Bo Ray")), left_on=str(pick(DAYS))),
                lambda: put(workspace, Audit, id="A1", systems=pick(([], ["Pay"], ["Pay", "S-1"]))),
                lambda: put(workspace, Audit, id="A", date="2024-01-01"),
                lambda: rule(workspace, pick(("accepted", "rejected")), "screenshot", date=str(pick(DAYS))),
                lambda: audited(workspace, f"v{pick(range(9))}", *pick(([], [sighting("Fee")]))),
                lambda: put(workspace, Finding, id=self.a_finding(), owner="Gil Gone", status=pick(("open", "closed"))),
            )
        )()

    def step(self):
        usual = (*[self.one] * 5, self.evidence, self.evidence, self.undo, self.rename, self.surroundings)
        with suppress(PrecedentError):
            self.pick((*usual, *[super().step] * 2))()


@contextmanager
def calls():
    """How often everything was judged, and how many items were."""
    names, made = {Carried._begin.__code__: "everything", Judge.__call__.__code__: "items"}, Counter()

    def count(frame, event, _):
        if event == "call" and frame.f_code in names:
            made[names[frame.f_code]] += 1

    setprofile(count)
    try:
        yield made
    finally:
        setprofile(None)


def assert_is_as_from_nothing(state, **options):
    """And from nothing it is the same whether the tables say what to read, or everything is read."""
    fresh, whole = (State(unread(state.ledger), state.as_of) for _ in range(2))
    for kind in JUDGED:
        whole.all(kind)
    expected = assess(whole, once=True, **options).as_json()
    assert assess(state, **options).as_json() == expected == assess(fresh, once=True, **options).as_json()


@pytest.mark.parametrize("seed", range(3))
def test_after_any_history_it_is_what_it_would_be_from_nothing(workspace, seed):
    history, steps, afresh = AuditHistory(in_good_order(workspace), seed), 90, 0
    rule(workspace, "rejected", "screenshot")
    for step in range(steps):
        late = workspace.state()
        history.step()
        state = workspace.state()
        with calls() as called:
            assess(state)
        afresh += called["everything"]
        assert_is_as_from_nothing(state)
        if step % 4 == 0:
            assert_is_as_from_nothing(state, whole=True)
        if step % 8 == 0 and late.ledger.lineage is state.ledger.lineage:
            assert_is_as_from_nothing(late, whole=True)
        if step % 6 == 0:
            assert_is_as_from_nothing(workspace.state(DAYS[2]), systems=["Pay"])
    assert 0 < afresh < steps / 3


@pytest.fixture
def org(workspace):
    in_good_order(workspace)
    with workspace.record.write(workspace.owner.author("command")) as batch:
        for number in range(30):
            for apart in range(40):  # So that they fall in several blocks.
                batch.append(Note.kind, f"n{number}-{apart}", {"text": "Filler"}, None)
            batch.put(Finding, {"id": f"F-{number}", "control": f"C{number}", "owner": "Ann Lee", "severity": "high"})
            batch.put(Remediation, {"id": f"R-{number}", "finding": f"F-{number}", "closed_on": "2026-09-01"})
    assess(workspace.state())
    return workspace


@pytest.mark.parametrize(
    ("kind", "fields", "judged"),
    [
        (Note, {"text": "Nothing that a rule reads"}, 0),
        (Finding, {"id": "F-new"}, 1),
        (Finding, {"id": "F-3", "severity": "low"}, 2),
        (RiskAcceptance, {"finding": "f-3", "accepted_on": "2026-09-01"}, 3),
        (ControlTest, {"control": "C3", "tested_on": "2026-09-02", "result": "pass"}, 2),
        (Control, {"id": "C3"}, 3),
    ],
)
def test_a_write_and_its_undo_have_only_what_they_bear_on_judged_again(org, kind, fields, judged):
    batch = put(org, kind, **fields)
    with calls() as called:
        assess(org.state())
    assert called == Counter(items=judged)
    assert_is_as_from_nothing(org.state())
    org.record.undo(batch, org.owner.author("command"))
    assert_is_as_from_nothing(org.state())


@pytest.fixture
def settled(workspace):
    """Nothing here could fire but for the control, so no finding, remediation or test is judged."""
    in_good_order(workspace)
    put(workspace, System, id="Elsewhere")
    batches = {kind: put(workspace, kind, id="X", **more) for kind, more in ((Control, {}), (Audit, {"date": DAYS[0]}))}
    ended = {"status": "closed", "closed_on": "2025-01-01"}
    batches[Finding] = put(workspace, Finding, id="F-old", control="X", audit="X", **ended)
    put(workspace, Remediation, id="R-old", finding="f-old", environment="staging", **ended)
    put(workspace, RiskAcceptance, finding="F-old", accepted_on="2024-01-01", expires_on="2024-06-01")
    put(workspace, ControlTest, control="x", tested_on="2026-09-01", result="pass")
    put(workspace, Finding, id="F-far", system="Elsewhere")
    put(workspace, Remediation, id="R-far", finding="F-far", system="Pay")
    assert assess(workspace.state()).verdict == "ready"
    return workspace, batches


def subjects_of_gaps(workspace):
    assert_is_as_from_nothing(state := workspace.state())
    return {gap.key for gaps in assess(state).sections.values() for gap in gaps if gap.rule != "action"}


@pytest.mark.parametrize(
    ("undone", "kinds"),
    [(Control, [Finding, ControlTest]), (Audit, [Finding]), (Finding, [Remediation, RiskAcceptance])],
)
def test_what_was_never_read_is_judged_once_it_leads_nowhere(settled, undone, kinds):
    workspace, batches = settled
    workspace.record.undo(batches[undone], workspace.owner.author("command"))
    assert {kind for kind, _ in subjects_of_gaps(workspace)} == {kind.kind for kind in kinds}


@pytest.mark.parametrize(
    ("fields", "woken"),
    [
        ({"id": "F-old", "status": "open"}, "R-old"),
        ({"id": "F-old", "closed_on": ABOUT_A_YEAR_AGO[0]}, "R-old"),
        ({"id": "F-far", "system": "Pay"}, "R-far"),
        ({"id": "F-far", "system": None}, "R-far"),
    ],
)
def test_a_remediation_that_was_never_read_follows_its_finding(settled, fields, woken):
    put(settled[0], Finding, **fields)
    assert (Remediation.kind, woken) in subjects_of_gaps(settled[0])


def test_what_was_out_of_scope_by_a_former_name_comes_back_without_it(workspace):
    put(workspace, System, id="Web")
    put(workspace, System, id="Pay")
    put(workspace, Finding, id="F-pay", system="Pay", status="closed")
    put(workspace, Finding, id="F-1", system="Shop", severity="critical")
    rename(workspace, System, "Web", "Shop")
    rename(workspace, System, "Shop", "Web")
    assert assess(workspace.state(), systems=["Pay"]).verdict == "ready"
    for batch in [*workspace.record.stored().batches][:-3:-1]:
        workspace.record.undo(batch, workspace.owner.author("command"))
    assert assess(workspace.state(), systems=["Pay"]).verdict == "not_ready"


@pytest.mark.parametrize("once", [False, True])
def test_it_reads_neither_what_is_out_of_scope_nor_what_is_long_over(workspace, once):
    def rows_read():
        state = State(unread(workspace.record.stored()), workspace.today, carried={})
        with counted(workspace) as counts:
            told = tell_readiness(state, assess(state, once=once), None)
        return counts["rows"], told

    def add(name, many, system, **work):
        with workspace.record.write(workspace.owner.author("command")) as batch:
            for id in (f"{name}{number}" for number in range(many)):
                control = {"id": f"C-{id}" if system == "Elsewhere" else "C-near0", "system": system}
                if system == "Elsewhere" or id == "near0":
                    batch.put(Control, control)
                batch.put(Finding, {"id": f"F-{id}", "system": system, "control": control["id"], **work})
                batch.put(Remediation, {"id": f"R-{id}", "finding": f"F-{id}", **work})
                if system == "Elsewhere":
                    batch.put(ControlTest, {"control": control["id"], "tested_on": "2026-01-01", "result": "fail"})

    in_good_order(workspace)
    put(workspace, System, id="Elsewhere")
    add("near", 60, "Pay", severity="high")
    add("first", 300, "Elsewhere")
    rows, told = rows_read()
    add("far", 300, "Elsewhere", severity="high")
    add("old", 300, "Pay", status="closed", closed_on="2025-01-01")
    more, told_later = rows_read()
    assert "F-near59" in told and told_later == told and more == rows


def rename(workspace, kind, old, new):
    with workspace.record.write(workspace.owner.author("command")) as batch:
        batch.put(kind, {"id": new}, uid=workspace.state().get(kind, old).uid, effective="always")


def test_what_is_said_under_a_former_id_reaches_the_item(org):
    rename(org, Finding, "F-3", "G-3")
    rename(org, Control, "C1", "D1")
    assert_is_as_from_nothing(org.state())
    put(org, RiskAcceptance, finding="F-3", accepted_on="2026-09-01")
    put(org, ControlTest, control="C1", tested_on="2026-09-02", result="fail")
    said = {(gap.rule, gap.subject) for gap in assess(org.state()).blocking_gaps}
    assert ("control_failed", "D1") in said and ("open_finding", "G-3") not in said
    assert_is_as_from_nothing(org.state())


def test_no_earlier_state_is_held_on_to(org):
    audited(org, "v1", sighting("Fee"))
    earlier = []
    for number in range(3):
        assess(state := org.state())
        earlier += map(weakref.ref, (state, state.ledger))
        put(org, Finding, id=f"G-{number}")
    assess(state := org.state())
    gc.collect()
    assert [one() for one in earlier] == [None] * 6


def test_no_way_of_reading_goes_unnoted(org):
    reads = Reads(frozenset({Finding, Control}))
    watched = Watched(org.state(), reads)
    assert watched.get(Finding, "F-absent") is None and watched.taken() == (mark(Finding, "f-absent"),)
    watched.kept("for all who ask later", lambda: watched.get(Control, "C1"))
    assert (reads.shared, reads.whole) == ({mark(Control, "C1")}, set())
    watched.ahead(Finding)
    assert {Finding, Note} <= reads.whole


def test_a_departure_and_a_page_audit_reach_items_that_were_not_written_about(org):
    put(org, Person, name="Ann Lee", left_on="2026-09-02")
    assert ("owner_left", "F-3") in {(gap.rule, gap.subject) for gap in assess(org.state()).blocking_gaps}
    put(org, Audit, id="A1", systems=[])
    audited(org, "v1")
    audited(org, "v2", sighting("Fee"))
    later = org.state().ledger.entries[-1].batch
    put(org, Remediation, id="R-page", finding=next(iter(org.state().page_findings)))
    assess(org.state())
    org.record.undo(later, org.owner.author("command"))
    assert ("needs_review", "R-page") in {(gap.rule, gap.subject) for gap in assess(org.state()).next_steps}


def test_what_comes_into_being_on_the_day_takes_its_place_in_the_order(org):
    put(org, Finding, id="F-3", raised_on="2027-01-01")
    assert "F-3" not in {gap.subject for gap in assess(org.state()).blocking_gaps}
    put(org, Finding, id="F-3", raised_on="2026-01-01")
    assert_is_as_from_nothing(org.state())
