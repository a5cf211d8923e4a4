"""The command line and the route."""

import pytest
from fastapi.testclient import TestClient

from tests.support.command import run, run_json
from tests.support.files import archive
from tool_service.app import create_app

GOOD = "Ref,Finding,Status,Target Date\nF-1,[bold]Backups\x1b[2J,Open,2026-06-30\nF-2,Old keys,Open,\n"


def test_exit_status_and_json(tmp_path):
    home, file = tmp_path / "home", tmp_path / "t.csv"
    file.write_text(GOOD + "F-3,Bad date,Open,2026-02-31\n")
    preview = run(home, "import", file, "--dry-run")
    assert (preview.returncode, run_json(home, "verify")["entries"]) == (1, 0)
    assert "Target Date -> due" in preview.stdout
    assert "+ F-1 [bold]Backups\n" in preview.stdout and "\x1b" not in preview.stdout
    report = run_json(home, "import", file, status=1)
    assert [report[key] for key in ("created", "updated", "unchanged", "warnings")] == [2, 0, 0, []]
    assert [(row["file"], row["row"], row["reason"]) for row in report["rejected"]] == [
        ("t.csv", 4, 'Target Date "2026-02-31" is not a date')
    ]
    refused = run(home, "import", tmp_path / "nothing.csv", "--json")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "nothing.csv: there is no such file" in refused.stderr


def test_undo_takes_back_every_file_of_an_import(tmp_path):
    home, file = tmp_path / "home", tmp_path / "all.zip"
    unclear = "Key,Summary,Deadline\nX-1,Old TLS,03/04/2026\n"
    file.write_bytes(archive({"a.csv": GOOD, "b.csv": unclear, "people.csv": "name\nLi Wei\n", "m.md": "Minutes."}))
    report = run_json(home, "import", file, status=1)
    assert (report["created"], run_json(home, "undo")["undone"]) == (4, report["batch"])
    assert run_json(home, "list", "findings", "people", "passages", "sources") == []


def test_export_never_replaces_a_file_unasked(tmp_path):
    home, file = tmp_path / "home", tmp_path / "findings.csv"
    file.write_text(GOOD)
    run_json(home, "import", file)
    assert (run(home, "export", file).returncode, file.read_text()) == (2, GOOD)
    assert run_json(home, "export", file, "--force") == {
        "files": [{"path": str(file), "kinds": ["findings"], "rows": 2}]
    }


@pytest.fixture
def client(workspace):
    return TestClient(
        create_app(workspace), headers={"Authorization": f"Bearer {workspace.credential('workflow_token')}"}
    )


def test_files_are_uploaded_with_their_options(client, held):
    files = [("file", ("t.csv", GOOD)), ("data", ("people.csv", "name\nLi Wei\n"))]
    answer = client.post("/import", files=files, params={"status": "Open=in_progress", "system": "Payroll"})
    assert (answer.status_code, answer.json()["created"]) == (200, 3)
    assert set(held("status", "system").values()) == {("in_progress", "Payroll")}


@pytest.mark.parametrize("in_a_form", [False, True])
def test_a_large_upload_reaches_its_process_whole_without_being_held(client, held, monkeypatch, in_a_form):
    text = "id,title\n" + "".join(f"F-{number},{'No backups ' * 100}{number}\n" for number in range(300))
    monkeypatch.delattr("ingestion.apart._read")
    sent = {"files": [("file", ("t.csv", text))]} if in_a_form else {"content": text, "params": {"name": "t.csv"}}
    assert client.post("/import", **sent).json()["created"] == 300
    assert held("title")["F-299"].endswith("backups 299")


def test_tickets_leave_nothing_missing_and_empty_nothing_that_they_omit(client, held):
    client.post("/import?name=t.csv", content=GOOD)
    tickets = [
        {"Ref": "F-1", "Finding": "Backups", "Status": "Done"},
        {"Ref": "F-3", "Finding": "New", "Target Date": "2026-12-01"},
    ]
    file = client.post("/import", json=tickets).json()["files"][0]
    assert (file["source"], file["missing"]) == ("t", [])
    assert held("status", "due") == {
        "F-1": ("closed", "2026-06-30"),
        "F-2": ("open", None),
        "F-3": ("open", "2026-12-01"),
    }


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"json": {"hello": "world"}}, "not those of a tracker"),
        ({"content": b""}, "it is empty"),
        ({"files": {"file": ("t.csv", GOOD)}, "data": {"dry_run": "true"}}, "send options in the query"),
        ({"content": GOOD, "params": {"map": "due"}}, "equals sign"),
    ],
)
def test_a_request_that_cannot_be_read_says_why_and_writes_nothing(client, workspace, request_, cause):
    answer = client.post("/import", **request_)
    assert 400 <= answer.status_code < 500
    assert cause in answer.json()["error"]
    assert not workspace.record.ledger().entries


def test_it_takes_a_token(client):
    assert client.post("/import", content=GOOD, headers={"Authorization": "Bearer wrong"}).status_code == 401
