"""A question does not wait for whoever is writing to the record."""

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest
import sqlalchemy as sa

from precedent.conversation.talk import Conversations
from precedent.errors import Unavailable
from precedent.operations.redaction import redact
from precedent.record.kinds import Finding
from precedent.settings import Settings
from precedent.workspace import Workspace
from precedent.writes.requests import Fact
from tests.support.items import put

RELEASED = Path(__file__).parent.parent / "releases" / "format-0005" / "precedent.db"


def test_a_question_is_answered_while_another_process_holds_the_write_lock(workspace, opened):
    put(workspace, Finding, id="F-1", owner="Ann Lee")
    talk, other = Conversations(workspace), opened(workspace.settings)
    with ThreadPoolExecutor(2) as pool:
        with other.record.write(other.owner.author("import")) as batch:
            batch.put(Finding, {"id": "F-1", "owner": "Bo Ray"})
            batch.flush()
            update = pool.submit(talk.answer, workspace.owner, "one", "F-1 is due on 2026-12-01")
            asked = pool.submit(talk.answer, workspace.owner, "another", "who owns F-1").result(60)
            assert "Ann Lee" in asked.reply.answer and not update.done()
        assert update.result(60).reply.outcome == "recorded"
    finding = workspace.state().get(Finding, "F-1")
    assert (finding.owner, finding.due) == ("Bo Ray", date(2026, 12, 1))


def test_no_turn_is_stored_while_conversations_are_held(workspace, opened):
    talk, other, begun = Conversations(workspace), opened(workspace.settings), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        with other.database.write() as connection, other.database.conversations_held(connection):
            turn = pool.submit(lambda: begun.set() or talk.begin(workspace.owner, "one", "hello"))
            assert begun.wait(60) and not wait([turn], 0.5).done
        assert turn.result(60).message == "hello"


@contextmanager
def failing_to_commit(workspace, marker):
    """The first transaction with `marker` in a statement is lost at its commit, as on a full disk."""
    doomed = []

    def note(connection, cursor, statement, *_):
        doomed.extend([connection] if marker in statement else [])

    def fail(connection):
        if connection in doomed[:1]:
            connection.connection.rollback()
            raise Unavailable("the disk is full")

    listeners = (("before_cursor_execute", note), ("commit", fail))
    for listener in listeners:
        sa.event.listen(workspace.database.engine, *listener)
    with pytest.raises(Unavailable, match="the disk is full"):
        yield
    for listener in listeners:
        sa.event.remove(workspace.database.engine, *listener)


@pytest.mark.parametrize("marker", ["UPDATE derived SET seq", "INTO turn_steps"])
def test_a_write_and_its_receipt_stand_or_fall_together(workspace, marker):
    put(workspace, Finding, id="F-1")
    talk = Conversations(workspace)
    stored = talk.answer(workspace.owner, "one", "F-1 is due on 2026-12-01")
    turn = talk.begin(workspace.owner, "one", "F-1 is due on 2026-11-01")
    with failing_to_commit(workspace, marker):
        talk.tools(turn).write(Fact(kind="remediation_update", subject="F-1", due="2026-11-01"))
    assert [(step.receipt, step.error) for step in talk.transcript.steps(turn)] == [(None, "the disk is full")]
    assert workspace.state().get(Finding, "F-1").due == date(2026, 12, 1)
    assert talk.transcript.receipts(workspace.owner) == [step.receipt for step in talk.transcript.steps(stored)]


@pytest.mark.parametrize("marker", ["UPDATE derived SET seq", "turns SET"])
def test_a_redaction_that_failed_half_way_is_whole_once_it_is_run_again(workspace, marker):
    put(workspace, Finding, id="F-1", title="Clerk was treated for gambling")
    talk, author = Conversations(workspace), workspace.owner.author("command")
    turn = talk.answer(workspace.owner, "one", "show F-1")
    assert "gambling" in turn.reply.answer
    with failing_to_commit(workspace, marker):
        redact(workspace, author, entries=[1])
    redact(workspace, author, entries=[1])
    assert "gambling" not in talk.transcript.turn(turn.id).reply.answer + workspace.state().get(Finding, "F-1").title


def test_catching_up_takes_no_second_connection_which_a_rebuild_could_keep_waiting(workspace, opened):
    put(workspace, Finding, id="F-1")
    workspace.state()
    put(opened(workspace.settings), Finding, id="F-2")
    engine, held = workspace.database.engine, []
    sa.event.listen(engine, "before_cursor_execute", lambda *_: held.append(engine.pool.checkedout()))
    workspace.state()
    assert set(held) == {1}


def said(home):
    with Workspace(Settings(home=home)) as workspace:
        return [turn.message for turn in Conversations(workspace).transcript.conversation(workspace.owner, "kept")]


def test_a_move_that_was_cut_off_after_the_copy_is_made_again(tmp_path):
    shutil.copy(RELEASED, tmp_path)
    with closing(sqlite3.connect(tmp_path / "precedent.db")) as database:
        messages = [message for (message,) in database.execute("SELECT message FROM turns ORDER BY seq")]
    assert said(tmp_path) == messages != []
    shutil.copy(RELEASED, tmp_path)
    assert said(tmp_path) == messages


@pytest.mark.parametrize("start", [0, 4096])
def test_the_record_opens_without_the_file_of_conversations_and_a_damaged_one_is_named(tmp_path, start):
    shutil.copy(RELEASED, tmp_path)
    said(tmp_path)
    file = tmp_path / "precedent.db.conversations"
    file.write_bytes(file.read_bytes()[:start].ljust(file.stat().st_size, b"\xff"))
    with pytest.raises(Unavailable, match=r"precedent\.db\.conversations, is damaged.*move it away"):
        said(tmp_path)
    file.unlink()
    assert said(tmp_path) == []
    with Workspace(Settings(home=tmp_path)) as workspace:
        assert workspace.record.verify().ok and workspace.state().get(Finding, "F-1")
