import re
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

from precedent.errors import PrecedentError
from precedent.memory import Memory
from precedent.operations.redaction import redact
from precedent.readiness import assess
from precedent.record.entry import Author, Source
from precedent.record.kinds import Finding, Note, PageRun, Person
from precedent.users import Users
from tests.support.banks import CHAT, holds_everything_once, open_workspace, put
from tests.support.command import run, run_json

NAME = "Quentin O'Varga"
TRACES = re.compile("quentin|varga", re.IGNORECASE)


def everything(workspace):
    with workspace.database.read() as connection:
        names = sa.inspect(connection).get_table_names()
        return str([connection.exec_driver_sql(f"SELECT * FROM {name}").all() for name in names])


def blocking(workspace):
    readiness = assess(workspace.state())
    return readiness.verdict, [(gap.rule, gap.subject) for gap in readiness.blocking_gaps]


def test_a_name_goes_in_every_form_and_its_owner_has_still_left(filled):
    head, memory = filled.record.verify().head, Memory(filled)
    assert memory.recall("Quentin").items
    done = redact(filled, Author(NAME, Source("command")), name="q. o'varga", reason=f"{NAME} asked")
    assert not TRACES.search(everything(filled))
    assert (done.entries, done.rows, done.warnings) == ((1, 3, 4, 5, 6, 7), {"turns": 1, "turn_steps": 1}, ())
    assert filled.record.verify(head).ok
    assert blocking(filled) == ("not_ready", [("owner_left", "A-1")])
    assert len(filled.state().all(Note)) == 2
    assert "Ilse Brandvold" in everything(filled)
    assert memory.recall("Quentin").items == ()


def test_nothing_is_left_in_sqlites_files(workspace, fill):
    assert run_json(fill(workspace).folder, "redact", "--name", NAME)["entries"]
    stored = b"".join(path.read_bytes() for path in workspace.folder.glob("precedent.db*"))
    assert b"Brandvold" in stored and not TRACES.search(stored.decode("latin-1"))


def test_a_dry_run_shows_each_form_and_changes_nothing(workspace, fill):
    before = everything(fill(workspace))
    shown = run(workspace.folder, "redact", "--name", NAME, "--dry-run").stdout
    assert shown.startswith("Would put [redacted 11] in 6 entries, 1 turn and 1 step")
    assert all(form in shown for form in ("O'Varga, Quentin", "Q. O'Varga", "qvarga@example.test", "quentin"))
    assert everything(workspace) == before


def test_an_entry_loses_its_text_and_keeps_its_bearing(filled):
    redact(filled, CHAT, entries=[3, 6, 7])
    assert "diagnoses" not in everything(filled) and "sick leave" not in everything(filled)
    assert not TRACES.search(str(filled.state().get(Finding, "A-1")))
    assert len({note.text for note in filled.state().all(Note)}) == 2
    assert blocking(filled) == ("not_ready", [("owner_left", "A-1")])
    assert filled.record.verify().ok


def test_a_page_audit_loses_its_screenshots(workspace, fill):
    state = fill(workspace).state()
    page_run = state.all(PageRun)[0]
    redact(workspace, CHAT, entries=[state.entries(page_run)[0].seq])
    assert workspace.record.screenshot(page_run.sightings[0].screenshot) is None
    assert workspace.state().page_findings.keys() == state.page_findings.keys()


def test_a_redaction_can_itself_be_redacted(workspace, fill):
    redact(fill(workspace), Author("Ilse Brandvold", Source("command")), name=NAME)
    redact(workspace, CHAT, name="Ilse Brandvold")
    assert redact(workspace, CHAT, phrase="redacted").entries == ()
    assert "Brandvold" not in everything(workspace)
    assert workspace.record.verify().ok
    assert len({person.name for person in workspace.state().all(Person)}) == 2


