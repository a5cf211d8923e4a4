"""The derived tables, against a replay of the log."""

import random
from contextlib import suppress
from datetime import date, timedelta

import pytest
import sqlalchemy as sa

from ingestion.importer import import_files
from ingestion.options import Upload
from precedent.errors import PrecedentError, Unavailable
from precedent.operations.redaction import redact
from precedent.record.derived import tables, upkeep
from precedent.record.derived.snapshot import holds
from precedent.record.kinds import (
    AuditRequest,
    Control,
    ControlTest,
    Finding,
    Note,
    Remediation,
    Review,
    RiskAcceptance,
    System,
    fold,
)
from precedent.record.ledger import Ledger
from precedent.state import State
from precedent.state.cache import state_on
from precedent.workspace import Workspace
from tests.record.replay import Replay
from tests.support.command import run_json
from tests.support.items import audited, put, sighting

DAYS = [date(2026, 9, 29) + timedelta(days=number) for number in (-200, -90, -30, -1, 0, 1, 40)]
IDS = {Finding: "F", Remediation: "R", Control: "C", System: "S", AuditRequest: "Q"}
KINDS = (*IDS, ControlTest, RiskAcceptance, Note, Review)
OWNERS = ("Ann Lee", "ann lee", "Bo Ray; Ann Lee", "Zoë Quill", "x" * 3000, "x" * 3001, "nul\0led", None)
LINKS = (
    (Remediation, "finding", Finding),
    (RiskAcceptance, "finding", Finding),
    (Finding, "control", Control),
    (Finding, "system", System),
)


class History:
    """Each method is one thing that may happen to a record."""

    def __init__(self, workspace, seed):
        self.workspace, self.pick = workspace, random.Random(seed).choice
        self.author = workspace.owner.author("command")

    def id(self, kind):
        return self.pick((str, str.lower))(f"{IDS[kind]}-{self.pick(range(5))}")

    def fields(self, kind):
        pick, id = self.pick, self.id
        day, maybe = pick(DAYS), pick([*DAYS, None])
        work = {"owner": pick(OWNERS), "status": pick(("open", "closed", "accepted")), "due": maybe}
        work |= {"closed_on": pick([*DAYS, None]), "system": pick((id(System), "Core", None))}
        work |= {"accepted_until": pick([*DAYS, None, None])}
        ruling = {"site": "shop", "pattern": "hidden_fee", "quote": "Fee", "date": DAYS[1], "finding": "PF-2AAAAA"}
        needed, optional = {
            Finding: ({"id": id(Finding)}, work | {"control": id(Control), "raised_on": maybe}),
            Remediation: ({"id": id(Remediation), "finding": id(Finding)}, work | {"opened_on": maybe}),
            Control: ({"id": id(Control)}, {"owner": pick(OWNERS), "requirement_changed_on": maybe}),
            System: ({"id": id(System)}, {"name": pick(("Core", "S-1", None))}),
            AuditRequest: ({"audit": "A", "id": id(AuditRequest), "text": "Logs"}, {"owner": pick(OWNERS)}),
            ControlTest: ({"control": id(Control), "tested_on": day, "result": pick(("pass", "fail"))}, {}),
            RiskAcceptance: ({"finding": id(Finding), "accepted_on": day}, {"expires_on": maybe}),
            Note: ({"text": pick(OWNERS[:-1])}, {"date": maybe}),
            Review: (ruling | {"decision": pick(("confirmed", "accepted"))}, {}),
        }[kind]
        return needed | {name: value for name, value in optional.items() if pick((True, False))}

    def say(self, batch):
        for _ in range(self.pick((1, 2, 6))):
            kind = self.pick((*KINDS, Finding, Finding, Remediation))
            batch.put(kind, self.fields(kind), effective=self.pick(["today", "always", *DAYS]))

    def write(self):
        with self.workspace.record.write(self.author, on=self.pick(DAYS)) as batch:
            self.say(batch)

    def rename(self):
        kind = self.pick(list(IDS))
        uid = self.pick([*self.replay().subjects(kind), "none"])
        with self.workspace.record.write(self.author) as batch:
            new = {"id": f"{IDS[kind]}-{self.pick(range(8))}"} | ({"audit": "A"} if kind is AuditRequest else {})
            batch.put(kind, new, uid=uid, effective=self.pick(DAYS))

    def rule_as_before_format_0006(self):
        with self.workspace.record.write(self.author) as batch:
            batch.append(Review.kind, "0123456789abcdef", self.fields(Review), DAYS[2])

    def load(self, progress=None):
        rows = {f"F-{self.pick(range(8))}": self.pick(("open", "closed")) for _ in range(4)}
        text = "id,title,status,owner\n" + "".join(f"{id},Gap,{status},Zoë Quill\n" for id, status in rows.items())
        import_files(self.workspace, [Upload("findings.csv", text.encode())], progress=progress)

    def load_while_another_writes(self):
        others = [self.pick((self.write, self.write, self.rename, self.undo, self.load, self.redact))]

        def meanwhile(*_):
            with suppress(PrecedentError, IndexError):
                others.pop()()

        self.load(meanwhile)

    def undo(self):
        self.workspace.record.undo(self.pick([*self.replay().batches, "none"][-4:]), self.author)

    def redact(self):
        redact(self.workspace, self.author, phrase=self.pick(("Quill", "Ray")))

    def kill(self):
        """The connection is lost with everything written and nothing committed."""
        with suppress(sa.exc.SQLAlchemyError), self.workspace.record.write(self.author) as batch:
            self.say(batch)
            batch.flush()
            upkeep.keep_up(batch.connection)
            batch.connection.invalidate()

    def step(self):
        rare = (self.rule_as_before_format_0006, self.load, self.redact, self.kill)
        with suppress(PrecedentError):
            self.pick((*[self.write] * 8, *[self.rename, self.undo, self.load_while_another_writes] * 3, *rare))()

    def replay(self, known_at=None):
        return Replay(self.workspace.record.links(), known_at)


