"""A question straight after a write costs what its answer costs. Rows are counted, and nothing is timed."""

from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from benchmarks.lookups import ASKED, COMMANDS, ask, write
from benchmarks.scale_record import TODAY
from precedent.conversation.talk import Conversations
from precedent.memory import Memory
from precedent.queries.query import Average, Flag, Grouping, Is, Order, Query, Share
from precedent.queries.run import run
from precedent.queries.telling import tell_result
from precedent.record.kinds import Finding, Note, Person, Remediation, System
from precedent.settings import Settings
from precedent.state.titles import titles_of
from precedent.workspace import Workspace
from tests.support.items import put
from tests.support.reads import counted
from tool_service.access import sign_in_link
from tool_service.app import create_app


def served(workspace):
    """Once each thing has been asked for."""
    client = TestClient(create_app(workspace), headers={"Authorization": f"Bearer {workspace.credential('token')}"})
    client.get(sign_in_link(workspace, str(client.base_url)), follow_redirects=False)
    write(client, 99)
    for name in ASKED:
        ask(client, name, 99)
    return closing(client)


def fill(workspace, size):
    with workspace.record.write(workspace.owner.author("command")) as batch:
        batch.put(Person, {"name": "Owner 00001"})
        batch.put(System, {"id": "SYS-1"})
        for number in range(size):
            work = {"title": "Backups are not tested", "due": "2026-10-01", "severity": "high", "status": "closed"}
            work["owner"] = "Owner 00001" if 100 <= number < 200 else "Zoe Quill"
            batch.append(Finding.kind, f"f{number}", work | {"id": f"F-{number}", "system": "SYS-1"}, None)
            batch.append(Remediation.kind, f"r{number}", work | {"id": f"R-{number}", "finding": f"F-{number}"}, None)


def costs(home, size):
    settings = Settings(home=home, today=TODAY, requests_per_minute=100_000)
    with Workspace(settings) as workspace:
        fill(workspace, size)
    found = {}
    with Workspace(settings) as workspace, served(workspace) as client:
        for number, name in enumerate(ASKED):
            with counted(workspace) as found["a write", name]:
                write(client, number)
            with counted(workspace) as found[name]:
                ask(client, name, number)
    return found


def test_as_much_is_read_of_a_small_record_as_of_a_larger(tmp_path):
    small, large = (costs(tmp_path / str(size), size) for size in (500, 2500))
    for name, cost in large.items():
        assert 0 < cost["rows"] <= small[name]["rows"] + 5, name
        assert cost["statements"] <= small[name]["statements"] + 5, name
        if name in ASKED:  # Now and then, a write also merges parts of the full-text index.
            assert cost["steps"] <= 1.2 * small[name]["steps"], name


@pytest.fixture(scope="module")
def two_sizes(tmp_path_factory):
    """The larger has more people, systems and closed work. What is open is the same in both."""
    each = [Settings(home=tmp_path_factory.mktemp("home"), today=TODAY) for _ in range(2)]
    for settings, size in zip(each, (600, 2400), strict=True):
        with Workspace(settings) as workspace, workspace.record.write(workspace.owner.author("command")) as batch:
            for number in range(size):
                own = {"owner": f"Owner {number:05}", "system": f"SYS-{number}", "due": "2026-10-01"}
                work = own | {"title": f"Backup {number}", "status": "open" if number < 12 else "closed"}
                batch.append(Person.kind, f"p{number}", {"name": own["owner"]}, None)
                batch.append(System.kind, f"s{number}", {"id": own["system"]}, None)
                batch.append(Finding.kind, f"f{number}", work | {"id": f"F-{number}", "severity": "high"}, None)
                batch.append(
                    Remediation.kind, f"r{number}", work | {"id": f"R-{number}", "finding": f"F-{number}"}, None
                )
    return each


@pytest.mark.parametrize("name", COMMANDS)
def test_a_new_process_reads_neither_all_the_people_nor_all_the_systems(two_sizes, name):
    def cost(settings):
        with Workspace(settings) as workspace, counted(workspace) as counts:
            turn = Conversations(workspace).answer(workspace.owner, "one", COMMANDS[name].format(1))
        assert "Owner 00001" in turn.reply.answer
        return counts

    small, large = map(cost, two_sizes)
    assert large["rows"] == small["rows"] and large["steps"] <= 1.2 * small["steps"]