def test_a_namesake_and_an_ordinary_word_stay(workspace):
    text = "Mark Ilves, Mark Tamm and Kaja Ilves met to mark the date; Mark left and so did M. Ilves"
    put(workspace, *((Person, {"name": n}) for n in ("Mark Ilves", "Mark Tamm", "Kaja Ilves")), (Note, {"text": text}))
    with pytest.raises(PrecedentError, match="give the name in full"):
        redact(workspace, CHAT, name="Ilves")
    done = redact(workspace, CHAT, name="Mark Ilves")
    left = "[redacted 5], Mark Tamm and Kaja Ilves met to mark the date; Mark left and so did [redacted 5]"
    assert (workspace.state().all(Note)[0].text, len(done.warnings)) == (left, 2)


@pytest.mark.parametrize(
    ("what", "message"),
    [
        ({"phrase": "O'Varga, Quentin"}, "owner_left"),
        ({"phrase": "a"}, "at least 3"),
        ({"entries": [1]}, "--name"),
        ({"entries": [99]}, "no entry 99"),
        ({}, "one of --name"),
        ({"name": NAME, "phrase": "sick"}, "one of --name"),
    ],
)
def test_what_would_do_harm_or_is_unclear_is_refused(workspace, fill, what, message):
    before = everything(fill(workspace))
    with pytest.raises(PrecedentError, match=message):
        redact(workspace, CHAT, **what)
    assert everything(workspace) == before


def test_two_items_are_never_made_one(workspace):
    put(workspace, (Finding, {"id": "KAI-ROSS"}), (Finding, {"id": "KAI ROSS"}))
    with pytest.raises(PrecedentError, match="distinct findings"):
        redact(workspace, CHAT, phrase="kai ross")


def test_the_programs_own_words_are_not_text(workspace, fill):
    fill(workspace)
    assert [redact(workspace, CHAT, phrase=word).entries for word in ("pass", "2026", "observed")] == [(), (), ()]


def test_a_date_in_a_column_of_the_users_own_is_text(workspace):
    put(workspace, (Person, {"name": "Ilse Brandvold", "left_on": "1980-04-02", "extra": {"Born": "1980-04-02"}}))
    redact(workspace, CHAT, phrase="1980-04-02")
    (person,) = workspace.state().all(Person)
    assert (person.extra, str(person.left_on)) == ({"Born": "[redacted 2]"}, "1980-04-02")


def test_it_does_not_cover_up_an_edit(workspace, fill):
    with fill(workspace).database.write() as connection:
        connection.exec_driver_sql("UPDATE entries SET body = replace(body, '2027', '2028')")
    with pytest.raises(PrecedentError, match="does not verify"):
        redact(workspace, CHAT, entries=[3])


def test_a_user_is_revoked_first(workspace):
    Users(workspace).add(NAME, "viewer", "qvarga@example.test")
    with pytest.raises(PrecedentError, match="user revoke"):
        redact(workspace, CHAT, name=NAME)
    Users(workspace).revoke(NAME)
    redact(workspace, CHAT, name=NAME)
    assert not TRACES.search(everything(workspace))


@pytest.mark.stack
def test_no_table_of_hindsights_holds_it_afterwards(tmp_path, hindsight, postgres, fill):
    def traces():
        with psycopg.connect(postgres.ensure_database(hindsight.database)) as connection:
            names = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
            query = """SELECT count(*) FROM "{}" AS t WHERE t::text ~* 'quentin|varga'"""
            return [name for (name,) in names if connection.execute(query.format(name)).fetchone()[0]]

    server = {"HINDSIGHT_URL": hindsight.url, "HINDSIGHT_API_KEY": hindsight.api_key}
    with open_workspace(tmp_path, hindsight) as workspace, closing(Memory(fill(workspace), patience=120)) as memory:
        memory.sync()
        assert traces()
        assert run_json(tmp_path, "redact", "--name", NAME, **server)["warnings"] == []
        assert traces() == []
        memory.sync()
        assert holds_everything_once(hindsight, workspace) and traces() == []
