"""Hindsight fails in each way in turn. Everything goes on working, and it ends up holding every entry once."""

from contextlib import closing, contextmanager

import psutil
import pytest

from precedent.memory import Memory
from precedent.record.kinds import Note
from tests.support.banks import CHAT, holds_everything_once, open_workspace, put
from tests.support.command import run_json
from tests.support.serving import Served, serving_shop
from tests.support.stack import wait_for

pytestmark = pytest.mark.stack


@contextmanager
def down(hindsight):
    hindsight.stop()
    try:
        yield
    finally:
        hindsight.start()


@contextmanager
def hanging(hindsight):
    process = psutil.Process(hindsight.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def recalled_by_meaning(service):
    answer = service.tool("recall_memory", query="water in the cellar during storms").json()
    return "basement" in answer["text"] and "warnings" not in answer


@pytest.mark.browser
def test_down(tmp_path, hindsight, write, assert_kept):
    titles = ["Backups fail", "The basement floods after heavy rain"]
    with serving_shop() as shop, Served(tmp_path, hindsight) as service, open_workspace(tmp_path) as workspace:
        write(service, titles[0])
        wait_for(lambda: holds_everything_once(hindsight, workspace), "the first entry")
        with down(hindsight):
            assert write(service, titles[1]).json()["stored"]
            url, server = f"{shop.url}/store_v1/index.html", service.environment
            audit = run_json(tmp_path, "audit", url, "--site", "Shop", "--version", "v1", **server)
            assert any("Hindsight cannot be reached" in warning for warning in audit["warnings"])
            assert service.tool("record_review", finding=audit["findings"][0]["id"], decision="confirmed").json()[
                "stored"
            ]
            recall = service.tool("recall_memory", query="flooded basement").json()
            assert "basement" in recall["text"] and "Hindsight cannot be reached" in recall["warnings"][0]
            assert service.tool("reflect_on_history", question="what recurs?").json()["warnings"]
            assert "Not ready" in service.post("/chat", message="are we ready?").json()["answer"]
            status = run_json(tmp_path, "status", **server)["memory"]
            assert (status["reachable"], status["pending"] > 0) == (False, True)
        wait_for(lambda: holds_everything_once(hindsight, workspace) and recalled_by_meaning(service), "catching up")
    assert_kept(tmp_path, titles)


def test_hanging_and_then_back_with_an_empty_bank(tmp_path, hindsight, write, assert_kept):
    titles = ["The basement floods after heavy rain", *(f"Gap number {number}" for number in range(10))]
    with Served(tmp_path, hindsight) as service, open_workspace(tmp_path) as workspace:
        assert all(write(service, title).json()["stored"] for title in titles[:5])
        with hanging(hindsight):
            assert all(write(service, title).json()["stored"] for title in titles[5:])
            recall = service.tool("recall_memory", query="flooded basement").json()
            assert "basement" in recall["text"] and "Hindsight is not answering" in recall["warnings"][0]
        wait_for(lambda: holds_everything_once(hindsight, workspace) and recalled_by_meaning(service), "catching up")
        hindsight.restart(empty=True)
        wait_for(lambda: holds_everything_once(hindsight, workspace) and recalled_by_meaning(service), "refilling")
    assert_kept(tmp_path, titles)


def test_only_the_first_question_waits_for_a_hanging_server(tmp_path, hindsight):
    with open_workspace(tmp_path, hindsight) as workspace, hanging(hindsight):
        put(workspace, (Note, {"text": "The lift is inspected yearly"}), author=CHAT)
        # The second would outlast the test, if it waited at all.
        for patience in (0.5, 3600):
            with closing(Memory(workspace, patience=patience)) as memory:
                recall = memory.recall("lift")
                assert (len(recall.items), "not answering" in recall.warnings[0]) == (1, True)
