"""Imports and exports of more than is read at once."""

import csv

import pytest

from ingestion.apart import SMALL_BYTES, import_apart
from ingestion.export.files import export_to
from ingestion.export.tables import export_csv
from ingestion.importer import import_files
from ingestion.options import Options, Upload
from precedent.errors import PrecedentError
from precedent.record.derived.reading import CHUNK
from precedent.record.kinds import Finding, Remediation, RiskAcceptance
from precedent.workspace import Workspace
from tests.support.items import put
from tests.support.reads import counted

SIZE = 2 * CHUNK + 50


def findings(numbers, status=lambda number: "open"):
    rows = "".join(f"F-{n},Backup job {n} of the treasury is not reviewed,{status(n)},high\n" for n in numbers)
    return Upload("findings.csv", f"id,title,status,severity\n{rows}".encode())


def test_a_large_upload_is_imported_by_another_process_which_tells_its_progress(workspace):
    upload, told = findings(range(SIZE)), []
    assert len(upload.content) > SMALL_BYTES
    with counted(workspace) as own:
        report = import_apart(
            workspace, [upload], Options(), workspace.owner.author("import"), lambda *n: told.append(n)
        )
    assert (report.created, own["statements"], len(workspace.state().all(Finding))) == (SIZE, 0, SIZE)
    assert told[:2] == [("findings.csv", 0, SIZE), ("findings.csv", CHUNK, SIZE)]


def test_its_refusal_comes_back_with_the_cause_and_leaves_nothing_unfinished(workspace):
    upload = Upload("notes.csv", b"apples,pears\n" + b"1,2\n" * SMALL_BYTES)
    with pytest.raises(PrecedentError, match=r"notes\.csv.*apples"):
        import_apart(workspace, [upload], Options(), workspace.owner.author("import"))
    assert not workspace.state().ledger.unfinished


def test_a_second_export_is_compared_with_every_stretch_of_the_first(workspace):
    import_files(workspace, [findings(range(SIZE))])
    put(workspace, Finding, id="F-3", owner="Ann Lee")
    later = findings([n for n in range(SIZE + 2) if n % 1500], lambda n: "closed" if n % 1000 == 999 else "open")
    with Workspace(workspace.settings) as anew:
        report = import_files(anew, [later])
    assert (report.created, report.updated, report.unchanged) == (2, 4, SIZE - 7)
    assert report.files[0].missing == ["F-0", "F-1500", "F-3000"]


def test_an_export_in_stretches_is_the_export_of_the_whole(workspace, tmp_path):
    fixes = "id,finding,title\n" + "".join(f"R-{n},F-{SIZE - 1 - n},Fix\n" for n in range(SIZE))
    import_files(workspace, [findings(range(SIZE)), Upload("remediations.csv", fixes.encode())])
    put(workspace, Finding, id="F-0", owner="Ann Lee")
    put(workspace, Finding, id=f"F-{SIZE - 1}", extra={"Team": "Core"})
    put(workspace, RiskAcceptance, finding=f"F-{CHUNK + 1}", accepted_on="2026-01-01", expires_on="2027-01-01")
    with Workspace(workspace.settings) as anew:
        export_to(anew, tmp_path / "out", (), replace=False)
    with Workspace(workspace.settings) as anew, counted(anew) as cost:
        export_to(anew, tmp_path / "findings.csv", (), replace=False)
    assert 2 * SIZE < cost["rows"] < 2.1 * SIZE  # A row of the index and an entry, each read once.
    state = workspace.state()
    for kind in (Finding, Remediation):
        whole = b"".join(export_csv(kind.kind, [(state, state.all(kind))]))
        assert (tmp_path / "out" / f"{kind.kind}.csv").read_bytes() == whole
    with (tmp_path / "out" / "findings.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["owner"], rows[CHUNK + 1]["status"], rows[-1]["Team"]) == ("Ann Lee", "accepted", "Core")
