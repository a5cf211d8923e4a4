from contextlib import closing

import pytest

from precedent.errors import PrecedentError
from precedent.memory import Memory
from precedent.memory.documents import documents
from precedent.proposals import accept, for_obligations, for_requests
from precedent.record.kinds import Audit, AuditRequest, Control, Finding, Obligation
from precedent.state.requests import attached_to
from precedent.writes.store import undo
from tests.support.banks import open_workspace, put
from tests.support.command import run, run_json
from tests.support.two_audits import asked, filed, told, two_audits


def proposed(org, memory):
    return for_requests(org.state(), memory, org.state().get(Audit, "NEXT"))


def values(found):
    return {one.item.id: [part.value for part in one.proposed] for one in found.proposals}


@pytest.fixture
def lists(org):
    asked(org, "LAST/1", "Fairness test results for Q2", filed(org, "E1", "log"), control="C1", owner="Gil Gone")
    asked(org, "LAST/2", "The backup policy", filed(org, "E2", "pdf"), owner="Ann Lee", status="accepted")
    asked(org, "LAST/3", "User access review of Pay", filed(org, "E3", "spreadsheet"), owner="Ann Lee")
    told(org, "auditor_answer", request="LAST/1", decision="returned", reason="Incomplete")
    asked(org, "NEXT/7", "Provide the Q3 bias test results", period_from="2026-07-01", period_to="2026-09-30")
    asked(org, "NEXT/8", "Current backup policy")
    asked(org, "NEXT/9", "The password policy")
    asked(org, "NEXT/10", "User access review of Hire")
    asked(org, "NEXT/11", "Backup restore logs")
    return org


def test_words_find_the_like_request_and_nothing_wild(lists, memory):
    found = proposed(lists, memory)
    assert values(found) == {"7": ["C1", "Bo Diaz", "E1"], "8": ["Ann Lee", "E2"]}
    control, owner, evidence = found.proposals[0].proposed
    assert control.why.startswith('Request 1 of LAST ("Fairness test results for Q2") is like it in words')
    assert owner.why == "Owns control C1. Gil Gone is gone by then."
    assert evidence.doubts == (
        'It was returned last time ("Incomplete").',
        "It speaks for 15 June 2026, outside this request's period (1 July 2026 to 30 September 2026).",
    )
    assert "not by meaning" in found.warnings[0]


def test_accepting_all_is_one_batch_that_leaves_out_what_is_doubted(lists, memory):
    def held():
        state = lists.state()
        requests = (state.get(AuditRequest, f"NEXT/{id}") for id in (7, 8))
        return [(one.control, one.owner, [piece.evidence.id for piece in attached_to(state, one)]) for one in requests]

    receipt = accept(lists, proposed(lists, memory).proposals, lists.owner, "command")
    assert held() == [("C1", "Bo Diaz", []), (None, "Ann Lee", ["E2"])]
    assert receipt.warnings == ("Left out, as each has a doubt: E1 for 7.",)
    undo(lists, receipt.batch, lists.owner, "command")
    assert held() == [(None, None, [])] * 2


def test_a_proposal_never_overwrites_a_person(lists, memory):
    found = proposed(lists, memory)
    told(lists, "request", request="8", owner="Bo Diaz")
    with pytest.raises(PrecedentError, match="NEXT/8 changed after"):
        accept(lists, found.proposals, lists.owner, "command")
    told(lists, "attachment", request="8", evidence="E2")
    told(lists, "detachment", request="8", evidence="E2")
    assert "8" not in values(proposed(lists, memory))


def test_controls_are_proposed_for_obligations_once(org, memory):
    titles = {"1": "Fairness testing of models", "2": "Human oversight", "3": "Testing"}
    put(org, *((Obligation, {"framework": "Act", "id": id, "title": title}) for id, title in titles.items()))
    put(org, (Obligation, {"framework": "Act", "id": "4", "title": "Fairness testing", "systems": ["Hire"]}))
    found = for_obligations(org.state(), memory)
    assert values(found) == {"1": ["C1"]}
    accept(org, found.proposals, org.owner, "command")
    assert org.state().get(Obligation, "Act/1").controls == ("C1",)
    told(org, "obligation", obligation="1", unmap="C1")
    assert values(for_obligations(org.state(), memory)) == {}


