"""What is found by way of the tables, against going through every item."""

from contextlib import suppress
from datetime import date
from random import Random

import pytest
from natsort import natsorted

from precedent.errors import PrecedentError
from precedent.language.terms import loose, naturally, stems, unaccented
from precedent.operations.redaction import redact
from precedent.queries import query as q
from precedent.queries.paged import Paged
from precedent.queries.run import matching, meeting, run
from precedent.record.derived import terms
from precedent.record.derived.rows import term_rows
from precedent.record.kinds import KINDS, Control, Finding, Note, Person, Remediation
from precedent.state import State
from precedent.state.cache import state_on
from precedent.state.cast import cast_of
from precedent.state.lookup import all_systems
from precedent.state.mentions import find_mentions, kind_with_prefix
from precedent.state.owners import naming
from precedent.state.state import NAMED
from precedent.state.titles import titles_of
from precedent.understanding.questions.naming import is_live
from tests.record.test_derived import DAYS, History, unread
from tests.support.items import audited, put, sighting

TITLES = ("Backups not tested", "Testing of the backup keys", "Zoë's keys™", "Vendor 7 register", None)
ROOTS = sorted({root for title in TITLES for root in stems(title or "")} | {"absent", "the"})
ON_WORK = (
    *map(q.Flag, ("open", "closed", "overdue", "not_started", "owner_left")),
    *map(q.Present, ("owner", "due", "closed_on", "severity")),
    *(q.Is("owner", (name,)) for name in ("Ann Lee", "Bo Ray", "x" * 3000)),
    *(q.Is("status", (status,)) for status in ("open", "accepted")),
    *(q.Is("system", (system,)) for system in ("S-1", "core", "shop")),
    *(
        q.Is(name, (ref,))
        for name, ref in (("id", "F-1"), ("control", "C-2"), ("control", "C-6"), ("severity", "high"))
    ),
    q.Compare("closed_on", "<", q.OtherField("due")),
    q.Compare("days_overdue", ">", 5),
    q.Between("raised_on", DAYS[1], DAYS[3]),
    q.Compare("days_open", "<=", q.OtherField("days_overdue")),
    q.Compare("days_to_close", "<", 10**30),
    q.Present("system"),
    *(q.Contains("title", words) for words in ("test of backups", "zoe", "f")),
)


class Titled(History):
    def fields(self, kind):
        more = {"title": self.pick(TITLES)} if kind in (Finding, Remediation, Control) else {}
        more |= {"severity": self.pick(("high", "low", None))} if kind in (Finding, Remediation) else {}
        return super().fields(kind) | (more if self.pick((True, False)) else {})


def read_whole(ledger, day, known_at=None):
    state = state_on(unread(ledger), day, known_at)
    for kind in KINDS.values():
        state.all(kind)
    return state


def without_tables(ledger, day):
    """The tables hold only what is known now, so with any `known_at` every item is judged one by one."""
    return State(unread(ledger), day, date.max)


def assert_lists_the_same(ledger, day, pick):
    whole, by_hand, paged = read_whole(ledger, day), without_tables(ledger, day), 0
    for kinds in (("findings",), ("remediations",), ("findings", "remediations")):
        for one in ON_WORK:
            state = State(unread(ledger), day)
            where = pick([(one,), (q.Not(one),), (q.Not(q.AnyOf((one, pick(ON_WORK)))),), (one, q.Not(pick(ON_WORK)))])
            true = [item for kind in kinds for item in meeting(whole, whole.all(KINDS[kind]), where)]
            assert matching(state, kinds, where) == true, where
            found = run(state, q.Query(kinds=kinds, where=where)).items
            usual = run(by_hand, q.Query(kinds=kinds, where=where)).items
            assert (len(found), found[1:3], list(found)) == (len(usual), usual[1:3], usual), where
            assert run(state, q.Query(kinds=kinds, where=where)).ids == [item.id for item in usual], where
            paged += isinstance(found, Paged)
    assert paged > len(ON_WORK)
    for ref in ("F-1", "F-2", "F-6"):
        where = [q.Is("finding", (ref,))]
        found = matching(State(unread(ledger), day), ["remediations"], where)
        assert found == meeting(whole, whole.all(Remediation), where)


def assert_finds_the_same(state, whole):
    items = [item for kind in terms.WITH_IDS for item in whole.all(kind)]
    titles = titles_of(state)
    for root in ROOTS:
        having = [item for item in items if root in stems(item.title or "")]
        assert (titles.has(root), list(titles.match([root], terms.WITH_IDS).items)) == (bool(having), having)
        assert titles.has_match([root], terms.WITH_IDS) == bool(having)
        unended = [item for item in titles.unended(root, terms.WITH_IDS) if is_live(state, item)]
        assert unended == [item for item in having if is_live(state, item)]
    assert titles.has_pair("backup", "key") == any(item.title == TITLES[1] for item in items)
    assert titles.readings("regsit") == ({"regist"} if any(item.title == TITLES[3] for item in items) else set())
    for id in (f"{letter} 00{number}" for letter in "FRC" for number in range(8)):
        named = [item for mention in find_mentions(state, id) if mention.text == id for item in mention.items]
        assert named == [item for item in items if loose(item.ref) == loose(id)]
    for kind in (Finding, Remediation):
        assert state.has_any(kind) == bool(whole.all(kind))
        then = [
            (one.on(state.as_of, state.known_at), one.on(date.max, state.known_at))
            for one in whole.ledger.subjects(kind).values()
        ]
        assert list(state.ahead(kind)) == [later for now, later in then if later and not now]
        assert list(naming(state, kind, "owner", "Ann Lee")) == list(naming(whole, kind, "owner", "Ann Lee"))


