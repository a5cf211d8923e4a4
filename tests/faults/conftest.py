from collections import Counter

import pytest

from precedent.record.kinds import Finding
from tests.support.banks import open_workspace


@pytest.fixture
def write():
    def written(service, title, turn=None):
        return service.tool("retain_memory", turn, kind="finding", title=title, system="Ledger")

    return written


@pytest.fixture
def assert_kept():
    def kept(home, acknowledged, in_doubt=(), database_url=None):
        """Each acknowledged write is there once, one cut off in flight at most once, and the chain verifies."""
        with open_workspace(home, database_url=database_url) as workspace:
            assert workspace.record.verify().ok
            entries = (entry for entry in workspace.record.ledger().entries if entry.kind == Finding.kind)
            titles = Counter(entry.changes["title"] for entry in entries)
            assert titles - Counter(set(in_doubt)) == Counter(acknowledged)
            findings = workspace.state().all(Finding)
            assert len({finding.id for finding in findings}) == len(findings) >= titles.total()

    return kept
