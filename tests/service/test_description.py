"""The OpenAPI description: it may only grow, and nothing that it allows may crash the service."""

import json
from pathlib import Path

import pytest
import schemathesis
from hypothesis import settings

SNAPSHOT = Path(__file__).parents[2] / "docs" / "openapi.json"


def test_the_description_is_as_released(service):
    """After adding to the API, run `python -m tests.service.test_description`, and see that the diff only adds."""
    assert service.client.get("/openapi.json").json()["paths"] == json.loads(SNAPSHOT.read_text())["paths"]
    assert service.app.openapi()["components"] == json.loads(SNAPSHOT.read_text())["components"]


@pytest.fixture
def description(service):
    return schemathesis.openapi.from_asgi("/openapi.json", service.app)


schema = schemathesis.pytest.from_fixture("description")


@schema.parametrize()
@settings(max_examples=40)
def test_no_request_gets_a_server_error(case, service):
    response = case.call(headers={"Authorization": f"Bearer {service.tokens['lead']}"})
    assert response.status_code < 500, response.text


if __name__ == "__main__":
    import tempfile

    from precedent.settings import Settings
    from precedent.workspace import Workspace
    from tool_service.app import create_app

    with tempfile.TemporaryDirectory() as home, Workspace(Settings(home=home)) as empty:
        SNAPSHOT.write_text(json.dumps(create_app(empty).openapi(), indent=1) + "\n")
