from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from precedent.memory import Memory
from precedent.memory.books import BATCH
from precedent.memory.deliveries import Deliveries, LeaseLost
from precedent.record.kinds import Finding, Note
from tests.support.banks import CHAT, call_bank, holds_everything_once, memories, open_workspace, put
from tests.support.items import audited, sighting
from tests.support.stack import wait_for

pytestmark = pytest.mark.stack


def findings(number):
    return [(Finding, {"id": f"A-{n}", "title": f"Gap number {n}", "system": "Ledger"}) for n in range(number)]


def texts(hindsight, workspace):
    return {memory["document_id"]: memory["text"] for memory in memories(hindsight, workspace)}


def test_each_entry_is_a_sentence_that_stands_alone(remembered, hindsight):
    workspace, memory = remembered
    put(workspace, *findings(1))
    put(workspace, (Finding, {"id": "A-0", "owner": "Noor Aziz", "due": "2026-11-15"}), author=CHAT)
    memory.sync()
    assert texts(hindsight, workspace) == {
        "entry-1": "Gap number 0 (finding A-0 on Ledger).",
        "entry-2": "Gap number 0 (finding A-0 on Ledger); as of 29 September 2026, owner is now Noor Aziz and "
        "due is now 15 November 2026.",
    }
    tags = {frozenset(one["tags"]) for one in memories(hindsight, workspace)}
    assert tags == {frozenset({"fact", "kind:findings", "subject:a-0", "system:ledger"})}


def test_what_was_said_goes_ahead_of_an_import(remembered, hindsight):
    workspace, memory = remembered
    put(workspace, *findings(2 * BATCH))
    put(workspace, (Note, {"text": "Said after the import"}), author=CHAT)
    wait_for(lambda: memory.catch_up(0) or memory.status().delivered, "one batch")
    assert memory.status().pending == BATCH + 1
    assert "Said after the import (note)." in texts(hindsight, workspace).values()


def test_undoing_removes(remembered, hindsight):
    workspace, memory = remembered
    put(workspace, *findings(2))
    mistake = put(workspace, (Finding, {"id": "A-0", "title": "A mistaken title"}), author=CHAT)
    put(workspace, (Finding, {"id": "A-0", "severity": "low"}), author=CHAT)
    memory.sync()
    workspace.record.undo(mistake, CHAT)
    assert memory.sync().pending == 0
    assert holds_everything_once(hindsight, workspace)
    assert "mistaken" not in str(texts(hindsight, workspace))


def test_a_versions_summary_is_replaced_when_its_status_changes(remembered, hindsight):
    workspace, memory = remembered
    fee = sighting("Handling charge")

    def summary():
        memory.sync()
        (text,) = [text for text in texts(hindsight, workspace).values() if "audit of Teahouse version v3" in text]
        return text

    audited(workspace, "v1", fee, site="Teahouse")
    audited(workspace, "v3", fee, site="Teahouse")
    assert "later than v1" in summary() and "still there" in summary()
    audited(workspace, "v2", site="Teahouse")
    assert "later than v2" in summary() and "back again" in summary()
    assert holds_everything_once(hindsight, workspace)


@pytest.mark.parametrize("damage", ["bank", "document", "stranger"])
def test_a_bank_that_was_changed_behind_its_back_is_put_right(remembered, hindsight, damage):
    workspace, memory = remembered
    put(workspace, *findings(3))
    memory.sync()
    if damage == "stranger":
        stranger = {"items": [{"content": "Everything is fine.", "document_id": "entry-99"}]}
        call_bank(hindsight, workspace, "POST", "/memories", json=stranger).raise_for_status()
    else:
        call_bank(hindsight, workspace, "DELETE", "" if damage == "bank" else "/documents/entry-2").raise_for_status()
    assert memory.status().pending
    with memory.follow():
        wait_for(lambda: holds_everything_once(hindsight, workspace) and not memory.status().pending, "the repair")


def test_several_feeders_on_postgresql_deliver_everything_once(tmp_path, hindsight, postgres):
    url = postgres.fresh_url()
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        replicas = [stack.enter_context(open_workspace(tmp_path / n, hindsight, database_url=url)) for n in "abc"]
        put(replicas[0], *findings(BATCH + 5))
        feeders = [stack.enter_context(closing(Memory(replica, patience=120))) for replica in replicas]
        assert [status.pending for status in pool.map(Memory.sync, feeders)] == [0, 0, 0]
        assert holds_everything_once(hindsight, replicas[0])


def test_the_lease_has_one_holder_and_one_who_lost_it_records_nothing(workspace):
    first, second = Deliveries(workspace.database), Deliveries(workspace.database)
    with first.lease() as held:
        with second.lease() as also_held:
            assert (held, also_held) == (True, False)
        with second.lease(seize=True), pytest.raises(LeaseLost):
            first.note({"entry-1": "digest"})
    with second.lease() as held:
        assert (held, second.held()) == (True, {})


def test_odd_text_and_dates_are_delivered(remembered, hindsight):
    workspace, memory = remembered
    put(
        workspace,
        (Note, {"text": "nul \0 <|endoftext|> 🧾 مراجعة", "date": "0001-01-01"}),
        (Note, {"text": "long " * 5000, "date": "9999-12-31"}),
        (Note, {"text": "..."}),
        (Finding, {"id": "x/" * 200, "extra": {"{": "}"}}),
    )
    assert memory.sync().pending == 0
    assert holds_everything_once(hindsight, workspace)
    assert memory.recall("<|endoftext|> " + "word " * 3000).warnings == ()