def unread(ledger):
    """The same snapshot with nothing read yet, so that a lookup goes to the tables."""
    return Ledger().moved_to(ledger.stored)


def assert_holds_the_same(ledger, replay):
    assert (list(ledger.entries), ledger.undone) == (replay.entries, replay.undone)
    assert list(ledger.batches.items()) == list(replay.batches.items())
    for kind in KINDS:
        assert [(uid, one.entries) for uid, one in ledger.subjects(kind).items()] == [*replay.subjects(kind).items()]
        assert {key: one.uid for key, one in ledger.keyed(kind)} == replay.keys(kind)


def assert_finds_the_same_keys(ledger, replay):
    for kind in KINDS:
        keys = replay.keys(kind)
        for key in {*keys, *(f"{IDS.get(kind, '').lower()}-{number}" for number in range(8))}:
            assert getattr(ledger.by_key(kind, key), "uid", None) == keys.get(key)


def assert_looks_up_the_same(ledger, replay, day):
    assert_finds_the_same_keys(state_on(unread(ledger), day, replay.known_at).ledger, replay)
    for kind in (Finding, Remediation, Control, System):
        state = state_on(unread(ledger), day, replay.known_at)
        for ref in (*(f"{IDS[kind]}-{number}" for number in range(8)), "core", *replay.subjects(kind)):
            assert state.get(kind, ref) == replay.get(kind, ref, day)
        assert state.written(kind, "owner") == {item.owner for item in replay.all(kind, day)} - {None}
    for kind, field, named in LINKS:
        state = state_on(unread(ledger), day, replay.known_at)
        for target in replay.all(named, day):
            assert list(state.referring(kind, field, target)) == replay.referring(kind, field, target, day)
    state, tests = state_on(unread(ledger), day, replay.known_at), replay.all(ControlTest, day)
    names = {ref: fold(getattr(replay.get(Control, ref, day), "id", ref)) for ref in (f"c-{n}" for n in range(8))}
    for ref, name in names.items():
        own = sorted((test for test in tests if names[fold(test.control)] == name), key=lambda test: test.tested_on)
        assert list(state.tests_of(ref)) == own