@pytest.mark.parametrize(
    ("address", "entries"),
    [
        ("/record/findings?q=ckup&sort=-title", 60),
        ("/record/findings?sort=owner", 60),
        ("/record/work?severity=high&sort=system", 110),
        ("/record/remediations?q=sys&sort=-finding", 110),
        ("/record/findings?order=-id&limit=3", 20),
        ("/record/findings?where=title~77", 10),
    ],
)
def test_a_page_that_is_searched_or_sorted_reads_the_items_that_it_shows(two_sizes, address, entries):
    with Workspace(two_sizes[1]) as workspace, closing(TestClient(create_app(workspace))) as client:
        client.get(sign_in_link(workspace, str(client.base_url)), follow_redirects=False)
        client.get("/record/work?standing=owner_left")  # It reads the people and the systems.
        with counted(workspace) as cost:
            page = client.get(address)
    assert page.status_code == 200 and "Backup " in page.text
    assert 0 < cost["entries"] <= entries


@pytest.mark.parametrize(
    "query",
    [
        Query(kinds=("findings", "remediations"), group_by=Grouping("severity"), measure=Average("days_overdue")),
        Query(kinds=("findings",), group_by=Grouping("due", "month"), measure=Share((Flag("overdue"),))),
        Query(kinds=("findings",), order=Order("severity", descending=True), limit=1),
    ],
)
def test_groups_measures_and_ties_are_told_without_reading_their_items(two_sizes, query):
    with Workspace(two_sizes[1]) as workspace, counted(workspace) as cost:
        result = run(workspace.state(), query)
        assert result.total >= 2400 and "F-1," in tell_result(result, rows=1)
    assert cost["entries"] <= 300


def test_a_list_is_counted_from_an_index_and_its_ids_need_no_count(two_sizes):
    query = Query(kinds=("findings",), where=(Flag("open"), Is("severity", ("high",))))
    with Workspace(two_sizes[1]) as workspace:
        state = workspace.state()
        assert run(state, Query(kinds=("findings",), where=(Flag("not_started"),))).total == 12
        with counted(workspace) as cost:
            result = run(state, query)
            assert (len(result.ids), result.total) == (12, 12)
    assert cost["rows"] <= 12 + 1 and cost["steps"] < 2400  # The one more is the tables' edition.


def test_recall_by_a_word_that_all_have_reads_only_the_best(two_sizes):
    def cost(settings):
        with Workspace(settings) as workspace, closing(Memory(workspace)) as memory:
            memory.recall("backups")  # The names of people and systems are read once.
            put(workspace, Note, text="A write")
            with counted(workspace) as counts:
                assert memory.recall("backups").left_out > 1000
        return counts

    small, large = map(cost, two_sizes)
    assert large["rows"] <= small["rows"] + 5 and large["statements"] < 150


def test_a_word_of_every_title_is_not_looked_for_in_what_is_closed(two_sizes):
    with Workspace(two_sizes[1]) as workspace:
        titles = titles_of(workspace.state())
        assert titles.has("backup")
        with counted(workspace) as cost:
            assert len(titles.unended("backup", [Finding])) == 12 and titles.has_match(["backup"], [Finding])
    assert cost["entries"] < 50


def test_the_consoles_export_is_sent_in_parts_and_leaves_no_kind_in_memory(two_sizes):
    with Workspace(two_sizes[1]) as workspace, closing(TestClient(create_app(workspace))) as client:
        client.get(sign_in_link(workspace, str(client.base_url)), follow_redirects=False)
        client.get("/record/work?standing=owner_left")
        with counted(workspace) as cost:
            sent = client.get("/record/findings/export")
        assert workspace.state().is_indexed(Finding)
    assert "content-length" not in sent.headers and cost["entries"] <= 2400 + 10
    assert [line.partition(",")[0] for line in sent.text.splitlines()[1:]] == [f"F-{n}" for n in range(2400)]
