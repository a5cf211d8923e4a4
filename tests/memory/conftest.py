from contextlib import closing

import pytest

from precedent.memory import Memory
from tests.support.banks import open_workspace


@pytest.fixture
def remembered(tmp_path, hindsight):
    """An empty workspace that uses the real Hindsight, and its memory."""
    with open_workspace(tmp_path / "home", hindsight) as workspace, closing(Memory(workspace, patience=120)) as memory:
        yield workspace, memory