def assert_has_the_rows(ledger, replay):
    row = tables.items.c
    for kind in (Finding, Remediation):
        for day in (day + timedelta(days=shift) for day in DAYS for shift in (-1, 0)):
            query = sa.select(row.ref, row.status, row.due, row.closed_on).where(holds(kind, day))
            held = [tuple(one) for one in ledger.stored.rows(query.order_by(row.subject))]
            assert held == [(fold(one.id), one.status, one.due, one.closed_on) for one in replay.all(kind, day)]


@pytest.mark.parametrize("seed", range(3))
def test_after_any_history_the_tables_equal_a_replay_of_the_log(workspace, seed):
    history, earlier = History(workspace, seed), []
    for _ in range(4):
        for _ in range(14):
            history.step()
        ledger, replay = workspace.record.stored(), history.replay()
        assert workspace.record.verify().problems == ()
        assert_holds_the_same(ledger, replay)
        assert_looks_up_the_same(ledger, history.replay(history.pick(DAYS)), history.pick(DAYS))
        earlier = [*(one for one in earlier if one[0].lineage is ledger.lineage), (ledger, replay)][-2:]
        for old, then in earlier:  # Whoever began to read before the later writes still sees what held then.
            assert_looks_up_the_same(old, then, history.pick(DAYS))
            assert_has_the_rows(old, then)
        old = unread(earlier[0][0])
        tried = old.extended(replay.entries[len(old.entries) :], "")  # As a preview or a trial sees it.
        assert_finds_the_same_keys(tried, replay)
        for ref in (f"F-{number}" for number in range(8)):
            assert State(tried, DAYS[3]).get(Finding, ref) == replay.get(Finding, ref, DAYS[3])
        assert_holds_the_same(tried, replay)
        changed = ledger.changed_since(len(earlier[0][0].entries))
        for kind in KINDS:
            was, now = earlier[0][1].subjects(kind), replay.subjects(kind)
            assert {uid for uid in was | now if was.get(uid) != now.get(uid)} <= changed.get(kind, set())
    assert len(replay.entries) > 40


@pytest.fixture
def many(workspace):
    with workspace.record.write(workspace.owner.author("command")) as batch:
        for number in range(2100):
            batch.append(Finding.kind, f"f{number}", {"id": f"F-{number}", "owner": "Ann"}, None)
        batch.put(Remediation, {"id": "R-1", "finding": "f-7"})
    return workspace


def test_a_lookup_and_a_write_read_only_the_entries_that_they_need(many, opened):
    workspace, read = opened(many.settings), []

    @sa.event.listens_for(workspace.database.engine, "after_execute")
    def count(connection, query, several, values, options, result):
        if "entries.body" in str(query):
            read.append(len(many.record.stored().stored.rows(query, **values)))

    put(workspace, Finding, id="F-7", owner="Bo")
    state = workspace.state()
    (finding,) = state.find("f-7")
    assert (finding.owner, state.is_open(finding), state.cite(finding).name) == ("Bo", True, "F-7")
    assert [one.id for one in state.remediations_of(finding)] == ["R-1"]
    assert state.written(Finding, "owner") == {"Ann", "Bo"}
    assert 0 < sum(read) < 20
    assert state.all(Finding)[7] is finding and sum(read) > 2100
    read.clear()
    put(workspace, Finding, id="F-8", owner="Cy")
    assert workspace.state().all(Finding)[8].owner == "Cy" and sum(read) < 20


def test_what_was_looked_up_is_let_go_even_with_no_write(many):
    first = many.state()
    for number in range(2100):
        if many.state() is not first:
            break
        assert not first.ledger.having([f"w{number}x"])
    assert 300 < number < 2099 and many.state().ledger.lineage is first.ledger.lineage


def test_only_what_a_write_or_an_undo_touched_has_changed(many):
    before = len(many.record.stored().entries)
    batch = put(many, Finding, id="F-7", owner="Bo")
    many.record.undo(batch, many.owner.author("command"))
    assert [many.record.stored().changed_since(before + more) for more in range(3)] == [*[{Finding: {"f7"}}] * 2, {}]
    assert many.record.verify().ok


