import json

import pytest

from ingestion.importer import import_files
from ingestion.options import Options, Upload
from precedent.record.kinds import Finding


@pytest.fixture
def load(workspace):
    """Import one file: text, bytes, or a value to write as JSON."""

    def load(name, content, **options):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        upload = Upload(name, content.encode() if isinstance(content, str) else content)
        return import_files(workspace, [upload], Options(**options))

    return load


@pytest.fixture
def held(workspace):
    """Some fields of every item of a kind, by id, with dates as text."""

    def held(*names, kind=Finding):
        def value(item, name):
            found = getattr(item, name)
            return found.isoformat() if hasattr(found, "isoformat") else found

        rows = {item.ref: tuple(value(item, name) for name in names) for item in workspace.state().all(kind)}
        return {ref: row[0] if len(names) == 1 else row for ref, row in rows.items()}

    return held


@pytest.fixture
def say(workspace):
    """What a person tells the agent about an item."""

    def say(kind=Finding, **changes):
        with workspace.record.write(workspace.owner.author("chat")) as batch:
            batch.put(kind, changes)
        return batch.id

    return say
