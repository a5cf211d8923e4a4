"""Every workspace that a release has written still opens, whole. The kept files are never made again."""

import json
import shutil
from pathlib import Path

import pytest

from tests.releases.keep import answers, write_files
from tests.support.command import run_json

KEPT = sorted(path.parent for path in Path(__file__).parent.glob("*/precedent.db"))


def test_a_workspace_is_kept():
    assert KEPT


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_it_reads_the_same_and_carries_on(kept, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    shutil.copy(kept / "precedent.db", home)
    assert answers(home) == json.loads((kept / "answers.json").read_text())
    again = run_json(home, "import", write_files(tmp_path / "files") / "findings.csv")
    assert (again["created"], again["updated"]) == (0, 0)
    assert "Recorded" in run_json(home, "ask", "yes", "--session", "kept")["answer"]
    assert run_json(home, "verify")["ok"]