def test_a_page_finding_is_looked_up_as_it_is_listed(workspace):
    audited(workspace, "v1", sighting("Fee"))
    (id,) = workspace.state().page_findings
    put(workspace, Finding, id=id, owner="Ann", system="Other")
    put(workspace, Finding, id="PF-2AAAAA", owner="Of an audit that was undone")
    put(workspace, Remediation, id="R-1", finding=id.lower())
    state = State(unread(workspace.record.stored()), workspace.today)
    finding = state.get(Finding, id)
    assert (state.written(Finding, "owner"), state.written(Finding, "system")) == ({"Ann"}, {"shop"})
    assert state.get(Finding, "PF-2AAAAA") is None and [one.id for one in state.remediations_of(finding)] == ["R-1"]
    assert state.referring(Finding, "system", state.get(System, "shop")) == [finding] == state.all(Finding)


def sql(workspace, statement):
    with workspace.database.write() as connection:
        connection.exec_driver_sql(statement)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE derived_items SET status = 'closed'",
        "DELETE FROM derived_items WHERE subject = 2",
        "INSERT INTO derived_items SELECT * FROM derived_items",
        "UPDATE derived_items SET added = 9",
        "UPDATE derived_keys SET key = 'f-9' WHERE subject = 1",
        "UPDATE derived_terms SET terms = 'wother'",
        "UPDATE derived_entries SET uid = 'other' WHERE seq = 2",
        "INSERT INTO derived_entries VALUES (0, 'undo', 'batch')",
        "DELETE FROM derived_batches WHERE first = 1",
    ],
)
def test_verify_finds_a_table_that_disagrees_and_a_rebuild_mends_it(workspace, statement):
    for id in ("F-1", "F-2"):
        put(workspace, Finding, id=id)
    sound = workspace.record.verify()
    sql(workspace, statement)
    (problem,) = workspace.record.verify().problems
    assert next(word for word in statement.split() if "derived" in word) in problem and "precedent rebuild" in problem
    assert (workspace.record.rebuild(), workspace.record.verify()) == (2, sound)


@pytest.mark.parametrize(
    "statement", ["DROP TABLE derived_items", "DROP TABLE derived", "UPDATE derived SET version = 0"]
)
def test_tables_that_are_lost_or_of_another_version_are_made_again(workspace, opened, statement):
    put(workspace, Finding, id="F-1")
    sql(workspace, "DELETE FROM derived_keys")
    sql(workspace, statement)
    again = opened(workspace.settings)
    assert again.record.stored().by_key(Finding, "f-1") and again.record.verify().ok


def test_a_reader_is_never_given_half_of_a_redaction(workspace):
    put(workspace, Finding, id="F-1", owner="Zoë Quill")
    state = workspace.state()
    redact(workspace, workspace.owner.author("command"), phrase="Quill")
    with pytest.raises(Unavailable, match="try again"):
        state.get(Finding, "F-1")
    assert workspace.state().written(Finding, "owner") == {"Zoë [redacted 2]"}
    with workspace.database.read() as connection:
        assert connection.scalars(sa.select(tables.items.c.owner)).all() == ["Zoë [redacted 2]"]


def test_a_large_log_is_indexed_with_progress(workspace):
    with workspace.record.write(workspace.owner.author("command")) as batch:
        for number in range(10_000):
            batch.append(System.kind, f"s{number}", {"id": f"S-{number}"}, None)
    sql(workspace, "DELETE FROM derived")
    told = []
    with Workspace(workspace.settings, progress=lambda done, total: told.append(done / total)) as again:
        assert again.record.stored().by_key(System, "s-9999").uid == "s9999"
    assert told == sorted(told) and (told[0], told[-1]) == (0, 1) and len(told) > 5


def test_the_command(tmp_path):
    assert run_json(tmp_path, "rebuild") == {"entries": 0}
