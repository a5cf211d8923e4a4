"""A workspace on the test Hindsight, and looking into its bank without going through Precedent."""

from collections import Counter
from datetime import date

import httpx

from precedent.memory import documents
from precedent.memory.exchanges import Closings
from precedent.record.entry import Author, Source
from precedent.settings import Settings
from precedent.workspace import Workspace

TODAY = date(2026, 9, 29)
IMPORT, CHAT = (Author("Test Lead", Source(via)) for via in ("import", "chat"))


def open_workspace(home, hindsight=None, **settings):
    server = {"hindsight_url": hindsight.url, "hindsight_api_key": hindsight.api_key} if hindsight else {}
    return Workspace(Settings(**{"home": home, "today": TODAY, "user": "Test Lead", **server, **settings}))


def put(workspace, *rows, author=IMPORT):
    """Store (kind, fields) pairs as one batch, and return its id."""
    with workspace.record.write(author) as batch:
        for kind, fields in rows:
            batch.put(kind, fields)
    return batch.id


def call_bank(hindsight, workspace, method, path="", **options):
    url = f"{hindsight.url}/v1/default/banks/precedent-{workspace.id}{path}"
    return httpx.request(method, url, headers={"Authorization": f"Bearer {hindsight.api_key}"}, timeout=120, **options)


def memories(hindsight, workspace):
    found = []
    while True:
        page = call_bank(hindsight, workspace, "GET", "/memories/list", params={"limit": 500, "offset": len(found)})
        if page.status_code == 404 or not (items := page.raise_for_status().json()["items"]):
            return found
        found += items


def holds_everything_once(hindsight, workspace):
    state = workspace.state()
    ledger = state.ledger
    counting = (e for e in ledger.entries if e.batch not in ledger.undone)
    expected = [f"entry-{e.seq}" for e in counting if e.kind not in ("undo", "redaction", "sources")]
    expected += [*documents.derived(state), *(f"turn-{id}" for id in Closings(workspace.database).new())]
    return Counter(memory["document_id"] for memory in memories(hindsight, workspace)) == Counter(expected)