@pytest.mark.parametrize("seed", range(2))
def test_after_any_history_the_tables_find_what_going_through_everything_finds(workspace, seed):
    history = Titled(workspace, seed)
    audited(workspace, "v1", sighting("Fee"))
    put(workspace, Finding, id=next(iter(workspace.state().page_findings)), owner="Ann Lee", due=DAYS[1])
    put(workspace, Person, name="Bo Ray", left_on=DAYS[2])
    for _ in range(2):
        for _ in range(20):
            history.step()
            state = workspace.state()  # It has what earlier states carried over.
            fresh = State(unread(state.ledger), state.as_of)
            assert state.written(Finding, "owner") == {one.owner for one in fresh.all(Finding)} - {None}
            assert cast_of(state).everyone == cast_of(fresh).everyone
        ledger, day = workspace.record.stored(), history.pick(DAYS)
        assert_lists_the_same(ledger, day, history.pick)
        for known_at in (None, DAYS[3]):
            assert_finds_the_same(state_on(unread(ledger), day, known_at), read_whole(ledger, day, known_at))


class Peopled(Titled):
    def hire(self):
        name, uids = self.pick(("Ann Lee", "Bo Ray", "Zoë Quill", "A. Lee")), [*self.replay().subjects(Person), None]
        with self.workspace.record.write(self.author) as batch:
            batch.put(Person, {"name": name, "left_on": self.pick([*DAYS, None])}, uid=self.pick(uids))

    def step(self):
        with suppress(PrecedentError):
            self.pick((self.hire, *[super().step] * 4))()


@pytest.mark.parametrize("seed", range(2))
def test_what_is_carried_past_a_write_is_what_a_new_process_finds(workspace, seed):
    history = Peopled(workspace, seed)
    for _ in range(40):
        history.step()
        state = workspace.state(history.pick((None, None, None, DAYS[1])))
        fresh = State(unread(state.ledger), state.as_of)
        for one in ON_WORK[:15:2]:
            query = q.Query(kinds=("findings", "remediations"), where=(one,))
            carried, true = run(state, query), run(fresh, query)
            assert (carried.total, list(carried.items)) == (true.total, list(true.items)), one
        assert (all_systems(state), cast_of(state).everyone) == (all_systems(fresh), cast_of(fresh).everyone)
        with_terms = (one for kind in KINDS.values() for one in fresh.ledger.subjects(kind).values() if term_rows(one))
        assert state.ledger.stored.searched == sum(1 for _ in with_terms)
        for ref in ("ann lee", "A. Lee", "core", "s-1", "F-1", "f-6"):
            assert state.find(ref) == [item for kind in NAMED if (item := fresh.get(kind, ref))]


def test_the_head_of_a_long_list_follows_writes_before_and_beyond_it(workspace):
    author, pick, query = workspace.owner.author("command"), Random(1).choice, q.Query(kinds=("findings",))
    with workspace.record.write(author) as batch:
        for number in range(900):
            batch.append(Finding.kind, f"f{number}", {"id": f"F-{number}", "due": str(DAYS[number % 7])}, None)
    for _ in range(12):
        with workspace.record.write(author) as batch:
            for _ in range(40):
                change = pick(({"status": "closed"}, {"status": "open"}, {"due": pick(DAYS)}))
                batch.put(Finding, {"id": f"F-{pick(range(950))}", **change})
        state, size = workspace.state(), pick((5, 380, 400))
        carried, true = run(state, query), run(State(unread(state.ledger), state.as_of), query)
        assert (carried.total, carried.items[:size]) == (true.total, true.items[:size])


def test_what_was_undone_later_or_is_only_tried_is_found_by_its_title(workspace):
    batch = put(workspace, Finding, on="2026-01-05", id="NC-1", title="Backups not tested")
    before = workspace.record.stored()
    put(workspace, Finding, id="NC-2", title="Keys shared")
    tried = before.extended(workspace.record.stored().entries[1:], "")
    workspace.record.undo(batch, workspace.owner.author("command"))
    states = (workspace.state(), workspace.state(known_at=date(2026, 2, 1)), State(tried, workspace.today))
    assert [(titles_of(one).has("backup"), titles_of(one).has("key")) for one in states] == [
        (False, True),
        (True, False),
        (True, True),
    ]
    assert [kind_with_prefix(workspace.state(), prefix) for prefix in ("nc", "n", "ab")] == ["findings", None, None]


def test_any_text_is_indexed_and_a_redaction_reaches_the_index(workspace):
    long = " ".join(f"w{number}" for number in range(5000))
    put(workspace, Note, text=f"Zoë Quill's 日本語 key™ {'z' * 3000} {long}")
    for root in ("quill", "zoe", "日本語", "keyTM", "z" * 3000, "w0", "w4999"):
        assert len(workspace.record.stored().having([terms.worded(root)], [terms.worded("w999")])) == 1, root
    redact(workspace, workspace.owner.author("command"), phrase="Quill")
    ledger = workspace.record.stored()
    assert not ledger.having([terms.worded("quill")]) and ledger.having([terms.worded("zoe")])
    assert not workspace.database.path or b"quill" not in workspace.database.path.read_bytes().lower()


def test_the_natural_key_sorts_as_people_do():
    ids = ["F-10", "f-2", "F-02a", "F", "F-", "F 2", "2", "10.2", "10.10", "É-1", "e-2", "F-2-1", "F-٣", "F\1", "F1"]
    assert sorted(ids, key=naturally) == natsorted(ids, key=unaccented)


def test_keys_are_found_by_their_beginning(workspace):
    for id in ("C-1", "C-12", "C-2"):
        put(workspace, Control, id=id)
    assert unread(workspace.record.stored()).subjects(Control).keyed_from("c-1").keys() == {"c-1", "c-12"}
