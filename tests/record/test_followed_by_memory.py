"""The follower's books, against working everything out again. A dict stands in for the bank."""

from contextlib import suppress
from itertools import count

import pytest

from precedent.conversation.transcript import Transcript
from precedent.conversation.turn import Reply
from precedent.errors import Unavailable
from precedent.memory import documents
from precedent.memory.bank import Unreachable
from precedent.memory.deliveries import Deliveries
from precedent.memory.follower import Follower
from precedent.record.kinds import Control, Evidence, Finding, Remediation, SignaturePolicy
from tests.record.test_derived import History
from tests.support.items import audited, put, sighting
from tests.support.reads import counted

REPLY = Reply(answer="Yes.", answered_by="record")


class Shelf:
    def __init__(self):
        self.documents, self.fails = {}, lambda: False

    def count(self, seconds):
        return len(self.documents)

    def listing(self):
        return {id: one.digest for id, one in self.documents.items()}

    def create(self):
        pass

    def drop(self):
        self.documents.clear()

    def retain(self, batch):
        self._answer()
        self.documents |= {one.id: one for one in batch}
        self._answer()

    def delete(self, ids):
        for id in ids:
            self.documents.pop(id, None)
        self._answer()

    def search(self, *_):
        return {}

    def result(self, call, seconds):
        return call

    def _answer(self):
        if self.fails():
            raise Unreachable("no answer")


def follower_of(workspace, shelf):
    return Follower(workspace, shelf, Deliveries(workspace.database))


def feed(follower, rounds=1000):
    made = count(1)
    follower.feed(lambda: next(made) < rounds, patience=1)
    assert next(made) < 1000, "it never came to an end"


def figures(backlog):
    return backlog._replace(state=None, first_removed=min(len(backlog.first_removed), 1))


@pytest.mark.parametrize("seed", range(2))
def test_after_any_history_the_books_of_two_processes_are_those_of_a_new_one(workspace, seed):
    history, shelf, transcript, turns = History(workspace, seed), Shelf(), Transcript(workspace.database), []
    followers, pick, closed = [follower_of(workspace, shelf) for _ in range(2)], history.pick, set()
    shelf.fails = lambda: pick(range(12)) == 0

    def talk():
        turns.append(transcript.begin(workspace.owner, "one", "Is it?", workspace.today))
        closed.add(f"turn-{transcript.close(pick(turns[-3:]), REPLY).id}")

    def audit():
        audited(workspace, f"v{pick(range(3))}", *pick([[], [sighting("Fee")]]))

    def deliver():
        feed(pick(followers), pick((1, 2, 1000)))

    for _ in range(70):
        with suppress(Unavailable):
            rare = (audit, audit, shelf.drop, followers[1].start_afresh)
            pick((*[history.step] * 12, *[talk] * 5, *[deliver] * 10, *rare))()
        asked = pick(followers)
        assert figures(asked.backlog()) == figures(follower_of(workspace, shelf).backlog())
    shelf.fails = lambda: False
    feed(followers[0])
    state = workspace.state()
    entries = {f"entry-{one.seq}" for one in state.ledger.entries if documents.entry_of(state, f"entry-{one.seq}")}
    assert shelf.documents.keys() == {*entries, *closed, *documents.derived(state)}
    assert [one.backlog().size for one in followers] == [0, 0]


def test_an_undo_rewrites_the_sentences_of_its_item_and_of_what_refers_to_it(workspace):
    shelf = Shelf()
    follower = follower_of(workspace, shelf)
    put(workspace, Finding, id="F-1", title="Gap", system="Ledger")
    mistake = put(workspace, Finding, id="F-1", system="Mistaken")
    put(workspace, Finding, id="F-1", severity="low")
    put(workspace, Remediation, id="R-1", finding="f-1")
    feed(follower)
    assert sum("Mistaken" in one.text for one in shelf.documents.values()) == 3
    workspace.record.undo(mistake, workspace.owner.author("command"))
    feed(follower)
    assert ["Ledger" in one.text for one in shelf.documents.values()] == [True] * 3


def test_an_entry_that_is_no_fact_is_not_waited_for(workspace):
    follower = follower_of(workspace, Shelf())
    put(workspace, Finding, id="F-1")
    feed(follower)
    with workspace.record.write(workspace.owner.author("command")) as batch:
        batch.append(SignaturePolicy.kind, "policy", {"id": "second signature", "is_on": True}, None)
    assert (follower.backlog().size, follower.backlog(afresh=True).size) == (0, 0)


def test_a_write_a_turn_and_an_undo_cost_the_same_in_a_larger_record(new_settings, opened):
    def cost(size):
        workspace, shelf = opened(new_settings()), Shelf()
        transcript, author = Transcript(workspace.database), workspace.owner.author("command")
        with workspace.record.write(author) as batch:
            for number in range(size):
                batch.append(Finding.kind, f"f{number}", {"id": f"F-{number}"}, None)
        for _ in range(size // 20):
            transcript.close(transcript.begin(workspace.owner, "one", "Is it?", workspace.today), REPLY)
        feeder, other = follower_of(workspace, shelf), follower_of(workspace, shelf)
        feed(feeder)
        other.backlog()
        with counted(workspace) as counts:
            written = put(workspace, Finding, id="F-1", owner="Ann Lee")
            transcript.close(transcript.begin(workspace.owner, "one", "Is it?", workspace.today), REPLY)
            feed(feeder)
            assert (other.backlog().size, len(shelf.documents)) == (0, size + size // 20 + 2)
            workspace.record.undo(written, author)
            feed(feeder)
            assert (other.backlog().size, len(shelf.documents)) == (0, size + size // 20 + 1)
        return counts["rows"]

    assert cost(400) <= cost(100) + 10


@pytest.mark.parametrize("id", ["F-1", "2026-IA-01", "2026-01-01"])
def test_an_undo_reaches_what_only_refers_to_the_item(workspace, id):
    follower = follower_of(workspace, shelf := Shelf())
    for kind in (Finding, Control):
        put(workspace, kind, id=id, title="Backups", system="Ledger")
    mistakes = [put(workspace, kind, id=id, system="Mistaken") for kind in (Finding, Control)]
    put(workspace, Remediation, id="R-1", finding=id, title="Fix")
    put(workspace, Evidence, id="E-1", control=id, title="Log")
    feed(follower)
    assert sum("Mistaken" in one.text for one in shelf.documents.values()) == 4
    for batch in mistakes:
        workspace.record.undo(batch, workspace.owner.author("command"))
    feed(follower)
    assert not [one.text for one in shelf.documents.values() if "Mistaken" in one.text]


def test_what_is_undone_on_its_way_is_withdrawn_by_the_same_feed(workspace, monkeypatch):
    follower = follower_of(workspace, shelf := Shelf())
    put(workspace, Finding, id="F-1")
    feed(follower)
    mistake, send = put(workspace, Finding, id="F-2"), follower._send

    def overtaken(*arguments):
        monkeypatch.undo()
        workspace.record.undo(mistake, workspace.owner.author("command"))
        follower.backlog()
        send(*arguments)

    monkeypatch.setattr(follower, "_send", overtaken)
    feed(follower)
    assert sorted(shelf.documents) == ["entry-1"]