def test_memory_has_a_sentence_for_each_step(org):
    before = len(org.state().ledger.entries)
    asked(org, "LAST/1", "The backup policy.", filed(org, "E1", "pdf"))
    told(org, "submission", request="1")
    told(org, "audit_outcome", audit="LAST", outcome="passed")
    put(org, (Obligation, {"framework": "Act", "id": "9", "title": "Manage risks"}))
    made = documents(org.state(), org.database, [f"entry-{one.seq}" for one in org.state().ledger.entries[before:]])
    assert {one.text for one in made} >= {
        "The backup policy.",
        "The backup policy (request 1 of LAST); as of 29 September 2026, status is now submitted and reason is now "
        "empty.",
        "The file e1 (pdf, evidence E1) speaks for 15 June 2026 to 15 June 2026.",
        "Evidence E1 was attached to request LAST/1.",
        f"Request LAST/1 was submitted to the auditor by {org.owner.name} on 29 September 2026, with E1.",
        "Audit LAST ended: passed, on 29 September 2026.",
        "Manage risks (9 of Act).",
    }


def test_the_commands_go_from_proposals_to_close_out(lists):
    home = lists.settings.home
    found = run_json(home, "request", "propose", "8", "--accept")
    assert ([one["like"] for one in found["proposals"]], bool(found["accepted"]["batch"])) == (["LAST/2"], True)
    assert "and the period asked for is" in run(home, "request", "attach", "7", "e1").stderr
    run_json(home, "close-audit", "LAST", "Passed", "--finding", "Thin tests", "--system", "Pay")
    assert [(one.title, one.audit) for one in lists.state().all(Finding)] == [("Thin tests", "LAST")]


PAIRS = {
    "Evidence that access was removed for staff who left": "Proof that accounts of terminated employees were disabled",
    "Results of the last backup restore test": "Show that you can recover your data from backups",
    "Security awareness training completion records": "Which employees finished the cybersecurity course",
    "Latest penetration test report": "Findings of the external ethical hacking exercise",
    "Minutes of the board meetings": "Notes of what the directors discussed when they met",
    "Due diligence on critical suppliers": "Risk assessments of key third-party vendors",
    "List of customer complaints and their outcomes": "Grievances raised by clients, and how each was resolved",
    "Background checks on new hires": "Pre-employment screening records",
}
UNLIKE = {
    "The backup policy": "The password policy",
    "Organisation chart": "Certificate of insurance",
    "List of new joiners": "List of production changes",
    "Firewall rule review": "Data retention schedule",
    "Incident response plan": "Business continuity plan",
}


@pytest.mark.stack
def test_hindsight_finds_the_like_request_by_meaning(tmp_path, hindsight):
    with open_workspace(tmp_path / "home", hindsight) as org, closing(Memory(org, patience=120)) as memory:
        two_audits(org)
        put(org, (Control, {"id": "C2", "title": "Laptop disks are encrypted"}))
        for id, (last, next_) in enumerate((PAIRS | UNLIKE).items()):
            asked(org, f"LAST/{id}", last, owner="Ann Lee")
            asked(org, f"NEXT/{id}", next_)
        asked(org, "NEXT/99", "Show that notebook computers have full drive encryption")
        memory.sync()
        found = proposed(org, memory)
    likes = {one.item.id: one.like for one in found.proposals if one.like}
    assert all(id == like.id and like.text in PAIRS for id, like in likes.items())
    assert len(likes) >= 4, likes
    owners = {one.item.id: own.doubts for one in found.proposals for own in one.proposed if own.field == "owner"}
    assert (owners["0"], owners["7"]) == (("The likeness is faint.",), ())
    assert (values(found)["99"], found.warnings) == (["C2"], ())
