from datetime import date
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from precedent.record.kinds import Finding, Person
from precedent.settings import Settings
from precedent.users import Users
from precedent.workspace import Workspace
from tests.support.items import put
from tool_service.app import create_app


@pytest.fixture
def service(tmp_path):
    """The app with one finding, and a token for each role."""
    with Workspace(Settings(home=tmp_path, today=date(2026, 9, 29), requests_per_minute=100_000)) as workspace:
        put(workspace, Person, name="Ann Lee")
        put(workspace, Finding, id="SEC-1", title="Weak keys", severity="high", owner="Ann Lee", due="2026-06-30")
        tokens = {
            role: Users(workspace).add(role.title(), role, f"{role}@example.org")[1]
            for role in ("viewer", "reviewer", "lead")
        }
        tokens["workflow"] = workspace.credential("workflow_token")
        with TestClient(app := create_app(workspace)) as client:

            def post(who, path, turn=None, /, **body):
                headers = {
                    "Authorization": f"Bearer {tokens.get(who, who)}",
                    **({"X-Precedent-Turn": turn} if turn else {}),
                }
                return client.post(path, json=body, headers=headers)

            def opened(message, who="lead", session="s"):
                return post(
                    "workflow", "/turns/open", email=f"{who}@example.org", session=session, message=message
                ).json()

            def is_open():
                return workspace.state().is_open(workspace.state().get(Finding, "SEC-1"))

            yield SimpleNamespace(
                workspace=workspace, app=app, client=client, tokens=tokens, post=post, opened=opened, is_open=is_open
            )
